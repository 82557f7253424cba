import itertools
from contextlib import AsyncExitStack
from types import SimpleNamespace

import pytest

from demon_client import Client
from demon_server.app import serving
from demon_server.features.matchmaking import handlers, pool
from demon_server.settings import Settings
from demon_server.store.embedded import open_embedded
from demon_server.store.redis import open_redis
from tests.support.matches import token_of
from tests.support.servers import listen


@pytest.fixture
async def store(tmp_path):
    opened = await open_embedded(tmp_path)
    yield opened
    await opened.close()


@pytest.fixture(params=["embedded", "two nodes on Redis"])
async def site(request, tmp_path, monkeypatch, caplog):
    """Nodes in this process, with short waits. `site.person` goes to each node in turn."""
    monkeypatch.setattr(pool, "GATHER_MS", 0)
    monkeypatch.setattr(handlers, "HOLD_S", 0.1)
    monkeypatch.setattr(handlers, "POLL_S", 0.02)
    if request.param == "embedded":
        stores = [await open_embedded(tmp_path)]
    else:
        redis = request.getfixturevalue("redis")
        stores = [await open_redis(redis.url) for _ in range(2)]
    async with AsyncExitStack() as stack:
        nodes = [await stack.enter_async_context(serving(each, Settings())) for each in stores]
        urls = [f"http://127.0.0.1:{await listen(each)}" for each in nodes]
        turns = itertools.cycle(urls)

        async def person(name, *, named=True):
            client = Client(
                next(turns), token_of(name), name.title() if named else None, program=False
            )
            return await stack.enter_async_context(client)

        def stored():
            """Every byte in the store."""
            if request.param == "embedded":
                return b"".join(file.read_bytes() for file in tmp_path.iterdir())
            redis.admin.config_set("rdbcompression", "no")
            dump = redis.admin.execute_command
            return b"".join(
                dump("DUMP", key, NEVER_DECODE=True) or b"" for key in dump("KEYS", "*")
            )

        yield SimpleNamespace(
            store=stores[0], url=urls[0], nodes=nodes, person=person, stored=stored
        )
    assert not [record.getMessage() for record in caplog.get_records("call") if record.exc_info]
