import pytest

from demon_server.app import serving
from demon_server.settings import Settings
from demon_server.store.embedded import open_embedded
from tests.support.mosquitto import Mosquitto


@pytest.fixture
def broker():
    with Mosquitto() as broker:
        yield broker


@pytest.fixture
async def node(tmp_path):
    """A node in this process, which does not listen."""
    async with serving(await open_embedded(tmp_path / "data"), Settings()) as node:
        yield node
