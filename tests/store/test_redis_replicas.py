"""Where Redis has a replica, nothing is answered or shown until the replica has it."""

import asyncio

import pytest

from demon_client import Client
from demon_server.store.interface import START, Unavailable
from demon_server.store.redis.keys import log_key
from tests.features.mqtt import matches
from tests.support.logs import fill, new_id, once_available
from tests.support.redis import HOST, RedisCluster, RedisSentinels, RedisServer
from tests.support.servers import GameServer
from tests.support.waiting import eventually


@pytest.fixture
def replica(redis):
    with RedisServer(f"replicaof {HOST} {redis.port}") as running:
        redis.wait_for_replica()
        yield running


def waits_on(redis):
    return redis.admin.info("commandstats").get("cmdstat_wait", {"calls": 0})["calls"]


def cut_off(replica, primary):
    """The replica lives, but gets nothing more from its primary."""
    replica.admin.config_set("masterauth", "wrong")
    primary.admin.client_kill_filter(_type="replica")


async def test_no_node_learns_of_a_commit_until_the_replica_has_it(opened, redis, replica):
    writer, reader, rival = [await opened(redis.url) for _ in range(3)]
    before = waits_on(redis)
    await asyncio.gather(*(fill(writer, f"table {n}", 1) for n in range(50)))
    assert replica.admin.exists(*(log_key(f"table {n}") for n in range(50))) == 50
    assert 1 <= waits_on(redis) - before <= 3  # The first tries only find that the script is new.
    await reader.read("table 0", START)

    replica.pause()
    played = asyncio.ensure_future(writer.append("table", START, commit_id := new_id(), b"play"))
    await eventually(lambda: redis.admin.exists(log_key("table")))
    learning = (played, reader.read("table", START), rival.append("table", START, new_id(), b""))
    for outcome in await asyncio.gather(*learning, return_exceptions=True):
        assert isinstance(outcome, Unavailable)
        assert "waiting for replicas: 0 of 1" in str(outcome)

    replica.resume()
    (entry,) = await once_available(writer.append, "table", START, commit_id, b"play")
    assert (entry.head.id, await reader.read("table", START)) == (commit_id, [entry])


@pytest.mark.long
async def test_handing_out_anothers_commit_is_a_write_for_wait_to_cover(opened, redis, replica):
    """Redis 7.0 would wait without one, so only this shows the fault there."""
    store = await opened(redis.url)
    await fill(store, "table", 1)
    await store.read("table", START)
    await store.append("table", START, new_id(), b"")
    assert replica.admin.info("commandstats")["cmdstat_lset"]["calls"] == 2


async def test_a_redis_without_a_replica_is_never_asked_to_wait(opened, redis):
    await fill(await opened(redis.url), "table", 3)
    assert waits_on(redis) == 0


@pytest.mark.long
@pytest.mark.parametrize(("fail", "mend"), [("pause", "resume"), ("kill", "start")])
async def test_play_goes_on_without_a_lost_replica_unless_the_url_insists(
    opened, redis, replica, caplog, fail, mend
):
    usual, strict, hasty = [
        await opened(redis.url + option) for option in ("", "?replicas=1", "?replicas=0")
    ]
    getattr(replica, fail)()
    await fill(hasty, "hasty", 1)
    with pytest.raises(Unavailable):
        await fill(usual, "usual", 1)
    assert len(await once_available(usual.read, "usual", START)) == 1
    assert "has lost its replicas" in caplog.text
    with pytest.raises(Unavailable, match="waiting for replicas"):
        await fill(strict, "strict", 1)

    getattr(replica, mend)()
    await once_available(strict.read, "strict", START)

    async def waits_again():
        before = waits_on(redis)
        await usual.read("usual", START)
        return waits_on(redis) > before

    await eventually(waits_again)


@pytest.mark.long
async def test_a_redis_that_forbids_wait_says_so(opened, redis, replica):
    redis.admin.execute_command("ACL", "SETUSER", "default", "-wait")
    with pytest.raises(Unavailable, match="will not wait for replicas: NOPERM"):
        await opened(redis.url)
    await fill(await opened(f"{redis.url}?replicas=0"), "table", 1)


@pytest.mark.long
async def test_a_failover_that_an_operator_orders_loses_nothing(opened):
    """The old primary goes on taking writes after its replica has been promoted."""
    with RedisSentinels() as group:
        group.wait_until_guarded()
        store, head = await opened(group.url), START
        group.sentinels[0].admin.sentinel_failover(group.service)
        since_promotion = 0
        while since_promotion < 200:
            since_promotion += group.replica.admin.role()[0] == b"master"
            (entry,) = await once_available(store.append, "table", head, new_id(), b"")
            head = entry.head
            await asyncio.sleep(0.01)
        assert group.replica.admin.llen(log_key("table")) == head.number


@pytest.mark.long
@pytest.mark.parametrize("kind", ["sentinel", "cluster"])
async def test_every_play_that_was_acknowledged_survives_the_primarys_death(kind):
    """The replica is cut off just before, so the primary dies with plays that nobody else has."""
    with RedisSentinels() if kind == "sentinel" else RedisCluster(replicas=True) as group:
        if kind == "sentinel":
            group.wait_until_guarded()
        with GameServer(redis=group.url) as one, GameServer(redis=group.url) as two:
            async with Client(one.url) as ann, Client(two.url) as bob:
                key = log_key(await matches.seat(ann, bob))
                await matches.start(ann, bob)
                if kind == "sentinel":
                    primary, replica = group.primary, group.replica
                else:
                    primary = group.owner(key)
                    replica = group.replicas[group.shards.index(primary)]
                turns, over = dict.fromkeys((ann, bob), 0), asyncio.Event()

                async def keep_turning(player):
                    while not over.is_set():
                        await player.turn()
                        turns[player] += 1
                        await asyncio.sleep(0.05)

                async def both_play():
                    wanted = max(turns.values()) + 5
                    await eventually(lambda: min(turns.values()) >= wanted)

                async with asyncio.TaskGroup() as playing:
                    for player in turns:
                        playing.create_task(keep_turning(player))
                    await both_play()
                    cut_off(replica, primary)
                    await asyncio.sleep(1)
                    offsets = [each.admin.info("replication") for each in (primary, replica)]
                    assert offsets[0]["master_repl_offset"] > offsets[1]["slave_repl_offset"]
                    primary.kill()
                    await both_play()
                    over.set()
                await matches.finish(ann, bob)
                figures = ann.view["sheet"][0]["figures"]
                assert {p: figures[p.view["you"]["seat"]]["commands"] for p in turns} == turns
