"""Contests between round trips of 10 and 150 ms, on two simulated nodes."""

import asyncio
from random import Random

from tests.simulation import fake_time
from tests.simulation.cluster import Cluster, until
from tests.simulation.network import Link, Weather
from tests.support.contests import nearer_wins


def nearer_share(credit_ms, deals, seed=0):
    async def run():
        rng = Random(seed)
        cluster = Cluster(rng, 2, Weather())
        await cluster.start()
        await cluster.seat(f"nerts draw=1 credit_ms={credit_ms}", [0.005, 0.005, 0.075])
        _, near, far = players = cluster.players
        while not all(player.seated for player in players) or near.pipe.node is far.pipe.node:
            far.pipe.close()
            await asyncio.sleep(1)
            await until(lambda: far.seated, 10, "The far player could not sit down.")
        outcomes = []
        for _ in range(deals):
            outcomes += await nearer_wins(Link(cluster.hub), cluster.code, players, rng)
        return sum(outcomes) / len(outcomes)

    return fake_time.run(run())
