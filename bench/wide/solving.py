"""A live race while the same node's coach searches for as long as it may."""

import asyncio
from typing import Final

from bench.wide.crowds import SEATS, answer_times_ms, crowd, race
from bench.wide.measuring import cpu_s, heading, rig_on, row, spread
from demon_client import Client
from demon_protocol.coaching import CanWin
from demon_protocol.views import RuleValues
from tests.support.coaching import search_workers

ASKERS: Final = (0, 1, 10)
TABLES: Final = 10
PLAY_EVERY_S: Final = 0.5
SECONDS: Final = 10
#: Under these rules, this deal takes the solver seconds to decide.
HARD_RULES: Final[RuleValues] = {"moves": "runs", "gaps": "any", "wrap": "base"}
HARD_DEAL: Final = 50038


async def keep_asking(asker: Client) -> None:
    while True:
        await asker.request(CanWin())


async def measure() -> None:
    columns = ("people asking", "the workers' CPU", "answer, median ms", "p99")
    heading(f"{TABLES} races beside the solver, on Redis", *columns)
    for count in ASKERS:
        with rig_on("Redis") as rig:
            async with crowd(rig.server.url, TABLES * SEATS + count) as clients:
                askers, players = clients[:count], clients[count:]
                await race(players)
                for asker in askers:
                    await asker.solo("canfield", HARD_RULES, deal=HARD_DEAL)
                async with asyncio.TaskGroup() as group:
                    asking = [group.create_task(keep_asking(asker)) for asker in askers]
                    times_ms = await answer_times_ms(players, PLAY_EVERY_S, SECONDS)
                    searched_s = sum(map(cpu_s, search_workers(rig.server.process.pid)))
                    for task in asking:
                        task.cancel()
                row(count, f"{searched_s / SECONDS:.0%}", *spread(times_ms))
