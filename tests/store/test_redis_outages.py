"""Redis goes wrong in each way that it can. Calls fail or succeed, and then work again."""

import asyncio
import time

import pytest

from demon_server.store.interface import START, Diverged, Entry, Head, Unavailable
from demon_server.store.redis import open_redis
from demon_server.store.redis.connection import TIMEOUT_S
from tests.support.logs import Ear, fill, new_id, once_available
from tests.support.redis import HOST, CuttingProxy, RedisServer


def every_call(store):
    return [
        store.append("any", START, new_id(), b""),
        store.read("any", START),
        store.snapshot("any"),
        store.save_snapshot("any", Entry(Head(1, new_id()), b""), trim=True),
        store.expire("any", None),
        store.listen("any", Ear()),
        store.relay("any", b""),
        store.get(["a", "b"]),
        store.put("any", 0, b""),
        store.index("any"),
        store.set_in_index("any", "key", b""),
        store.beat("node", 1000),
    ]


async def assert_unavailable(store, words):
    for outcome in await asyncio.gather(*every_call(store), return_exceptions=True):
        assert isinstance(outcome, Unavailable)
        assert words in str(outcome)


@pytest.mark.parametrize(("stop", "go_on"), [("kill", "start"), ("pause", "resume")])
async def test_a_table_waits_out_an_outage(opened, redis, stop, go_on):
    store, other = await opened(redis.url), await opened(redis.url)
    await store.listen("table", ear := Ear())
    commits = await fill(store, "table", 3)

    getattr(redis, stop)()
    for _ in ("on the old connections", "on new ones"):
        await assert_unavailable(store, f"Redis at {HOST}:{redis.port}")
    await store.unlisten("any")
    getattr(redis, go_on)()

    assert await ear.next() is None
    assert await once_available(other.read, "table", START) == commits
    (commit,) = await fill(other, "table", 1, commits[-1].head)
    assert await ear.next() == commit.head
    await asyncio.gather(*every_call(store))


async def test_a_listener_given_during_an_outage_is_told_when_it_ends(opened, redis):
    store = await opened(redis.url)
    redis.kill()
    with pytest.raises(Unavailable):
        await store.listen("table", ear := Ear())
    redis.start()
    assert await ear.next() is None


async def test_a_silent_redis_is_not_opened(redis):
    redis.pause()
    with pytest.raises(Unavailable, match=r"is not answering\.$"):
        await open_redis(redis.url)


async def test_closing_ends_the_calls_that_are_waiting(opened, redis):
    store = await opened(redis.url)
    redis.pause()
    waiting = asyncio.gather(*every_call(store), return_exceptions=True)
    await asyncio.sleep(0.05)
    await store.close()
    assert all(isinstance(outcome, Unavailable) for outcome in await waiting)
    assert asyncio.all_tasks() == {asyncio.current_task()}


async def test_a_stall_of_our_own_is_not_blamed_on_redis(opened, redis):
    store = await opened(redis.url)
    redis.pause()
    reading = asyncio.ensure_future(store.read("table", START))
    await asyncio.sleep(0.01)
    time.sleep(TIMEOUT_S * 1.1)  # noqa: ASYNC251
    await asyncio.sleep(0.01)
    redis.resume()
    assert await reading == []


async def test_out_of_memory_stops_only_what_needs_more(opened, redis):
    store = await opened(redis.url)
    (commit,) = await fill(store, "table", 1)
    await store.set_in_index("due", "table", b"")
    # Later versions of Redis take no new subscription when they are full.
    await (await opened(redis.url)).listen("table", ear := Ear())
    redis.fill_memory()

    writes = [
        (store.append, "table", commit.head, new_id(), b""),
        (store.put, "profile", 0, b""),
        (store.set_in_index, "lobby", "table", b""),
    ]
    for write, *arguments in writes:
        with pytest.raises(Unavailable, match="out of memory"):
            await write(*arguments)
    newcomer = await opened(redis.url)
    await store.relay("table", b"chat")
    assert await ear.next() == b"chat"
    assert await newcomer.read("table", START) == [commit]
    assert (await store.beat("node", 1000)).alive == {"node"}
    await store.expire("table", 3_600_000)
    await store.set_in_index("due", "table", None)

    redis.free_memory()
    for write, *arguments in writes:
        await write(*arguments)
    assert len(await store.read("table", START)) == 2


async def test_flushed_scripts_go_unnoticed(opened, redis):
    store = await opened(redis.url)
    await asyncio.gather(*every_call(store))
    redis.admin.script_flush()
    logs = [f"table {n}" for n in range(20)]
    written = await asyncio.gather(*(fill(store, log, 2) for log in logs))
    assert [await store.read(log, START) for log in logs] == written
    await asyncio.gather(*every_call(store))


async def test_a_commit_whose_reply_is_lost_lands_once(opened, redis):
    async with CuttingProxy(redis) as proxy:
        store = await opened(proxy.url)
        (first,) = await fill(store, "table", 1)
        commit = Entry(Head(2, new_id()), b"the five of hearts")
        proxy.cut_reply_to(commit.data)
        with pytest.raises(Unavailable, match="closed the connection"):
            await store.append("table", first.head, commit.head.id, commit.data)
        assert await store.read("table", first.head) == [commit]
        assert await store.append("table", first.head, commit.head.id, commit.data) == [commit]
        assert await store.read("table", START) == [first, commit]
        await store.close()


async def test_a_redis_that_comes_back_empty_has_diverged(opened):
    with RedisServer("appendonly no") as redis:
        store = await opened(f"{redis.url}?aof=off")
        (commit,) = await fill(store, "table", 1)
        redis.restart()
        with pytest.raises(Diverged):
            await once_available(store.append, "table", commit.head, new_id(), b"")


async def test_a_primary_that_becomes_a_replica_takes_no_commit(opened, redis, shared_redis):
    store = await opened(redis.url)
    redis.admin.replicaof(HOST, shared_redis.port)
    with pytest.raises(Unavailable, match="READONLY"):
        await fill(store, "table", 1)
    # What a replica holds may be old, so it cannot confirm a head either.
    with pytest.raises(Unavailable, match="replica"):
        await store.read("table", START)
    redis.admin.replicaof("NO", "ONE")
    assert await fill(store, "table", 1)
