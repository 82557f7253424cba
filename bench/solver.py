"""Our solver beside Solvitaire, on the same deals under the rules of the published odds.

Run from the project's root: python -m bench.solver PATH_TO_SOLVITAIRE [--deals N] [--first N]
"""

import argparse
import json
import os
import resource
import secrets
import signal
import statistics
import subprocess
import tempfile
from functools import partial
from pathlib import Path
from typing import NamedTuple

from demon_server.rules.dealing import deal, numbered_deck
from demon_server.rules.options import configure
from demon_server.rules.position import Position
from demon_server.solver import solve, warm_up

PUBLISHED = configure("canfield", {"moves": "runs", "gaps": "any", "wrap": "base"})
SECONDS = 10


class Result(NamedTuple):
    winnable: bool | None
    cpu_s: float


def deal_file(position: Position) -> str:
    def cards(pile: tuple[str, ...]) -> list[str]:
        return [card.replace("T", "10") for card in pile]

    return json.dumps(
        {
            "foundations": cards(position.foundations[0]),
            "tableau piles": [cards(position.piles[name]) for name in position.columns],
            "reserve": cards(position.piles["r"]),
            "stock": cards(position.piles["s"]),
        }
    )


def solvitaire(binary: Path, path: Path, streamliners: str, seconds: int) -> Result:
    """Its own time limit is by the wall clock, so on a busy machine a limit on CPU is fairer."""
    process = subprocess.Popen(
        [binary, "--type", "canfield", "--classify", "--streamliners", streamliners, path],
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        preexec_fn=partial(resource.setrlimit, resource.RLIMIT_CPU, (seconds, seconds)),
    )
    output = process.stdout.read()
    _, status, usage = os.wait4(process.pid, 0)
    process.wait()
    cpu_s = usage.ru_utime + usage.ru_stime
    rows = [line.split(", ") for line in output.splitlines() if line.startswith(", ")]
    if not rows:
        if os.waitstatus_to_exitcode(status) != -signal.SIGKILL:
            raise SystemExit(f"Solvitaire ended early with status {status}: {output}")
        return Result(None, min(cpu_s, seconds))
    # It is not charged for starting or tidying up, where its own clock shows that.
    verdict, search_ms = rows[0][1:3]
    return Result({"solved": True, "unsolvable": False}[verdict], min(cpu_s, int(search_ms) / 1000))


def compare(binary: Path, position: Position, path: Path) -> dict[str, Result]:
    """Its `smart-solvability` streamlines for a tenth of the time, then searches in full."""
    verdict = solve(position, SECONDS)
    path.write_text(deal_file(position))
    full = solvitaire(binary, path, "none", SECONDS)
    smart = solvitaire(binary, path, "both", SECONDS // 10)
    if not smart.winnable:
        cpu_s = smart.cpu_s + full.cpu_s
        smart = Result(full.winnable, cpu_s) if cpu_s <= SECONDS else Result(None, SECONDS)
    return {
        "ours": Result(verdict.winnable, verdict.cpu_s),
        "Solvitaire, no streamliners": full,
        "Solvitaire, smart-solvability": smart,
    }


def report(deals: list[dict[str, Result]]) -> None:
    ours = sum(results["ours"].cpu_s for results in deals)
    print("| solver | won | lost | undecided | CPU s in all | median ms | worst s | times ours |")
    print("|---|---|---|---|---|---|---|---|")
    for name in deals[0]:
        verdicts, times = zip(*(results[name] for results in deals), strict=True)
        counts = " | ".join(str(verdicts.count(verdict)) for verdict in (True, False, None))
        print(
            f"| {name} | {counts} | {sum(times):.1f} | {statistics.median(times) * 1000:.1f} "
            f"| {max(times):.2f} | {sum(times) / ours:.1f} |"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", type=Path, help="Solvitaire, built for release")
    parser.add_argument("--deals", type=int, default=500)
    parser.add_argument("--first", type=int, default=secrets.randbelow(10**12), help="or at random")
    options = parser.parse_args()
    warm_up()
    deals = []
    with tempfile.TemporaryDirectory() as folder:
        for number in range(options.first, options.first + options.deals):
            position = deal(PUBLISHED, numbered_deck(number))
            deals.append(compare(options.binary, position, Path(folder, "deal.json")))
            if {True, False} <= {result.winnable for result in deals[-1].values()}:
                raise SystemExit(f"The solvers disagree on deal {number}: {deals[-1]}")
            if len(deals) % 100 == 0 or len(deals) == options.deals:
                print(f"\nDeals {options.first} to {number}, with no disagreement:")
                report(deals)


if __name__ == "__main__":
    main()
