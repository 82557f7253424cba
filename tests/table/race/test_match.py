import pytest

from demon_protocol import requests as rq
from demon_protocol.refusal import Refusal
from demon_server.rules import scoring
from demon_server.table.race import lesson, match
from tests.support.room import Room, answers


def full(room, *reserves):
    """Layouts with these reserves, and the rest of each pack in the stock."""
    layouts = []
    for reserve in reserves:
        rest = [card for card in room.table.game.cards if card not in [*reserve.split(), "TS"]]
        layouts.append({"r": reserve, "t": "TS", "s": " ".join(rest)})
    return room.arrange(*layouts)


def scores(room):
    return [score["score"] for score in room.table.sheet[-1]["scores"].values()]


def win_round(room, winner="ann", loser_reserve="9C 9D"):
    reserves = [
        "2H AH" if seat.player == winner else loser_reserve for seat in room.table.seats.values()
    ]
    full(room, *reserves)
    room.send(winner, "AH r f")
    room.send(winner, "2H r f")
    if room.table.game.ends == "call":
        room.send(winner, "call")
    room.wait()


def test_the_call_needs_an_empty_reserve_and_the_player_may_go_on_scoring_first():
    room = full(Room(), "AH", "9C 9D 9H")
    assert "1 to go" in room.refused("ann", "call").reason
    room.send("ann", "AH r f")
    room.wait(1000)
    assert room.table.phase == "playing"
    assert room.views["ann"]["hand"]["can_call"]
    room.send("ann", "call")
    room.wait()
    assert (room.table.phase, scores(room)) == ("scored", [1, -6])
    assert room.refused("bob", "turn").reason == "The round is over."


def test_a_setting_calls_for_the_player():
    room = full(Room(), "AH", "9C")
    room.send("ann", rq.Prefer(auto_call=True))
    room.send("ann", "AH r f")
    room.wait()
    assert room.table.sheet[0]["out"] == "1"


@pytest.mark.parametrize(
    ("game", "expected"),
    [
        ("nerts", [2, -4]),
        ("nerts-league", [12, -4]),
        ("racing-demon", [12, -2]),
        ("colour-dash", [2, -4]),
    ],
)
def test_each_race_scores_by_its_row(game, expected):
    room = Room(game)
    win_round(room)
    assert scores(room) == expected


def test_a_king_earns_its_bonus_and_a_refill_can_go_out():
    room = Room("racing-demon").arrange({"r": "9C", "t": "KH"}, {"r": "9D"}, f="AH-QH")
    room.send("ann", "KH t1 f")
    room.wait()
    assert room.table.sheet[0]["scores"]["1"]["bonus"] == 15


def test_a_match_runs_to_its_target_and_a_rematch_starts_from_nothing():
    room = Room("nerts target=4")
    win_round(room)
    assert room.table.phase == "scored"
    win_round(room)
    view = room.views["bob"]
    assert (view["table"]["phase"], view["table"]["winner"]) == ("finished", "1")
    assert [seat["total"] for seat in view["seats"].values()] == [4, -8]
    (result,) = room.table.unfiled_matches
    assert (result.rounds, result.standard_rules) == (2, False)
    view = room.start().views["bob"]
    assert (view["sheet"], view["round"]["number"], view["round"]["id"]) == ([], 1, 3)
    assert [seat["total"] for seat in view["seats"].values()] == [0, 0]


def test_a_tie_for_first_plays_another_round():
    room = Room("nerts rounds=2")
    win_round(room, "ann")
    win_round(room, "bob")
    assert room.table.phase == "scored"
    win_round(room, "bob")
    assert room.table.winner == "2"


def test_a_player_who_leaves_is_scored_with_their_founded_cards_and_the_match_goes_on():
    room = full(Room(people="ann bob cat"), "AH", "9C AS", "9D")
    room.send("bob", "AS r f")
    room.leave("bob")
    room.drop("cat")
    room.send("ann", "AH r f")
    room.send("ann", "call")
    room.wait()
    assert scores(room) == [1, -1, -2]
    room.arrive("cat")
    room.start()
    assert list(room.table.dealt.layouts) == ["1", "3"]


def test_a_play_for_an_earlier_round_is_refused():
    room = Room()
    win_round(room)
    room.start()
    assert room.refused("ann", rq.Turn(round=1)).code == "out_of_turn"


@pytest.mark.parametrize(("people", "columns"), [("a b", 5), ("a b c", 4), ("a b c d", 3)])
def test_small_tables_get_their_extra_columns(people, columns):
    piles = Room("colour-dash", people).start().views["a"]["layouts"]["1"]["piles"]
    assert len(piles) == 3 + columns


def test_a_repeated_command_has_no_second_effect_and_gets_its_first_answer():
    room = Room().start()
    assert answers(room.send("ann", rq.Turn(round=1, n=100))) == ["ok"]
    assert room.refused("ann", rq.Call(round=1, n=101)).code == "illegal"
    room.send("ann", rq.Turn(round=1, n=102))
    assert room.send("ann", rq.Turn(round=1, n=100)) == []
    assert room.refused("ann", rq.Turn(round=1, n=101)).code == "out_of_turn"
    assert len(room.pile("ann", "w").split()) == 6


def test_a_rival_cannot_use_up_the_numbers_of_an_instance():
    room = Room().start()
    room.send("bob", rq.Turn(round=1, n=2**53 - 1), instance="ann")
    assert answers(room.send("ann", "turn")) == ["ok"]


def test_nothing_is_taken_back_in_a_race():
    assert Room().start().refused("ann", "undo").code == "out_of_turn"


def test_the_lesson_can_be_played_as_it_is_arranged():
    room = Room("nerts rounds=1", "ann", [lesson.BOT_LEVEL], lesson=True).start()
    for play in ("AH r f", "8H r t1", "2H r f", "5C t4 t2", "QC r t4", "turn", "AD w f", "2D r f"):
        room.wait(5000)
        room.send("ann", play)
    room.send("ann", "call")
    room.wait()
    assert room.table.winner == "1"


def test_a_match_in_which_nobody_ever_leads_still_ends():
    room = Room()
    while room.table.phase != "finished":
        assert len(room.table.sheet) < scoring.MAX_ROUNDS
        room.start()
        room.commit(match.end_round(room.table, room.now))
    assert (len(room.table.sheet), room.table.winner) == (scoring.MAX_ROUNDS, "1")


def test_a_table_that_everyone_has_left_is_not_dealt():
    room = Room(people="ann")
    room.leave("ann")
    with pytest.raises(Refusal, match="nobody"):
        match.deal_round(room.table, room.now, room.rng)
