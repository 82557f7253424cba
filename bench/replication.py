"""What waiting for a replica adds to storing a play, with both servers on deploy/redis.conf.

Run from the project's root: python -m bench.replication
"""

import asyncio
import statistics
import time
from pathlib import Path
from random import Random

from demon_server.store.interface import START, Store
from demon_server.store.redis import open_redis
from tests.support.redis import HOST, RedisServer

SETTINGS = f"include {Path(__file__).parents[1] / 'deploy/redis.conf'}"
TABLES = (10, 500)
PLAYS_A_TABLE_A_SECOND = 8
PLAY = bytes(60)
#: The two ways take turns, so that other work on the machine falls on both.
TURNS, TURN_S = 5, 1.0


async def play(store: Store, rng: Random, times_s: list[float]) -> None:
    log, head, end_s = rng.randbytes(8).hex(), START, time.perf_counter() + TURN_S
    while True:
        await asyncio.sleep(rng.uniform(0, 2 / PLAYS_A_TABLE_A_SECOND))
        if (start_s := time.perf_counter()) > end_s:
            return
        (entry,) = await store.append(log, head, rng.randbytes(8), PLAY)
        times_s.append(time.perf_counter() - start_s)
        head = entry.head


def cpu_s(primary: RedisServer) -> float:
    """This process's and the primary's."""
    used = primary.admin.info("cpu")
    return time.process_time() + used["used_cpu_sys"] + used["used_cpu_user"]


async def measure(primary: RedisServer, tables: int, rng: Random) -> None:
    stores = [await open_redis(f"{primary.url}?replicas={replicas}") for replicas in (0, 1)]
    times_s: list[list[float]] = [[], []]
    used_s = [0.0, 0.0]
    for replicas in (0, 1) * TURNS:
        before_s = cpu_s(primary)
        await asyncio.gather(
            *(play(stores[replicas], rng, times_s[replicas]) for _ in range(tables))
        )
        used_s[replicas] += cpu_s(primary) - before_s
    for replicas, store in enumerate(stores):
        await store.close()
        cuts_ms = [1000 * cut for cut in statistics.quantiles(times_s[replicas], n=100)]
        cpu_us = 1e6 * used_s[replicas] / len(times_s[replicas])
        print(f"| {tables} | {replicas} | {cuts_ms[49]:.1f} | {cuts_ms[98]:.1f} | {cpu_us:.0f} |")


async def main() -> None:
    print("| Tables | Replicas waited for | Median, ms | 99th percentile, ms | CPU a play, µs |")
    print("|---|---|---|---|---|")
    with (
        RedisServer(SETTINGS) as primary,
        RedisServer(SETTINGS, f"replicaof {HOST} {primary.port}"),
    ):
        primary.wait_for_replica()
        for tables in TABLES:
            await measure(primary, tables, Random(tables))


if __name__ == "__main__":
    asyncio.run(main())
