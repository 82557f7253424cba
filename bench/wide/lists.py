"""Long lists: the lobby of public tables, and the leaderboard."""

import asyncio
from functools import partial
from random import Random
from typing import Final

from bench.wide.crowds import crowd
from bench.wide.measuring import STORES, WITH_FEED, Rig, heading, rig_on, row
from demon_client import Client
from demon_protocol.ranking import GetLeaderboard
from demon_server.node.batches import in_batches
from demon_server.node.listings import MAX_LISTED
from demon_server.node.profiles import player_id
from demon_server.node.ranking.leaderboard import BOARD
from demon_server.store.embedded import open_embedded
from demon_server.store.redis import open_redis
from tests.support.commands import run

TABLES: Final = (500, 5_000)
PLAYERS: Final = (10_000, 100_000)
#: Long enough for a quiet table's log to be read.
IDLE_S: Final = 6
#: By then a node reads the list from the store again.
STALE_S: Final = 1.1


async def lobby() -> None:
    columns = ("open one", "list", "list again at once", "CPU while they wait", "`admin tables`")
    heading("The lobby: ms (CPU)", "store", "tables", *columns)
    for store in (*STORES, WITH_FEED):
        for tables in TABLES:
            with rig_on(store) as rig:
                async with crowd(rig.server.url, tables) as hosts:
                    with rig.timed() as opening:
                        await in_batches(hosts, partial(Client.create, public=True))
                    await asyncio.sleep(STALE_S)
                    with rig.timed() as waiting:
                        await asyncio.sleep(IDLE_S)
                    first = await rig.usual(hosts[0].tables, pause_s=STALE_S)
                    again = await rig.usual(hosts[0].tables)
                    assert len(await hosts[0].tables()) == MAX_LISTED
                    row(
                        store,
                        tables,
                        opening.each_of(tables),
                        first,
                        again,
                        waiting.share,
                        await admin(rig),
                    )


async def admin(rig: Rig) -> float:
    store = ("--redis", rig.redis.url) if rig.redis else ("--data", rig.server.data)
    with rig.timed() as cost:
        done = await asyncio.to_thread(run, "admin", "tables", *store)
    assert done.returncode == 0, done.stderr
    return cost.wall_ms


async def leaderboard() -> None:
    heading("The leaderboard: ms (CPU)", "store", "rated players", "read it")
    for store in STORES:
        for players in PLAYERS:
            with rig_on(store) as rig:
                await rate(rig, players)
                async with Client(rig.server.url) as reader:
                    row(store, players, await rig.usual(partial(reader.request, GetLeaderboard())))


async def rate(rig: Rig, players: int) -> None:
    """Straight into the store, since so many matches would take hours."""
    rig.server.stop()
    store = await (open_redis(rig.redis.url) if rig.redis else open_embedded(rig.server.data))
    rng = Random(0)
    await in_batches(
        [player_id(str(number)) for number in range(players)],
        lambda player: store.set_score(BOARD, player, round(rng.gauss(1500, 350))),
    )
    await store.close()
    rig.server.start()
