"""What a node does by itself for hundreds of tables, on a fake clock and a distant store."""

import asyncio
import gc
import weakref
from collections import Counter
from random import Random

import pytest

from demon_server.live.opening import open_race
from demon_server.live.registry import IDLE_MS, POLL_MS
from demon_server.process.garbage import SOONEST_S, keep_collecting
from demon_server.profiles import player_id
from demon_server.table import seating
from demon_server.table.race import match
from tests.simulation import fake_time
from tests.simulation.cluster import Cluster, until
from tests.simulation.network import Weather
from tests.support.layouts import game

TABLES = 200
ANN = player_id("ann")


async def crowded_cluster():
    """Two nodes, of which the first has all the tables."""
    cluster = Cluster(Random(0), 2, Weather(delay_s=0.02))
    await cluster.start()
    opening = (open_race(cluster.nodes[0].registry, game("nerts"), [], [1]) for _ in range(TABLES))
    codes = set(await asyncio.gather(*opening))
    await cluster.nodes[0].registry.finish_hooks()
    assert await cluster.nodes[1].loaded_tables.all_codes() == codes
    return cluster, codes


def test_a_node_stays_alive_while_it_lets_many_tables_go():
    async def scene():
        cluster, _ = await crowded_cluster()
        node, hub = cluster.nodes[0], cluster.hub

        def all_are_gone():
            assert hub.heartbeats[node.id] > hub.now_ms()
            return not node.registry.tables

        await until(all_are_gone, 2 * IDLE_MS // 1000, "The tables stayed in memory.")
        await asyncio.sleep(1)
        assert await node.loaded_tables.all_codes() == set()

    fake_time.run(scene())


@pytest.mark.long
def test_a_node_stays_alive_while_it_adopts_many_tables_and_then_forgets_the_dead():
    async def scene():
        cluster, codes = await crowded_cluster()
        (dying, heir), hub = cluster.nodes, cluster.hub

        def arrive(table, now):
            return seating.arrive(table, ANN, dying.id, now, watch=False)

        # The node believes that Ann is there, so her seats are its to lose.
        dying.registry.presence.review = lambda live: None
        await asyncio.gather(*(dying.registry.table(code).perform(arrive) for code in codes))
        dying.store.cut = True
        await dying.stop()

        def all_are_adopted():
            assert hub.heartbeats[heir.id] > hub.now_ms()
            tables = [live.table for live in heir.registry.tables.values()]
            return {table.code for table in tables if not table.nodes} == codes

        await until(all_are_adopted, 20, "Some tables were left with their players present.")
        await asyncio.sleep(1)
        assert await heir.loaded_tables.nodes() == [heir.id]
        assert await heir.loaded_tables.codes_of(dying.id) == []
        assert set(await heir.loaded_tables.codes_of(heir.id)) == codes

    fake_time.run(scene())


def test_looking_for_the_dead_reads_no_living_nodes_tables():
    async def scene():
        cluster, _ = await crowded_cluster()
        database, sizes = cluster.hub.database, []
        read = database.index
        database.index = lambda name: sizes.append(len(read(name))) or read(name)
        await asyncio.sleep(10)
        assert max(sizes) == len(cluster.nodes)

    fake_time.run(scene())


@pytest.mark.interpreted
def test_waiting_tables_take_turns_at_being_read_and_a_race_waits_for_none(monkeypatch):
    monkeypatch.setattr("demon_server.live.registry.POLLS_A_SECOND", 10)

    async def scene():
        cluster, codes = await crowded_cluster()
        node, database, reads = cluster.nodes[0], cluster.hub.database, Counter()
        race = await open_race(node.registry, game("nerts"), [ANN], [1])
        await node.registry.table(race).perform(
            lambda table, now: match.deal_round(table, now, Random(0))
        )
        await asyncio.sleep(match.COUNTDOWN_MS / 1000 + 0.5)
        await node.registry.table(race).perform(
            lambda table, now: match.pause(table, now, paused=True)
        )
        read = database.read
        database.read = lambda code, after: reads.update([code]) or read(code, after)
        await asyncio.sleep(24)
        assert reads.pop(race) >= 24_000 // (POLL_MS + 1000) - 1
        assert reads.keys() == codes
        assert reads.total() <= 24 * 10

    fake_time.run(scene())


def test_a_table_that_expired_while_no_node_ran_leaves_the_public_list():
    async def scene():
        cluster = Cluster(Random(0), 1, Weather())
        await cluster.start()
        node = cluster.nodes.pop()
        code = await open_race(node.registry, game("nerts"), [ANN], [], public=True)
        node.registry.presence.review = lambda live: None
        await node.registry.table(code).perform(
            lambda table, now: seating.arrive(table, ANN, node.id, now, watch=False)
        )
        await node.registry.finish_hooks()
        await node.stop()
        await node.store.expire(code, 0)
        await cluster.start()
        (heir,) = cluster.nodes
        assert [listing["code"] for listing in await heir.lobby.listings()] == [code]
        await asyncio.sleep(10)
        assert await heir.lobby.listings() == []

    fake_time.run(scene())


def test_a_table_that_was_let_go_is_freed_though_python_would_not_yet_look_for_it():
    async def scene():
        cluster = Cluster(Random(0), 1, Weather())
        await cluster.start()
        (node,) = cluster.nodes
        node.tasks.spawn(keep_collecting())
        table = weakref.ref(
            node.registry.table(await open_race(node.registry, game("nerts"), [ANN], []))
        )
        await asyncio.sleep(SOONEST_S + 1)
        assert table() is None

    gc.disable()
    try:
        fake_time.run(scene())
    finally:
        gc.enable()
