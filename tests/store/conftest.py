import secrets
from contextlib import AsyncExitStack

import pytest

from demon_server.store.embedded import open_embedded
from demon_server.store.redis import open_redis
from tests.support.redis import RedisCluster, RedisServer


@pytest.fixture(scope="session")
def shared_redis():
    with RedisServer() as server:
        yield server


@pytest.fixture(scope="session")
def shared_cluster():
    with RedisCluster() as cluster:
        yield cluster


@pytest.fixture
def redis_config():
    """These tests ill-treat their server, and even `kill -9` must lose nothing."""
    return ("appendfsync always",)


@pytest.fixture
async def opened():
    """Opens a store from a Redis URL or a folder, and closes it after the test."""
    async with AsyncExitStack() as stores:

        async def open_store(where, **options):
            store = await (open_redis if isinstance(where, str) else open_embedded)(
                where, **options
            )
            stores.push_async_callback(store.close)
            return store

        yield open_store


@pytest.fixture(params=["embedded", "redis", "cluster"])
def place(request, tmp_path):
    if request.param == "embedded":
        return tmp_path
    return request.getfixturevalue(f"shared_{request.param}").url


@pytest.fixture
async def store(opened, place):
    return await opened(place)


@pytest.fixture
def name():
    """A name for a log, document, index or node that no other test has used."""
    return secrets.token_hex(8)
