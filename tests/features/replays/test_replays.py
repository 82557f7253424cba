"""Replays of the rounds that live nodes have played, and packed."""

import asyncio
from random import Random

import pytest

from demon_protocol.requests import Ready
from demon_server.features.replays.reading import read_replay
from demon_server.profiles import change_profile, player_id, read_names
from demon_server.store.interface import START, Diverged
from tests.simulation import fake_time
from tests.simulation.cluster import Cluster
from tests.simulation.network import Weather
from tests.support.played_matches import replay_from

ROUNDS = 3


async def played_match():
    cluster = Cluster(Random(0), 2, Weather())
    await cluster.start()
    await cluster.seat(f"nerts reserve=1 rounds={ROUNDS}", [0.001], bots=[5, 5])
    for count in range(1, ROUNDS + 1):
        for player in cluster.players:
            await player.until(lambda view: view)
            await player.send(Ready())
        await player.until(lambda view, count=count: len(view["sheet"]) == count)
    return cluster


async def replay_of(cluster, round_id):
    return await read_replay(cluster.nodes[0].store, cluster.code, round_id, lambda: None)


def test_seconds_after_a_match_its_log_is_trimmed_and_its_replays_are_the_same():
    async def scene():
        cluster = await played_match()
        await asyncio.sleep(3)
        with pytest.raises(Diverged):
            cluster.hub.database.read(cluster.code, START)
        snapshot = cluster.hub.database.snapshot(cluster.code)
        assert len(cluster.hub.database.read(cluster.code, snapshot.head)) <= 1
        log = [entry.data for entry in cluster.hub.history[cluster.code].values()]
        names = await read_names(cluster.nodes[0].store, [player_id(cluster.players[0].token)])
        for round_id in range(1, ROUNDS + 1):
            replay = await replay_of(cluster, round_id)
            assert replay["view"]["round"]["id"] == round_id
            assert replay == replay_from(log, round_id, names)
        assert await replay_of(cluster, ROUNDS + 1) is None

    fake_time.run(scene())


def test_a_node_that_is_behind_a_trim_reloads_and_its_player_sees_the_result():
    async def scene():
        cluster = Cluster(Random(0), 2, Weather())
        await cluster.start()
        await cluster.seat("nerts reserve=1 rounds=1", [0.001] * 2, bots=[5, 5])
        for player, node in zip(cluster.players, cluster.nodes, strict=True):
            player._find_node = lambda node=node: node
            player.pipe.close()
        await asyncio.sleep(1)
        ann, bob = cluster.players
        for player in (ann, bob):
            await player.send(Ready())
        behind = cluster.nodes[1]
        behind.store.cut = True
        await ann.until(lambda view: view["table"]["phase"] == "finished")
        await asyncio.sleep(3)
        with pytest.raises(Diverged):
            cluster.hub.database.read(
                cluster.code, behind.registry.tables[cluster.code].replica.head
            )
        behind.store.cut = False
        await asyncio.sleep(10)
        assert bob.view["sheet"] == ann.view["sheet"] != []

    fake_time.run(scene())


@pytest.mark.parametrize("round_id", [1, ROUNDS])
def test_a_replay_shows_the_names_of_today(round_id):
    def rename(profile):
        profile.name = "Annabel"

    async def scene():
        cluster = await played_match()
        await asyncio.sleep(3)
        await change_profile(cluster.nodes[0].store, player_id(cluster.players[0].token), rename)
        replay = await replay_of(cluster, round_id)
        assert replay["view"]["seats"]["1"]["name"] == "Annabel"

    fake_time.run(scene())
