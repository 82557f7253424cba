import pytest

from demon_protocol import requests as rq
from demon_server.table import seating
from demon_server.table.events import Claimed, Lost
from demon_server.table.race.claims import Held
from tests.support.room import Room, answers


def contest(f="AH-4H", rules="nerts", **round_trips_ms):
    """Ann and Bob both show the 5♥. The foundations are Cat's."""
    room = Room(rules, "cat ann bob")
    room.lag(**round_trips_ms)
    return room.arrange({"r": "9C"}, {"r": "9D 5H", "s": "2C"}, {"r": "9S 5H", "s": "2C"}, f=f)


def owner(room, pile="f1"):
    return room.views["cat"]["foundations"][pile]["team"]


def test_of_two_cards_for_one_pile_one_lands_and_the_other_goes_home():
    room = contest()
    assert answers(room.send("ann", "5H r f")) == ["ok"]
    room.wait(40)
    lost = room.send("bob", "5H r f")
    assert answers(lost) == ["beaten"]
    assert lost[0] == Lost("3", "2", "5H", 40)
    assert (room.tops, room.pile("bob", "r")) == ("5H", "9S 5H")
    figures = room.table.dealt.figures
    assert (figures["2"]["contests_won"], figures["3"]["contests_lost"]) == (1, 1)
    assert figures["3"]["closest_ms"] == 40


def test_the_other_card_goes_to_a_second_pile_and_nothing_is_held_for_it():
    room = contest("AH-4H AH-4H", ann=10, bob=150)
    assert answers(room.send("ann", "5H r f") + room.send("bob", "5H r f")) == ["ok", "ok"]
    assert room.tops == "5H 5H"


def test_a_card_that_is_long_too_late_is_merely_illegal():
    room = contest()
    room.send("ann", "5H r f")
    room.wait(2000)
    assert room.refused("bob", "5H r f").code == "illegal"


def test_the_quicker_hand_wins_from_the_slower_connection():
    room = contest(ann=10, bob=150)
    room.send("ann", "5H r f")
    room.wait(100)
    assert answers(room.send("bob", "5H r f")) == ["ok"]
    settled = room.wait()
    assert answers(settled) == ["beaten"]
    assert Lost("2", "3", "5H", 40) in settled
    assert (owner(room), room.pile("ann", "r")) == ("3", "9D 5H")


def test_a_held_play_lands_once_no_rival_could_outrank_it():
    room = contest(ann=10, bob=150)
    room.send("ann", "5H r f")
    assert room.wait(149) == []
    assert answers(room.wait(1)) == ["ok"]
    assert owner(room) == "2"


def test_a_slower_hand_that_arrives_before_the_settling_still_comes_second():
    room = contest(ann=10, bob=150)
    room.send("ann", "5H r f")
    room.wait(145)
    room.send("bob", "5H r f")
    assert answers(room.wait(5)) == ["ok", "beaten"]
    assert owner(room) == "2"


def test_nobody_sees_a_claim_or_the_card_under_it():
    room = contest(ann=10, bob=150)
    before = dict(room.views)
    assert isinstance(room.send("ann", "5H r f")[0], Claimed)
    assert room.views == before


def test_the_layouts_later_commands_wait_and_others_go_on():
    room = contest(ann=10, bob=150)
    room.send("ann", "5H r f")
    with pytest.raises(Held):
        room.send("ann", "turn")
    assert answers(room.send("bob", "turn")) == ["ok"]
    room.wait(150)
    assert answers(room.send("ann", "turn")) == ["ok"]


@pytest.mark.parametrize(
    ("rules", "round_trips_ms"),
    [
        ("nerts", {"ann": 10, "bob": 25}),
        ("nerts", {"ann": 150, "bob": 10}),
        ("nerts", {"ann": 150, "bob": 900}),
        ("nerts", {"ann": 10, "cat": 150}),
        ("nerts credit_ms=0", {"ann": 10, "bob": 150}),
    ],
    ids=["good LAN", "rival is nearer", "both at the cap", "rival lacks the card", "first come"],
)
def test_nothing_is_held_needlessly(rules, round_trips_ms):
    assert answers(contest(rules=rules, **round_trips_ms).send("ann", "5H r f")) == ["ok"]


def test_nothing_is_held_for_a_rival_who_is_away():
    room = contest(ann=10, bob=150)
    room.drop("bob")
    assert answers(room.send("ann", "5H r f")) == ["ok"]


def test_an_ace_is_never_held():
    room = Room()
    room.lag(bob=150)
    room.arrange({"r": "9D AH"}, {"r": "9S AH"})
    assert answers(room.send("ann", "AH r f")) == ["ok"]


def test_there_is_no_credit_on_a_pile_that_ones_own_card_tops():
    room = Room()
    room.lag(bob=150)
    room.arrange({"r": "9D 2H"}, {"r": "9S 2H AH"})
    room.send("bob", "AH r f")
    assert answers(room.send("ann", "2H r f")) == ["ok"]


def test_each_seats_credit_is_shown_up_to_the_cap():
    seats = contest(ann=40, bob=400).views["cat"]["seats"]
    assert [seat["credit_ms"] for seat in seats.values()] == [0, 40, 150]


def finishing(**round_trips_ms):
    room = Room("nerts-league")
    room.lag(**round_trips_ms)
    return room.arrange({"r": "AH", "t": "AC"}, {"r": "AS", "t": "AD"})


def test_an_earlier_call_from_a_slower_connection_takes_the_bonus():
    room = finishing(bob=150)
    room.send("ann", "AH r f")
    room.send("bob", "AS r f")
    room.wait(500)
    room.send("ann", "call")
    room.wait(100)
    room.send("bob", "call")
    room.wait(50)
    assert [score["bonus"] for score in room.table.sheet[0]["scores"].values()] == [0, 10]


def test_only_plays_that_rank_before_the_call_count():
    room = finishing(bob=150)
    room.send("bob", "AS r f")
    room.wait(500)
    room.send("ann", "AH r f")
    room.wait(100)
    room.send("bob", "call")
    assert room.refused("ann", "AC t1 f").reason == "Too late: someone has gone out."
    room.wait()
    ann = room.table.sheet[0]["scores"]["1"]
    assert (ann["founded"], ann["left"]) == (50, 1)  # The layout was arranged with 50 cards gone.


def test_a_play_on_its_way_when_the_call_arrives_counts():
    room = finishing(bob=150)
    room.send("ann", "AH r f")
    room.send("ann", "call")
    assert room.refused("ann", rq.Pause()).code == "out_of_turn"
    room.wait(100)
    room.send("bob", "AS r f")
    room.wait(50)
    assert room.table.sheet[0]["scores"]["2"]["left"] == 0


@pytest.mark.parametrize(
    "send_away",
    [
        lambda room: room.leave("ann"),
        lambda room: room.send("cat", rq.Remove(seat="2")),
        lambda room: room.commit(seating.close(room.table)),
    ],
)
def test_a_claim_is_answered_before_its_player_is_sent_away(send_away):
    room = contest(ann=10, bob=150)
    room.send("ann", "5H r f")
    with pytest.raises(Held):
        send_away(room)
    assert answers(room.wait(200)) == ["ok"]
    send_away(room)
    assert room.table.closed or room.table.seats["2"].left


def two_contests(**round_trips_ms):
    """Ann and Bob both show the 5♥ and the 5♠, and Dan shows the 5♥ too."""
    room = Room(people="cat ann bob dan")
    room.lag(**round_trips_ms)
    both = {"r": "9D 5H", "t": "5S", "s": "2C"}
    return room.arrange({"r": "9C"}, both, both, {"r": "9D 5H", "t": "5S"}, f="AH-4H AS-4S")


def test_a_play_is_held_for_the_slowest_rival_who_shows_the_card():
    room = two_contests(bob=60, dan=150)
    room.send("ann", "5H r f")
    assert room.wait(159) == []
    assert answers(room.wait(1)) == ["ok"]


def test_a_card_that_a_rival_has_buried_holds_nothing():
    room = Room(people="cat ann bob")
    room.lag(bob=150)
    room.arrange({"r": "9C"}, {"r": "9D 5H"}, {"r": "5H 9S", "w": "5H 2C", "s": "5H"}, f="AH-4H")
    assert answers(room.send("ann", "5H r f")) == ["ok"]


def test_a_partners_slow_connection_holds_nothing():
    room = Room(people="cat ann bob")
    room.send("cat", rq.SetSeat(seat="3", team="2"))
    room.lag(bob=150)
    room.arrange({"r": "9C"}, {"r": "9D 5H"}, f="AH-4H")
    assert answers(room.send("ann", "5H r f")) == ["ok"]


def test_a_play_that_waited_past_its_rivals_credit_is_not_held_again():
    room = contest(bob=150)
    room.wait(150)
    assert answers(room.send("ann", "5H r f", at=room.now - 150)) == ["ok"]


def test_claims_on_two_cards_are_settled_each_at_its_own_time_and_hold_both_layouts():
    room = two_contests(dan=150)
    room.send("ann", "5H r f")
    room.wait(50)
    room.send("bob", "5S t1 f")
    for person in ("ann", "bob"):
        with pytest.raises(Held):
            room.send(person, "turn")
    room.wait(110)
    assert room.tops == "5H 4S"
    room.wait(50)
    assert room.tops == "5H 5S"


def test_a_claim_on_one_card_does_not_hold_a_play_of_another():
    room = Room(people="cat ann bob dan")
    room.lag(dan=150)
    room.arrange({"r": "9C"}, {"r": "9D 5H"}, {"r": "9D 5S"}, {"r": "9D 5H"}, f="AH-4H AS-4S")
    room.send("ann", "5H r f")
    assert answers(room.send("bob", "5S r f")) == ["ok"]


def test_a_play_that_ties_with_a_claim_waits_behind_it():
    room = contest(ann=10, bob=150)
    room.send("ann", "5H r f")
    room.wait(140)
    assert answers(room.send("bob", "5H r f")) == []
    settled = room.wait(10)
    assert sorted(answers(settled)) == ["beaten", "ok"]
    assert [event.margin_ms for event in settled if isinstance(event, Lost)] == [0]


def test_a_rival_who_has_claimed_is_counted_once_against_the_piles():
    room = Room(people="cat ann bob dan")
    room.lag(bob=100, dan=150)
    room.arrange({"r": "9C 4H 4H"}, *[{"r": "9D 5H"}] * 3, f="AH-4H AH-3H AH-3H")
    assert answers(room.send("bob", "5H r f")) == []
    room.send("cat", "4H r f")
    room.send("cat", "4H r f")
    assert answers(room.send("ann", "5H r f")) == ["ok"]


def test_on_a_pile_that_ones_own_card_tops_a_play_ranks_as_it_arrives():
    room = Room()
    room.lag(bob=150)
    room.arrange({"r": "9D 2H"}, {"r": "9S 2H AH"})
    room.send("bob", "AH r f")
    room.send("bob", "2H r f")
    room.wait(30)
    assert Lost("1", "2", "2H", 30) in room.send("ann", "2H r f")


def test_a_contest_is_lost_to_the_latest_rival_with_that_card_for_a_second_and_a_half():
    room = Room(people="cat ann bob dan")
    room.arrange({"r": "9C AS 5H"}, *[{"r": "9D 5H"}] * 3, f="AH-4H AH-4H")
    room.send("ann", "5H r f")
    room.wait(100)
    room.send("cat", "5H r f")
    room.send("cat", "AS r f")
    room.wait(1500)
    assert Lost("3", "1", "5H", 1500) in room.send("bob", "5H r f")
    room.wait(1)
    assert room.refused("dan", "5H r f").code == "illegal"


def test_a_mistake_is_no_lost_contest_whatever_else_was_just_founded():
    room = Room().arrange({"r": "9C AS"}, {"r": "9D 5H 5H", "t": "7C"}, f="AH-4H")
    room.send("ann", "AS r f")
    assert room.refused("bob", "7C t1 f").code == "illegal"
    room.send("bob", "5H r f")
    assert room.refused("bob", "5H r f").code == "illegal"


def test_a_call_that_ranks_with_the_first_or_after_it_is_too_late():
    room = finishing()
    room.send("ann", "AH r f")
    room.send("bob", "AS r f")
    room.send("ann", "call")
    assert room.refused("bob", "call").reason == "Too late: someone has gone out."


def test_a_claim_that_a_call_outranks_is_refused_and_its_card_stays():
    room = Room(people="cat ann bob")
    room.lag(bob=150)
    room.arrange({"r": "9C"}, {"r": "9D 5H"}, {"t": "5H"}, f="AH-4H")
    room.send("ann", "5H r f")
    room.wait(100)
    room.send("bob", "call")
    assert answers(room.wait(200)) == ["out_of_turn"]
    assert (room.tops, room.table.sheet[0]["ended"]) == ("4H", "out")
