"""What a finished match and a solo game take in each store, and what packing and expiry cost."""

import asyncio
import time
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Final

from bench.storage.recorded import BulkMatch, RecordedMatch
from demon_client import Client
from demon_server.app import serving
from demon_server.features.replays.reading import read_replay
from demon_server.live.codes import new_code
from demon_server.live.snapshots import Snapshots
from demon_server.rules.records import write_record
from demon_server.settings import Settings
from demon_server.store.embedded import open_embedded
from demon_server.store.interface import START, Store
from demon_server.store.redis import open_redis
from tests.support.layouts import random_record
from tests.support.logs import fill, surveyed
from tests.support.matches import count, id_of, result
from tests.support.played_matches import store_log
from tests.support.redis import RedisServer
from tests.support.servers import listen

#: Of everything that a store keeps of a finished match, even of one round. A third of so short a
#: match is the unused part of SQLite's pages.
MOST_BYTES_A_COMMAND: Final = 16
SEEDS: Final = range(1, 5)
COPIES: Final = 5
HISTORY_MATCHES: Final = 200


async def redis_bytes(store: Store) -> int:
    """By `MEMORY USAGE`, which leaves out Redis's own tables of keys: some 100 bytes a key."""
    items = await surveyed(store)
    return sum(item.size_bytes + 100 for item in items)


async def embedded_bytes(store: Store) -> int:
    return (await store.fullness()).used_bytes


async def match_bytes(matches: list[RecordedMatch]) -> list[float]:
    """For one match, on Redis and in the embedded store."""
    sizes = []
    with RedisServer() as redis, TemporaryDirectory() as folder:
        stores = await open_redis(redis.url), await open_embedded(Path(folder))
        for store, used in zip(stores, (redis_bytes, embedded_bytes), strict=True):
            before = await used(store)
            for number, match in enumerate(matches * COPIES):
                await match.store(store, f"{number:06}")
            sizes.append((await used(store) - before) / len(matches) / COPIES)
            await store.close()
    return sizes


async def history_bytes() -> float:
    """For one match, in the histories of four players who always meet new rivals."""
    rng = Random(0)
    with RedisServer() as redis:
        store = await open_redis(redis.url)
        for number in range(HISTORY_MATCHES):
            totals = {
                name: rng.randrange(120) for name in ("ann", *(f"{x}{number}" for x in "abc"))
            }
            opened_at = 1_800_000_000_000 + rng.randrange(10**9)
            fields = {"id": f"{new_code(rng)}.{opened_at}.14", "ended_at": opened_at + 654_321}
            await count(store, result(**totals, **fields))
        size = sum(item.size_bytes for item in await surveyed(store) if id_of("ann") in item.name)
        await store.close()
    return 4 * size / HISTORY_MATCHES


async def solo_bytes(moves: int) -> int:
    """Of a record of random moves that is imported, once its table has been put away."""
    record = write_record(random_record("canfield", 1, moves))
    with RedisServer() as redis:
        store = await open_redis(redis.url)
        async with serving(store, Settings()) as node:
            async with Client(f"http://127.0.0.1:{await listen(node)}") as player:
                code = await player.solo(record=record)
                await player.leave()
            await Snapshots(node.id, store, node.tasks, 0).save_at_rest(node.registry.table(code))
            return sum(item.size_bytes for item in await surveyed(store) if item.name == code)


async def packing_costs() -> str:
    with RedisServer() as redis:
        store = await open_redis(redis.url)
        bulk = BulkMatch(SEEDS[0], redis)
        await bulk.store(store, "PACKED")
        started_s = time.process_time()
        await bulk.append(store, "PUSHED", 0, len(bulk.log))
        pushed_s = time.process_time()
        await bulk.store(store, "SECOND")
        packing_s = (time.process_time() - pushed_s) - (pushed_s - started_s)
        costs = [packing_s * 1e6 / bulk.commands]
        for round_id in (1, bulk.rounds - 2):
            started_s = time.process_time()
            await read_replay(store, "PACKED", round_id, lambda: None)
            costs.append((time.process_time() - started_s) * 1000)
        await store.close()
    pack_us, early_ms, late_ms = costs
    return (
        f"{pack_us:.0f} µs a command to pack, and {early_ms:.0f} to {late_ms:.0f} ms for a replay"
    )


async def longest_wait_during_expiry_ms(match: RecordedMatch) -> float:
    """Of one table's appends to the embedded store, while 50 unpacked matches expire at once."""
    with TemporaryDirectory() as folder:
        store = await open_embedded(Path(folder))
        codes = [f"{number:06}" for number in range(50)]
        for code in codes:
            await store_log(store, code, match.log)
        await asyncio.gather(*(store.expire(code, 1) for code in codes))
        head, longest_s = START, 0.0
        while any(await asyncio.gather(*(store.read(code, START) for code in codes[::10]))):
            started_s = time.process_time()
            head = (await fill(store, "playing", 1, head))[0].head
            longest_s = max(longest_s, time.process_time() - started_s)
        await store.close()
    return longest_s * 1000


async def report() -> list[str]:
    """Prints the figures, and returns the claims that are false."""
    faults = []
    whole = [RecordedMatch(seed) for seed in SEEDS]
    kinds = {
        "four players, to 100": whole,
        "four players, one round": [RecordedMatch(seed, 4, {"rounds": 1}) for seed in SEEDS],
    }
    for kind, matches in kinds.items():
        commands = sum(match.commands for match in matches) / len(matches)
        minutes = sum(match.minutes for match in matches) / len(matches)
        print(f"A match of {kind}: {commands:,.0f} commands in {minutes:.1f} minutes")
        for store, size in zip(("Redis", "embedded"), await match_bytes(matches), strict=True):
            print(f"  {store}: {size / 1000:.1f} KB, or {size / commands:.1f} bytes a command")
            if size / commands > MOST_BYTES_A_COMMAND:
                faults.append(f"A match takes over {MOST_BYTES_A_COMMAND} bytes a command.")
    print(f"Its four players' histories, on Redis: {await history_bytes() / 1000:.1f} KB")
    for moves in (100, 20_000):
        print(f"A solo game of {moves:,} moves, on Redis: {await solo_bytes(moves) / 1000:.1f} KB")
    print(f"CPU time: {await packing_costs()}")
    waited_ms = await longest_wait_during_expiry_ms(whole[0])
    print(f"The most CPU time that a play waited for expiry: {waited_ms:.0f} ms")
    return faults
