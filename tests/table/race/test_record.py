"""A finished match stays as it was played, and has one ranking."""

import pytest

from demon_protocol import requests as rq
from demon_server.table import encoding, seating
from demon_server.table import events as ev
from demon_server.table.race import match
from demon_server.table.state import Table
from demon_server.table.view import views
from demon_server.table.view.replay import Replayer
from tests.support.room import Room

RECORD = ("result", "standings", "sheet")


def score(room, *reserves):
    """A round that ends with this many cards in each team's reserve."""
    room.arrange(*({"r": " ".join(["9C"] * size)} for size in reserves))
    room.commit(match.end_round(room.table, room.now))
    return room


def places(room, viewer="ann"):
    return [(each["place"], each["team"]) for each in room.views[viewer]["standings"]]


@pytest.mark.parametrize(
    "change",
    [
        lambda room: room.send("ann", rq.Configure(game="colour-dash", rules={"reserve": 5})),
        lambda room: room.send("ann", rq.SetSeat(seat="2", team="1")),
        lambda room: room.send("ann", rq.Remove(seat="3")),
        lambda room: room.send("ann", rq.Remove(seat="2")),
        lambda room: room.leave("bob"),
        lambda room: (room.send("ann", rq.Remove(seat="3")), room.arrive("cat")),
    ],
    ids=["rules", "partners", "bot", "removal", "leaving", "seat taken"],
)
def test_the_result_stays_until_the_next_deal(change):
    room = score(Room("nerts rounds=1", bots=[1]), 3, 1, 2)
    before = {part: room.views["ann"][part] for part in RECORD}
    assert (before["result"]["game"], places(room)) == ("nerts", [(1, "2"), (2, "3"), (3, "1")])
    change(room)
    stored = encoding.decode_snapshot(encoding.encode_snapshot(room.table))
    for view in (room.views["ann"], views.public_view(stored, {})):
        assert {part: view[part] for part in RECORD} == before
    if newcomer := room.table.seat_of("cat"):
        assert room.views["ann"]["seats"][newcomer]["total"] == 0
    room.send("ann", rq.Start())
    assert ("result" in room.views["ann"], room.views["ann"]["sheet"]) == (False, [])


def test_someone_who_is_only_in_the_record_is_still_named_and_can_be_renamed():
    room = score(Room("nerts rounds=1", bots=[1] * 10), 1, *[2] * 11)
    room.leave("bob")
    room.arrive("cat")
    assert room.table.seat_of("bob") is None
    room.names["bob"] = "Former player"
    room.commit(seating.rename(room.table, "bob"))
    assert "Former player" in [
        each["players"][0]["name"] for each in room.views["ann"]["standings"]
    ]


def test_a_leader_who_left_is_last_and_the_winner_is_first():
    room = score(Room("nerts rounds=2", "ann bob cat"), 5, 1, 9)
    room.leave("bob")
    room.start().commit(match.end_round(room.table, room.now))
    assert (room.table.winner, places(room)) == ("1", [(1, "1"), (2, "3"), (3, "2")])


def test_equal_totals_share_a_place_and_a_team_stays_while_one_partner_does():
    room = Room("nerts", "ann bob cat di")
    room.send("ann", rq.SetSeat(seat="2", team="1"))
    score(room, 1, 1, 2).leave("bob")
    assert places(room) == [(1, "1"), (1, "3"), (3, "4")]


@pytest.mark.parametrize(("other", "shared"), [(None, 8), (4, 6)])
def test_a_handicap_goes_with_a_player_who_is_paired(other, shared):
    room = Room()
    room.send("ann", rq.SetSeat(seat="2", reserve=8))
    room.send("ann", rq.SetSeat(seat="1", reserve=other))
    room.send("ann", rq.SetSeat(seat="2", team="1"))
    assert room.views["ann"]["seats"]["2"]["reserve"] == shared


def test_a_bot_removed_in_mid_match_makes_room_for_a_newcomer_who_starts_from_nothing():
    room = score(Room(people="ann", bots=[1] * 11), *[1] * 12).start()
    room.send("ann", rq.Remove(seat="5"))
    assert room.views["ann"]["table"]["full"], "Its cards are in play until the round ends."
    room.commit(match.end_round(room.table, room.now))
    room.arrive("bob")
    view = room.views["bob"]
    assert (view["you"]["seat"], view["seats"]["5"]["total"], "hand" in view) == ("5", 0, False)
    assert ["5" in row["scores"] for row in room.views["ann"]["sheet"]] == [False, False]
    assert room.start().views["bob"]["hand"]["team"] == "5"
    assert room.replayed() == room.table


@pytest.mark.parametrize("paused_after_ms", [1000, 8000])
def test_a_replay_is_as_long_as_its_round_was_played_for(paused_after_ms):
    room = Room()
    room.send("ann", rq.Start())
    room.wait(paused_after_ms)
    for paused in (True, False, True, False):
        room.send("ann", rq.Pause(paused=paused))
        room.wait(30_000 if paused else 5000)
    room.send("ann", "turn")
    room.commit(match.end_round(room.table, room.now))
    replayer = Replayer(Table(), 1, {})
    for data in room.log:
        replayer.feed(encoding.decode_commit(data))
    times = [frame["at"] for frame in replayer.finished["frames"]]
    assert times == sorted(times)
    played_ms = times[-1] - replayer.finished["view"]["round"]["starts_at"]
    assert played_ms == room.table.sheet[0]["duration_ms"] == max(0, paused_after_ms - 3000) + 4000


def test_a_tournaments_tied_deal_is_a_finished_match_with_a_shared_place():
    room = Room("nerts rounds=1")
    room.commit([ev.Directed()])
    assert (len(score(room, 1, 1).table.unfiled_matches), places(room)) == (1, [(1, "1"), (1, "2")])


def test_a_match_ends_on_the_stores_date_however_long_its_clock_stood_still():
    room = Room("nerts rounds=1")
    room.commit([ev.ClockSet(86_400_000)])
    assert score(room, 1, 2).table.unfiled_matches[0].ended_at == room.now + 86_400_000
