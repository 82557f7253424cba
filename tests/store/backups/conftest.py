import pytest

from demon_server.store.embedded import open_embedded
from tests.support.logs import fill


@pytest.fixture
async def folder(tmp_path):
    """A stopped store whose one log has three commits. Its name is awkward in a URI."""
    folder = tmp_path / "my games?#%20"
    store = await open_embedded(folder)
    await fill(store, "table", 3)
    await store.close()
    return folder


@pytest.fixture
def backup(tmp_path):
    (tmp_path / "backups").mkdir()
    return tmp_path / "backups" / "backup"
