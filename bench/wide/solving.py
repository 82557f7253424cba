"""A live race while the same node's coach searches for as long as it may."""

import asyncio
from typing import Final

from bench.wide.crowds import SEATS, answer_times_ms, crowd, race
from bench.wide.measuring import Rig, cpu_s, rig_on, spread
from bench.wide.report import Rows
from demon_client import Client
from demon_protocol.coaching import CanWin
from demon_protocol.views import RuleValues
from tests.support.coaching import search_workers

ASKERS: Final = (0, 1, 10)
TABLES: Final = 10
PLAY_EVERY_S: Final = 0.5
SECONDS: Final = 5
#: For a worker to start, and to load the solver.
WARMING_S: Final = 2
#: Under these rules, this deal takes the solver seconds to decide.
HARD_RULES: Final[RuleValues] = {"moves": "runs", "gaps": "any", "wrap": "base"}
HARD_DEAL: Final = 50038


async def keep_asking(asker: Client) -> None:
    while True:
        await asker.request(CanWin())


def searched_s(rig: Rig) -> float:
    return sum(map(cpu_s, search_workers(rig.server.process.pid)))


async def until_idle(rig: Rig) -> None:
    """A first solo game has a worker compile the solver."""
    while True:
        before_s = searched_s(rig)
        await asyncio.sleep(WARMING_S)
        if searched_s(rig) == before_s:
            return


async def measure() -> Rows:
    yield "people asking", "the search workers' CPU", "answer, median", "p99"
    with rig_on("Redis") as rig:
        url = rig.server.url
        async with crowd(url, TABLES * SEATS) as players, crowd(url, max(ASKERS)) as askers:
            await race(players)
            for asker in askers:
                await asker.solo("canfield", HARD_RULES, deal=HARD_DEAL)
            await until_idle(rig)
            asking: list[asyncio.Task[None]] = []
            for count in ASKERS:
                asking += map(asyncio.create_task, map(keep_asking, askers[len(asking) : count]))
                await asyncio.sleep(WARMING_S if count else 0)
                before_s = searched_s(rig)
                times_ms = await answer_times_ms(players, PLAY_EVERY_S, SECONDS)
                yield count, f"{(searched_s(rig) - before_s) / SECONDS:.0%}", *spread(times_ms)
            for task in asking:
                assert task.cancel(), task.exception()
