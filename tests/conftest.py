import inspect
import os
from pkgutil import resolve_name

import pytest

from demon_server.process.build import is_compiled, version
from tests.support.redis import RedisServer
from tests.support.servers import GameServer

# The terminal client follows the device's language, and the tests read English.
os.environ["LANGUAGE"] = "en"


def pytest_report_header():
    return f"build: {version()}"


def pytest_runtest_setup(item):
    if item.get_closest_marker("interpreted") and is_compiled():
        pytest.skip("It needs the source, not the compiled build.")


class _StrictPatch(pytest.MonkeyPatch):
    """Refuses to patch compiled code, which would go on as if it had not been patched."""

    def setattr(self, target, *arguments, **options):
        owner = resolve_name(target.rpartition(".")[0]) if isinstance(target, str) else target
        module = inspect.getmodule(owner)
        if module and module.__name__.startswith("demon_") and not module.__file__.endswith(".py"):
            pytest.fail(f"{module.__name__} is compiled, so mark this test `interpreted`.")
        super().setattr(target, *arguments, **options)


@pytest.fixture
def monkeypatch():
    with _StrictPatch.context() as patch:
        yield patch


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
