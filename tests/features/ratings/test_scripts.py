"""Programs and scripts, and what they can do to people's ratings."""

import pytest

from demon_client import Client
from demon_protocol import requests as rq
from demon_protocol.ranking import GetLeaderboard, QuickMatch
from demon_protocol.refusal import Refusal
from demon_server.features.matchmaking.pool import GATHER_MS, Ticket, tables
from demon_server.features.ratings.careers import count_all, read_career
from demon_server.features.ratings.skill import START
from demon_server.table import events as ev
from tests.support.matches import (
    PATIENCE_S,
    count,
    history_with,
    id_of,
    result,
    start_match,
    token_of,
)


async def test_a_script_gains_nothing_keeps_a_loss_and_costs_its_rivals_nothing(site):
    def with_script(name, match):
        flagged = [f._replace(scripted=f.player == id_of(name)) for f in match.finishers]
        return match._replace(finishers=tuple(flagged))

    won = with_script("sly", result(sly=100, ann=50, bob=0))
    await count(site.store, won, won, with_script("fox", result(cat=100, fox=0)))
    careers = {
        n: await read_career(site.store, id_of(n)) for n in ("sly", "ann", "bob", "cat", "fox")
    }
    change = {name: career.skill.rating - START for name, career in careers.items()}
    assert change["sly"] == change["bob"] == careers["sly"].played == 0
    assert change["fox"] < 0 < min(change["ann"], change["cat"])
    assert await count_all(site.store, id_of("sly"), careers["sly"]) == (1, 0)


async def test_a_flagged_seat_is_reported_once_and_shown_when_the_match_is_over(site):
    sly, ann = await site.person("sly"), await site.person("ann")
    code, seat = await start_match(sly, ann), sly.view["you"]["seat"]
    await site.nodes[0].registry.table(code).perform(lambda table, now: [ev.Flagged(seat)])
    await ann.request(rq.Leave())
    view = await sly.until(lambda view: view["table"]["phase"] == "finished", PATIENCE_S)
    assert view["seats"][seat]["scripted"]
    for player in (sly, ann):
        history = await history_with(player, 1)
        assert (history["rating"], history["matches"][0]["change"]) == (START, 0)
    assert not (await sly.request(GetLeaderboard()))["top"]
    (report,) = (await site.nodes[0].reports.read(closed=False, page=1))["reports"]
    assert (report["about"]["name"], report["reason"], report["table"]) == ("Sly", "cheating", code)


async def test_the_library_is_a_program_unless_it_says_otherwise(site):
    ann, bob = await site.person("ann"), await site.person("bob")
    async with Client(site.url, token_of("bob")) as program:
        await program.join(await ann.create("nerts"))
        await ann.until(lambda view: view["seats"].get("2", {}).get("program"), PATIENCE_S)
        assert "program" not in ann.view["seats"]["1"]
        code = await start_match(ann, bob)
        for request in (QuickMatch(), rq.Join(code=code)):
            with pytest.raises(Refusal, match="for people"):
                await program.request(request)


def test_quick_match_prefers_like_connections_but_not_for_long():
    def tickets(**round_trips_ms):
        return {name: Ticket(START, 0, round_trip_ms=ms) for name, ms in round_trips_ms.items()}

    assert [*tables(tickets(a=10, b=150, c=20, d=400), GATHER_MS)] == [("a", "c"), ("b", "d")]
    assert not [*tables(tickets(a=0, b=400), GATHER_MS)]
    assert [*tables(tickets(a=0, b=400), 8000)] == [("a", "b")]
