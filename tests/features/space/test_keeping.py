"""How long a table that nobody is at is kept, by real nodes on a fake clock."""

import asyncio
from random import Random

from demon_protocol.requests import Start
from demon_server.features.space.pruning import prune
from demon_server.settings import DAY_MS
from demon_server.table import events as ev
from tests.simulation import fake_time
from tests.simulation.cluster import Cluster
from tests.simulation.network import Weather


async def left_in_mid_round(events):
    cluster = Cluster(Random(0), 1, Weather())
    await cluster.start()
    await cluster.seat("nerts", [0.001, 0.001])
    (node,) = cluster.nodes
    await asyncio.sleep(1)
    await node.registry.table(cluster.code).perform(lambda table, now: events)
    await cluster.players[0].send(Start())
    await asyncio.sleep(5)
    for player in cluster.players:
        player.connect = lambda: None
        player.pipe.close()
    await asyncio.sleep(70)
    assert cluster.code not in node.registry.tables
    return cluster, node


def expires(cluster):
    query = "SELECT 1 FROM expiries WHERE log = ?"
    return bool(cluster.hub.database._sql.execute(query, [cluster.code]).fetchone())


async def survives_pruning(cluster, node, days):
    await prune(node.store, cluster.hub.now_ms() + days * DAY_MS, DAY_MS, 0)
    return bool(await node.store.snapshot(cluster.code))


def test_an_abandoned_match_is_trimmed_and_after_a_week_may_go():
    async def scene():
        cluster, node = await left_in_mid_round([])
        items, _ = await node.store.survey("")
        assert [item.commits for item in items if item.name == cluster.code] == [1]
        assert expires(cluster)
        assert await survives_pruning(cluster, node, days=6)
        assert not await survives_pruning(cluster, node, days=8)

    fake_time.run(scene())


def test_a_clubs_unfinished_match_is_kept_until_it_is_over():
    async def scene():
        cluster, node = await left_in_mid_round([ev.Supervised("club")])
        assert not expires(cluster)
        assert await survives_pruning(cluster, node, days=3650)
        await node.registry.table(cluster.code).perform(lambda table, now: [ev.Closed()])
        await asyncio.sleep(1)
        assert expires(cluster)

    fake_time.run(scene())
