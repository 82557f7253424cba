"""What a bot does in a given layout."""

from random import Random

import pytest

from demon_protocol.requests import Move
from demon_server.arena.sights import bot_view_of
from demon_server.bots.levels import LEVELS
from demon_server.bots.player import act
from tests.support.bots import seat_view
from tests.support.room import Room

LONG_AFTER_MS = 10_000


class Alert(Random):
    """Dice with which no level overlooks anything."""

    def random(self):
        return 0.9


def seen(rules="nerts", *, f="", rival="KH", **piles):
    room = Room(rules, people="", bots=[5, 5])
    room.arrange({"s": "KD", **piles}, {"r": rival, "t": piles.get("t", "")}, f=f)
    return seat_view(room.table, "1"), room.now


def choice(view, level=5, *, now, fruitless_ms=0, touched_at=None, rng=None):
    play = act(bot_view_of(view), level, now, fruitless_ms, rng or Alert(), touched_at or {}).play
    if isinstance(play, Move):
        return f"{play.card} {play.source} {play.target}" + " under" * play.under
    return play and play.type


def plays(rules="nerts", level=5, *, fruitless_ms=0, shifts=0, **piles):
    view, dealt_at = seen(rules, **piles)
    view["round"]["shifts"] = shifts
    return choice(view, level, now=dealt_at + LONG_AFTER_MS, fruitless_ms=fruitless_ms)


@pytest.mark.parametrize("level", [n for n, level in LEVELS.items() if not level.plans])
@pytest.mark.parametrize(
    ("piles", "expected"),
    [
        ({"r": "2H", "w": "AS", "t": "3S | AC", "f": "AH"}, "2H r f"),
        ({"r": "2H", "w": "AH", "t": "3S"}, "AH w f"),
        ({"r": "8H", "w": "AS", "t": "9S | KC"}, "8H r t1"),
        ({"r": "8H", "t": " | 9S"}, "8H r t2"),
        ({"r": "8H", "t": "9S | TD 9C"}, "8H r t2"),
        ({"r": "8H", "w": "QD", "t": "KS | "}, "8H r t2"),
        ({"r": "KH", "w": "AS", "t": "9S | 8D 7C"}, "8D t2 t1"),
        ({"r": "8H", "w": "9S", "t": "TD | 2C"}, "9S w t1"),
        ({"r": "KH", "w": "9S", "t": "TD | 8D 7C"}, "9S w t1"),
        ({"r": "KH", "t": "9S 8H 7C | TH 9C"}, "turn"),
    ],
)
def test_every_level_digs_for_its_reserve(level, piles, expected):
    assert plays(level=level, **piles) == expected


def test_a_run_is_moved_aside_for_a_card_that_can_be_founded():
    piles = {"r": "KH", "t": "5C 4H 3S 2D | 5S 4D"}
    assert plays(level=2, f="AH-3H", **piles) == "3S t1 t2"
    assert plays(level=1, f="AH-3H", **piles) == "turn"
    assert plays(level=2, f="AH-2H", **piles) == "turn"


def test_a_waste_card_is_built_only_if_it_leads_down_to_a_waiting_card():
    piles = {"w": "9S", "t": "TD | KC"}
    assert plays(level=3, r="5C", **piles) == "9S w t1"
    assert plays(level=3, r="5H", **piles) == "turn"
    assert plays(level=3, r="JC", **piles) == "turn"
    assert plays(level=2, r="5H", **piles) == "9S w t1"


@pytest.mark.parametrize(("build", "reserve", "expected"), [
    ("suit", "5S", "9S w t1"), ("suit", "5C", "turn"), ("any", "5H", "9S w t1"),
])  # fmt: skip
def test_what_leads_down_follows_the_house_rule(build, reserve, expected):
    assert plays(f"nerts build={build}", r=reserve, w="9S", t="TS | KC") == expected


@pytest.mark.parametrize(("waited", "far", "nowhere"), [
    ({}, "turn", "turn"),
    ({"fruitless_ms": 5000}, "9S w t1", "turn"),
    ({"shifts": 1}, "9S w t1", "turn"),
    ({"fruitless_ms": 60_000}, "9S w t1", "9S w t1"),
    ({"shifts": 2}, "9S w t1", "9S w t1"),
])  # fmt: skip
def test_a_bot_that_gets_nowhere_holds_back_less_and_less(waited, far, nowhere):
    piles = {"w": "9S", "t": "TD | KC"}
    assert plays(r="2H", **piles, **waited) == far
    assert plays(r="5H", **piles, **waited) == nowhere


def test_the_best_bot_does_not_open_a_rivals_reserve_at_once():
    piles = {"w": "2H", "f": "AH", "rival": "3H"}
    assert plays(r="9C", **piles) == "turn"
    assert plays(r="9C", fruitless_ms=60_000, **piles) == "2H w f"
    assert plays(r="3H", **piles) == "2H w f"
    assert plays(level=4, r="9C", **piles) == "2H w f"


def test_sliding_under_keeps_the_gap():
    assert plays("nerts slide=on", r="9S", t="8H | ") == "9S r t1 under"
    assert plays("nerts slide=off", r="9S", t="8H | ") == "9S r t2"


@pytest.mark.parametrize(("rules", "piles"), [
    ("nerts", {"t": "4H | 3S"}), ("nerts slide=on", {"t": "4H | 3S | ", "r": ""}),
])  # fmt: skip
def test_an_overlooked_card_is_not_buried(rules, piles):
    view, dealt_at = seen(rules, **{"r": "KH", "f": "AH-3H", **piles})
    view["hand"]["can_call"] = False
    now = dealt_at + LONG_AFTER_MS
    assert {choice(view, 1, now=now, rng=Random(n)) for n in range(40)} == {"4H t1 f", "turn"}


def test_an_overlooked_gap_is_not_spent_on_unburying():
    view, dealt_at = seen(r="KH", t="5C 4H 3S | ", f="AH-3H")
    now = dealt_at + LONG_AFTER_MS
    assert {choice(view, 2, now=now, rng=Random(n)) for n in range(40)} == {"KH r t2", "turn"}


@pytest.mark.parametrize("level", LEVELS)
def test_a_foundation_card_takes_time_to_sink_in(level):
    view, landed_at = seen(r="2H", f="AH")
    seen_at = landed_at + LEVELS[level].reaction_ms
    assert choice(view, level, now=seen_at - 1) == "turn"
    assert choice(view, level, now=seen_at) == "2H r f"


@pytest.mark.parametrize(("piles", "touched", "before", "after"), [
    ({"r": "KH", "w": "AS"}, "w", None, "AS w f"),
    ({"r": "AS"}, "r", "turn", "AS r f"),
    ({"r": "QH"}, "t1", "turn", "QH r t1"),
    ({"r": ""}, "r", "turn", "call"),
])  # fmt: skip
def test_so_does_what_a_partner_has_just_done(piles, touched, before, after):
    view, at = seen(**piles)
    seen_at = at + LEVELS[5].reaction_ms
    assert choice(view, now=seen_at - 1, touched_at={touched: at}) == before
    assert choice(view, now=seen_at, touched_at={touched: at}) == after


def test_a_bot_with_nothing_to_move_or_turn_waits():
    assert plays(r="5H", s="") is None


def test_good_bots_found_what_they_can_before_calling():
    assert plays(level=3, w="AS") == "call"
    assert plays(level=4, w="AS") == "AS w f"
    assert plays(level=4, w="QH") == "call"


@pytest.mark.parametrize(("rules", "rivals_total", "expected"), [
    ("nerts", 50, "call"),
    ("nerts", 100, "turn"),
    ("nerts rounds=1", 50, "turn"),
    ("nerts rounds=2", 100, "call"),
    ("nerts rounds=1 out_bonus=50", 50, "call"),
])  # fmt: skip
@pytest.mark.parametrize("points", ["total", "allowance"])
def test_a_call_that_would_lose_the_match_is_put_off_for_a_while(
    rules, rivals_total, expected, points
):
    view, now = seen(rules)
    view["seats"]["2"][points] = rivals_total
    view["layouts"]["1"]["founded"], view["layouts"]["2"]["founded"] = 10, 12
    assert choice(view, now=now) == expected
    assert choice(view, now=now, fruitless_ms=LONG_AFTER_MS) == "call"
