"""The list of public tables, when there are more than it shows."""

import asyncio
from random import Random

from demon_protocol.limits import MAX_SEATS
from demon_server.features.lobby.listings import MAX_LISTED
from demon_server.live.opening import open_race
from demon_server.profiles import player_id
from demon_server.table import seating
from demon_server.table.race import match
from tests.simulation import fake_time
from tests.simulation.cluster import Cluster
from tests.simulation.network import Weather
from tests.support.layouts import game

PEOPLE = [player_id(name) for name in ("ann", "bob", "cy")]


async def two_nodes():
    cluster = Cluster(Random(0), 2, Weather())
    await cluster.start()
    # Its people have no connections, and must stay present all the same.
    cluster.nodes[0].registry.presence.review = lambda live: None
    return cluster


async def open_table(node, people=1, bots=0):
    code = await open_race(node.registry, game("nerts"), PEOPLE[:people], [1] * bots, public=True)
    await node.registry.table(code).perform(
        lambda table, now: seating.arrive(table, PEOPLE[0], node.id, now, watch=False)
    )
    return code


async def listed(cluster):
    await asyncio.sleep(1)
    return [listing["code"] for listing in await cluster.nodes[1].lobby.listings()]


def test_tables_with_room_come_first_then_those_about_to_start_then_the_fullest():
    async def scene():
        cluster = await two_nodes()
        node = cluster.nodes[0]
        full = await open_table(node, people=3, bots=MAX_SEATS - 3)
        dealt = await open_table(node, people=3)
        await node.registry.table(dealt).perform(
            lambda table, now: match.deal_round(table, now, node.rng)
        )
        lonely, lively = await open_table(node), await open_table(node, people=2)
        assert await listed(cluster) == [lively, lonely, dealt, full]
        await node.registry.table(lively).perform(lambda table, now: seating.close(table))
        assert await listed(cluster) == [lonely, dealt, full]
        assert await node.store.index(f"public/{lively}") == {}

    fake_time.run(scene())


def test_a_crowd_that_asks_at_once_has_the_best_tables_read_once():
    async def scene():
        cluster = await two_nodes()
        node, database = cluster.nodes[0], cluster.hub.database
        await asyncio.gather(*(open_table(node) for _ in range(MAX_LISTED)))
        best = await asyncio.gather(*(open_table(node, people=2) for _ in range(MAX_LISTED)))
        names, read = [], database.index
        database.index = lambda name: names.append(name) or read(name)
        answers = await asyncio.gather(*(listed(cluster) for _ in range(20)))
        assert all(sorted(codes) == sorted(best) for codes in answers)
        assert sum(name.startswith("public") for name in names) == MAX_LISTED

    fake_time.run(scene())
