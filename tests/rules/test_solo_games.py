"""Each solo game's row, and its special rules."""

import pytest

from demon_protocol.offers import Possible
from demon_server.rules.moves import steps_for
from demon_server.rules.position import undoing
from tests.support.layouts import all_moves, game, layout, pile, play, refusal

ROWS = """
canfield      1 13 4 dealt  alternate column 3 unlimited
chameleon     1 12 3 dealt  any       runs   1 1
rainbow       1 13 4 dealt  any       column 1 1
selective     1 13 4 chosen alternate column 3 unlimited
storehouse    1 13 4 twos   suit      column 1 2
superior      1 13 4 dealt  alternate column 3 unlimited
eagle-wing    1 13 8 dealt  suit      single 1 3
variegated    2 13 5 aces   alternate runs   3 3
duchess       1 12 4 chosen alternate runs   1 2
american-toad 2 20 8 dealt  suit      column 1 2
beehive       1 10 6 none   rank      runs   3 unlimited
"""


@pytest.mark.parametrize("row", ROWS.strip().splitlines(), ids=lambda row: row.split()[0])
def test_the_standard_rules(row):
    name, *values = row.split()
    fields = ("packs", "reserve", "columns", "base", "build", "moves", "draw", "passes")
    assert [str(getattr(game(name), field)) for field in fields] == values
    assert game(name).wrap == "full"
    assert game(name).gaps == ("any" if name == "superior" else "waste")


SELECTIVE = layout("selective", r="2D 9C", s="3H", t="4C | 9H | TS | KD | 5H")


def test_selective_sets_the_base_from_one_of_five_columns_and_closes_up():
    after = play(SELECTIVE, "9H t2 f")
    assert (after.base, pile(after, "t"), pile(after, "r")) == ("9", "4C | TS | KD | 5H", "2D 9C")
    assert pile(play(after, "9C r f"), "f") == "9H 9C"
    assert refusal(after, "4C t1 t5") == "There is no column 5 in this game."


def test_selective_may_choose_the_last_column():
    assert pile(play(SELECTIVE, "5H t5 f"), "t") == "4C | 9H | TS | KD"


@pytest.mark.parametrize("move", ["turn", "9C r f", "9H t2 t3", "4C t1 t5"])
def test_selective_allows_nothing_else_first(move):
    assert refusal(SELECTIVE, move).startswith("First choose the base rank")


def test_superior_plays_only_the_top_of_its_open_reserve():
    start = layout("superior", f="7C", r="8C 2D", t="KS")
    assert refusal(start, "8C r f") == "The 8♣ is not on top of the reserve."


@pytest.mark.parametrize(("move", "card"), [("2D r", "2D"), ("KD w", "KD"), ("4S t2", "4S")])
def test_superior_leaves_a_gap_to_the_player(move, card):
    gap = play(layout("superior", f="7C", r="9S 2D", w="KD", t="8C | 5H 4S"), "8C t1 f")
    assert pile(gap, "t1") == "-"
    assert pile(play(gap, f"{move} t1"), "t1") == card


def test_eagle_wing_holds_three_cards_in_a_column():
    full = play(layout("eagle-wing", f="2C", w="6H 7H", t="9H 8H"), "7H w t1")
    assert refusal(full, "6H w t1") == "A column holds 3 cards at most in this game."


def test_eagle_wing_counts_a_whole_run_against_the_limit():
    start = layout("eagle-wing moves=runs", f="2C", t="9H 8H | 7H 6H")
    assert "3 cards at most" in refusal(start, "7H t2 t1")


def test_eagle_wing_reserve_only_fills_gaps_until_its_last_card():
    start = layout("eagle-wing", f="7C", r="9C 7D", t="8C | TC")
    assert refusal(start, "7D r f") == "This reserve only fills gaps, until its last card."
    last = play(start, "8C t1 f")
    assert pile(last, "t") == "7D | TC"
    assert pile(play(last, "9C r f"), "f") == "9C"
    assert pile(play(last, "9C r t2"), "t") == "7D | TC 9C"
    assert pile(play(last, "7D t1 f"), "t") == "9C | TC"


DUCHESS = layout("duchess", r="2C 9H | 3C 9S | 4C 5D | KH", s="3H", t="TH | 6S")


def test_duchess_sets_the_base_from_a_fan_and_then_plays_every_fan():
    after = play(DUCHESS, "9H r1 f", "9S r2 f", "5D r3 t2")
    assert (after.base, pile(after, "r")) == ("9", "2C | 3C | 4C | KH")
    assert pile(after, "t") == "TH | 6S 5D"


@pytest.mark.parametrize("move", ["turn", "TH t1 f", "5D r3 t2"])
def test_duchess_allows_nothing_else_first(move):
    assert refusal(DUCHESS, move).startswith("First choose the base rank")


def test_duchess_has_no_single_reserve():
    assert refusal(DUCHESS, "9H r f") == "This game's reserve is in fans: r1 to r4."


def test_undoing_the_choice_of_a_base_lets_any_fan_be_chosen():
    steps = steps_for(DUCHESS, Possible("9H", "r1", "f"))
    back = DUCHESS.after(steps).after(undoing(steps))
    assert back.base is None
    assert [move.card for move in all_moves(back)] == ["9H", "9S", "5D", "KH"]
    assert play(back, "KH r4 f").base == "K"


def test_duchess_fills_gaps_by_hand_and_only_from_fans_while_they_last():
    gaps = play(
        layout("duchess", f="9H", r=" | | 4C | ", w="KD", t="TH | JH"), "TH t1 f", "JH t2 f"
    )
    assert pile(gaps, "t") == "- | -"
    assert refusal(gaps, "KD w t1") == "Gaps are filled from the reserve while it lasts."
    assert pile(play(gaps, "4C r3 t2", "KD w t1"), "t") == "KD | 4C"


def test_beehive_builds_on_equal_ranks_and_has_no_foundations():
    start = layout("beehive", w="7H", t="7S | 8S")
    assert pile(play(start, "7H w t1"), "t") == "7S 7H | 8S"
    assert refusal(start, "7H w t2") == "The 7♥ needs another 7."
    assert refusal(start, "7H w f").startswith("This game has no foundations")


def test_a_beehive_set_leaves_at_once_and_the_reserve_fills_its_gap():
    after = play(layout("beehive", r="2D KS 7H", t="7S 7C 7D | 8S"), "7H r t1")
    assert (after.founded, pile(after, "t"), pile(after, "r")) == (4, "KS | 8S", "2D")


@pytest.mark.parametrize(("reserve", "columns"), [("2D KS", "KS | 2D"), ("KS", "KS | -")])
@pytest.mark.parametrize("move", ["7S t1 t2", "7D t2 t1"])
def test_two_beehive_gaps_fill_from_the_left(move, reserve, columns):
    assert pile(play(layout("beehive", r=reserve, t="7S 7C | 7D 7H"), move), "t") == columns


def test_beehive_is_won_with_its_last_set():
    assert play(layout("beehive", w="7H", t="7S 7C 7D"), "7H w t1").won
