"""Replays of a match's later rounds, which start from a bookmark."""

import asyncio
from random import Random

import pytest

from demon_protocol.requests import Ready
from demon_server.features.replays import bookmarks
from demon_server.profiles import change_profile, player_id
from demon_server.store.interface import START
from tests.simulation import fake_time
from tests.simulation.cluster import Cluster
from tests.simulation.network import Weather

ROUNDS = 3


async def played_match():
    cluster = Cluster(Random(0), 2, Weather())
    await cluster.start()
    await cluster.seat("nerts reserve=1 rounds=5", [0.001], bots=[5, 5])
    (ann,) = cluster.players
    await ann.until(lambda view: view)
    for count in range(1, ROUNDS + 1):
        await ann.send(Ready())
        await ann.until(lambda view, count=count: len(view["sheet"]) == count)
        await asyncio.sleep(1)
    return cluster


async def replay_and_cost(cluster, round_id):
    read = []
    store = cluster.nodes[0].store
    replay = await bookmarks.read_replay(store, cluster.code, round_id, lambda: read.append(1))
    return replay, len(read)


async def expire_bookmark(cluster, round_id):
    store, name = cluster.nodes[0].store, bookmarks._bookmark_log(cluster.code, round_id)
    (bookmark,) = await store.read(name, START)
    await store.expire(name, 0)
    cluster.hub.database.run([])
    return name, bookmark


def test_each_replay_reads_only_its_own_round_and_is_the_same_as_from_the_whole_log():
    async def scene():
        cluster = await played_match()
        found = [await replay_and_cost(cluster, number) for number in range(1, ROUNDS + 1)]
        await expire_bookmark(cluster, ROUNDS)
        from_the_start, whole_cost = await replay_and_cost(cluster, ROUNDS)
        assert from_the_start == found[-1][0]
        assert [replay["view"]["round"]["id"] for replay, _ in found] == [1, 2, 3]
        assert sum(cost for _, cost in found) <= whole_cost
        assert (await replay_and_cost(cluster, ROUNDS + 1))[0] is None

    fake_time.run(scene())


def test_a_bookmark_from_another_history_is_passed_over():
    async def scene():
        cluster = await played_match()
        true, _ = await replay_and_cost(cluster, 2)
        _, other = await expire_bookmark(cluster, 3)
        name, _ = await expire_bookmark(cluster, 2)
        await cluster.nodes[0].store.append(name, START, b"lost one", other.data)
        assert (await replay_and_cost(cluster, 2))[0] == true

    fake_time.run(scene())


def test_a_bookmark_that_would_dwarf_its_round_is_left_out_and_the_replay_is_whole(monkeypatch):
    async def scene():
        cluster = await played_match()
        saved = await cluster.nodes[0].store.read(bookmarks._bookmark_log(cluster.code, 2), START)
        replay, _ = await replay_and_cost(cluster, 2)
        assert (saved, replay["view"]["round"]["id"]) == ([], 2)
        assert len(replay["frames"][-1]["patch"]["sheet"]) == 2

    monkeypatch.setattr(bookmarks, "BYTES_A_DEAL", -1_000_000)
    fake_time.run(scene())


@pytest.mark.parametrize("round_id", [1, ROUNDS])
def test_a_replay_shows_the_names_of_today(round_id):
    def rename(profile):
        profile.name = "Annabel"

    async def scene():
        cluster = await played_match()
        await change_profile(cluster.nodes[0].store, player_id(cluster.players[0].token), rename)
        replay, _ = await replay_and_cost(cluster, round_id)
        assert replay["view"]["seats"]["1"]["name"] == "Annabel"

    fake_time.run(scene())
