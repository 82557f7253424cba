"""Every type of request, in any order, through real sessions on two nodes.

`python -m tests.simulation.test_any_request FIRST COUNT` runs other seeds.
"""

import asyncio
import itertools
import sys
from random import Random
from unittest.mock import patch

import pytest

from demon_protocol import ranking
from demon_protocol import requests as rq
from demon_protocol.limits import VERSION
from demon_server.node.coaching.searches import Searches, overtaken
from tests.simulation.callers import RECORD, Caller, start_cluster
from tests.simulation.cluster import run_without_errors, until
from tests.support.requests import KINDS, likely_command, random_request

STEPS = 120
JOURNEYS = [rq.Create, rq.Join, rq.Join, rq.Join, rq.Leave, rq.Solo, ranking.QuickMatch]


def next_request(caller, callers, rng):
    dice = rng.random()
    if caller.view and dice < 0.55:
        return likely_command(caller.view, rng)
    return random_request(
        rng.choice(JOURNEYS if dice < 0.62 else KINDS),
        caller.view,
        rng,
        code=[*(code for each in callers for code in each.codes[-1:]), "NOSUCH"],
        token=[caller.token, "the token of nobody"],
        version=[VERSION],
        instance=["another tab"],
        name=["Ann", "<b>"],
        text=["hello"],
        emoji=["🐢"],
        pile=["r"],
        deal=["1", "daily", "x"],
        record=[RECORD, "{"],
        winnable=["any"],
        page=[1, 2**63],
        action=["tables"],
        phase=["break"],
        guest=[1],
    )


async def no_search(searches, *arguments):
    """Searches run in other processes, which keep real time."""
    await asyncio.sleep(0.5)
    raise overtaken()


async def stretch_at_once(stretch, code, *, dklen, **cost):
    return code.ljust(dklen)


async def converse(seed):
    rng = Random(seed)
    cluster = await start_cluster(rng, rng.choice([0.0005, 0.02]))
    callers = [
        Caller(f"tab{i}", f"{name}'s secret token", rng.choice(cluster.nodes), one_way_s)
        for i, (name, one_way_s) in enumerate(
            [("ann", 0.001), ("bob", 0.075), ("cy", 0.02), ("ann", 0.05)]
        )
    ]
    callers[0].send(rq.Create(rules={"reserve": 2, "rounds": 1}))
    await until(lambda: callers[0].view, 10, "No table was opened.")
    for caller in callers[1:]:
        caller.send(rq.Join(code=callers[0].codes[0]))
    for _ in range(STEPS):
        caller = rng.choice(callers)
        caller.send(next_request(caller, callers, rng))
        if rng.random() < 0.01:
            caller.pipe.close()
        await asyncio.sleep(rng.choice([0, 0, 0.02, 0.5]))
    await until(lambda: not any(each.owed for each in callers), 60, "A request has no answer.")
    for caller, other in itertools.permutations(callers, 2):
        assert other.token == caller.token or other.token.encode() not in caller.heard
    for node in cluster.nodes:
        await node.stop()


def run(seed):
    with patch.object(Searches, "run", no_search), patch("asyncio.to_thread", stretch_at_once):
        run_without_errors(converse(seed))


@pytest.mark.parametrize("seed", range(20))
def test_every_request_has_one_answer_and_none_makes_a_node_fail(seed):
    run(seed)


if __name__ == "__main__":
    first, count = map(int, sys.argv[1:])
    for each in range(first, first + count):
        print(f"seed {each}", flush=True)
        run(each)
