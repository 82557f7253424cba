import pytest

from tests.support.servers import GameServer
from tests.support.terminal import terminal


@pytest.fixture(scope="package")
def server():
    with GameServer() as server:
        yield server


@pytest.fixture
def opened(server, tmp_path):
    """`async with opened() as screen:` starts the client, as the same player each time."""
    return lambda link=server.url, name=None: terminal(link, tmp_path, name)
