"""What a refereed table does about scripts and bought credit, and that people never notice."""

import pytest

from demon_protocol import requests as rq
from demon_protocol.limits import REMEMBERED_COMMANDS
from demon_protocol.refusal import Refusal
from demon_server.table import events as ev
from demon_server.table import seating
from demon_server.table.race import referee
from tests.simulation.fairness import nearer_share
from tests.support import hands
from tests.support.room import Room, answers


def refereed(people="ann bob", **confirmed_ms):
    room = Room("nerts", people)
    room.commit([ev.Refereed()])
    for person, ms in confirmed_ms.items():
        room.commit(seating.declare(room.table, person, program=False, confirmed_ms=ms))
    return room


def turn(room, times):
    for _ in range(times):
        room.send("ann", "turn")


def react(room, after_ms, piles=("t1", "t2")):
    """Bob founds twelve cards, and Ann follows each from these piles in turn."""
    pairs = [(a + suit, b + suit) for suit in "CD" for a, b in ("A2", "34", "56", "78", "9T", "JQ")]
    theirs, own = zip(*pairs, strict=True)
    columns = [" ".join(["KH", *reversed(own[i :: len(piles)])]) for i in range(len(piles))]
    bob = {"r": " ".join(["KH", *reversed(theirs)]), "t": " | ".join(["KS"] * len(piles))}
    room.arrange({"r": "KS", "t": " | ".join(columns)}, bob)
    for i, (opening, card) in enumerate(pairs):
        room.wait(1000)
        room.send("bob", f"{opening} r f")
        room.wait(after_ms(i))
        room.send("ann", f"{card} {piles[i % len(piles)]} f")
    return room.table.seats["1"].scripted


def test_ten_turns_a_second_never_meet_the_cap_and_a_held_key_is_no_script():
    room = refereed().start()
    for _ in range(100):
        room.wait(100)
        turn(room, 1)
    turn(room, referee.SPARE_PLAYS)
    assert room.refused("ann", "turn").code == "too_fast"
    room.wait(100)
    turn(room, 1)
    assert not room.table.seats["1"].scripted


def test_an_unrated_table_has_no_cap():
    room = Room().start()
    turn(room, 200)
    assert room.table.dealt.figures["1"]["commands"] == 200


@pytest.mark.parametrize("outage", [False, True])
def test_the_turns_of_a_stall_or_an_outage_may_arrive_at_once_and_twice(outage):
    room = refereed().start()
    if outage:
        room.commit([ev.ClockSet(15_000)])
    else:
        room.wait(15_000)
    turns = [rq.Turn(n=n, round=1) for n in range(100, 250)]
    for command in turns + turns[-REMEMBERED_COMMANDS:]:
        room.send("ann", command)
    assert room.table.dealt.figures["1"]["commands"] == len(turns)


def test_instant_reactions_all_over_the_layout_are_a_script():
    room = refereed()
    assert react(room, lambda i: 20)
    assert room.replayed() == room.table
    assert "scripted" not in room.views["bob"]["seats"]["1"]


def test_quick_reactions_lucky_guesses_and_a_tapping_finger_are_not():
    assert not react(refereed(), lambda i: referee.INSTANT_MS)
    assert not react(refereed(), lambda i: 300 if i % 4 == 3 else 0)
    assert not react(refereed(), lambda i: 0, piles=("t1",))


def test_a_card_that_is_turned_up_onto_an_old_foundation_is_no_reaction():
    room = refereed().arrange({"r": "KS", "s": "2H 9C 9D"}, {"r": "KS AH"})
    room.wait(1000)
    room.send("bob", "AH r f")
    room.wait(10)
    turn(room, 1)
    room.send("ann", "2H w f")
    assert not room.table.seats["1"].marks


def test_a_clock_that_stood_still_makes_no_reaction_quick():
    room = refereed()

    def outage(i):
        room.commit([ev.ClockSet(room.table.behind_ms + 2000)])
        return 0

    assert not react(room, outage)


@pytest.mark.parametrize(("name", "model"), hands.MODELS.items())
def test_modelled_people_pass_and_a_hasty_script_does_not(name, model):
    outcome = hands.play(model, seed=1, most_rounds=1)
    assert bool(outcome.flagged_in) == bool(outcome.too_fast) == (name == "script at full speed")


def test_credit_is_at_most_60_ms_more_than_the_least_that_was_confirmed():
    room = refereed("ann bob cat", ann=140, bob=10)
    room.lag(ann=150, bob=160, cat=150)
    assert [seat["credit_ms"] for seat in room.views["ann"]["seats"].values()] == [150, 70, 60]
    for confirmed_ms in (5, 140):
        room.commit(seating.declare(room.table, "ann", program=False, confirmed_ms=confirmed_ms))
        assert room.views["ann"]["seats"]["1"]["credit_ms"] == 65


def test_credit_ranks_no_play_before_a_person_could_have_reacted():
    room = refereed("ann bob cat", cat=150)
    room.lag(cat=150)
    room.arrange({"r": "KH AH"}, {"r": "KH 2H"}, {"r": "KH 2H"})
    room.send("ann", "AH r f")
    room.wait(90)
    room.send("bob", "2H r f")
    room.wait(60)
    room.send("cat", "2H r f")
    assert answers(room.wait(200)) == ["ok", "beaten"]
    assert room.table.dealt.owners == [["1", "2"]]


def test_a_program_is_labelled_and_kept_only_from_a_rated_seat():
    room = refereed()
    seating.require_welcome(room.table, "ann", program=True)
    room.commit(seating.declare(room.table, "ann", program=True, confirmed_ms=0))
    assert [seat.get("program") for seat in room.views["bob"]["seats"].values()] == [True, None]
    assert not react(room, lambda i: 0)
    room.commit([ev.Rated()])
    with pytest.raises(Refusal, match="for people"):
        seating.require_welcome(room.table, "bob", program=True)


@pytest.mark.parametrize(("is_refereed", "rivals_share"), [(False, 0), (True, 1)])
def test_late_pongs_win_contests_only_where_nobody_referees(is_refereed, rivals_share):
    assert nearer_share(150, 1, refereed=is_refereed, cheat=True) == rivals_share
