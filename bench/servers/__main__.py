"""Racing Demon, Colyseus and boardgame.io under the same load, taking turns.

Run from the project's root, on Linux, with redis-server and Node 22: python -m bench.servers
docs/operate/performance.md has the method.
"""

import argparse
import os
import platform
import resource
import subprocess
import sys
from collections.abc import Iterator
from fnmatch import fnmatchcase
from pathlib import Path

import uvloop

from bench.servers import comparison, report
from bench.servers.ceiling import redis_ceiling
from bench.servers.demon import Demon
from bench.servers.load import CORES, Contender, Work, measure
from bench.servers.toys import FOLDER, Boardgame, Colyseus, StoringColyseus, Toy


def plan(table_counts: list[int]) -> Iterator[tuple[Contender, Work]]:
    usual = Work(250)
    for work in map(Work, table_counts):
        yield Demon(), work
        if work.tables <= usual.tables:
            yield Demon(embedded=True), work
        yield from ((StoringColyseus(mode), work) for mode in ("messages", "held"))
        yield from ((Colyseus(mode), work) for mode in ("messages", "held", "patches"))
        if work.tables <= usual.tables:
            yield from ((Boardgame(mode), work) for mode in ("states", "deltas"))
    for work in (Work(80, seats=12), Work(1, spectators=200), Work(1000, seats=1)):
        # A solo game has no rivals, and so no writes to hold.
        modes = ("messages",) if work.seats == 1 else ("messages", "held")
        yield Demon(), work
        yield from ((peer(mode), work) for peer in (StoringColyseus, Colyseus) for mode in modes)
    yield Demon(), usual._replace(cursors=True)
    yield Demon(synced=True), usual
    for tables in table_counts:
        if tables >= 2 * usual.tables:
            yield Demon(workers=2), Work(tables)
            yield Demon(nodes=2, proxied=True), Work(tables)
    yield Demon(nodes=2), usual
    yield Demon(nodes=4), usual


def chosen(options: argparse.Namespace) -> dict[Work, list[Contender]]:
    """The contenders for each piece of work that the options ask for."""
    contenders: dict[Work, list[Contender]] = {}
    for contender, work in plan(options.tables):
        title = f"{report.describe(work)} | {contender.name} |"
        named = any(fnmatchcase(title, f"{start}*") for start in options.only or [""])
        left_out = (options.no_peers and isinstance(contender, Toy)) or (
            options.compared and contender.name not in comparison.COMPARED
        )
        if named and not left_out:
            contenders.setdefault(work, []).append(contender)
    return contenders


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.servers", description=__doc__)
    parser.add_argument("--tables", type=int, nargs="+", default=[10, 250, 500, 1000])
    parser.add_argument("--seconds", type=float, default=6, help="measured in each run")
    parser.add_argument("--runs", type=int, default=3, help="a row is the median of this many")
    parser.add_argument(
        "--only",
        action="append",
        metavar="TEXT",
        help="run the rows that start with this, such as '1000 of 4' or '*SQLite'; may be repeated",
    )
    parser.add_argument("--compared", action="store_true", help="run only what the ratios need")
    parser.add_argument("--no-peers", action="store_true", help="needs no Node")
    parser.add_argument("--chart", type=Path, help="write an SVG of the rows for 250 tables")
    options = parser.parse_args()
    if options.runs < 1:
        parser.error("--runs must be at least 1")
    if not (contenders := chosen(options)):
        parser.error("no row matches those options")
    if not options.no_peers and not (FOLDER / "node_modules").exists():
        subprocess.run(["npm", "ci", "--no-audit", "--no-fund"], cwd=FOLDER, check=True)
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    os.sched_setaffinity(0, CORES[:1])

    version = [sys.executable, "-m", "demon_server", "--version"]
    print(subprocess.run(version, stdout=subprocess.PIPE, text=True, check=True).stdout, end="")
    print(f"Python {platform.python_version()}, {len(CORES)} cores, load {os.getloadavg()[0]:.1f}")
    print(f"Each figure is the median of {options.runs} runs of {options.seconds:g} s.\n")
    print(report.HEADING, flush=True)
    results = []
    for work, rivals in contenders.items():
        # They take turns, so that a slow minute on this machine falls on all of them.
        turns = [
            [uvloop.run(measure(contender, work, options.seconds)) for contender in rivals]
            for _ in range(options.runs)
        ]
        for runs in zip(*turns, strict=True):
            results.append(comparison.median_of(runs))
            print(report.row(results[-1]), flush=True)
    print(f"\n{comparison.ratios(results)}")
    for line in comparison.pairs_against_one(results):
        print(f"\n{line}")
    if not (options.only or options.compared):
        cpu_us, size = uvloop.run(redis_ceiling(options.seconds))
        print(f"\nRedis flat out: {cpu_us:.1f} CPU µs and {size:.0f} bytes a commit")
    print(f"Foundation plays: {results[0].founding_share:.0%} of the first row's commands")
    if options.chart:
        alone = [
            each
            for each in results
            if not (each.fault or each.contender.endswith(("nodes", "always")))
        ]
        options.chart.write_text(report.chart([each for each in alone if each.work == Work(250)]))


main()
