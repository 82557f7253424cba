"""How soon a command answers, and how soon a game can be played after `racing-demon`."""

import asyncio
import re
import resource
import subprocess
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from statistics import median
from typing import Final

from playwright.async_api import Browser

from bench.wide.measuring import PATIENCE_S, RUNS, Cost, cpu_s, heading, middle, row
from tests.support.browser import chromium, visitor
from tests.support.coaching import record
from tests.support.commands import COMMAND
from tests.terminal.test_command import on_a_tty

COMMANDS: Final = ("games", "deal canfield 1", "bots --game nerts --players 4 --rounds 1 --seed 1")
RECORD_MOVES: Final = (1_000, 10_000)
ROOT: Final = Path(__file__).parents[2]
_INSTALL_S: Final = 1200


async def installed() -> None:
    await measure("racing-demon", COMMAND)


async def commands() -> None:
    heading("Other commands: ms (CPU)", "command", "time")
    for command in COMMANDS:
        row(f"`{command}`", usual_run([COMMAND, *command.split()]))
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "record.json")
        for command in ("replay", "solve"):
            for moves in RECORD_MOVES:
                await asyncio.to_thread(file.write_text, record(1, ["turn"] * moves))
                row(f"`{command}`, {moves:,} moves", usual_run([COMMAND, command, file]))
        row("`terminal`, to its menu", median(terminal_ms(folder) for _ in range(RUNS)))


def terminal_ms(data: str) -> float:
    started_s = time.perf_counter()
    with on_a_tty("--data", data) as tty:
        tty.answer("Play solo")
        return 1000 * (time.perf_counter() - started_s)


async def clone() -> None:
    with tempfile.TemporaryDirectory() as folder:
        run_quietly(["git", "clone", ROOT, folder])
        play = Path(folder, "scripts/play")
        run_quietly([play, "--help"], _INSTALL_S)
        await measure("scripts/play", play)


async def measure(name: str, program: Path) -> None:
    heading(f"Starting `{name}`: ms (CPU)", "until", "time")
    row("`--help` has answered", usual_run([program, "--help"]))
    async with chromium() as browser:
        listening, shown, dealt = zip(
            *[await start_to_play(browser, program) for _ in range(RUNS)], strict=True
        )
    row("the server listens", middle(listening))
    row("the first page shows", median(shown))
    row("a click there has dealt a solo game", median(dealt))


def usual_run(command: Sequence[str | Path]) -> Cost:
    return middle([run_quietly(command) for _ in range(RUNS)])


def run_quietly(command: Sequence[str | Path], timeout_s: float = PATIENCE_S) -> Cost:
    def children_cpu_s() -> float:
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    started_s, used_s = time.perf_counter(), children_cpu_s()
    subprocess.run(command, check=True, capture_output=True, timeout=timeout_s)
    return Cost(1000 * (time.perf_counter() - started_s), 1000 * (children_cpu_s() - used_s))


def launch(program: Path, data: str) -> subprocess.Popen[str]:
    command = [str(program), "--no-browser", "--port", "0", "--data", data]
    return subprocess.Popen(command, stdout=subprocess.PIPE, text=True)


async def start_to_play(browser: Browser, program: Path) -> tuple[Cost, float, float]:
    """The browser is open already, but has nothing in its cache. The data folder is new."""
    with tempfile.TemporaryDirectory() as data:
        async with visitor(browser) as page:
            started_s = time.perf_counter()

            def elapsed_ms() -> float:
                return 1000 * (time.perf_counter() - started_s)

            with launch(program, data) as server:
                try:
                    assert server.stdout
                    (url,) = re.findall(r"http://\S+", server.stdout.readline())
                    listening = Cost(elapsed_ms(), 1000 * cpu_s(server.pid))
                    await page.goto(url, wait_until="commit")
                    # Playwright's waits for a selector back off, and this one looks at each frame.
                    solo = "document.querySelector('a[href=\"/solo/canfield\"]')"
                    await page.wait_for_function(f"() => !!{solo}")
                    shown_ms = elapsed_ms()
                    await page.evaluate(f"{solo}.click()")
                    cards = "document.querySelector('.board[data-phase=playing] [data-card]')"
                    await page.wait_for_function(f"() => !!{cards}")
                    return listening, shown_ms, elapsed_ms()
                finally:
                    server.terminate()
