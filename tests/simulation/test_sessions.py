"""Orders of events that are too fine to arrange over real sockets."""

import asyncio
import json
from dataclasses import replace
from random import Random

import pytest

from demon_protocol import ranking
from demon_protocol import requests as rq
from demon_server.limits.rate_limit import RateLimit
from demon_server.store.interface import COMMIT_ID_BYTES, START
from demon_server.table import events as ev
from demon_server.table import solo
from tests.simulation.callers import RECORD, Caller, start_cluster
from tests.simulation.cluster import run_without_errors, until
from tests.support.layouts import layout


async def contest():
    """Ann is near and Bob is far, and both show the 5♥ for a 4♥ that is neither's."""
    cluster = await start_cluster(Random(0), 0.0005)
    node = cluster.nodes[0]
    cy, ann, bob = (
        Caller(name, f"{name}'s secret token", node, one_way_s)
        for name, one_way_s in [("cy", 0.001), ("ann", 0.001), ("bob", 0.075)]
    )
    cy.send(rq.Create())
    await asyncio.sleep(1)
    for caller in (ann, bob):
        caller.send(rq.Join(code=cy.codes[0]))
        await asyncio.sleep(1)
    position = layout("nerts", f="AH-4H", r="9C 5H", s="2C", t="KS")
    dealt = ev.Dealt(dict.fromkeys("123", position.piles), position.foundations, 1, 0)
    live = node.registry.table(cy.codes[0])
    await live.perform(lambda table, now: [replace(dealt, starts_at=now)])
    await asyncio.sleep(1)
    return live, ann, bob


FIVE = rq.Move(round=1, card="5H", source="r", target="f")


@pytest.mark.parametrize("departure", [rq.Leave(), rq.Create(), rq.Solo()])
def test_a_held_play_is_answered_though_its_player_goes_elsewhere_at_once(departure):
    async def main():
        live, ann, _ = await contest()
        for request in (FIVE, rq.Turn(round=1), departure):
            ann.send(request)
        await asyncio.sleep(0.05)
        assert live.table.dealt.claims
        await until(lambda: not ann.owed, 5, "A request has no answer.")
        assert live.table.dealt.figures["2"]["commands"] == 2

    run_without_errors(main())


def test_a_slow_request_before_a_play_does_not_backdate_it():
    async def main():
        live, ann, _ = await contest()
        sent_at = ann.node.clock.now()
        ann.send(ranking.QuickMatch())
        ann.send(FIVE)
        await until(lambda: not ann.owed, 5, "A request has no answer.")
        assert live.table.dealt.recent[0].rank_at - sent_at > 900

    run_without_errors(main())


def test_the_moves_of_imported_records_count_against_their_address():
    async def main():
        _, ann, _ = await contest()
        ann.pipe.limits.replayed_commits = RateLimit(0, 5)
        for allowed in (True, False):
            ann.send(rq.Solo(record=RECORD, abandon=True))
            await asyncio.sleep(1)
            assert (b"too_fast" not in ann.heard) == allowed

    run_without_errors(main())


@pytest.mark.interpreted
def test_the_node_does_other_work_while_it_checks_a_long_record(monkeypatch):
    order, after = [], solo.Deal.after

    def noted(deal, moves):
        order.append("moves")
        asyncio.get_running_loop().call_soon(order.append, "other work")
        return after(deal, moves)

    async def main():
        _, ann, _ = await contest()
        record = json.dumps(json.loads(RECORD) | {"moves": ["turn"] * 601})
        ann.send(rq.Solo(record=record))
        await asyncio.sleep(1)
        assert order == ["moves", "other work"] * 3
        assert solo.export(ann.node.registry.table(ann.codes[-1]).table) == record

    monkeypatch.setattr(solo.Deal, "after", noted)
    run_without_errors(main())


def test_filing_a_result_does_not_bring_back_a_table_that_was_erased_meanwhile(monkeypatch):
    async def main():
        _, ann, _ = await contest()
        ann.send(rq.Solo())
        await asyncio.sleep(1)
        live = ann.node.registry.table(ann.codes[-1])

        async def count_while_erased(table):
            store = ann.node.store
            await store.expire(live.code, 0)
            await store.append(
                "any", START, bytes(COMMIT_ID_BYTES), b""
            )  # A write drops what is due.
            live.on_commit(None)
            return ("a result",)

        monkeypatch.setattr(ann.node.results, "count", count_while_erased)
        await ann.node.results.file(live)
        assert await ann.node.store.read(live.code, START) == []

    run_without_errors(main())
