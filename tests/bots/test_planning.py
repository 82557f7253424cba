"""How the top level plays."""

from random import Random

import pytest

from demon_protocol.requests import Move
from demon_server.bots.planner.card_sets import BIT, card_set, lying_on
from demon_server.bots.player import act
from demon_server.rules.building import column_tops
from demon_server.table.view.bot_view import bot_view
from tests.support.bots import leads, out_share, rounds
from tests.support.layouts import layout
from tests.support.room import Room


def plays(level, own, rival=None, *, f="", seen=True, fruitless_ms=0, rules="nerts"):
    """With `seen`, the bot has been through its stock. A stock's top card is written last.

    The rest of the bot's pack is under its reserve's top card, if it has one.
    """
    room, own = Room(rules, people="", bots=[level, 5]), {"s": "KD", "t": "KS", **own}
    if "r" in own:
        placed = " ".join(own.values())
        own["r"] = " ".join([*(card for card in BIT if card not in placed), own["r"]])
    room.arrange(own, {"r": "KH", "t": " | " * own["t"].count("|") + "KS", **(rival or {})}, f=f)
    room.table.dealt.recycles["1"] = int(seen)
    play = act(bot_view(room.table, "1"), level, room.now + 9000, fruitless_ms, Random(0), {}).play
    return f"{play.card} {play.source} {play.target}" if isinstance(play, Move) else play.type


@pytest.mark.parametrize("build", ["alternate", "suit", "any", "none"])
def test_a_plan_builds_as_the_rules_do(build):
    position = layout(f"nerts build={build}", t="KS")
    for upper, bit in BIT.items():
        fitting = [card for card in BIT if upper in column_tops(position, card)]
        assert lying_on(bit, build) == card_set(fitting)


def test_it_builds_a_useless_card_to_shift_the_threes_onto_one_that_it_needs():
    # Without the Queen, the next pass brings up the 9♦, on which the reserve's 8♣ can go.
    piles = {"r": "8C", "t": "KS | KH QS JH TS", "w": "5D 5C QH", "s": "7C 6C 9D"}
    assert plays(6, piles, fruitless_ms=1000) == "QH w t1"
    assert plays(6, piles, fruitless_ms=1000, seen=False) == "turn"
    assert plays(6, {**piles, "s": "7C 9D 6C"}, fruitless_ms=1000) == "turn"
    assert plays(5, piles, fruitless_ms=1000) == "turn"


def test_it_leaves_a_card_whose_going_would_hide_one_that_it_needs():
    # The next pass brings up the 9♠, unless the Ace goes first. The Ace will then be next.
    piles = {"r": "8H", "t": "KS | TD", "w": "5D AD", "s": "6C 5H 5S 9S"}
    assert plays(6, piles) == "turn"
    assert plays(6, piles, seen=False) == "AD w f"
    assert plays(5, piles) == "AD w f"


@pytest.mark.parametrize("rival", [{"r": "3H"}, {"t": "3H"}, {"r": "4H", "t": "4S 3H"}])
def test_it_does_not_open_a_foundation_that_would_shorten_a_rivals_reserve(rival):
    piles = {"r": "9C", "w": "2H"}
    assert plays(6, piles, f="AH") == "2H w f"
    assert plays(6, piles, rival, f="AH") == "turn"
    assert plays(6, piles, rival, f="AH", fruitless_ms=20_000) == "2H w f"


@pytest.mark.parametrize(("rules", "founded", "waited_ms", "expected"), [
    ("nerts", "behind", 0, "turn"),
    ("nerts", "behind", 6000, "call"),
    ("nerts", "ahead", 0, "call"),
    ("nerts out_bonus=20", "behind", 0, "call"),
])  # fmt: skip
def test_it_puts_off_a_call_that_would_lose_the_round(rules, founded, waited_ms, expected):
    # Whatever a layout lacks counts as founded.
    spare = "QD QC JD JC TD TC 9D 9C"
    own, rival = ({"s": spare}, {}) if founded == "behind" else ({}, {"s": spare})
    assert plays(6, own, rival, rules=rules, fruitless_ms=waited_ms) == expected
    assert plays(5, own, rival, rules=rules) == "call"


@pytest.mark.long
def test_it_outscores_level_5_and_its_rounds_end():
    rows = rounds("nerts", [6, 5], 120, 606)
    assert sum(leads(rows)) > 2 * len(rows)
    assert out_share(rows) > 0.94
