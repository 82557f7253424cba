"""Racing Demon, Colyseus and boardgame.io under the same load, one after another.

Run from the project's root, on Linux, with redis-server and Node 22: python -m bench.servers
docs/operate/performance.md has the method.
"""

import argparse
import os
import platform
import resource
import subprocess
from collections.abc import Iterator
from pathlib import Path

import uvloop

from bench.servers import report
from bench.servers.ceiling import redis_ceiling
from bench.servers.demon import Demon
from bench.servers.load import CORES, Contender, Work, measure
from bench.servers.toys import FOLDER, Boardgame, Colyseus, Toy


def plan(table_counts: list[int]) -> Iterator[tuple[Contender, Work]]:
    usual = Work(250)
    for work in map(Work, table_counts):
        yield Demon(), work
        if work.tables <= usual.tables:
            yield Demon(embedded=True), work
        yield from ((Colyseus(mode), work) for mode in ("messages", "patches", "held"))
        if work.tables <= usual.tables:
            yield from ((Boardgame(mode), work) for mode in ("states", "deltas"))
    for work in (Work(80, seats=12), Work(1, spectators=200), Work(1000, seats=1)):
        yield Demon(), work
        yield Colyseus("messages"), work
    yield Demon(), usual._replace(cursors=True)
    yield Demon(synced=True), usual
    yield Demon(nodes=2), usual
    yield Demon(nodes=4), usual


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.servers", description=__doc__)
    parser.add_argument("--tables", type=int, nargs="+", default=[10, 250, 500, 1000])
    parser.add_argument("--seconds", type=float, default=6, help="measured in each run")
    parser.add_argument("--only", default="", help="run the rows that start with this text")
    parser.add_argument("--no-peers", action="store_true", help="needs no Node")
    parser.add_argument("--chart", type=Path, help="write an SVG of the rows for 250 tables")
    options = parser.parse_args()
    if not options.no_peers and not (FOLDER / "node_modules").exists():
        subprocess.run(["npm", "ci", "--no-audit", "--no-fund"], cwd=FOLDER, check=True)
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    os.sched_setaffinity(0, CORES[:1])

    print(f"Python {platform.python_version()}, {len(CORES)} cores, load {os.getloadavg()[0]:.1f}")
    print(report.HEADING, flush=True)
    results = []
    for contender, work in plan(options.tables):
        wanted = f"{report.describe(work)} | {contender.name}".startswith(options.only)
        if wanted and not (options.no_peers and isinstance(contender, Toy)):
            results.append(uvloop.run(measure(contender, work, options.seconds)))
            print(report.row(results[-1]), flush=True)
    if not options.only:
        cpu_us, size = uvloop.run(redis_ceiling(options.seconds))
        print(f"\nRedis flat out: {cpu_us:.1f} CPU µs and {size:.0f} bytes a commit")
    if results:
        print(f"Foundation plays: {results[0].founding_share:.0%} of the first row's commands")
    if options.chart:
        alone = [
            each
            for each in results
            if not (each.fault or each.contender.endswith(("nodes", "always")))
        ]
        options.chart.write_text(report.chart([each for each in alone if each.work == Work(250)]))


main()
