"""Turning singly without end, with runs free to move, the looser game is nearly the real one."""

import math
import random

import numpy as np
import pytest
from numba import njit

from demon_server.rules.moves import steps_for
from demon_server.solver import solve
from demon_server.solver.board import BOARD, set_up
from demon_server.solver.ceiling import MAX_SKETCHES, MEMO, SKETCH, ceiling
from demon_server.solver.plan import make_layout, make_plan
from demon_server.solver.shortcuts import ALL_SHORTCUTS, NO_SHORTCUTS
from tests.solver.exhaustive import late_position, random_game
from tests.support.layouts import all_moves, game, layout, wander

LOOSE = "canfield draw=1 moves=runs gaps=any"
WITHOUT = ALL_SHORTCUTS._replace(ceiling=False)


@njit(_nrt=False)
def _compiled(plan, board, packed, waste, sketches, memos):
    set_up(plan, board, packed, waste, 0)
    return ceiling(plan, board, sketches, memos)[0]


def ceiling_of(position):
    plan = make_plan(position, ALL_SHORTCUTS)
    scratch = np.empty(MAX_SKETCHES, SKETCH), np.zeros(2**6, MEMO)
    packed, waste = make_layout(position, plan), len(position.piles["w"])
    return _compiled(plan, np.zeros(1, BOARD)[0], packed, waste, *scratch)


def found_without_ceiling(position):
    return solve(position, math.inf, most=True, max_positions=50_000, shortcuts=WITHOUT).founded


@pytest.mark.long
def test_the_ceiling_is_never_too_low_and_hardly_ever_too_high():
    """It is 52 for whoever can clear the reserve, since it looks no further."""
    rng, surpluses = random.Random(1), []
    while len(surpluses) < 200:
        rules = f"{LOOSE} wrap={rng.choice(['base', 'full'])} columns={rng.randint(1, 3)}"
        position = late_position(game(rules), rng, rng.randint(12, 34))
        has_gap = not all(position.piles[name] for name in position.columns)
        if not has_gap and (bound := ceiling_of(position)) < 52:
            best = solve(position, math.inf, most=True, max_positions=3000, shortcuts=WITHOUT)
            if best.winnable is not None:
                surpluses.append(bound - best.founded)
    assert min(surpluses) == 0
    assert surpluses.count(0) > 195


@pytest.mark.long
@pytest.mark.parametrize("build", ["alternate", "any"])
def test_no_line_beats_the_ceiling_under_any_options(build):
    """Runs that move freely make it tight, so that a wrong step in its argument shows."""
    rng, checked, tight = random.Random(build), 0, 0
    while checked < 150:
        rules = {"passes": rng.choice([1, 1, 2, "unlimited"]), "draw": rng.choice([1, 1, 3])}
        moves = {"moves": "runs"} if rng.random() < 0.8 else {}
        chosen = random_game(rng, packs=1, build=build, **rules, **moves)
        if chosen.fans > 1:
            continue
        position = late_position(chosen, rng, rng.randint(12, 40))
        if (bound := ceiling_of(position)) < 52:
            best = solve(position, math.inf, most=True, max_positions=3000, shortcuts=NO_SHORTCUTS)
            assert best.founded <= bound, position
            checked, tight = checked + 1, tight + (best.founded == bound)
    assert tight > checked / 3


@pytest.mark.parametrize("games", [60, pytest.param(1500, marks=pytest.mark.long)])
def test_no_move_of_the_rules_engine_escapes_the_ceiling(games):
    """A line that beat it would need a move that raises it. Those are rare, and are searched."""
    rng, checked = random.Random(games), 0
    for _ in range(games):
        rules = {"build": rng.choice(["alternate", "any"]), "passes": rng.choice([1, 1, 2])}
        if (chosen := random_game(rng, packs=1, **rules)).fans > 1:
            continue
        start = late_position(chosen, rng, rng.randint(12, 48))
        for position in (start, *(later for _, later in wander(start, rng, 12))):
            if (bound := ceiling_of(position)) < 52:
                assert position.founded <= bound, position
                for move in all_moves(position):
                    child = position.after(steps_for(position, move))
                    if ceiling_of(child) > bound:
                        assert found_without_ceiling(child) <= bound, (position, move)
                    checked += 1
    assert checked > 3 * games


@pytest.mark.parametrize(
    ("position", "most"),
    [
        pytest.param(
            layout(
                LOOSE,
                f="QC-9C QH-6H QS-2S QD-6D",
                r="JH 8H TH 9S 8D TS 9D JD 4S 9H 8S",
                t="TD | 6S | 3S",
                s="7S 7D TC 5S 7H JC JS",
            ),
            41,
            id="founding an undecided link puts its twin back to hand",
        ),
        pytest.param(
            layout(
                f"{LOOSE} wrap=base",
                f="QD QH-KH QC-AC",
                r="KD 7S 7D 4D TS 5C 8S 3D AD 4H TH KS",
                t="3H | 6H",
                s="JC JD 5S 7C AH 8D 3S 5D AS 2D 8H 9S JH 4C JS 2H 6C TD 3C 2C 2S 6S 4S QS 7H "
                "9C TC 9H 6D 8C 5H 9D",
            ),
            30,
            id="and decides the pair",
        ),
        pytest.param(
            layout(
                f"{LOOSE} wrap=base",
                f="TD TH-3H TS-AS",
                r="6S 3C 9S 4D 9H 9C 5S 6C 8D 4H 6H 7H 8H 5C",
                t="9D 8S | 4S 3D 2C AD KC QD JC | 3S 2D AC KD QC JD TC",
                s="4C 7C 5H 2S 8C 7S 5D 7D 6D",
            ),
            52,
            id="laying the second twin as a link decides the pair",
        ),
    ],
)
def test_twins_as_links(position, most):
    assert ceiling_of(position) == most
    assert solve(position, math.inf, most=True, shortcuts=WITHOUT).founded == most
