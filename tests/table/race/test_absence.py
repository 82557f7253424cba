"""What the others may and may not do while someone is away."""

from contextlib import nullcontext

import pytest

from demon_protocol import requests as rq
from demon_protocol.refusal import Refusal
from demon_server.table import events as ev
from demon_server.table.effects.settings import MAX_VISITS, note_visit
from demon_server.table.race import match
from tests.support.room import Room

DAY_MS = 24 * 3600 * 1000
SEVEN = "p1 p2 p3 p4 p5 p6 p7"


def after_a_round(rules="nerts", people="ann bob cat"):
    room = Room(rules, people).start()
    room.commit(match.end_round(room.table, room.now))
    return room


def after_a_match(people="ann bob cat"):
    room = after_a_round(people=people)
    room.commit([ev.MatchWon(match.result(room.table, room.table.totals, "1", room.now))])
    return room


def test_being_ready_never_deals_to_a_table_whose_people_are_mostly_away():
    room = after_a_round(people=SEVEN)
    for person in SEVEN.split():
        room.drop(person)
    room.wait(60_000)
    room.arrive("p3")
    room.send("p3", rq.Ready())
    room.wait(DAY_MS)
    assert (room.table.phase, room.views["p3"]["table"]["held_up"]) == ("scored", "away")


def test_whoever_is_away_when_the_host_insists_sits_out_and_loses_nothing():
    room = after_a_round()
    totals = dict(room.table.totals)
    room.drop("bob")
    room.drop("cat")
    room.send("ann", rq.Start())
    room.wait(3000)
    room.commit(match.end_round(room.table, room.now))
    assert list(room.table.sheet[1]["scores"]) == ["1"]
    assert room.table.totals == totals | {"1": 2 * totals["1"]}
    assert "held_up" not in room.views["ann"]["table"], "The host is asked about them only once."
    room.arrive("bob")
    room.wait(60_000)
    assert list(room.start().table.dealt.layouts) == ["1", "2"]


@pytest.mark.parametrize(
    "opening", [lambda: Room(people="ann bob cat"), after_a_round, after_a_match]
)
@pytest.mark.parametrize("was_ready", [True, False])
def test_every_deal_waits_a_minute_for_someone_who_has_just_dropped(opening, was_ready):
    room = opening()
    dealt = room.table.rounds_dealt
    room.send("cat", rq.Ready(ready=was_ready))
    room.drop("cat")
    room.wait(5000)
    for person in ("ann", "bob"):
        room.send(person, rq.Ready())
    assert room.views["ann"]["table"]["deals_at"] == room.now + 55_000
    room.wait(54_999)
    assert room.table.rounds_dealt == dealt
    room.wait(1)
    assert list(room.table.dealt.layouts) == ["1", "2"]


@pytest.mark.parametrize("opening", [Room, lambda: after_a_match("ann bob")])
def test_someone_whose_rivals_have_left_is_not_dealt_in_alone_unless_they_start(opening):
    room = opening()
    room.send("ann", rq.Ready())
    room.leave("bob")
    room.wait(DAY_MS)
    assert (room.table.between_matches, room.views["ann"]["table"]["held_up"]) == (True, "alone")
    room.send("ann", rq.Start())
    assert list(room.table.dealt.layouts) == ["1"]


def test_newcomers_who_have_dropped_count_among_those_who_are_away():
    room = after_a_match("ann bob")
    for person in ("cat", "di"):
        room.arrive(person)
        room.drop(person)
    assert room.views["ann"]["table"]["held_up"] == "away"


@pytest.mark.parametrize("opening", [lambda: Room(people="ann bob cat"), after_a_round])
def test_after_everyone_was_cut_off_the_last_one_back_still_has_their_minute(opening):
    room = opening()
    for person in ("ann", "bob"):
        room.send(person, rq.Ready())
    for person in ("cat", "ann", "bob"):
        room.drop(person)
    room.wait(90_000)
    for person in ("ann", "bob"):
        room.arrive(person)
    room.wait(59_999)
    assert room.table.between_rounds


def test_a_round_and_its_bots_wait_while_none_of_its_people_is_there():
    room = Room(people="ann bob", bots=[5]).start()
    room.wait(2000)
    room.drop("ann")
    room.drop("bob")
    room.arrive("fan", watch=True)
    assert room.wait(5 * DAY_MS) == []
    assert room.views["fan"]["table"]["halted"]
    room.arrive("bob")
    assert any(isinstance(event, ev.Played) for event in room.wait(5000))


def test_bots_stop_once_the_last_person_has_left_for_good_unless_someone_watches():
    room = Room(people="ann", bots=[5, 5]).start()
    room.leave("ann")
    assert room.wait(5 * DAY_MS) == []
    room.commit([ev.Watched("node", 1)])
    assert any(isinstance(event, ev.Played) for event in room.wait(5000))
    room.commit([ev.Watched("node", 0)])
    room.wait(1000)  # A claim may still be settled.
    assert room.wait(5 * DAY_MS) == []


def test_the_lesson_keeps_its_cards_for_a_learner_who_is_reading():
    room = Room("nerts rounds=1", "ann", [1], lesson=True).start()
    room.commit([ev.BotSet("2", None)])  # So that only the stuck rule can change anything.
    dealt = room.table.dealt.layouts["1"]
    for play in ("turn", "AH r f"):
        room.wait(DAY_MS)
        for _ in range(3):  # Each time that a phone wakes, the clock runs again for a while.
            room.drop("ann")
            room.arrive("ann")
            room.wait(DAY_MS)
        assert room.table.dealt.layouts["1"] == dealt
        room.send("ann", play)
        dealt = room.table.dealt.layouts["1"]


@pytest.mark.parametrize("going", [Room.drop, Room.leave])
def test_a_stand_in_host_can_never_remove_the_founder(going):
    room = Room(people="ann bob cat", public=True).start()
    going(room, "ann")
    room.wait(20_000)
    assert "stand-in" in room.refused("bob", rq.Remove(seat="1")).reason
    room.send("bob", rq.Remove(seat="3"))
    room.arrive("ann")
    assert room.table.host == "1"


def test_nor_whoever_took_over_from_a_founder_who_left():
    room = Room(people="ann bob cat")
    room.leave("ann")
    room.drop("bob")
    room.wait(20_000)
    assert room.views["cat"]["table"]["owner"] == "2"
    assert "stand-in" in room.refused("cat", rq.Remove(seat="2")).reason


def test_a_bot_never_takes_the_seat_of_someone_who_is_away():
    room = Room(bots=[1] * 10)
    room.drop("bob")
    room.wait(DAY_MS)
    assert room.refused("ann", rq.AddBot()).code == "full"


@pytest.mark.parametrize("later", [MAX_VISITS - 1, MAX_VISITS])
def test_a_lock_lets_back_only_the_latest_visitors(later):
    room = Room(people="ann")
    room.arrive("fan", watch=True)
    room.send("ann", rq.Configure(locked=True))
    room.drop("fan")
    for number in range(later):
        note_visit(room.table, f"visitor {number}", seated=False)
    with nullcontext() if later < MAX_VISITS else pytest.raises(Refusal, match="locked"):
        room.arrive("fan", watch=True)


def test_a_lock_keeps_out_newcomers_and_nobody_who_was_there():
    room = Room(people="ann bob early")
    room.leave("early")
    room.arrive("fan", watch=True)
    room.send("ann", rq.Configure(locked=True))
    for person in ("ann", "bob"):
        room.leave(person)
        room.arrive(person)
    room.arrive("fan")
    assert [seat.player for seat in room.table.seats.values()] == ["ann", "bob"]
    assert room.table.host == room.table.seat_of("ann")
    for person in ("early", "new"):
        with pytest.raises(Refusal, match="locked"):
            room.arrive(person, watch=True)


@pytest.mark.parametrize(
    "command", [rq.Configure(locked=True), rq.Configure(public=True), rq.Remove(seat="2")]
)
def test_the_host_of_a_supervised_table_does_not_decide_who_may_come(command):
    room = Room(bots=[1])
    room.commit([ev.Supervised()])
    assert room.refused("ann", command).code == "not_host"
    room.send("ann", rq.Remove(seat="3"))
    assert list(room.table.seats) == ["1", "2"]
