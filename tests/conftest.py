import pytest

from demon_server.process.build import is_compiled, version
from tests.support.redis import RedisServer
from tests.support.servers import GameServer


def pytest_report_header():
    return f"build: {version()}"


def pytest_runtest_setup(item):
    if item.get_closest_marker("interpreted") and is_compiled():
        pytest.skip("It needs the source, not the compiled build.")


@pytest.fixture(scope="module")
def server():
    with GameServer() as running:
        yield running


@pytest.fixture
def redis_config():
    """Extra lines for Redis's configuration, which a folder's own `conftest.py` may override."""
    return ()


@pytest.fixture
def redis(redis_config):
    with RedisServer(*redis_config) as running:
        yield running


@pytest.fixture
def nodes(redis):
    """Two server processes on one Redis."""
    limit = ("--messages-a-second", "10000")
    with GameServer(*limit, redis=redis.url) as one, GameServer(*limit, redis=redis.url) as two:
        yield one, two
