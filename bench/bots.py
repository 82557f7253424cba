"""How strong, how quick and how cheap the bots are.

Run from the project's root: python -m bench.bots two four ladder even cost
"""

import argparse
import statistics
import time
from itertools import pairwise
from random import Random

from demon_protocol.limits import DEFAULT_BOT_LEVEL, MAX_BOT_LEVEL
from demon_server.arena.sights import bot_view_of
from demon_server.bots.levels import LEVELS
from demon_server.bots.player import act
from demon_server.table.simulation import bot_table, play_round
from tests.support.bots import (
    commands_a_minute,
    even_speed,
    leads,
    out_share,
    rounds,
    seat_view,
    win_share,
)
from tests.support.layouts import game


def two(count: int, seed: int) -> None:
    _endings(2, count, seed)


def four(count: int, seed: int) -> None:
    _endings(4, count, seed)


def _endings(players: int, count: int, seed: int) -> None:
    for level in range(DEFAULT_BOT_LEVEL, MAX_BOT_LEVEL + 1):
        rows = rounds("nerts", [level] * players, count, seed + 10 * level + players)
        print(
            f"level {level}, {players} players: {commands_a_minute(rows):.0f} commands a minute,"
            f" {out_share(rows):.1%} out, median {_median_s(rows):.0f} s"
        )


def ladder(count: int, seed: int) -> None:
    for lower, upper in pairwise(LEVELS):
        rows = rounds("nerts", [upper, lower], count, seed + upper)
        error = statistics.stdev(leads(rows)) / count**0.5
        print(
            f"{upper} outscores {lower} in {win_share(rows):.1%},"
            f" by {statistics.mean(leads(rows)):.1f} ± {error:.1f} points"
        )


def even(count: int, seed: int) -> None:
    print("With every level at the default level's speed:")
    with even_speed():
        ladder(count, seed)


def cost(count: int, seed: int) -> None:
    """A decision is timed on its own, and then as part of all that the table does for it."""
    table, rng = bot_table(game("nerts"), [3] * 4), Random(seed)
    views = [(bot_view_of(seat_view(table, "1")), table.now) for _ in play_round(table, rng)]
    started = time.process_time()
    for view, now in views * 20:
        act(view, 3, now, 0, rng, {})
    print(f"a decision: {(time.process_time() - started) / len(views) / 20 * 1e6:.0f} µs of CPU")
    started = time.process_time()
    rows = rounds("nerts", [3] * 4, count, seed)
    commands = sum(figures["commands"] for row in rows for figures in row["figures"].values())
    print(f"a command at the table: {(time.process_time() - started) / commands * 1e6:.0f} µs")


def _median_s(rows: list) -> float:
    return statistics.median(row["duration_ms"] for row in rows) / 1000


if __name__ == "__main__":
    parts = {part.__name__: part for part in (two, four, ladder, even, cost)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="+", choices=parts)
    parser.add_argument("--rounds", type=int, default=500)
    parser.add_argument("--seed", type=int, default=9000)
    args = parser.parse_args()
    for name in args.parts:
        parts[name](args.rounds, args.seed)
