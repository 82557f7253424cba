"""How soon a command answers, and how soon a game can be played after `racing-demon`."""

import os
import re
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from statistics import median
from typing import Final

from playwright.async_api import Browser

from bench.wide.measuring import PATIENCE_S, RUNS, Cost, cpu_s, heading, middle, row
from tests.support.browser import chromium, visitor

COMMANDS: Final = ("--help", "games", "deal canfield 1")
ROOT: Final = Path(__file__).parents[2]
#: As on a user's machine, Python keeps what it has compiled.
_ENVIRONMENT: Final = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}
_INSTALL_S: Final = 1200


async def installed() -> None:
    await measure("racing-demon", Path(sys.executable).with_name("racing-demon"))


async def clone() -> None:
    with tempfile.TemporaryDirectory() as folder:
        run_quietly(["git", "clone", ROOT, folder])
        play = Path(folder, "scripts/play")
        run_quietly([play, "--help"], _INSTALL_S)
        await measure("scripts/play", play)


async def measure(name: str, program: Path) -> None:
    heading(f"Starting `{name}`: ms (CPU)", "until", "time")
    for command in COMMANDS:
        costs = [run_quietly([program, *command.split()]) for _ in range(RUNS)]
        row(f"`{command}` has answered", middle(costs))
    async with chromium() as browser:
        listening, shown, dealt = zip(
            *[await start_to_play(browser, program) for _ in range(RUNS)], strict=True
        )
    row("the server listens", middle(listening))
    row("the first page shows", median(shown))
    row("a click there has dealt a solo game", median(dealt))


def run_quietly(command: Sequence[str | Path], timeout_s: float = PATIENCE_S) -> Cost:
    def children_cpu_s() -> float:
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    started_s, used_s = time.perf_counter(), children_cpu_s()
    subprocess.run(command, env=_ENVIRONMENT, check=True, capture_output=True, timeout=timeout_s)
    return Cost(1000 * (time.perf_counter() - started_s), 1000 * (children_cpu_s() - used_s))


def launch(program: Path, data: str) -> subprocess.Popen[str]:
    command = [str(program), "--no-browser", "--port", "0", "--data", data]
    return subprocess.Popen(command, env=_ENVIRONMENT, stdout=subprocess.PIPE, text=True)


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
