"""A server on a Redis with a small `maxmemory`, to which many times that much is played.

Real clients play match after match on the server, which has the default settings and does all the
pruning. Meanwhile this process stores recorded matches, as many busy nodes would.
"""

import asyncio
import time
from collections import Counter
from dataclasses import dataclass, field
from itertools import count, cycle
from random import Random
from statistics import median
from typing import Final

from bench.storage.recorded import BulkMatch
from demon_client import Client
from demon_protocol import requests as rq
from demon_protocol.ranking import GetHistory
from demon_server.features.ratings.careers import count_all, read_career
from demon_server.features.ratings.handlers import count_match
from demon_server.features.replays.reading import read_replay
from demon_server.settings import MEGABYTE
from demon_server.store import droppable
from demon_server.store.interface import Store
from demon_server.store.redis import open_redis
from tests.support.matches import id_of, result
from tests.support.racing import play_round
from tests.support.redis import RedisServer
from tests.support.servers import GameServer

RECORDINGS: Final = 3
PLAYERS: Final = [f"player{number}" for number in range(40)]
#: About what a match takes once it is packed.
MATCH_BYTES: Final = 32_000
#: The store is never filled from empty faster than this, as no real one is.
FASTEST_FILL_S: Final = 30
#: Memory is level if it stays between these shares of the limit, once pruning has begun.
LEVEL: Final = (0.7, 0.95)


@dataclass
class Outcome:
    matches: int = 0
    commands: int = 0
    unpacked_bytes: int = 0
    real_matches: int = 0
    #: Of the limit, after each match since pruning began.
    shares: list[float] = field(default_factory=list)
    #: The claims that turned out false.
    faults: list[str] = field(default_factory=list)

    def check(self, holds: object, fault: str) -> None:
        if not holds:
            self.faults.append(fault)


async def soak(megabytes: float, fills: float) -> Outcome:
    """Plays until the packed matches alone would have filled the store `fills` times."""
    limit, outcome = int(megabytes * MEGABYTE), Outcome()
    with RedisServer(f"maxmemory {limit}") as redis, GameServer(redis=redis.url) as server:
        store = await open_redis(redis.url)
        try:
            recordings = [BulkMatch(seed, redis) for seed in range(1, RECORDINGS + 1)]
            storing = asyncio.create_task(_store_matches(store, recordings, limit, fills, outcome))
            await _play_for_real(server.url, storing, outcome)
            await storing
        finally:
            await store.close()
        refused = redis.admin.info("errorstats").get("errorstat_OOM")
    outcome.check(not refused, "Redis refused a write, so a table may have waited.")
    shares = outcome.shares or [0]
    outcome.check(LEVEL[0] < min(shares) <= max(shares) < LEVEL[1], "Memory was not level.")
    return outcome


async def _store_matches(
    store: Store, recordings: list[BulkMatch], limit: int, fills: float, outcome: Outcome
) -> None:
    rng, played, won = Random(0), Counter[str](), Counter[str]()
    for number, match in zip(range(int(fills * limit / MATCH_BYTES)), cycle(recordings)):
        due_s = time.monotonic() + FASTEST_FILL_S * MATCH_BYTES / limit
        code, four = f"{number:06}", rng.sample(PLAYERS, 4)
        await match.store(store, code)
        totals = dict(zip(four, (100, 70, 40, 10), strict=True))
        await count_match(store, result(**totals, ended_at=int(time.time() * 1000)))
        played.update(four)
        won[four[0]] += 1
        outcome.matches += 1
        outcome.commands += match.commands
        outcome.unpacked_bytes += sum(map(len, match.items))
        if (await droppable.totals(store)).dropped_until_s > 0:
            outcome.shares.append((await store.fullness()).share)
        await asyncio.sleep(due_s - time.monotonic())
    for name in PLAYERS:
        career = await read_career(store, id_of(name))
        true = (played[name], won[name])
        is_whole = (
            (career.played, career.won) == true == await count_all(store, id_of(name), career)
        )
        outcome.check(is_whole, f"The rating or history of {name} is not whole.")
    first, last = [await read_replay(store, each, 1, lambda: None) for each in ("000000", code)]
    outcome.check(last and not first, "The oldest replays were not the ones to go.")


async def _play_for_real(url: str, storing: asyncio.Task[None], outcome: Outcome) -> None:
    async with Client(url) as ann, Client(url) as bob:
        code = await ann.create(rules={"reserve": 2, "rounds": 1})
        await bob.join(code)
        for round_id in count(1):
            await ann.start()
            await asyncio.gather(play_round(ann, 0.1), play_round(bob, 0.1))
            await bob.request(rq.GetReplay(code=code, round=round_id))
            # A tie takes another round.
            outcome.real_matches += ann.view["table"]["phase"] == "finished"
            if storing.done() and outcome.real_matches:
                break
        history = await ann.request(GetHistory())
        outcome.check(history["all_played"] == outcome.real_matches, "A real history is not whole.")


async def report(megabytes: float, fills: float) -> list[str]:
    """Prints the figures, and returns the claims that are false."""
    outcome = await soak(megabytes, fills)
    times = outcome.unpacked_bytes / MEGABYTE / megabytes
    print(
        f"{outcome.matches:,} recorded matches ({outcome.commands:,} commands, {times:.0f} times "
        f"the limit before packing), and {outcome.real_matches} played by clients"
    )
    if shares := outcome.shares:
        print(
            f"Since pruning began, memory was {min(shares):.0%} to {max(shares):.0%} of "
            f"{megabytes:g} MB, and usually {median(shares):.0%}"
        )
    return outcome.faults
