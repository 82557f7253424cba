"""Whose wishes the stuck rule heeds."""

import pytest

from demon_server.table.events import FoundUnstuck
from demon_server.table.race import stuck
from tests.support.room import Room

JAMMED = {"r": "9C", "s": "4D 5D 6D"}
ABLE = {"r": "9C AH", "s": "4D 5D 6D"}


def test_a_vote_to_end_ends_the_round_without_a_shift():
    room = Room().arrange(ABLE, ABLE)
    room.send("ann", "vote end")
    room.send("bob", "vote end")
    room.wait()
    assert (room.table.phase, room.table.dealt.shifts) == ("scored", 0)


def test_a_vote_stands_while_its_voter_waits():
    room = Room().arrange(ABLE, ABLE)
    room.send("ann", "vote shift")
    room.drop("ann")
    room.send("bob", "vote end")
    room.wait()
    assert room.table.dealt.shifts == 1


def test_a_move_between_columns_does_not_withdraw_a_vote():
    room = Room().arrange({"r": "9C", "t": "KS | QH"}, {"r": "9C", "t": "KS | QH"})
    room.send("ann", "vote shift")
    room.send("ann", "QH t2 t1")
    assert room.views["bob"]["seats"]["1"]["vote"] == "shift"


def test_a_bot_that_can_move_holds_the_shift_back():
    room = Room(people="ann", bots=[1]).arrange(JAMMED, ABLE)
    assert stuck.check(room.table, room.now + 3000) == [FoundUnstuck()]


@pytest.mark.parametrize("going", [Room.drop, lambda room, person: None], ids=["away", "idle"])
def test_a_vote_waits_twenty_seconds_for_someone_who_is_silent(going):
    room = Room().arrange(ABLE, ABLE)
    room.send("ann", "vote end")
    going(room, "bob")
    room.wait(19_999)
    assert (room.table.phase, room.views["ann"]["round"]["voters"]) == ("playing", ["1", "2"])
    room.wait(1)
    assert room.table.phase == "scored"


@pytest.mark.parametrize("waking", ["turn", "vote shift"])
def test_the_voters_are_the_people_in_the_round_who_are_paying_attention(waking):
    room = Room(people="ann bob cat", bots=[1]).arrange(ABLE, ABLE, ABLE, JAMMED)
    room.arrive("late")
    room.leave("cat")
    assert room.views["ann"]["round"]["voters"] == ["1", "2"]
    room.wait(10_000)
    room.send("ann", "turn")
    room.wait(10_000)
    assert room.views["ann"]["round"]["voters"] == ["1"]
    room.send("bob", waking)
    assert room.views["ann"]["round"]["voters"] == ["1", "2"]


def test_a_vote_goes_with_a_voter_who_leaves():
    room = Room().arrange(ABLE, ABLE)
    room.send("ann", "vote end")
    room.leave("ann")
    room.wait(30_000)
    assert room.table.phase == "playing"
