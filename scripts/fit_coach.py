"""Fits the coach's evaluation of Canfield, by having it play without peeking and learn from that.

Run from the project's root: python scripts/fit_coach.py OUT.npy [OPTION=VALUE...] --rounds 100

The weights in `solver/coach/weights/` had 100 to 140 rounds each, and the published rules' went on
from the standard ones. Any change to the patterns in `evaluation.py` needs new weights.

A position is taught the best that the search found beyond it. One that has just turned up a
reserve card is taught what became of the game. The deals are shuffled here, and have no numbers.
"""

import argparse
import random

import numpy as np
from numba import njit

from demon_server.rules.dealing import deal, shuffled
from demon_server.rules.options import configure_solo, read_rule_words
from demon_server.solver.board import BOARD, CHILD, MAX_MOVES, MOVE, set_up
from demon_server.solver.coach import planning
from demon_server.solver.coach.digging import DIG, LOST, MAX_STEPS, STEP, best_way
from demon_server.solver.coach.evaluation import (
    MAX_SHOWN,
    PATTERNS,
    SCALE,
    UNITS,
    list_patterns,
    make_network,
)
from demon_server.solver.compiled import inner
from demon_server.solver.plan import FACES, make_layout, make_plan
from demon_server.solver.tree import ROOT

SHORTCUTS = planning.SHORTCUTS._replace(deadlock=True)
GAMES_A_ROUND = 400
#: The latest examples are kept, and each is learnt from about this many times.
KEPT, REPEATS = 400_000, 3
#: Of each search's positions, besides its way.
SAMPLED = 3
#: How much of a way's lesson comes from later searches than the next.
HINDSIGHT = 0.5
#: What is taken off the odds of a position that was not opened, since the best guess is too high.
DOUBT = SCALE // 4
EXAMPLE = np.dtype([("shown", "u2", MAX_SHOWN), ("count", "i4"), ("chance", "f4")])


@inner
def chance(odds):
    return 1 / (1 + np.exp(-odds / SCALE))


@inner
def note(plan, dig, board, step, example):
    set_up(plan, board, step.layout, step.move.waste, 0)
    example.count = list_patterns(plan, board, not step.ends, dig.sight)
    for index in range(example.count):
        example.shown[index] = dig.sight.shown[index]


@njit
def play_game(plan, layout, network, dig, steps, board, child, moves, effort, examples, made):
    """Plays a deal and adds its examples. Says whether it won, and how many have now been made."""
    set_up(plan, board, layout, 0, 0)
    ways, found = [], []
    while board.founded < FACES:
        # Winning takes more moves than reaching a reserve card.
        positions = effort if board.left else 3 * effort
        best = best_way(plan, network, dig, steps, board, child, moves, positions)
        found.append(chance(steps[best].odds) if best else 0.0)
        odds, opened = np.empty(dig.size, np.int64), []
        for at in range(ROOT, dig.size):
            odds[at] = LOST if steps[at].opened else steps[at].odds - DOUBT * (not steps[at].ends)
            if steps[at].opened:
                opened.append(at)
        for _ in range(3):
            for link in range(dig.linked - 1, -1, -1):
                before, after = dig.links[link, 0], dig.links[link, 1]
                odds[before] = max(odds[before], odds[after])
        for _ in range(min(SAMPLED, len(opened))):
            at = opened[np.random.randint(len(opened))]
            note(plan, dig, board, steps[at], examples[made % KEPT])
            examples[made % KEPT].chance = chance(odds[at])
            made += 1
        if not best:
            break
        note(plan, dig, board, steps[best], examples[made % KEPT])
        ways.append(made % KEPT)
        made += 1
    later = found[-1]
    for index in range(len(ways) - 1, -1, -1):
        examples[ways[index]].chance = later
        later = HINDSIGHT * later + (1 - HINDSIGHT) * found[index]
    return found[-1] > 0, made


@njit(fastmath=True)
def learn(weights, examples, order, rate):
    """Gradient descent on the cross-entropy. Gives the mean squared error."""
    units = weights.shape[1]
    levels, changes, errors = np.zeros(units, np.float32), np.zeros(units, np.float32), 0.0
    for number in order:
        example = examples[number]
        levels[:] = 0
        for index in range(example.count):
            for unit in range(units):
                levels[unit] += weights[example.shown[index], unit]
        odds = 0.0
        for unit in range(units):
            levels[unit] = max(levels[unit], 0) if unit else levels[unit]
            odds += levels[unit] * weights[-1, unit]
        error = example.chance - 1 / (1 + np.exp(-odds))
        errors += error * error
        for unit in range(units):
            changes[unit] = rate * error * weights[-1, unit] * (levels[unit] != 0)
            weights[-1, unit] += rate * error * levels[unit] / 8
        for index in range(example.count):
            for unit in range(units):
                weights[example.shown[index], unit] += changes[unit]
    return errors / len(order)


def first_weights(rng):
    weights = rng.normal(0, 0.01, (PATTERNS + 1, UNITS)).astype("f4")
    weights[-1] = np.resize([0.5, -0.5], UNITS)
    return weights


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out")
    parser.add_argument("rules", nargs="*", metavar="OPTION=VALUE")
    parser.add_argument("--rounds", type=int, default=100, help=f"of {GAMES_A_ROUND} games")
    parser.add_argument("--start", help="weights to go on from")
    parser.add_argument("--effort", type=int, default=80, help="positions in a search")
    parser.add_argument("--rates", type=float, nargs=2, default=(0.02, 0.002), help="first, last")
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    game = configure_solo("canfield", read_rule_words(given.rules))
    rng, dealer = np.random.default_rng(given.seed), random.Random(given.seed)
    weights = (np.load(given.start) / SCALE).astype("f4") if given.start else first_weights(rng)
    room = np.zeros(1, DIG)[0], np.zeros(MAX_STEPS, STEP), np.zeros(1, BOARD)[0]
    room += np.zeros(1, CHILD)[0], np.empty(MAX_MOVES, MOVE)
    examples, made = np.zeros(KEPT, EXAMPLE), 0
    for number, rate in enumerate(np.geomspace(*given.rates, given.rounds), 1):
        network, wins, before = make_network(np.rint(weights * SCALE)), 0, made
        for _ in range(GAMES_A_ROUND):
            position = deal(game, shuffled(game, dealer))
            plan = make_plan(position, SHORTCUTS)
            layout = make_layout(position, plan).copy()
            won, made = play_game(plan, layout, network, *room, given.effort, examples, made)
            wins += won
        order = rng.integers(min(made, KEPT), size=REPEATS * (made - before))
        error = learn(weights, examples, order, rate)
        print(f"{number}: won {wins / GAMES_A_ROUND:.1%}, error {error:.4f}", flush=True)
    np.save(given.out, np.rint(weights * SCALE).astype("i2"))


if __name__ == "__main__":
    main()
