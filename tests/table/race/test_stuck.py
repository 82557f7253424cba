import pytest

from demon_server.table import events as ev
from demon_server.table.events import Shifted
from tests.support.room import Room

JAMMED = {"r": "9C", "t": "KS", "s": "4D 5D 6D 7D 8D 9D"}
ABLE = {"r": "9C AH", "t": "KS", "s": "4D 5D 6D"}


def shifts(events):
    return sum(isinstance(event, Shifted) for event in events)


def keep_turning(room, people, seconds):
    fired = []
    for _ in range(seconds):
        for person in people.split():
            room.send(person, "turn")
        fired += room.wait(1000)
    return fired


def test_when_nobody_can_move_the_waste_turns_back_and_the_top_card_goes_under():
    room = Room().arrange(JAMMED, JAMMED)
    room.send("ann", "turn")
    assert shifts(room.wait(3000)) == 1
    assert (room.pile("ann", "s"), room.pile("ann", "w")) == ("9D 4D 5D 6D 7D 8D", "")
    assert room.views["bob"]["round"]["shifts"] == 1


@pytest.mark.parametrize(("people", "bots"), [("ann bob", []), ("ann", [3]), ("", [3, 3])])
def test_three_fruitless_shifts_end_the_round_as_it_stands(people, bots):
    room = Room(people=people, bots=bots).arrange(JAMMED, JAMMED)
    assert shifts(room.wait(12_000)) == 3
    assert room.table.sheet[0]["ended"] == "stuck"


def test_progress_starts_the_count_again():
    room = Room().arrange({"r": "9C", "t": "KS", "s": "AD 5D 6D 7D"}, JAMMED)
    room.send("ann", "turn")
    room.send("ann", "vote shift")
    room.send("bob", "vote shift")
    assert shifts(room.wait()) == 1
    room.send("ann", "turn")
    room.send("ann", "AD w f")
    assert room.views["bob"]["round"]["shifts"] == 0


def test_an_overlooked_play_holds_the_shift_back_for_45_seconds():
    room = Room().arrange(ABLE, JAMMED)
    assert shifts(keep_turning(room, "ann", 44)) == 0
    assert shifts(keep_turning(room, "ann", 1)) == 1


def test_a_person_who_is_idle_counts_as_unable_to_move():
    room = Room().arrange(ABLE, JAMMED)
    assert shifts(keep_turning(room, "bob", 19)) == 0
    assert shifts(keep_turning(room, "bob", 3)) == 1


def test_a_person_who_is_away_counts_as_unable_to_move_no_sooner_than_an_idle_one():
    room = Room().arrange(ABLE, JAMMED)
    room.drop("ann")
    assert shifts(keep_turning(room, "bob", 19)) == 0
    assert shifts(keep_turning(room, "bob", 3)) == 1


@pytest.mark.parametrize(("people", "bots"), [("ann", []), ("ann", [3]), ("ann bob", [])])
def test_with_nobody_kept_waiting_only_the_clock_shifts_the_stocks(people, bots):
    room = Room(people=people, bots=bots)
    room.arrange(*[ABLE, JAMMED][: len(room.table.seats)])
    assert shifts(room.wait(44_999)) == 0
    assert shifts(room.wait(135_000)) == 3
    assert room.table.phase == "playing"
    room.wait(1)
    assert room.table.sheet[0]["ended"] == "stuck"


def test_the_cards_of_someone_who_has_left_hold_nothing_up():
    room = Room(people="ann", bots=[3]).arrange(ABLE, JAMMED)
    room.commit([ev.Watched("node", 1)])  # With nobody there at all, the round would halt.
    room.leave("ann")
    assert shifts(room.wait(3000)) == 1


def test_a_vote_needs_everyone_who_is_paying_attention():
    room = Room(people="ann bob cat", bots=[1]).arrange(ABLE, ABLE, ABLE, JAMMED)
    room.drop("cat")
    keep_turning(room, "ann bob", 20)
    room.send("ann", "vote end")
    assert shifts(keep_turning(room, "bob", 5)) == 0
    assert room.views["bob"]["seats"]["1"]["vote"] == "end"
    room.send("bob", "vote shift")
    assert shifts(room.wait()) == 1
    room.send("bob", "vote end")
    room.wait()
    assert room.table.sheet[0]["ended"] == "stuck"


def test_a_player_who_makes_progress_withdraws_their_vote():
    room = Room().arrange(ABLE, ABLE)
    room.send("ann", "vote shift")
    room.send("ann", "AH r f")
    assert "vote" not in room.views["bob"]["seats"]["1"]
