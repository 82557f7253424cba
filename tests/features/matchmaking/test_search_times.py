"""Quick match, when the store's clock jumps and when the store is down."""

import asyncio
from random import Random

import pytest

from demon_protocol import ranking as rq
from demon_server.features.matchmaking.pool import GATHER_MS
from tests.features.identity.test_player_changes import caller, heard
from tests.simulation.callers import start_cluster
from tests.simulation.cluster import run_without_errors

HOUR_MS = 3600 * 1000


async def ask(who, request):
    who.heard.clear()
    who.send(request)
    while who.owed:  # noqa: ASYNC110
        await asyncio.sleep(0.01)
    (answer,) = heard(who, "ok")[:1] + heard(who, "refused")
    return answer.get("result") or answer["code"]


async def search(who, times):
    """The results, up to one that has a table."""
    results = []
    while len(results) < times and not (results and "code" in results[-1]):
        results.append(await ask(who, rq.QuickMatch()))
    return results


@pytest.mark.parametrize("step_ms", [HOUR_MS, -HOUR_MS])
def test_a_wait_is_timed_truly_through_a_jump_and_ends_in_a_match(step_ms):
    async def main():
        cluster = await start_cluster(Random(0), 0.0005)
        ann, bob = caller("ann", cluster.nodes[0]), caller("bob", cluster.nodes[1])
        before = await search(ann, 1)
        cluster.hub.step_ms = step_ms
        results = before + await search(ann, 4)
        assert [round(each["waited_ms"], -3) for each in results] == [1000, 2000, 3000, 4000, 5000]
        assert not any(each["offer_bots"] for each in results)
        hers, his = await asyncio.gather(search(ann, 3), search(bob, 3))
        assert hers[-1]["code"] == his[-1]["code"]

    run_without_errors(main())


def test_the_seekers_of_a_node_that_died_before_the_clock_went_back_are_not_seated():
    async def main():
        cluster = await start_cluster(Random(0), 0.0005)
        await search(caller("ann", cluster.nodes[0]), 1)
        cluster.nodes[0].store.cut = True
        cluster.hub.step_ms = -HOUR_MS
        await asyncio.sleep(2)
        last = (await search(caller("bob", cluster.nodes[1]), 2 + GATHER_MS // 1000))[-1]
        assert (last["others"], last.get("code")) == (0, None)

    run_without_errors(main())


def test_a_search_stands_still_through_an_outage_and_says_so():
    async def main():
        cluster = await start_cluster(Random(0), 0.0005)
        ann, bob = caller("ann", cluster.nodes[0]), caller("bob", cluster.nodes[1])
        await search(ann, 1)
        cluster.hub.down_until_s = asyncio.get_running_loop().time() + 60
        *_, stalled = await search(ann, 50)
        assert (stalled["stalled"], stalled["offer_bots"]) == (True, False)
        *_, after = await search(ann, 12)
        assert "stalled" not in after
        assert stalled["waited_ms"] < after["waited_ms"] < 7000
        hers, his = await asyncio.gather(search(ann, 3), search(bob, 3))
        assert hers[-1]["code"] == his[-1]["code"]

    run_without_errors(main())
