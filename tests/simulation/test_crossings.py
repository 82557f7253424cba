"""Requests that cross with something that takes their table away, at every offset in time."""

import asyncio
from random import Random

import pytest

from demon_protocol import party, ranking
from demon_protocol import requests as rq
from tests.simulation.callers import Caller, start_cluster
from tests.simulation.cluster import run_without_errors, until
from tests.simulation.players import Pipe

STORE_DELAY_S = 0.005


async def cross(seed, tokens, opening, steady, upheaval):
    """One caller keeps asking, and the other upsets their table."""
    cluster = await start_cluster(Random(seed), STORE_DELAY_S)
    node = cluster.nodes[0]
    await node.clubs.open_party("Party")
    asker, other = [Caller(f"tab{i}", token, node, 0.001) for i, token in enumerate(tokens)]
    for caller in (asker, other):
        caller.send(opening)
        await until(lambda caller=caller: caller.view, 10, "No table was opened.")
    for step in range(60):
        for request in steady:
            asker.send(request)
        if step == 5:
            other.send(upheaval)
        await asyncio.sleep(2 * STORE_DELAY_S)
    await until(lambda: not asker.owed, 60, "A request has no answer.")
    for each in cluster.nodes:
        await each.stop()


@pytest.mark.parametrize("order", [party.StartTournament(break_s=0), party.RemoveGuest(guest=1)])
def test_a_guest_who_is_moved_or_removed_gets_every_answer(order, monkeypatch):
    monkeypatch.setattr(Pipe, "opens_locally", True)
    tokens = ["the token of a guest", "the token of the host"]
    for seed in range(4):
        run_without_errors(cross(seed, tokens, rq.Join(code="PARTY"), [rq.Prefer()], order))


def test_an_export_that_crosses_with_the_players_erasure_is_no_failure():
    token = "the token of two tabs"
    steady, erasure = [rq.Turn(round=1), rq.Export()], ranking.EraseIdentity(token=token)
    for seed in range(4):
        run_without_errors(cross(seed, [token] * 2, rq.Solo(), steady, erasure))
