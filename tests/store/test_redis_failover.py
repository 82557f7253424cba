"""Sentinel and Cluster, as primaries die and slots move."""

import pytest

from demon_server.store.interface import START, Diverged, StoreError
from demon_server.store.redis import open_redis
from demon_server.store.redis.keys import log_key
from tests.support.logs import Ear, fill, new_id, once_available, until
from tests.support.redis import HOST, RedisCluster, RedisSentinel, RedisSentinels
from tests.support.waiting import eventually


async def assert_play_goes_on(store, other, ear, log, commits):
    assert await ear.next() is None
    commits += await once_available(other.append, log, commits[-1].head, new_id(), b"")
    while (news := await ear.next()) != commits[-1].head:
        assert news is None
    assert await once_available(store.read, log, START) == commits


@pytest.mark.long
async def test_sentinels_lead_to_the_new_primary(opened):
    with RedisSentinels(password="for-redis", sentinel_password="for-sentinels") as group:
        for url, words in [
            (group.url.replace("/demon", "/other"), "No such master"),
            (group.url.replace("for-sentinels", "wrong"), "refused the user name or password"),
            (group.sentinels[0].url, r"Use redis\+sentinel://"),
            (group.replica.url, "is a replica"),
        ]:
            with pytest.raises(StoreError, match=words):
                await open_redis(url)

        store, other = await opened(f"{group.url}&replicas=0"), await opened(group.url)
        await store.listen("table", ear := Ear())
        commits = await fill(store, "table", 3)
        group.wait_until_guarded()

        # From here the replica is cut off, and is not waited for, so this commit is lost.
        group.primary.admin.config_set("requirepass", "changed")
        group.primary.admin.client_kill_filter(_type="replica")
        (lost,) = await fill(store, "table", 1, commits[-1].head)
        group.sentinels[0].kill()
        group.primary.kill()

        await assert_play_goes_on(store, other, ear, "table", commits)
        assert commits[-1].head.number == lost.head.number
        with pytest.raises(Diverged):
            await store.append("table", lost.head, new_id(), b"")
        assert await (await opened(group.url)).read("table", START) == commits


async def test_a_primary_that_is_replaced_while_it_lives_is_left(opened):
    with RedisSentinels() as group:
        store = await opened(group.url)
        await store.listen("table", ear := Ear())
        commits = await fill(store, "table", 1)
        group.wait_until_guarded()
        group.sentinels[0].admin.sentinel_failover(group.service)

        async def moved():
            return group.primary.admin.pubsub_shardchannels() == []

        await until(moved)
        await once_available(store.append, "table", commits[0].head, new_id(), b"")
        assert await ear.next() is None
        assert group.replica.admin.llen(log_key("table")) == 2


async def test_a_sentinel_that_missed_a_failover_is_not_believed(opened, redis):
    watching = f"sentinel monitor {RedisSentinels.service} {HOST} {redis.port} 2"
    with RedisSentinels() as group, RedisSentinel(watching) as stale:
        group.wait_until_guarded()
        sentinel = group.sentinels[0].admin
        sentinel.sentinel_failover(group.service)
        await eventually(lambda: sentinel.sentinel_master(group.service)["config-epoch"])
        store = await opened(group.url.replace("//", f"//{HOST}:{stale.port},"))
        await fill(store, "table", 1)
        assert [each.admin.llen(log_key("table")) for each in (redis, group.replica)] == [0, 1]


async def test_logs_spread_over_the_shards(opened, shared_cluster, name):
    seeds = ",".join(f"{HOST}:{shard.port}" for shard in shared_cluster.shards)
    store = await opened(f"redis://{seeds}")
    for n in range(60):
        await fill(store, f"{name}-{n}", 1)
    assert all(shard.admin.keys(f"*{name}*") for shard in shared_cluster.shards)


async def test_a_table_goes_on_while_its_slot_moves(opened, shared_cluster, name):
    store, other = await opened(shared_cluster.url), await opened(shared_cluster.url)
    await store.listen(name, ear := Ear())
    commits = await fill(store, name, 2)
    source = shared_cluster.owner(log_key(name))
    source.admin.config_resetstat()

    finish = shared_cluster.begin_moving(log_key(name))
    commits += await fill(store, name, 2, commits[-1].head)
    finish()
    commits += await fill(store, name, 2, commits[-1].head)
    assert {"errorstat_ASK", "errorstat_MOVED"} <= source.admin.info("errorstats").keys()
    await assert_play_goes_on(store, other, ear, name, commits)


@pytest.mark.long
async def test_a_shard_fails_over_and_its_old_primary_is_not_believed(opened):
    with RedisCluster(replicas=True) as cluster:
        store, other = await opened(cluster.url), await opened(cluster.url)
        seed = cluster.shards[0]
        log = next(str(n) for n in range(99) if cluster.owner(log_key(str(n))) is seed)
        await store.listen(log, ear := Ear())
        commits = await fill(store, log, 3)
        seed.wait_for_replica()
        seed.kill()
        await assert_play_goes_on(store, other, ear, log, commits)

        # The URL's only member comes back, and says that the shard is still its own.
        cluster.restart_cut_off(seed)

        async def asked_often():
            asked = seed.admin.info("commandstats").get("cmdstat_cluster|slots", {"calls": 0})
            return asked["calls"] > 4

        await until(asked_often)
        await fill(store, log, 1, commits[-1].head)
