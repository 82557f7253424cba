"""Who gets cards, and when."""

from demon_protocol import requests as rq
from demon_server.table import events as ev
from demon_server.table.race import match
from tests.support.room import Room


def dealt_to(room):
    room.commit(match.deal_round(room.table, room.now, room.rng))
    return list(room.table.dealt.layouts)


def finish(room):
    room.start().commit(match.end_round(room.table, room.now))
    room.commit([ev.MatchWon(match.result(room.table, room.table.totals, "1", room.now))])


def test_a_rematch_leaves_out_whoever_is_away():
    room = Room()
    finish(room)
    room.drop("bob")
    assert dealt_to(room) == ["1"]


def test_a_rematch_leaves_out_the_stand_in_of_someone_who_left():
    room = Room()
    finish(room)
    room.commit([ev.Left("2", left=True), ev.BotSet("2", 3)])
    assert (dealt_to(room), list(room.table.seats)) == (["1"], ["1"])


def test_a_directed_table_deals_to_all_its_seats_and_waits_for_nobody():
    room = Room()
    room.commit([ev.Directed("server")])
    room.drop("bob")
    assert "dealt for you" in room.refused("ann", rq.Ready()).reason
    assert dealt_to(room) == ["1", "2"]


def test_nobody_is_ready_for_a_round_under_way():
    assert Room().start().refused("ann", rq.Ready()).reason == "The round has been dealt already."


def is_arranged(room):
    return room.start().pile("ann", "r").endswith("2D QC 2H 8H AH")


def test_only_a_lessons_first_round_for_two_is_arranged():
    lesson = Room("nerts rounds=1", lesson=True)
    assert is_arranged(lesson)
    lesson.commit(match.end_round(lesson.table, lesson.now))
    assert not is_arranged(lesson)
    assert not is_arranged(Room("nerts rounds=1"))
    assert not is_arranged(Room("nerts rounds=1", "ann bob cat", lesson=True))
