"""Racing set deals in tests, and moving the date by which they open and close."""

from types import SimpleNamespace

import pytest

from demon_client import Refusal
from demon_server.features.challenges import daily, storage
from demon_server.features.challenges.storage import Entry, Result
from tests.support.matches import id_of
from tests.support.racing import PATIENCE_S, playing


async def refused(code, asking):
    with pytest.raises(Refusal) as raised:
        await asking
    assert raised.value.code == code, raised.value.reason


def cards_at(site, code):
    """Every pile of a round that has just been dealt, face down or not."""
    copies = [node.registry.tables.get(code) for node in site.nodes]
    table = next(live.table for live in copies if live and live.broadcast.sessions)
    assert table.phase == "countdown"
    return {team: dict(piles) for team, piles in table.dealt.layouts.items()}


async def end_round(*clients):
    for client in clients:
        await playing(client)
        await client.vote("end")
    for client in clients:
        await client.until(lambda view: view["sheet"], PATIENCE_S)


def move_date(site, later_ms):
    """Tables keep the true time."""
    for node in site.nodes:
        now = lambda node=node: node.clock.now() + later_ms  # noqa: E731
        node.challenges.clock = SimpleNamespace(now=now, steady_ms=node.clock.steady_ms)


async def score_today(site, name, points, duration_ms=60_000, **more):
    """Gives a player a result in today's daily race."""
    today = daily.at(site.nodes[0].challenges.clock.now())
    result = Result(points, max(points, 0), 0, duration_ms, went_out=True, **more)
    await storage.enlist(site.store, today, id_of(name))
    await storage.enter(site.store, today.id, id_of(name), Entry("TABLE2", result=result))
