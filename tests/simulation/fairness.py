"""Contests between round trips of 10 and 150 ms, on two simulated nodes."""

import asyncio
from random import Random

from demon_server.table import events as ev
from tests.simulation import fake_time
from tests.simulation.cluster import Cluster, until
from tests.simulation.network import Link, Weather
from tests.support.contests import PONG_LATE_MS, cheats_reactions, equal_reactions, nearer_wins


def nearer_share(credit_ms, deals, seed=0, *, refereed=False, confirmed=True, cheat=False):
    """A `cheat` is as near as its rival, but is late with its pongs and its plays."""

    async def run():
        rng = Random(seed)
        cluster = Cluster(rng, 2, Weather())
        await cluster.start()
        one_ways_s = [0.005, 0.005, 0.005 if cheat else 0.075]
        await cluster.seat(f"nerts draw=1 credit_ms={credit_ms}", one_ways_s)
        _, near, far = players = cluster.players
        if refereed:
            live = cluster.nodes[0].registry.table(cluster.code)
            await live.perform(lambda table, now: [ev.Refereed()])
        for player in players:
            player.confirmed_ms = round(2000 * player.one_way_s) if confirmed else 0
            player.pipe.close()
        await asyncio.sleep(1)
        while not all(player.seated for player in players) or near.pipe.node is far.pipe.node:
            far.pipe.close()
            await asyncio.sleep(1)
            await until(lambda: far.seated, 10, "The far player could not sit down.")
        for player in players * 3:  # The credit is a median.
            player.pipe.measure(PONG_LATE_MS if cheat and player is far else 0)
        await asyncio.sleep(1)
        outcomes, reactions = [], cheats_reactions if cheat else equal_reactions
        for _ in range(deals):
            outcomes += await nearer_wins(Link(cluster.hub), cluster.code, players, rng, reactions)
        return sum(outcomes) / len(outcomes)

    return fake_time.run(run())
