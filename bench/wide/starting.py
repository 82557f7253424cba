"""How soon a command answers, and how soon a game can be played after `racing-demon`."""

import asyncio
import os
import re
import resource
import subprocess
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from statistics import median
from typing import Final
from urllib.parse import urlsplit

from playwright.async_api import Browser, Page

from bench.wide.measuring import PATIENCE_S, ROOT, RUNS, Cost, middle
from bench.wide.report import Rows
from tests.support.browser import chromium, new_page
from tests.support.coaching import record
from tests.support.commands import COMMAND
from tests.terminal.test_command import on_a_tty

COMMANDS: Final = (
    "--help",
    "games",
    "deal canfield 1",
    "bots --game nerts --players 4 --rounds 1 --seed 1",
    "bots --game nerts --players 4 --rounds 10 --seed 1",
)
RECORD_MOVES: Final = (1_000, 10_000)
_INSTALL_S: Final = 1200
STAGES: Final = (
    "the browser is told to open the page",
    "the server has loaded",
    "the first page shows",
    "a click there has dealt a solo game",
)
_SOLO: Final = "document.querySelector('a[href=\"/solo/canfield\"]')"
_CARD: Final = "document.querySelector('.board[data-phase=playing] .own[data-size]')"


def installed() -> Rows:
    return measure(COMMAND)


async def commands() -> Rows:
    yield "command", "time"
    for command in COMMANDS:
        yield f"`{command}`", usual_run([COMMAND, *command.split()])
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "record.json")
        for command in ("replay", "solve"):
            for moves in RECORD_MOVES:
                await asyncio.to_thread(file.write_text, record(1, ["turn"] * moves))
                yield f"`{command}`, {moves:,} moves", usual_run([COMMAND, command, file])
        yield "`terminal`, to its menu", median(terminal_ms(folder) for _ in range(RUNS))


def terminal_ms(data: str) -> float:
    started_s = time.perf_counter()
    with on_a_tty("--data", data) as tty:
        tty.answer("Play solo")
        return 1000 * (time.perf_counter() - started_s)


async def clone() -> Rows:
    with tempfile.TemporaryDirectory() as folder:
        run_quietly(["git", "clone", ROOT, folder])
        play = Path(folder, "scripts/play")
        run_quietly([play, "--help"], _INSTALL_S)
        async for cells in measure(play):
            yield cells


async def measure(program: Path) -> Rows:
    yield "until", "first visit", "later visit"
    async with chromium() as browser:
        first, later = zip(*[await two_visits(browser, program) for _ in range(RUNS)], strict=True)
    for index, stage in enumerate(STAGES):
        yield stage, *(median(times_ms[index] for times_ms in runs) for runs in (first, later))


def usual_run(command: Sequence[str | Path]) -> Cost:
    return middle([run_quietly(command) for _ in range(RUNS)])


def run_quietly(command: Sequence[str | Path], timeout_s: float = PATIENCE_S) -> Cost:
    def children_cpu_s() -> float:
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    started_s, used_s = time.perf_counter(), children_cpu_s()
    subprocess.run(command, check=True, capture_output=True, timeout=timeout_s)
    return Cost(1000 * (time.perf_counter() - started_s), 1000 * (children_cpu_s() - used_s))


async def two_visits(browser: Browser, program: Path) -> tuple[list[float], list[float]]:
    """The browser is open already. At first it has nothing in its cache, and the folder is new."""
    with tempfile.TemporaryDirectory() as data:
        async with new_page(browser) as page:
            first = await start_to_play(page, [str(program), "--data", data, "--port", "0"])
            port = str(urlsplit(page.url).port)
            await page.goto("about:blank")
            return first, await start_to_play(page, [str(program), "--data", data, "--port", port])


async def start_to_play(page: Page, command: Sequence[str]) -> list[float]:
    """The time until each of the `STAGES`."""
    started_s, times_ms = time.perf_counter(), []

    def reached() -> None:
        times_ms.append(1000 * (time.perf_counter() - started_s))

    # In place of the user's browser, `echo` says when the page is to be opened.
    server = await asyncio.create_subprocess_exec(
        *command, stdout=subprocess.PIPE, env=os.environ | {"BROWSER": "echo %s"}
    )
    assert server.stdout
    try:
        (url,) = re.findall(r"http://\S+", (await server.stdout.readline()).decode())
        reached()
        opening = asyncio.create_task(page.goto(url, wait_until="commit"))
        await server.stdout.readline()
        reached()
        await opening
        # Playwright's waits for a selector back off, and this one looks at each frame.
        await page.wait_for_function(f"() => !!{_SOLO}")
        reached()
        await page.evaluate(f"{_SOLO}.click()")
        await page.wait_for_function(f"() => !!{_CARD}")
        reached()
    finally:
        server.terminate()
        await server.wait()
    return times_ms
