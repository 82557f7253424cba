"""A release that opens an older store marks it, so that the older release then refuses it."""

from contextlib import contextmanager

import pytest

from demon_server.store import database, format
from demon_server.store.embedded import open_embedded
from demon_server.store.interface import StoreError
from demon_server.store.redis import checks, open_redis, scripts
from demon_server.store.redis.keys import FORMAT_KEY


@contextmanager
def next_release():
    later = format.FORMAT + 1
    with pytest.MonkeyPatch.context() as patch:
        for module in (format, database, checks):
            patch.setattr(module, "FORMAT", later)
        yield


@pytest.mark.parametrize("kind", ["embedded", "redis"])
async def test_an_older_store_opens_whole_and_is_then_closed_to_its_own_release(
    kind, redis, tmp_path
):
    def open_store():
        return open_redis(redis.url) if kind == "redis" else open_embedded(tmp_path)

    store = await open_store()
    await store.put("ann", 0, b"profile")
    await store.close()
    redis.fill_memory()
    with next_release():
        store = await open_store()
        assert [each.data for each in await store.get(["ann"])] == [b"profile"]
        await store.close()
    with pytest.raises(StoreError, match="newer Racing Demon"):
        await open_store()


def test_of_two_releases_that_start_at_once_the_older_does_not_lower_the_mark(redis):
    def mark(number):
        return redis.admin.eval(scripts.SOURCES[scripts.MARK], 1, FORMAT_KEY, number)

    assert [mark(number) for number in (9, 10, 9)] == [b"9", b"10", b"10"]
