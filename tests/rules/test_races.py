"""What one player of a race may do with their cards, and how a race is scored."""

import random

import pytest

from demon_server.rules import scoring
from demon_server.rules.dealing import deal, shuffled
from demon_server.rules.illegal import NoFoundation
from demon_server.rules.moves import shift
from tests.support.layouts import RACES, game, layout, pile, play, refusal

ROWS = """
nerts        52 13 alternate runs   free 2 0  0 100 call
nerts-league 52 13 alternate runs   free 2 10 0 150 call
racing-demon 52 13 alternate runs   auto 1 10 5 100 empty
colour-blitz 40 10 alternate single auto 2 0  0 75  empty
colour-dash  40 10 none      none   auto 2 0  0 99  empty
"""


@pytest.mark.parametrize("row", ROWS.strip().splitlines(), ids=lambda row: row.split()[0])
def test_the_standard_rules(row):
    name, *values = row.split()
    fields = "pack reserve build moves refill penalty out_bonus king_bonus target ends"
    assert [str(getattr(game(name), field)) for field in fields.split()] == values
    assert (game(name).draw, game(name).passes, game(name).slide) == (3, "unlimited", "off")


@pytest.mark.parametrize(
    ("name", "columns"),
    [("nerts", [4, 4, 4, 4]), ("colour-blitz", [5, 3, 3, 3]), ("colour-dash", [5, 4, 3, 3])],
)
def test_small_tables_have_more_columns(name, columns):
    assert [game(name).for_teams(teams).columns for teams in (2, 3, 4, 12)] == columns


@pytest.mark.parametrize("name", RACES)
def test_a_race_deals_no_base_card_and_places_no_ace(name):
    race = game(name)
    deck = shuffled(race, random.Random(1))
    start = deal(race, deck)
    assert (start.foundations, start.base, len(set(deck))) == ((), "A", race.pack)
    assert start.piles["t1"] == (deck[race.reserve],)


def test_any_ace_starts_a_foundation_even_beside_one_of_its_suit():
    assert pile(play(layout("nerts", f="AH-KH AH", w="AH"), "AH w f"), "f") == "KH AH AH"


def test_of_two_cards_for_one_pile_the_second_takes_another_or_stays():
    piles = {"r": "5H", "w": "5H"}
    assert pile(play(layout("nerts", f="AH-4H AH-4H", **piles), "5H r f", "5H w f"), "f") == "5H 5H"
    with pytest.raises(NoFoundation):
        play(layout("nerts", f="AH-4H", **piles), "5H r f", "5H w f")


def test_nothing_wraps():
    assert "highest rank" in refusal(layout("nerts", w="KH", t="AS"), "KH w t1")
    assert "highest rank" in refusal(layout("colour-blitz", w="TH", t="AS"), "TH w t1")


@pytest.mark.parametrize(("move", "cards"), [("2D r", "2D"), ("KD w", "KD"), ("4S t2", "4S 3D")])
def test_a_nerts_gap_takes_any_playable_card_or_run(move, cards):
    gap = play(layout("nerts", r="9S 2D", w="KD", t="AC | 5H 4S 3D"), "AC t1 f")
    assert pile(play(gap, f"{move} t1"), "t1") == cards


@pytest.mark.parametrize("name", ["racing-demon", "colour-blitz", "colour-dash"])
def test_other_races_fill_a_gap_at_once(name):
    assert pile(play(layout(name, r="9S 2D", t="AC"), "AC t1 f"), "t") == "2D"


def test_colour_blitz_alternates_its_pairs_of_colours_a_card_at_a_time():
    start = layout("colour-blitz", w="4H", t="5S | 5D 4C | 6C")
    assert pile(play(start, "4H w t1"), "t1") == "5S 4H"
    assert refusal(start, "4H w t2") == "The red 4 needs the green 5 or the blue 5."
    assert refusal(start, "5D t2 t3") == "Only a column's end card moves in this game."


def test_colour_dash_has_no_building():
    start = layout("colour-dash", w="4H", t="5S | 4D")
    assert refusal(start, "4H w t1") == "Columns are not built on in this game."
    assert refusal(start, "4D t2 t1") == "Cards do not move between columns in this game."


def test_a_card_slides_under_a_column_whose_first_card_fits_on_it():
    start = layout("nerts slide=on", r="9S", w="9H", t="8H 7S | | TD 9C 8D")
    assert pile(play(start, "9S r t1 under"), "t") == "9S 8H 7S | - | TD 9C 8D"
    assert refusal(start, "9H w t1 under") == "The 8♥ needs a black 9."
    assert refusal(start, "9C t3 t1 under") == "Only one card at a time slides under a column."
    assert refusal(start, "9S r t2 under") == "A gap has nothing to slide under."
    assert refusal(play(start, "9H w t2"), "9S r t1 under") == "Sliding under needs a free gap."


@pytest.mark.parametrize(
    ("stock", "waste", "shifted"),
    [
        ("5D 4D", "2D 3D", "2D 5D 4D 3D"),
        ("", "2D 3D", "2D 3D"),
        ("3D 2D", "", "2D 3D"),
        ("", "", "-"),
    ],
)
def test_a_shift_turns_the_waste_back_and_buries_the_top_card(stock, waste, shifted):
    start = layout("nerts", s=stock, w=waste)
    after = start.after(shift(start))
    assert (pile(after, "s"), pile(after, "w")) == (shifted, "-")


@pytest.mark.parametrize(
    ("name", "out", "left_behind"),
    [
        ("nerts", 20, 12),
        ("nerts-league", 30, 12),
        ("racing-demon", 40, 26),
        ("colour-dash", 20, 12),
    ],
)
def test_twenty_cards_founded_with_two_kings(name, out, left_behind):
    def score(left):
        bonus = scoring.bonus(game(name), kings=2, went_out=not left)
        return scoring.points(game(name), founded=20, left=left, bonus=bonus)

    assert (score(0), score(4)) == (out, left_behind)


@pytest.mark.parametrize(
    ("rules", "totals", "rounds", "winner"),
    [
        ("nerts", (99, 40), 9, None),
        ("nerts", (100, 40), 9, "a"),
        ("nerts", (101, 104), 9, "b"),
        ("nerts", (104, 104), 9, None),
        ("nerts rounds=3", (200, 40), 2, None),
        ("nerts rounds=3", (-8, -2), 3, "b"),
        ("nerts rounds=3", (40, 40), 3, None),
        ("nerts rounds=3", (41, 40), 4, "a"),
    ],
)
def test_the_match(rules, totals, rounds, winner):
    assert scoring.winner(game(rules), dict(zip("ab", totals, strict=True)), rounds) == winner


@pytest.mark.parametrize(
    ("rules", "founded", "dollars"),
    [
        ("canfield", 52, None),
        ("canfield casino=52", 52, 260 - 52),
        ("canfield casino=50", 1, 5 - 50),
        ("variegated casino=52", 8, 40 - 104),
    ],
)
def test_casino_scoring(rules, founded, dollars):
    assert scoring.winnings(game(rules), founded) == dollars
