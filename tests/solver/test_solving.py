"""Known verdicts, the limits on a search, and many searches at once."""

import itertools
import json
import math
import multiprocessing
import time
from pathlib import Path

import numpy as np
import pytest

from demon_server.rules.records import play_through, read_record
from demon_server.solver import solve, warm_up
from demon_server.solver.batch import in_order
from demon_server.solver.ceiling import MEMO
from demon_server.solver.plan import make_layout, make_plan
from demon_server.solver.shortcuts import ALL_SHORTCUTS, NO_SHORTCUTS
from demon_server.solver.stages import EVERY
from demon_server.solver.tables import Root, Sweep, Tree
from tests.solver.exhaustive import wins
from tests.support.layouts import dealt, layout, random_record

KNOWN = Path(__file__).with_name("verdicts.jsonl").read_text().splitlines()
PUBLISHED = "canfield moves=runs gaps=any wrap=base"
#: It is lost, and the proof takes about a million positions.
HARD = dealt(PUBLISHED, 50038)


def test_it_agrees_with_other_solvers():
    for line in KNOWN:
        position = play_through(read_record(line))
        verdict = solve(position, math.inf)
        assert verdict.winnable is json.loads(line)["winnable"], line
        assert wins(position, verdict.moves) is verdict.winnable


def test_warming_up_loads_both_searches_so_that_neither_is_compiled_on_a_clock(monkeypatch):
    used = set()
    for kind in (Sweep, Tree):

        def carry_on(part, *arguments, original=kind.carry_on):
            used.add(type(part))
            return original(part, *arguments)

        monkeypatch.setattr(kind, "carry_on", carry_on)
    warm_up.__wrapped__()
    assert used == {Sweep, Tree}


def test_a_win_that_the_narrow_sweeps_miss_is_found_by_the_small_tree():
    position = play_through(random_record("duchess", 2, 6))
    assert solve(position, math.inf, max_positions=50_000).winnable


def test_a_game_that_is_over_needs_no_moves():
    assert solve(layout(f="AC-KC AD-KD AH-KH AS-KS", t="|"), 1)[:2] == (True, [])


def test_wins_that_take_twins_for_one_play_out_with_no_second_search(monkeypatch):
    plans = []

    def note_plan(position, shortcuts):
        plans.append(shortcuts)
        return make_plan(position, shortcuts)

    monkeypatch.setattr("demon_server.solver.search.make_plan", note_plan)
    verdicts = [solve(dealt(PUBLISHED, n), math.inf, max_positions=2000) for n in range(40)]
    assert sum(bool(verdict.winnable) for verdict in verdicts) > 15
    assert set(plans) == {ALL_SHORTCUTS}


@pytest.mark.parametrize(
    "limit",
    [
        {"seconds": 0.001},
        {"seconds": math.inf, "memory_mb": 4},
        {"seconds": math.inf, "memory_mb": 0},
        {"seconds": math.inf, "max_positions": 100},
        {"seconds": math.inf, "cancelled": lambda: True},
    ],
)
def test_running_out_gives_unknown_and_never_lost(limit):
    assert solve(HARD, **limit)[:2] == (None, [])


@pytest.mark.parametrize("kind", [Sweep, Tree])
def test_tables_stay_within_their_cap_as_they_grow(kind):
    cap, plan = 4 * 2**20, make_plan(HARD, NO_SHORTCUTS)
    part = kind(Root(plan, make_layout(HARD, plan), waste=0, stage=6, wanted=52), cap)
    if kind is Sweep:
        part.begin(EVERY, reach=0, has_ceiling=False)
    while (done := part.carry_on(np.zeros(1, MEMO), work=20_000, founded=1)).has_room:
        assert not done.is_over
    assert 0.8 * cap < sum(table.nbytes for table in part.tables) <= cap


def test_a_full_sweep_and_a_tree_open_the_same_positions():
    """With no shortcuts, each must open every position of a lost game once, as its tables grow."""
    position = dealt("canfield passes=2", 4)
    plan = make_plan(position, NO_SHORTCUTS)
    root = Root(plan, make_layout(position, plan), waste=0, stage=6, wanted=52)
    sweep, opened = Sweep(root, 2**26), []
    sweep.begin(EVERY, reach=0, has_ceiling=False)
    for part in (sweep, Tree(root, 2**26)):
        slices = [part.carry_on(np.zeros(1, MEMO), 20_000, founded=1)]
        while not slices[-1].is_over:
            slices.append(part.carry_on(np.zeros(1, MEMO), 20_000, founded=1))
        opened.append(sum(done.opened for done in slices))
    assert opened[0] == opened[1] > 20_000


@pytest.mark.long
def test_a_long_proof_survives_the_tables_growing():
    assert solve(HARD, math.inf).winnable is False


def test_results_come_in_order_and_closing_ends_the_workers():
    assert list(in_order(abs, range(0, -50, -1), jobs=2)) == list(range(50))
    before = set(multiprocessing.active_children())
    endless = in_order(time.sleep, itertools.chain([0], itertools.repeat(600)), jobs=2)
    next(endless)
    endless.close()
    assert set(multiprocessing.active_children()) <= before
