"""What a review finds in rounds that were played to order."""

from contextlib import suppress
from itertools import count
from random import Random

import pytest

from demon_protocol import requests as rq
from demon_protocol.languages.encoding import worded
from demon_protocol.offers import possible_moves
from demon_protocol.refusal import Refusal
from demon_server.table import events as ev
from demon_server.table.review.reviewer import MAX_REVIEWED_COMMITS
from tests.support.lapses import KINDS, PLAYER, PlantedRound, reviewer_of
from tests.support.played_matches import replay_from
from tests.support.requests import random_rules
from tests.support.room import Room, random_play
from tests.support.scenes import score_round

IDLE = {"r": "9C 9D", "t": "KS"}


def review(room, person="ann"):
    if not room.table.between_rounds:
        score_round(room)
    return worded(reviewer_of(room.log, [person]).finished[person])


def texts(room, person="ann"):
    return [moment["text"] for moment in review(room, person)["moments"]]


def play(room, *script):
    """Each item is a wait in milliseconds, or a person and their play."""
    for item in script:
        room.wait(item) if isinstance(item, int) else room.send(*item.split(" ", 1))
    return room


def test_a_reserve_card_is_timed_from_when_its_foundation_came():
    room = Room().arrange({"r": "9C 3H"}, {"r": "9D 2H"}, f="AH")
    found = review(play(room, 2000, "bob 2H r f", 6000, "ann 3H r f"))
    assert found["moments"] == [
        {
            "kind": "reserve_up",
            "at_ms": 2000,
            "text": "The 3♥ on your reserve could have gone up for 6 seconds.",
            "move": {"card": "3H", "source": "r", "target": "f"},
        }
    ]
    assert (found["reaction_ms"], found["missed"], found["founded"]) == (6000, 1, 1)
    assert (found["time"]["reacting_ms"], found["time"]["thinking_ms"]) == (6000, 2000)
    assert "which card your reserve needs" in found["advice"]


def test_time_spent_on_other_good_plays_is_no_lapse():
    room = Room().arrange({"r": "9C 7S 6S 5S 4S 3S 2S", "t": "2H"}, IDLE, f="AH AS")
    for rank in "234567":
        play(room, 900, f"ann {rank}S r f")
    assert texts(play(room, 900, "ann 2H t1 f")) == []


def test_a_card_that_is_turned_past_counts_only_if_there_was_time_to_see_it():
    def turned_after(wait_ms):
        room = Room().arrange({"r": "9C", "w": "3H", "s": "KD QD JD"}, {"r": "9D 2H"}, f="AH")
        return texts(play(room, 1000, "bob 2H r f", wait_ms, "ann turn"))

    assert turned_after(200) == []
    assert turned_after(900) == ["You turned past the 3♥, which could have gone up."]


def test_a_lost_pile_has_its_margin_and_its_move():
    room = Room().arrange({"r": "9C 2H"}, {"r": "9D 2H"}, f="AH")
    play(room, 700, "bob 2H r f", 80, "ann 2H r f")
    (moment,) = review(room)["moments"]
    assert moment["text"] == "Player 2 beat your 2♥ to a pile by 80 ms."
    assert moment["move"] == {"card": "2H", "source": "r", "target": "f"}


def test_a_card_that_was_held_back_is_still_pointed_out_when_it_loses_its_pile():
    room = Room().arrange({"r": "9C", "t": "2H"}, {"r": "3H", "t": "2H"}, f="AH")
    (moment,) = review(play(room, 700, "bob 2H t1 f", 80, "ann 2H t1 f"))["moments"]
    assert (moment["at_ms"], moment["move"]["source"]) == (699, "t1")


def test_hidden_cards_change_nothing():
    def reviewed(hidden):
        ann = {"r": f"{hidden} 9C", "w": f"{hidden} KD", "s": f"QD {hidden} JD"}
        room = Room().arrange(ann, {"r": f"{hidden} 9D", "t": "KH"}, f="AH")
        return review(play(room, 5000, "ann turn", 5000))

    assert reviewed("2H") == reviewed("7C")
    assert reviewed("2H")["moments"] == []


def test_a_card_may_be_held_back_from_a_rivals_reserve():
    def held(rivals_card):
        room = Room().arrange({"r": "9C", "t": "2H"}, {"r": rivals_card}, f="AH")
        return len(texts(play(room, 8000)))

    assert (held("3H"), held("4H")) == (0, 1)


def test_nothing_is_held_against_someone_who_was_disconnected():
    room = Room().arrange({"r": "9C 2H"}, IDLE, f="AH")
    room.wait(4000)
    room.drop("ann")
    room.wait(9000)
    room.arrive("ann")
    found = review(play(room, 500, "ann 2H r f"))
    assert found["moments"] == []
    assert found["time"]["away_ms"] == 13_000


def test_a_pause_is_left_out_as_it_is_in_the_replay():
    room = Room().arrange({"r": "9C 3H"}, {"r": "9D 2H"}, f="AH")
    room.wait(1000)
    room.send("ann", rq.Pause(paused=True))
    room.wait(10_000)
    room.send("ann", rq.Pause(paused=False))
    found = review(play(room, 4000, "bob 2H r f", 4000))
    replay = replay_from(room.log, 1, {})
    (landed,) = (f["at"] for f in replay["frames"] if "foundations" in f["patch"])
    assert found["moments"][0]["at_ms"] == landed - replay["view"]["round"]["starts_at"] == 2000
    assert sum(found["time"].values()) == room.table.sheet[-1]["duration_ms"]


def test_a_call_that_loses_the_match_is_early_and_waiting_is_not_late():
    def kinds(*script):
        room = Room("nerts rounds=2")
        room.arrange({"r": "9C 9D 9H 9S 8C 8D 8H"}, {"r": "9D"})
        score_round(room)
        room.arrange({"r": "2H"}, {"r": "9D 3H"}, f="AH")
        play(room, 500, "ann 2H r f", *script)
        room.wait()
        if not room.table.between_rounds:
            score_round(room)
        return [
            each["kind"] for each in reviewer_of(room.log, ["ann"], 2).finished["ann"]["moments"]
        ]

    assert kinds(500, "ann call") == ["early_call"]
    assert kinds(1000, "bob 3H r f", 6000, "ann call") == []


def test_a_voided_round_has_a_review_and_one_under_way_has_none():
    room = play(Room().arrange({"r": "9C 2H"}, IDLE, f="AH"), 5000)
    assert reviewer_of(room.log, ["ann"]).finished is None
    room.send("ann", rq.Void(round=1))
    assert review(room)["moments"][0]["kind"] == "reserve_up"


@pytest.mark.long
def test_a_round_past_the_limit_is_refused():
    room = Room().arrange(IDLE, IDLE)
    room.commit([ev.Ticked()])
    with pytest.raises(Refusal, match="too long to be reviewed"):
        reviewer_of(room.log + room.log[-1:] * MAX_REVIEWED_COMMITS, ["ann"])


@pytest.mark.parametrize("kind", KINDS)
def test_a_lapse_that_is_planted_in_a_bot_is_shown(kind):
    rounds = (PlantedRound(kind, seed) for seed in count())
    assert next(each for each in rounds if each.planted).shown_as() == kind


@pytest.mark.parametrize("rules", ["nerts", "racing-demon", "colour-blitz", "nerts slide=on"])
def test_a_flawless_bot_has_no_lapse(rules):
    played = PlantedRound(None, 1, rules=rules)
    found = played.reviewer().finished[PLAYER]
    assert (found["moments"], found["missed"]) == ([], 0)
    assert sum(found["time"].values()) == played.table.sheet[-1]["duration_ms"]


@pytest.mark.parametrize("seed", range(8))
def test_under_any_rules_the_time_adds_up_and_each_missed_move_was_legal(seed):
    rng = Random(seed)
    rules = random_rules("race", rng)
    room = Room(" ".join(["nerts", *(f"{k}={v}" for k, v in rules.items())]), bots=[3], seed=seed)
    if seed % 2:
        room.send("ann", rq.SetSeat(seat="2", team="1"))
    room.start()
    began_at, legal = room.now, set()

    def note_moves(changes=None):
        moves = possible_moves(room.views["ann"])
        legal.update((room.now - began_at, *move[:3]) for move in moves)

    note_moves()
    room.watchers.append(note_moves)
    for _ in range(40):
        room.wait(rng.choice([300, 900, 4000]))
        if room.table.phase == "playing":
            person = rng.choice(["ann", "bob"])
            with suppress(Refusal):
                room.send(person, random_play(room.views[person], rng))
    found = review(room)
    assert sum(found["time"].values()) == room.table.sheet[-1]["duration_ms"]
    for moment in found["moments"]:
        if "move" in moment and moment["kind"] not in ("early_call", "beaten"):
            assert (moment["at_ms"], *moment["move"].values()) in legal


def test_a_player_who_founded_nothing_is_not_told_to_try_quicker_rivals():
    room = Room().arrange(IDLE | {"s": "KD QD JD"}, IDLE)
    assert "little to judge" in review(play(room, 500, "ann turn"))["advice"]
