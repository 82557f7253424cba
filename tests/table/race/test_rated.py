"""A rated table, on a fake clock."""

import pytest

from demon_protocol import requests as rq
from demon_protocol.refusal import Refusal
from demon_server.features.ratings.skill import counts
from demon_server.table import events as ev
from demon_server.table import seating
from demon_server.table.race import rated
from demon_server.table.race.match import BREAK_MS, COUNTDOWN_MS
from demon_server.table.race.standings import places
from demon_server.table.timers import next_timer
from tests.support.room import NODE, Room


def booked(people, arriving=None):
    room = Room(people="")
    room.commit(rated.open_table("TABLE", people.split()))
    for person in (people if arriving is None else arriving).split():
        room.arrive(person)
    room.wait()
    return room


def playing(people="ann bob"):
    room = booked(people)
    room.wait(COUNTDOWN_MS)
    assert room.table.phase == "playing"
    return room


def stay(room, people, ms):
    """They show a sign of life every ten seconds."""
    while ms and room.table.phase != "finished":
        for person in people.split():
            room.send(person, rq.Prefer())
        step = min(ms, 10_000)
        room.wait(step)
        ms -= step


def end_round(room, people):
    for person in people.split():
        room.send(person, "vote end")
    room.wait()


def outcome(room):
    (result,) = room.table.unfiled_matches
    assert room.replayed() == room.table
    assert next_timer(room.table) is None
    placed = {
        each.player: at for each, at in zip(result.finishers, places(result.finishers), strict=True)
    }
    return placed, counts(result)


def test_it_deals_when_everyone_has_sat_down():
    room = booked("ann bob cy", "ann bob")
    room.send("ann", rq.Ready())
    room.send("bob", rq.Ready())
    room.wait(rated.ARRIVAL_MS - 1)
    assert room.table.phase == "lobby"
    room.arrive("cy")
    room.wait()
    assert len(room.table.dealt.layouts) == 3
    assert room.views["ann"]["table"]["rated"]


def test_whoever_never_comes_is_not_dealt_in_and_loses_nothing():
    room = booked("ann bob cy", "ann cy")
    room.wait(rated.ARRIVAL_MS)
    assert not rated.awaits(room.table, "bob")
    room.leave("cy")
    room.wait()
    assert outcome(room) == ({"ann": 1, "cy": 2}, True)


def test_it_is_called_off_if_only_one_comes():
    room = booked("ann bob", "ann")
    room.send("ann", rq.Ready())
    room.wait(10 * rated.ARRIVAL_MS)
    assert (room.table.phase, len(room.views["ann"]["seats"])) == ("lobby", 1)
    assert not rated.awaits(room.table, "ann")


@pytest.mark.parametrize(
    "command",
    [
        rq.Pause(),
        rq.AddBot(),
        rq.Remove(seat="2"),
        rq.SetSeat(seat="2", reserve=26),
        rq.Configure(rules={"reserve": 1}),
    ],
    ids=lambda command: command.type,
)
def test_nobody_is_host(command):
    assert playing().refused("ann", command).code == "not_host"


def test_a_stranger_gets_no_seat():
    room = playing()
    room.arrive("cy")
    assert room.table.seat_of("cy") is None


@pytest.mark.parametrize("phase", ["countdown", "playing", "scored"])
def test_when_the_only_rival_leaves_the_match_is_won_at_once(phase):
    room = booked("ann bob") if phase == "countdown" else playing()
    if phase == "scored":
        end_round(room, "ann bob")
    assert room.table.phase == phase
    room.leave("ann")
    room.wait()
    assert outcome(room) == ({"ann": 2, "bob": 1}, True)
    assert room.table.unfiled_matches[0].rounds == 1
    assert room.views["bob"]["table"]["winner"] == "2"


def test_a_leader_who_leaves_is_last_and_cannot_come_back():
    room = playing("ann bob cy")
    end_round(room, "ann bob cy")
    row = room.table.sheet[0]
    totals = {"1": 99, "2": 150, "3": 60}
    scores = {team: score | {"total": totals[team]} for team, score in row["scores"].items()}
    room.commit([ev.Scored(row | {"scores": scores})])
    room.leave("ann")
    with pytest.raises(Refusal, match="counts as a loss"):
        room.arrive("ann")
    room.wait(BREAK_MS + COUNTDOWN_MS)
    assert list(room.table.dealt.layouts) == ["2", "3"]
    end_round(room, "bob cy")
    assert outcome(room) == ({"ann": 3, "bob": 1, "cy": 2}, True)


def test_staying_away_is_leaving_even_across_rounds():
    room = playing()
    room.drop("ann")
    end_round(room, "bob")
    stay(room, "bob", rated.AWAY_MS - 1)
    assert room.table.phase != "finished"
    assert room.table.dealt.id > 1
    room.wait(1)
    assert outcome(room) == ({"ann": 2, "bob": 1}, True)


def test_coming_back_in_time_costs_nothing():
    room = playing()
    room.drop("ann")
    stay(room, "bob", rated.AWAY_MS - 1)
    room.arrive("ann")
    stay(room, "ann bob", 2 * rated.AWAY_MS)
    assert rated.awaits(room.table, "ann")


def test_sitting_still_is_leaving_even_across_rounds():
    room = playing()
    end_round(room, "ann bob")
    stay(room, "bob", rated.IDLE_MS - 1)
    assert room.table.phase != "finished"
    assert room.table.dealt.id > 1
    room.wait(1)
    assert outcome(room) == ({"ann": 2, "bob": 1}, True)


@pytest.mark.parametrize(("first", "second"), [("ann", "bob"), ("bob", "ann")])
def test_nobody_forfeits_when_all_lose_their_connections_one_after_another(first, second):
    room = playing()
    room.drop(first)
    room.wait(2000)
    room.drop(second)
    assert room.wait(10 * rated.AWAY_MS) == []
    room.arrive(second)
    stay(room, second, rated.AWAY_MS - 2001)
    room.arrive(first)
    stay(room, "ann bob", rated.IDLE_MS)
    assert rated.awaits(room.table, first)


def test_a_match_in_which_all_fall_silent_is_called_off_and_not_rated():
    room = playing()
    room.wait(5000)
    room.send("bob", "turn")
    room.wait(rated.IDLE_MS)
    assert (room.table.closed, room.table.unfiled_matches) == (True, [])
    with pytest.raises(Refusal, match="called off"):
        room.arrive("ann")


@pytest.mark.parametrize("longer_ms", [0, 1])
def test_a_match_that_has_stood_still_for_too_long_is_called_off(longer_ms):
    room = playing()
    room.commit(seating.lose_nodes(room.table, {NODE}, room.now))
    room.commit([ev.ClockSet(rated.MAX_STOPPED_MS + longer_ms)])
    assert rated.awaits(room.table, "ann") != longer_ms
    room.wait()
    assert (room.table.closed, room.table.unfiled_matches) == (longer_ms, [])


@pytest.mark.parametrize("waking", ["turn", rq.Prefer()], ids=["play", "other"])
def test_an_idle_player_is_warned_and_any_command_lifts_the_warning(waking):
    room = playing()
    room.send("ann", "turn")
    forfeits_at = room.now + rated.IDLE_MS
    stay(room, "bob", rated.IDLE_MS - rated.WARNING_MS - 1)
    assert "forfeits_at" not in room.views["ann"]["seats"]["1"]
    room.wait(1)
    assert room.views["ann"]["seats"]["1"]["forfeits_at"] == forfeits_at
    room.send("ann", waking)
    assert "forfeits_at" not in room.views["ann"]["seats"]["1"]


def test_the_sheet_ranks_a_quitter_as_the_history_does():
    room = playing("ann bob cy")
    room.leave("ann")
    end_round(room, "bob cy")
    room.leave("bob")
    room.wait()
    shown = {each["team"]: each["place"] for each in room.views["cy"]["standings"]}
    assert shown == {"3": 1, "1": 2, "2": 2}
    assert outcome(room) == ({"ann": 2, "bob": 2, "cy": 1}, True)


def test_the_next_round_comes_after_a_break_or_when_all_are_ready():
    room = playing()
    end_round(room, "ann bob")
    assert room.views["ann"]["table"]["deals_at"] == room.now + BREAK_MS
    room.wait(BREAK_MS - 1)
    assert room.table.phase == "scored"
    room.wait(1 + COUNTDOWN_MS)
    end_round(room, "ann bob")
    assert room.start().table.dealt.id == 3


def test_a_rematch_is_an_ordinary_one():
    room = playing()
    room.leave("ann")
    room.wait()
    room.arrive("ann")
    room.start()
    assert "rated" not in room.views["bob"]["table"]
    assert room.table.host == "1"
