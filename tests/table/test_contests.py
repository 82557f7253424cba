import pytest

from demon_protocol import requests as rq
from demon_server.table import seating
from demon_server.table.events import Claimed, Lost
from demon_server.table.race import Held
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
        lambda room: room.commit(seating.evict(room.table, "ann")),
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
