"""The automatic handicap's allowances, and the length of a match."""

import pytest

from demon_protocol import requests as rq
from demon_server.rules import allowance
from demon_server.table import encoding
from demon_server.table.race import handicap
from tests.support.room import Room
from tests.support.scenes import go_away, play_for, score_round, touch_cards

SIX = "ann bob cy dee eve flo"


def coming(room, person="ann"):
    return [seat.get("allowance") for seat in room.views[person]["seats"].values()]


@pytest.mark.parametrize(
    ("scores", "form"), [([7], 7), ([-9, 7], 7), ([3, -9, 7], 5), ([3, -9, 7, -20], 5)]
)
def test_form_is_the_mean_of_the_better_half(scores, form):
    assert allowance.forms({"1": scores}, {}) == {"1": form}


@pytest.mark.parametrize(
    ("form", "totals", "expected"),
    [
        ({}, {}, {}),
        ({"1": 25, "2": 5}, {"1": 40, "2": 10}, {"1": 0, "2": 40}),
        ({"1": 25, "2": 5}, {"1": 10, "2": 40}, {"1": 20, "2": 20}),
        ({"1": 4, "2": -6}, {}, {"1": 16, "2": 26}),
        ({"1": 25}, {"1": 30}, {"1": 0, "2": 20}),
    ],
)
def test_an_allowance_is_the_gap_to_par_and_two_thirds_of_the_gap_to_the_leader(
    form, totals, expected
):
    assert allowance.allowances(["1", "2"], form, totals) == expected


def test_an_allowance_is_shown_before_its_round_and_kept_beside_the_raw_score():
    room = Room("nerts handicap=auto")
    assert coming(room) == [None, None]
    play_for(room, -2, -8)
    assert coming(room) == [22, 32]
    room.start()
    assert coming(room) == [22, 32]
    score_round(touch_cards(room))
    first, second = (row["scores"]["2"] for row in room.views["bob"]["sheet"])
    assert "allowance" not in first
    assert (second["score"], second["allowance"], second["total"]) == (-26, 32, -2)
    assert room.table.reserves == {}
    assert room.replayed() == room.table
    assert encoding.decode_snapshot(encoding.encode_snapshot(room.table)) == room.table


def test_a_rivals_leaving_does_not_change_the_allowance_for_the_round_under_way():
    room = Room("nerts handicap=auto", "ann bob cy")
    play_for(room, -8, -8, -2)
    promised = coming(room)
    touch_cards(room.start()).leave("cy")
    score_round(room)
    assert [score["allowance"] for score in room.table.sheet[-1]["scores"].values()] == promised


def test_whoever_sits_a_round_out_gets_no_allowance_for_it():
    room = Room("nerts handicap=auto", "ann bob cy")
    play_for(room, -2, -4, -6)
    go_away(room, "cy")
    assert coming(room)[2] is None
    score_round(room.start())
    assert room.table.totals["3"] == -6


def test_whoever_touches_no_card_gets_no_allowance():
    room = Room("nerts rounds=2 handicap=auto")
    play_for(room, -2, -8)
    room.start().send("ann", rq.Turn(round=2))
    score_round(room)
    assert [score["allowance"] for score in room.table.sheet[-1]["scores"].values()] == [22, 0]
    assert room.table.winner == "1"


def test_a_match_in_which_a_player_touched_no_card_says_nothing_of_their_form():
    room = Room("nerts rounds=1")
    room.arrange({"r": "9C", "s": "2H"}, {"r": "9C 9D"}).send("ann", rq.Turn(round=1))
    score_round(room)
    ann, bob = room.table.unfiled_matches[0].finishers
    assert (ann.form, bob.form) == (room.table.totals["1"], None)


def test_earlier_form_gives_an_allowance_from_the_first_round():
    room = Room("nerts handicap=auto", "ann bob cy")
    forms = {"ann": 24.0, "bob": 4.0, "absent": 50.0}
    room.commit(handicap.give_form(room.table, forms))
    assert handicap.give_form(room.table, forms) == []
    assert coming(room) == [0, 20, 10]
    room.start()
    assert room.table.dealt.allowances == {"1": 0, "2": 20, "3": 10}
    assert handicap.give_form(room.table, {"ann": 0.0}) == []


def test_form_does_not_fall_in_company_where_everyone_scores_less():
    room = Room("nerts rounds=1")
    room.commit(handicap.give_form(room.table, {"ann": 24.0, "bob": 14.0}))
    play_for(room, -2, -12)
    assert [each.form for each in room.table.unfiled_matches[0].finishers] == [24, 14]


def test_a_rematch_starts_from_the_form_of_the_last_match():
    room = Room("nerts rounds=1 handicap=auto")
    play_for(room, -2, -12)
    assert coming(room) == [22, 32]


def test_partners_take_no_form_away():
    room = Room("nerts rounds=1", "ann bob cy")
    room.send("ann", rq.SetSeat(seat="2", team="1"))
    play_for(room, -2, -12)
    assert [each.form for each in room.table.unfiled_matches[0].finishers] == [None, None, -12]


@pytest.mark.parametrize(
    ("rules", "people", "rounds"),
    [
        ("nerts", "ann bob cy dee eve", "target"),
        ("nerts", SIX, 8),
        ("nerts rounds=3", SIX, 3),
        ("nerts rounds=target", SIX, "target"),
        ("nerts target=50", SIX, "target"),
    ],
)
def test_a_large_table_plays_a_set_number_of_rounds_unless_its_host_chooses(rules, people, rounds):
    assert Room(rules, people).views["ann"]["table"]["rules"]["rounds"] == rounds


def test_a_match_keeps_the_length_that_it_was_dealt_with():
    room = Room("nerts", SIX)
    for _ in range(8):
        assert room.table.phase != "finished"
        room.send("ann", rq.Start())
        room.leave("flo")
        room.table.totals["1"] = 500
        score_round(room)
    view = room.views["ann"]
    assert view["result"]["rules"]["rounds"] == 8
    assert view["table"]["rules"]["rounds"] == "target"
    assert room.table.unfiled_matches[0].standard_rules

    small = Room("nerts", "ann bob cy dee eve").start()
    small.arrive("flo")
    assert small.views["flo"]["table"]["rules"]["rounds"] == "target"


def test_the_estimate_follows_the_rounds_and_the_pace():
    def minutes(rules, level):
        return Room(rules, "ann", bots=[level] * 3).views["ann"]["table"]["minutes"]

    assert minutes("nerts rounds=3", 2) == 10
    assert minutes("nerts", 5) < minutes("nerts", 2) > minutes("nerts handicap=auto", 2)
