"""A log that is no longer the one that a node has read."""

import asyncio
from random import Random

import msgpack

from demon_protocol import requests as rq
from demon_server.format import FORMAT
from demon_server.store.interface import START
from tests.simulation import fake_time
from tests.simulation.cluster import Cluster, until
from tests.simulation.network import Weather


async def two_playing():
    cluster = Cluster(Random(0), 2, Weather())
    await cluster.start()
    await cluster.seat("nerts draw=1", [0.001, 0.001])
    await until(lambda: all(player.seated for player in cluster.players), 10, "No seats.")
    await cluster.players[0].send(rq.Start())
    await asyncio.sleep(4)
    return cluster


def head(cluster):
    return cluster.hub.database.read(cluster.code, START)[-1].head


def waste(player, team):
    hidden, shown = player.view["layouts"][team]["piles"]["w"]
    return hidden + len(shown)


def test_after_a_failover_loses_commits_everyone_plays_on_from_the_same_earlier_state():
    async def run():
        cluster = await two_playing()
        ann, bob = cluster.players
        await ann.send(rq.Turn(round=1))
        replicated = head(cluster).number
        for _ in range(3):
            await ann.send(rq.Turn(round=1))
        cluster.hub.database._sql.execute("DELETE FROM commits WHERE number > ?", [replicated])
        for _ in range(5):  # These take the lost commits' numbers.
            await bob.send(rq.Turn(round=1))
        await asyncio.sleep(1)
        return [(waste(player, "1"), waste(player, "2")) for player in (ann, bob)]

    assert fake_time.run(run()) == [(1, 5), (1, 5)]


def test_a_table_in_a_newer_format_is_left_alone_and_its_players_are_told():
    async def run():
        cluster = await two_playing()
        ann = cluster.players[0]
        cluster.hub.append(cluster.code, head(cluster), bytes(8), msgpack.packb([FORMAT + 1]))
        newest, answers = head(cluster), []
        ann._answered = lambda n, answer: answers.append(answer)
        cluster.players[1]._answered = lambda n, answer: None
        ann.command(rq.Turn(round=1))
        await asyncio.sleep(10)
        return answers, head(cluster) == newest

    assert fake_time.run(run()) == (["version"], True)
