"""How many moves a second `racing-demon replay` checks, and in how much memory.

Run from the project's root: python -m bench.replay
"""

import subprocess
import sys
import tempfile
from pathlib import Path

from demon_server.rules.moves import TURN
from demon_server.rules.records import write_record
from tests.support.commands import COMMAND
from tests.support.layouts import SOLO_GAMES, random_record

DEALS_A_GAME = 20
MOST_MOVES_A_DEAL = 150
COPIES = (1, 10, 100)
RUNS = 3

# A child's peak memory starts from its parent's, so a process smaller than this one starts it.
METER = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
usage = resource.getrusage(resource.RUSAGE_CHILDREN)
print(usage.ru_utime + usage.ru_stime, usage.ru_maxrss)
"""


def replay(path: Path) -> tuple[float, float]:
    """The whole command's CPU seconds, start-up included, and its peak memory in MiB."""
    metered = [sys.executable, "-S", "-c", METER, COMMAND, "replay", "--json", path]
    cpu_s, peak = map(float, subprocess.check_output(metered).split())
    return cpu_s, peak / (2**20 if sys.platform == "darwin" else 2**10)


def main() -> None:
    records = [
        random_record(name, number, MOST_MOVES_A_DEAL)
        for name in SOLO_GAMES
        for number in range(DEALS_A_GAME)
    ]
    moves = sum(len(record.moves) for record in records)
    turns = sum(record.moves.count(TURN) for record in records)
    text = "".join(write_record(record) + "\n" for record in records)
    print(f"{turns / moves:.0%} of the moves are turns. The median of {RUNS} runs:\n")
    print("| records | moves | CPU s | moves a second | peak MiB |\n|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "records.jsonl")
        for copies in COPIES:
            path.write_text(text * copies)
            cpu_s, peak_mib = sorted(replay(path) for _ in range(RUNS))[RUNS // 2]
            print(
                f"| {len(records) * copies:,} | {moves * copies:,} | {cpu_s:.2f} "
                f"| {round(moves * copies / cpu_s, -3):,.0f} | {peak_mib:.1f} |"
            )


if __name__ == "__main__":
    main()
