"""A host's rulings and the automatic handicap, in the terminal and the library."""

import pytest

from demon_client import Client
from demon_client.terminal.board.aids import Aids, foundation_places, marked_cards
from demon_client.terminal.players import may_pause
from demon_client.terminal.screens.lobby_text import headline, seat_lines
from demon_client.terminal.screens.score_sheet import sheet_lines
from demon_protocol import requests as rq
from demon_protocol.languages.encoding import worded
from demon_protocol.ranking import GetHistory
from tests.support.room import Room
from tests.support.scenes import named_room, play_for, score_round, touch_cards


def test_a_host_who_makes_a_paused_table_public_can_play_on_but_not_pause_again():
    room = named_room("nerts", "ann bob").start()
    room.send("ann", rq.Pause())
    room.send("ann", rq.Configure(public=True))
    assert may_pause(room.views["ann"])
    room.send("ann", rq.Pause(paused=False))
    assert not may_pause(room.views["ann"])


def test_the_sheet_has_allowances_and_rulings():
    room = named_room("nerts handicap=auto", "ann bob")
    play_for(room, -2, -8)
    score_round(touch_cards(room.start()))
    room.send("ann", rq.Adjourn(round=2))
    view = worded(room.views["ann"])
    assert headline(view).startswith("Adjourned after 2 rounds.")
    headings, first, _ = (line.plain.split() for line in seat_lines(view))
    assert (headings[-3:], first[6:9]) == (["round", "extra", "total"], ["-26", "+32", "-2"])
    sheet = [" ".join(line.plain.split()) for line in sheet_lines(view)]
    assert {"Ann adjourned the match after round 2.", "2 Bob -8 -26", "extra +32"} <= set(sheet)


@pytest.mark.parametrize(
    ("rules", "marked"),
    [("nerts", {("r", "2H"), ("t2", "AD")}), ("nerts marking=forbidden", set())],
)
def test_cards_are_marked_unless_that_is_forbidden(rules, marked):
    room = Room(rules).arrange(
        {"r": "9C 2H", "w": "3H", "t": "KS | AD"}, {"r": "9D", "t": "KS | KD"}, f="AH"
    )
    assert marked_cards(room.views["ann"], Aids(marking=True)) == marked
    assert marked_cards(room.views["ann"], Aids()) == set()


def test_foundations_are_grouped_by_suit():
    room = Room().arrange({"r": "9C"}, {"r": "9D"}, f="AD AH 2H")
    places = foundation_places(room.views["ann"], Aids(grouping=True))
    shown = [foundation["top"] if foundation else suit for foundation, suit in places]
    assert shown == ["S", "S", "AH", "2H", "C", "C", "AD", "D"]


async def play_round(*clients):
    await clients[0].start()
    for client in clients:
        await client.until(lambda view: view["table"]["phase"] == "playing")
        await client.vote("end")
    await clients[0].until(lambda view: view["table"]["phase"] == "scored")


@pytest.mark.long
async def test_a_match_is_adjourned_from_the_library_and_ended_from_the_terminal(server, opened):
    async with Client(server.url, name="Ann") as ann:
        await ann.create()
        await ann.start()
        await ann.void()
        await play_round(ann)
        await ann.set_handicap()
        async with opened(ann.invitation) as screen:
            await screen.type("Your name", "Bob")
            await screen.shows("Ann turned the automatic handicap on after round 1.")
            await screen.answer("Not dealt in yet", "q")
            await screen.answer("Help on the board", "b")
            await screen.answer("Mark cards that can go up", "k")
            await ann.adjourn()
            await screen.shows("Adjourned after 1 round.")
            await ann.start()
            await ann.leave()
            await screen.at_table("q")
            await screen.answer("Set up the table", "o")
            await screen.answer("End the match", "e")
            await screen.answer("The round under way is voided.", "y")
            await screen.shows("Bob ended the match after round 1.")
        (match,) = (await ann.request(GetHistory()))["matches"]
        assert (match["ended_early"], match["replays"]) == (True, [2])
