"""Long lists: the lobby of public tables, and the leaderboard."""

import asyncio
from contextlib import AsyncExitStack
from functools import partial
from random import Random
from typing import Final

from bench.wide.crowds import crowd
from bench.wide.measuring import STORES, WITH_FEED, Rig, rig_on
from bench.wide.report import Rows
from demon_client import Client
from demon_protocol.ranking import GetLeaderboard
from demon_server.features.lobby.listings import MAX_LISTED
from demon_server.features.ratings.leaderboard import BOARD
from demon_server.process.batches import in_batches
from demon_server.profiles import player_id
from demon_server.store.interface import Store
from tests.support.commands import run

TABLES: Final = (500, 5_000)
PLAYERS: Final = (10_000, 100_000)
_RATED_AT_ONCE: Final = 2_000
#: Each client pings once in this time.
IDLE_S: Final = 5
#: By then a node reads the list from the store again.
STALE_S: Final = 1.02


async def lobby() -> Rows:
    columns = ("open one", "list", "list again at once", "CPU while they wait", "`admin tables`")
    yield "store", "tables", *columns
    for store in ("embedded", WITH_FEED):
        async with AsyncExitStack() as stack:
            rig, opened = stack.enter_context(rig_on(store)), 0
            for tables in TABLES:
                hosts = await stack.enter_async_context(crowd(rig.server.url, tables - opened))
                with rig.timed() as opening:
                    await in_batches(hosts, partial(Client.create, public=True))
                opened = tables
                first = await rig.usual(hosts[0].tables, pause_s=STALE_S)
                again = await rig.usual(hosts[0].tables)
                assert len(await hosts[0].tables()) == MAX_LISTED
                with rig.timed() as waiting:
                    await asyncio.sleep(IDLE_S)
                each = opening.each_of(len(hosts))
                yield store, tables, each, first, again, waiting.share, await admin(rig)


async def admin(rig: Rig) -> float:
    store = ("--redis", rig.redis.url) if rig.redis else ("--data", rig.server.data)
    with rig.timed() as cost:
        done = await asyncio.to_thread(run, "admin", "tables", *store)
    assert done.returncode == 0, done.stderr
    return cost.wall_ms


async def leaderboard() -> Rows:
    yield "store", "rated players", "read it"
    for store in STORES:
        for players in PLAYERS:
            with rig_on(store) as rig:
                async with rig.filling() as stored:
                    await rate(stored, players)
                async with Client(rig.server.url) as reader:
                    yield store, players, await rig.usual(partial(reader.request, GetLeaderboard()))


async def rate(store: Store, players: int) -> None:
    rng = Random(0)
    for start in range(0, players, _RATED_AT_ONCE):
        ids = (player_id(str(start + number)) for number in range(_RATED_AT_ONCE))
        await asyncio.gather(*(store.set_score(BOARD, i, round(rng.gauss(1500, 350))) for i in ids))
