"""What both stores do to measure their space, and to free it."""

import asyncio

import pytest

from demon_server.store.interface import SIZES, START, TOTAL, Entry, Head, Unavailable, even_if_full
from demon_server.store.outages import Full
from tests.support.logs import fill, new_id, surveyed


async def test_a_log_is_replaced_by_one_commit(store, name):
    await fill(store, name, 3)
    await store.replace(name, commit_id := new_id(), b"packed")
    assert await store.read(name, START) == [Entry(Head(1, commit_id), b"packed")]


async def test_a_log_is_dropped_only_if_it_has_not_grown(store, name):
    first, last = await fill(store, name, 2)
    await store.save_snapshot(name, first, trim=False)
    await store.drop(name, first.head)
    assert await store.read(name, START) == [first, last]
    await store.drop(name, last.head)
    assert (await store.read(name, START), await store.snapshot(name)) == ([], None)


async def test_a_board_keeps_the_total_of_its_sizes_however_often_a_change_is_repeated(store, name):
    large = 2**53 - SIZES
    changes = [("a", large + 5), ("b", SIZES + 70), ("a", large + 300), ("b", None), ("c", 4000)]
    for member, score in changes:
        await store.set_sized_score(name, member, score)
        await store.set_sized_score(name, member, score)
    assert await store.scores(name, ["a", "b", "c", TOTAL]) == [large + 300, None, 4000, 4300]
    assert await store.scores(name, []) == []


async def test_a_survey_finds_each_kind_with_its_size(store, name):
    *_, last = await fill(store, name, 3)
    await store.save_snapshot(name, Entry(last.head, bytes(5000)), trim=False)
    await store.put(name, 0, b"profile")
    await store.set_in_index(name, "key", b"1")
    await store.set_score(name, "member", 1)
    found = {item.kind: item for item in await surveyed(store) if item.name == name}
    assert set(found) == {"log", "snapshot", "document", "index", "board"}
    assert found["log"].commits == 3
    assert found["snapshot"].size_bytes >= 5000 > found["document"].size_bytes


async def test_the_embedded_store_is_less_full_once_a_log_is_dropped(opened, tmp_path):
    store = await opened(tmp_path)
    await store.replace("log", new_id(), bytes(500_000))
    before = await store.fullness()
    await store.expire("log", 0)
    assert (await store.fullness()).used_bytes < before.used_bytes - 400_000
    assert 0 < before.share < 1


async def test_a_cluster_reports_a_shard_and_no_limit_without_maxmemory(opened, shared_cluster):
    fullness = await (await opened(shared_cluster.url)).fullness()
    assert (fullness.limit_bytes, fullness.share) == (None, 0)
    assert fullness.used_bytes > 0


async def test_a_full_redis_takes_an_operators_writes_and_no_other_tasks(opened, redis):
    store = await opened(redis.url)
    redis.fill_memory()

    async def write():
        await store.put("document", 0, b"new")
        await store.set_in_index("index", "key", b"new")
        await store.set_score("board", "member", 7)

    with even_if_full():
        with pytest.raises(Full):
            await asyncio.create_task(write())
        await write()
    assert await store.get(["document"]) == [(1, b"new")]
    assert await store.index("index") == {"key": b"new"}
    assert await store.scores("board", ["member"]) == [7]
    with pytest.raises(Full):
        await store.set_score("board", "member", 8)


async def test_a_full_redis_says_so_and_takes_the_writes_that_free_space(opened, redis):
    store = await opened(redis.url)
    *_, last = await fill(store, "table", 3)
    redis.fill_memory()
    assert (await store.fullness()).share > 1
    with pytest.raises(Unavailable):
        await fill(store, "table", 1, last.head)
    await store.replace("round", new_id(), b"packed")
    await store.set_sized_score("board", "round", 6)
    await store.save_snapshot("table", last, trim=True)
    logs = {item.name: item.commits for item in await surveyed(store) if item.kind == "log"}
    assert logs == {"table": 1, "round": 1}
    await store.drop("table", last.head)
    assert await store.snapshot("table") is None
