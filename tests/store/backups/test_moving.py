"""Whatever a store can hold goes from either kind of store to the other, and back."""

import asyncio
import inspect
import sqlite3
import stat
from contextlib import closing
from unittest.mock import Mock

import pytest

from demon_server.store.backups.kinds import TABLES
from demon_server.store.embedded import DATABASE_FILE
from demon_server.store.interface import PAGE, START, Entry, Store, StoreError
from demon_server.store.redis import open_redis
from demon_server.store.redis.keys import FORMAT_KEY, HEAD
from demon_server.store.redis.router import Router
from tests.support.backups import back_up, commits_in, keys_in, restore, rows_in
from tests.support.logs import fill, new_id
from tests.support.redis import RedisCluster, RedisSentinels, RedisServer

DAY_MS = 24 * 3600 * 1000
#: Every other method of a store must be called by `write_every_kind`.
KEEP_NOTHING = {
    *("read", "snapshot", "get", "index", "top_scores", "scores", "count_scores"),
    *("listen", "unlisten", "is_subscribed", "relay", "fullness", "survey", "beat", "close"),
}


async def write_every_kind(store):
    await fill(store, "long", PAGE + 2)
    store.submit("{odd}:name*/♠", START, new_id(), b"", lambda _: None)
    for log, trim in (("trimmed", True), ("whole", False)):
        entries = await fill(store, log, 5)
        await store.save_snapshot(log, Entry(entries[2].head, b"state"), trim=trim)
    await store.expire("whole", DAY_MS)
    await store.replace("table/replay/1", new_id(), b"packed")
    await store.drop("dropped", (await fill(store, "dropped", 1))[0].head)
    for number in range(3):
        await store.set_sized_score("droppable", f"replay {number}", 2**52 + number)
    for version in range(3):
        await store.put("profile:♠", version, bytes(range(256)))
    await asyncio.gather(
        *(store.set_in_index("held/node", f"♠{n}", b"\xff" * n) for n in range(PAGE + 2)),
        *(store.set_score("ratings", f"♠{n}", n // 2 - 9) for n in range(PAGE + 2)),
        store.set_score("tables", "last", 2**53 - 1),
    )


async def test_the_sample_has_every_kind_that_a_store_can_hold(opened, tmp_path):
    store = Mock(wraps=await opened(tmp_path))
    await write_every_kind(store)
    methods = {name for name in (*vars(Store), *inspect.get_annotations(Store)) if name[0] != "_"}
    assert {name for name, *_ in store.method_calls} == methods - KEEP_NOTHING
    assert {table: bool(rows) for table, rows in rows_in(tmp_path).items()} == dict.fromkeys(
        TABLES, True
    )


async def test_an_embedded_store_comes_back_the_same_through_redis(opened, redis, backup, tmp_path):
    await write_every_kind(await opened(tmp_path / "first"))
    await back_up(tmp_path / "first", backup)
    assert await restore(backup, redis.url) is None
    await back_up(redis.url, backup)
    assert stat.S_IMODE(backup.stat().st_mode) == 0o600
    await restore(backup, tmp_path / "second")
    assert rows_in(tmp_path / "second") == rows_in(tmp_path / "first")


async def test_a_redis_comes_back_the_same_through_a_folder(opened, redis, backup, tmp_path):
    await write_every_kind(await opened(redis.url))
    before = keys_in(redis)
    await back_up(redis.url, backup)
    assert keys_in(redis) == before
    await restore(backup, tmp_path / "data")
    await back_up(tmp_path / "data", backup)
    redis.admin.flushall()
    await restore(backup, redis.url)
    assert keys_in(redis) == before


@pytest.mark.long
async def test_a_cluster_moves_to_sentinel_and_back_with_a_slot_on_the_move(opened, backup):
    with RedisCluster() as cluster, RedisSentinels(password="sesame") as guarded:
        await write_every_kind(await opened(cluster.url))
        before = keys_in(*cluster.shards)
        assert all(shard.admin.dbsize() for shard in cluster.shards)
        finish_moving = cluster.begin_moving(b"{log:trimmed}")
        await back_up(cluster.url, backup)
        finish_moving()
        await restore(backup, guarded.url)
        assert keys_in(guarded.primary) == before

        await back_up(guarded.url, backup)
        await fill(await opened(cluster.url), "later", 1)
        await restore(backup, cluster.url, replace=True)
        assert keys_in(*cluster.shards) == before


async def test_what_has_no_kind_is_refused_and_not_left_behind(folder, redis, backup):
    with closing(sqlite3.connect(folder / DATABASE_FILE)) as sql:
        sql.execute("CREATE TABLE trophies (name TEXT)")
    await back_up(folder, backup)
    with pytest.raises(StoreError, match="no place for: trophies"):
        await restore(backup, redis.url)
    assert not keys_in(redis)

    await commits_in(redis.url)
    redis.admin.set("demon:trophy:gold", "Ann")
    with pytest.raises(StoreError, match="cannot back up: 'demon:trophy:gold'"):
        await back_up(redis.url, backup)


async def test_a_redis_with_data_is_replaced_only_when_asked_and_is_saved(
    opened, folder, redis, backup, tmp_path
):
    await back_up(folder, backup)
    await fill(store := await opened(redis.url), "table", 7)
    await store.put("profile:later", 0, b"")
    redis.admin.set("another program's", "key")
    before = keys_in(redis)
    with pytest.raises(StoreError, match="--replace"):
        await restore(backup, redis.url)
    assert keys_in(redis) == before

    aside = await restore(backup, redis.url, replace=True)
    assert (await commits_in(redis.url), await store.get(["profile:later"])) == (3, [None])
    await restore(aside, redis.url, replace=True)
    assert keys_in(redis) == before


@pytest.mark.long
async def test_a_redis_in_use_is_refused_and_one_whose_node_was_killed_is_not(
    opened, folder, redis, backup
):
    await back_up(folder, backup)
    store = await opened(redis.url)
    await store.beat("running", 60_000)
    with pytest.raises(StoreError, match="Stop it first"):
        await restore(backup, redis.url, replace=True)
    assert await commits_in(redis.url) == 0
    await store.beat("running", 2000)
    await restore(backup, redis.url)
    assert await commits_in(redis.url) == 3


async def test_a_restore_that_was_cut_off_is_not_served_and_can_be_run_again(folder, redis, backup):
    await back_up(folder, backup)
    redis.fill_memory()
    with pytest.raises(StoreError, match=r"out of memory. No server will start on it"):
        await restore(backup, redis.url)
    redis.free_memory()
    redis.admin.hset("demon:document:half", "version", 1)
    for use in (open_redis(redis.url), back_up(redis.url, backup)):
        with pytest.raises(StoreError, match="has not finished"):
            await use
    await restore(backup, redis.url)
    assert (await commits_in(redis.url), redis.admin.exists("demon:document:half")) == (3, 0)


async def test_a_redis_that_is_unused_or_newer_is_refused(folder, redis, backup):
    with pytest.raises(StoreError, match="No Racing Demon"):
        await back_up(redis.url, backup)
    await back_up(folder, backup)
    redis.admin.set(FORMAT_KEY, 99)
    for use in (back_up(redis.url, backup), restore(backup, redis.url, replace=True)):
        with pytest.raises(StoreError, match="newer Racing Demon"):
            await use
    assert keys_in(redis) == {FORMAT_KEY: (b"99", -1)}


async def test_data_that_moves_during_a_backup_is_in_one_place_or_the_other(
    opened, redis, backup, tmp_path, monkeypatch
):
    """Just as each is about to be read, a log and a document hand their data to a new key."""
    store, loop, send = await opened(redis.url), asyncio.get_running_loop(), Router.send
    entries = await fill(store, "table", PAGE + 5)
    await store.put("career", 0, b"matches")

    async def trim():
        await fill(store, "table/replay", 1)
        await store.save_snapshot("table", Entry(entries[-1].head, b"state"), trim=True)

    async def archive():
        await store.put("page", 0, b"matches")
        await store.put("career", 1, b"see the page")

    def upon(command):
        if command[-1] == HEAD.pack(*entries[PAGE].head):
            return changes.pop(trim, None)
        return command[0] == "HMGET" and changes.pop(archive, None)

    async def send_after_a_change(router, key, command):
        if change := upon(command):
            await asyncio.wrap_future(asyncio.run_coroutine_threadsafe(change(), loop))
        return await send(router, key, command)

    changes = {trim: trim, archive: archive}
    monkeypatch.setattr(Router, "send", send_after_a_change)
    await back_up(redis.url, backup)
    assert not changes
    now = keys_in(redis)
    redis.admin.flushall()
    await restore(backup, redis.url)
    assert keys_in(redis) == now


@pytest.mark.long
async def test_redis_own_snapshot_restores_into_either_kind(opened, redis, tmp_path):
    await fill(await opened(f"{redis.url}/3"), "table", 4)
    redis.admin.save()
    rdb = redis.folder / "dump.rdb"
    await restore(rdb, tmp_path / "data")
    with RedisServer() as other:
        await restore(rdb, other.url)
        assert (await commits_in(tmp_path / "data"), await commits_in(other.url)) == (4, 4)

    await opened(redis.url)
    redis.admin.save()
    with pytest.raises(StoreError, match="holds 2 Racing Demon stores"):
        await restore(rdb, tmp_path / "new")
    rdb.write_bytes(rdb.read_bytes()[:-20])
    with pytest.raises(StoreError, match="damaged, cut short"):
        await restore(rdb, tmp_path / "new")
    assert not (tmp_path / "new").exists()
