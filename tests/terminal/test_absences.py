"""What the terminal says when people are away, idle, gone or shut out, and after a match."""

import pytest

from demon_client import Client
from demon_client.terminal.board.commentary import steady, urgent
from demon_client.terminal.board.picking import Picking
from demon_client.terminal.screens.lobby_text import headline, next_step, seat_lines
from demon_client.terminal.screens.score_sheet import sheet_lines
from demon_protocol import requests as rq
from demon_protocol.languages.encoding import worded
from demon_protocol.limits import MAX_SEATS
from demon_server.rules.progress import IDLE_MS
from demon_server.table.race import rated
from tests.support.network import BadNetwork
from tests.support.scenes import (
    go_away,
    named_room,
    rated_room,
    rearrange,
    score_round,
    tied_deal,
    won_by_the_runner_up,
)


def seen(room, person):
    return worded(room.tracker.view(room.table, person))


def text(lines):
    return [" ".join(line.plain.split()) for line in lines]


def test_the_lobby_says_why_no_deal_comes():
    room = named_room("nerts", "ann bob cy")
    room.drop("cy")
    for person in ("ann", "bob"):
        room.send(person, rq.Ready())
    step = next_step(seen(room, "ann"), room.now + 18_000)
    assert step == "Dealing in 42 s at the latest: Cy is away."
    room.drop("bob")
    step = next_step(seen(room, "ann"), room.now)
    assert step == "No deal while Bob and Cy are away. Press g to deal anyway."


def test_a_round_that_was_sat_out_is_shown():
    room = named_room("nerts", "ann bob cy").start()
    score_round(room)
    go_away(room, "cy")
    room.start().arrive("cy")
    assert "You sit this round out" in steady(seen(room, "cy"), room.now).text
    score_round(room)
    assert headline(seen(room, "cy")).endswith("You sat it out, and lost no points.")
    assert text(seat_lines(seen(room, "cy")))[1] == "1 3 ▸Cy sat out -26"


def test_the_vote_counts_only_those_who_must_agree():
    room = named_room("nerts", "ann bob").start()
    room.arrive("late")
    room.send("bob", "vote end")
    assert "(1 of 2)" in steady(seen(room, "ann"), room.now).text


def test_an_idle_rated_player_is_warned():
    room = rated_room()
    while not room.table.seats["1"].warned:
        room.wait(1000)
    warning = urgent(seen(room, "ann"), Picking(), room.now)
    assert warning == ("Still there? Play or turn a card within 30 s, or you may forfeit.", True)


def test_a_rival_sees_the_forfeit_coming_and_is_then_offered_a_new_match():
    room = rated_room()
    room.drop("bob")
    assert steady(seen(room, "ann"), room.now).text == "Bob is away, and forfeits in 60 s."
    room.wait(rated.AWAY_MS)
    view = seen(room, "ann")
    assert next_step(view, room.now) == "Your rivals have left. Press n to look for new ones."
    assert text(seat_lines(view))[1:] == ["1 1 ▸Ann 0", "2 2 Bob 0 left"]


def test_a_watcher_is_told_why_the_bots_stand_still():
    room = named_room("nerts", "ann", bots=[3]).start()
    room.drop("ann")
    assert "stands still" in urgent(seen(room, None), Picking(), room.now).text


def test_the_sheet_outlasts_new_rules_seats_and_teams():
    room = won_by_the_runner_up()
    before = text(sheet_lines(seen(room, "ann")))
    rearrange(room)
    view = seen(room, "ann")
    assert text(sheet_lines(view)) == before
    assert before[0].startswith("Nerts.")
    assert headline(view) == "Ann (seat 1) won the match!"
    assert text(seat_lines(view))[1:] == [
        "1 1 ▸Ann (seat 1) 49 2 0 +45 45 host",
        "2 3 Ann (seat 3) 48 3 0 +42 42",
        "3 4 Pixie 47 4 0 +39 39 left",
        "4 2 Bob 50 1 0 +48 48 left",
        "Not dealt in yet: Dee (not ready).",
    ]


async def test_a_host_is_asked_about_those_missing(server, opened):
    async with opened(name="Ada") as screen:
        code = await screen.app.client.create()
        async with Client(server.url, name="Bob") as bob:
            await bob.join(code)
        await screen.answer("No deal while Bob is away.", "g")
        await screen.answer("Deal without them?", "y")
        await screen.shows("round 1")
        assert list(screen.view["layouts"]) == ["1"]


@pytest.mark.long
async def test_a_stand_in_host_cannot_remove_the_owner(server, opened):
    async with Client(server.url, name="Ann") as owner:
        await owner.create()
        async with opened(owner.invitation, "Bob") as screen:
            await screen.shows("2 seats taken")
            await owner.close()
            await screen.app.client.until(lambda view: "owner" in view["table"], 3 * IDLE_MS / 1000)
            await screen.answer("o Set up", "o")
            await screen.answer("Set up the table", "s")
            await screen.answer("Whose seat?", "1")
            await screen.shows("Have a bot stand in")
            assert "Remove" not in screen.text


async def test_a_thirteenth_person_watches_until_a_seat_is_free(server, opened):
    async with Client(server.url) as host:
        await host.create(bots=MAX_SEATS - 1)
        async with opened(host.invitation, "Ada") as screen:
            await screen.shows("The table is full, so you are watching.")
            await host.request(rq.Remove(seat="2"))
            await screen.answer("A seat is free", "j")
            await screen.shows("Press enter when you are ready")


async def test_earlier_chat_is_shown_once_and_in_order(server, opened):
    async with Client(server.url, name="Bob") as bob, BadNetwork(server) as network:
        code = await bob.create()
        async with opened(f"{network.url}/t/{code}", "Ada") as screen:
            await screen.shows("2 seats taken")
            await bob.chat("one")
            await screen.shows("Bob: one")
            network.cut(stay_down=True)
            await bob.chat("two")
            network.down = False
            await screen.shows("Bob: two")
            assert [line["text"] for line in screen.app.chat] == ["one", "two"]


def test_a_shared_first_place_has_no_sole_winner():
    assert headline(seen(tied_deal(), "cy")) == "Ann and Bob share first place!"


def test_with_everyone_idle_the_countdown_is_to_the_match_being_called_off():
    room = rated_room()
    room.wait(10_000)
    room.send("ann", "turn")
    room.wait(rated.IDLE_MS - rated.WARNING_MS - 5000)
    said = steady(seen(room, "ann"), room.now).text
    assert said.startswith("Bob is idle, and the match is called off in 35")
    room.wait(34_000)
    assert not room.table.closed
    room.wait(1000)
    assert room.table.closed
