"""Memory over half an hour, while tables, rounds, solo games and connections come and go."""

import asyncio
import re
from contextlib import suppress
from random import Random
from typing import Final

from bench.wide.measuring import PATIENCE_S, WITH_FEED, Rig, heading, resident_mb, rig_on, row
from demon_client import Client
from demon_protocol import requests as rq
from tests.support.racing import play_round, playing
from tests.support.wire import get

MINUTES: Final = 30
REPORT_EVERY_MINUTES: Final = 3
VISIT_EVERY_S: Final = 3
#: A round that lasts longer is walked out on, which a server must also clear up after.
LONGEST_ROUND_S: Final = 20
SOLO_TURNS: Final = 5


async def race(url: str, rng: Random) -> None:
    async with Client(url, name="Ann") as ann, Client(url) as bob, Client(url) as watcher:
        code = await ann.create(rules={"reserve": 2, "rounds": 1}, bots=1, level=4, public=True)
        await bob.tables()
        await bob.join(code)
        await watcher.join(code, watch=True)
        await ann.start()
        await ann.chat("Good luck")
        await playing(bob)
        bob.reconnect()
        with suppress(TimeoutError):
            async with asyncio.timeout(LONGEST_ROUND_S):
                await asyncio.gather(play_round(ann, 0.5), play_round(bob, 0.5))
            await watcher.request(rq.GetReplay(code=code, round=1))
        if rng.random() < 0.5:
            await ann.leave()


async def solo(url: str) -> None:
    async with Client(url) as player:
        for _ in range(2):
            await player.solo(fresh=True, abandon=True)
            for _ in range(SOLO_TURNS):
                await player.turn()
            await player.undo()
        await player.export()
        await player.profile()


async def visit(rig: Rig, rng: Random) -> None:
    async with asyncio.timeout(PATIENCE_S):
        await asyncio.to_thread(get, rig.server, "/")
        await asyncio.gather(race(rig.server.url, rng), solo(rig.server.url))


def gauge(rig: Rig, name: str) -> int:
    (value,) = re.findall(rf"^demon_{name} (\d+)", get(rig.server, "/metrics")[2].decode(), re.M)
    return int(value)


def state(rig: Rig) -> str:
    return f"{resident_mb(rig.server.process.pid):.1f} ({gauge(rig, 'tables')})"


async def measure() -> None:
    title = "Soak: resident MB (tables in memory)"
    heading(title, "minute", "visits to each", "embedded", WITH_FEED)
    rng, a_report = Random(0), REPORT_EVERY_MINUTES * 60 // VISIT_EVERY_S
    with rig_on("embedded") as embedded, rig_on(WITH_FEED) as redis:
        async with asyncio.TaskGroup() as visits:
            for count in range(MINUTES * 60 // VISIT_EVERY_S + 1):
                if count % a_report == 0:
                    row(count * VISIT_EVERY_S // 60, count, state(embedded), state(redis))
                for rig in (embedded, redis):
                    visits.create_task(visit(rig, rng))
                await asyncio.sleep(VISIT_EVERY_S)
