"""How many plays a second one Redis can store: our append script, driven as hard as it will go."""

import asyncio
from time import perf_counter
from typing import Final

from bench.servers.load import cpu_s, share_out_cores
from demon_server.rules.position import Step
from demon_server.store.interface import COMMIT_ID_BYTES, START, Store
from demon_server.store.redis import open_redis
from demon_server.table import events as ev
from demon_server.table.encoding import encode_commit
from demon_server.table.state import CommandId
from tests.support.redis import RedisServer

_TABLES: Final = 500
_NOW: Final = 1_800_000_000_000
_TURN: Final = ev.Commit(
    _NOW,
    [
        ev.Played("1", (Step("s", "w", 3, "flip"),), _NOW),
        ev.Answered("1", CommandId("x" * 16, 200)),
    ],
)


async def redis_ceiling(seconds: float) -> tuple[float, float]:
    """Redis's CPU microseconds and bytes of memory, for each commit."""
    data, until_s = encode_commit(_TURN), perf_counter() + seconds

    async def append(store: Store, log: str) -> int:
        head = START
        while perf_counter() < until_s:
            ((head, _),) = await store.append(log, head, b"1" * COMMIT_ID_BYTES, data)
        return head.number

    with RedisServer("auto-aof-rewrite-percentage 0") as redis:
        share_out_cores([redis.process.pid])
        store = await open_redis(redis.url)
        before_s, before_bytes = cpu_s([redis.process.pid]), redis.admin.info()["used_memory"]
        commits = sum(await asyncio.gather(*(append(store, str(log)) for log in range(_TABLES))))
        took_s = cpu_s([redis.process.pid]) - before_s
        took_bytes = redis.admin.info()["used_memory"] - before_bytes
        await store.close()
    return took_s / commits * 1e6, took_bytes / commits
