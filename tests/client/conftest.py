import pytest

from demon_client import Client
from tests.support.network import BadNetwork
from tests.support.servers import GameServer


@pytest.fixture(scope="package")
def server():
    with GameServer() as server:
        yield server


@pytest.fixture
async def client(server):
    async with Client(server.url) as client:
        yield client


@pytest.fixture
async def network(server):
    async with BadNetwork(server) as network:
        yield network
