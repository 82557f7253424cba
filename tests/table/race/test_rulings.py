"""A host voids a round, adjourns or ends a match, or changes its handicap."""

import pytest

from demon_protocol import requests as rq
from demon_server.table import encoding
from tests.support.room import answers
from tests.support.scenes import go_away, named_room, play_for, rated_room, score_round


def after_two_rounds(rules="nerts"):
    room = named_room(rules, "ann bob")
    play_for(room, -4, -2)
    play_for(room, -2, -10)
    return room


def said(room, person="bob"):
    return [str(each["text"]) for each in room.views[person].get("rulings", [])]


def test_a_void_round_leaves_the_sheet_and_the_totals():
    room = after_two_rounds()
    room.send("bob", rq.Ready())
    room.send("ann", rq.Void(round=2))
    view = room.views["bob"]
    assert [row["round"] for row in view["sheet"]] == [1]
    assert [(each["team"], each["total"]) for each in view["standings"]] == [("2", -2), ("1", -4)]
    assert not view["seats"]["2"]["ready"]
    assert room.start().views["bob"]["round"]["number"] == 2


@pytest.mark.parametrize(
    ("command", "text"),
    [
        (rq.Void(round=2), "Ann voided round 2."),
        (rq.Adjourn(round=2), "Ann adjourned the match after round 2."),
        (rq.EndMatch(round=2), "Ann ended the match after round 2."),
        (rq.Configure(handicap="auto"), "Ann turned the automatic handicap on after round 2."),
        (rq.Configure(marking="forbidden"), "Ann forbade marking playable cards after round 2."),
        (rq.SetSeat(seat="2", reserve=9), "Ann set a reserve of 9 for Bob."),
    ],
)
def test_a_ruling_is_the_hosts_takes_effect_once_and_is_seen_by_all(command, text):
    room = after_two_rounds()
    assert room.refused("bob", command).code == "not_host"
    room.drop("bob")
    room.send("ann", command)
    sheet, results = room.table.sheet, list(room.table.unfiled_matches)
    assert answers(room.send("ann", command, instance="second tab")) == ["ok"]
    assert (room.table.sheet, room.table.unfiled_matches) == (sheet, results)
    room.arrive("bob")
    room.arrive("cy", watch=True)
    assert said(room, "ann") == said(room, "bob") == said(room, "cy") == [text]
    assert room.replayed() == room.table
    assert encoding.decode_snapshot(encoding.encode_snapshot(room.table)) == room.table

    rated = rated_room()
    score_round(rated)
    assert "rated" in rated.refused("ann", command).reason


def test_a_late_void_does_not_touch_the_next_deal():
    room = after_two_rounds().start()
    assert room.refused("ann", rq.Void(round=2)).code == "out_of_turn"
    assert room.refused("ann", rq.EndMatch(round=2)).code == "out_of_turn"


def test_voiding_the_only_round_goes_back_to_the_lobby():
    room = named_room("nerts", "ann bob").start()
    assert room.refused("ann", rq.EndMatch(round=1)).code == "out_of_turn"
    room.send("ann", rq.Void(round=1))
    view = room.views["bob"]
    assert (view["table"]["phase"], "hand" in view, view["layouts"]) == ("lobby", False, {})
    assert said(room.start()) == ["Ann voided round 1."]


def test_a_ruling_names_nobody_who_has_given_up_their_seat():
    room = named_room("nerts", "ann bob cy").start()
    room.send("ann", rq.SetSeat(seat="3", reserve=9))
    room.send("ann", rq.Void(round=1))
    room.leave("cy")
    assert said(room)[0] == "Ann set a reserve of 9 for someone who has left."
    room.leave("ann")
    assert said(room)[1] == "The host voided round 1."


def test_a_finished_match_cannot_be_changed():
    room = after_two_rounds("nerts rounds=2")
    for command in (rq.Void(round=2), rq.Adjourn(round=2)):
        assert "is over" in room.refused("ann", command).reason
    room.send("ann", rq.EndMatch(round=2))
    assert [each.ended_early for each in room.table.unfiled_matches] == [False]
    assert said(room) == []


def test_ending_in_a_round_ranks_the_sheet_and_not_whoever_has_only_just_been_dealt_in():
    room = after_two_rounds()
    room.send("ann", rq.Void(round=2))
    play_for(room, -2, -10)
    room.arrive("cy")
    room.start().send("ann", rq.EndMatch(round=4))
    (result,) = room.table.unfiled_matches
    assert (result.winner, result.rounds, result.round_ids) == ("1", 2, (1, 3))
    assert result.ended_early
    assert [each.player for each in result.finishers] == ["ann", "bob"]
    assert [each["team"] for each in room.views["cy"]["standings"]] == ["1", "2"]
    assert said(room)[1:] == ["Ann voided round 3.", "Ann ended the match after round 2."]
    assert said(room.start()) == []


def test_a_match_that_is_ended_in_a_tie_has_no_sole_winner():
    room = named_room("nerts", "ann bob")
    play_for(room, -2, -2)
    room.send("ann", rq.EndMatch(round=1))
    assert room.table.phase == "finished"
    assert "winner" not in room.views["ann"]["table"]


def test_an_adjourned_match_keeps_its_seats_and_goes_on_with_whoever_comes():
    room = named_room("nerts", "ann bob cy dee")
    play_for(room, -2, -4, -6, -8)
    room.send("bob", rq.Ready())
    room.send("ann", rq.Adjourn(round=1))
    for person in ("ann", "bob", "cy", "dee"):
        room.leave(person)
    go_away(room, "ann", "bob", "cy", "dee")
    room.wait(7 * 24 * 3600 * 1000)
    for person in ("cy", "bob", "eve"):
        room.arrive(person)
    table = room.views["bob"]["table"]
    assert (table["adjourned"], table["host"]) == (True, "2")
    assert not any(each["left"] for each in room.views["bob"]["standings"])
    room.send("bob", rq.Start())
    assert [*room.table.dealt.layouts] == ["2", "3", "5"]
    assert "adjourned" not in room.views["bob"]["table"]
    assert room.table.totals == {"1": -2, "2": -4, "3": -6, "4": -8}


def test_the_handicap_changes_between_rounds_and_leaves_the_match_other_than_standard():
    room = after_two_rounds()
    room.send("ann", rq.Configure(handicap="auto"))
    room.start()
    assert room.refused("ann", rq.Configure(handicap="off")).code == "out_of_turn"
    score_round(room)
    room.send("ann", rq.Configure(handicap="off"))
    score_round(room.start())
    assert ["allowance" in row["scores"]["1"] for row in room.table.sheet[2:]] == [True, False]
    room.send("ann", rq.EndMatch(round=4))
    assert not room.table.unfiled_matches[0].standard_rules


def test_marking_is_forbidden_by_a_host_and_in_a_rated_match():
    assert "no_marking" not in named_room("nerts", "ann").views["ann"]["table"]
    assert named_room("nerts marking=forbidden", "ann").views["ann"]["table"]["no_marking"]
    assert rated_room().views["ann"]["table"]["no_marking"]
