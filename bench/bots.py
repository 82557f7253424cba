"""How strong, how quick and how cheap the bots are.

Run from the project's root: python -m bench.bots two four ladder even styles cost
"""

import argparse
import statistics
import time
from itertools import pairwise
from random import Random
from typing import get_args

from demon_protocol.limits import DEFAULT_BOT_LEVEL, MAX_BOT_LEVEL, MAX_SEATS, MAX_STYLED_LEVEL
from demon_protocol.views import BotStyle
from demon_server.bots.levels import LEVELS
from demon_server.bots.player import act
from demon_server.table.simulation import bot_rounds, bot_table, play_round
from demon_server.table.view.bot_view import bot_view, fruitless_ms
from tests.support.bots import (
    commands_a_minute,
    even_speed,
    leads,
    out_share,
    rounds,
    styled_table,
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


def styles(count: int, seed: int) -> None:
    for level in range(1, MAX_STYLED_LEVEL + 1):
        for style in get_args(BotStyle)[1:]:
            table = styled_table((level, style), (level, "plain"))
            rows = list(bot_rounds(table, count, Random(f"{seed} {level} {style}")))
            error = statistics.stdev(leads(rows)) / count**0.5
            print(
                f"{level}-{style}: {commands_a_minute(rows):.0f} commands a minute,"
                f" {out_share(rows):.1%} out,"
                f" {statistics.mean(leads(rows)):+.1f} ± {error:.1f} points on a plain bot"
            )


def cost(count: int, seed: int) -> None:
    """A decision is timed with the making of its view, and then with all that the table does."""
    for players in (2, MAX_SEATS):
        for level in (MAX_BOT_LEVEL - 1, MAX_BOT_LEVEL):
            started = time.process_time()
            rows = rounds("nerts", [level] * players, max(1, count // players), seed)
            spent_us = (time.process_time() - started) * 1e6
            commands = sum(each["commands"] for row in rows for each in row["figures"].values())
            times_us = _decision_times_us([level] * players, max(1, count // players), seed)
            print(
                f"level {level}, {players} players: {statistics.mean(times_us):.0f} µs of CPU a"
                f" decision (p99 {statistics.quantiles(times_us, n=100)[-1]:.0f},"
                f" most {max(times_us):.0f}), and {spent_us / commands:.0f} µs a command"
            )


def _decision_times_us(levels: list[int], count: int, seed: int) -> list[float]:
    table, rng, times_us = bot_table(game("nerts"), levels), Random(seed), []
    for _ in range(count):
        for commit in play_round(table, rng):
            if table.phase == "playing" and commit.at == table.seats["1"].bot_due_at:
                fruitless, started = fruitless_ms(table, "1", commit.at), time.process_time()
                act(bot_view(table, "1"), levels[0], commit.at, fruitless, rng, {})
                times_us.append((time.process_time() - started) * 1e6)
    return times_us


def _median_s(rows: list) -> float:
    return statistics.median(row["duration_ms"] for row in rows) / 1000


if __name__ == "__main__":
    parts = {part.__name__: part for part in (two, four, ladder, even, styles, cost)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="+", choices=parts)
    parser.add_argument("--rounds", type=int, default=500)
    parser.add_argument("--seed", type=int, default=9000)
    args = parser.parse_args()
    for name in args.parts:
        parts[name](args.rounds, args.seed)
