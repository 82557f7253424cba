"""How the leaderboard, filing a match and the quick-match pool grow with their size.

Run from the project's root: python -m bench.ranking
"""

import asyncio
import statistics
import tempfile
import time
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path
from random import Random

from demon_server.features.matchmaking.pool import Line, Pool, Ticket, match_up
from demon_server.features.ratings.leaderboard import BOARD, read_leaderboard
from demon_server.profiles import player_id
from demon_server.store.documents import Documents
from demon_server.store.embedded import open_embedded
from demon_server.store.interface import Store
from demon_server.store.redis import open_redis
from tests.support.matches import count, id_of, result
from tests.support.redis import RedisServer

PLAYERS = (1_000, 10_000, 100_000)
#: One player in a hundred is looking for a match.
PLAYERS_A_SEEKER = 100
BATCH = 1000
RUNS = 101


async def median_ms(call: Callable[[], Awaitable[object]]) -> str:
    times_s = []
    for _ in range(RUNS):
        start_s = time.perf_counter()
        await call()
        times_s.append(time.perf_counter() - start_s)
    return f"{1000 * statistics.median(times_s):.1f}"


async def measure(name: str, store: Store) -> None:
    rng, pools, filled = Random(0), Documents("pool", Pool), 0

    def rating() -> int:
        return round(rng.gauss(1500, 350))

    def file_match() -> Awaitable[None]:
        return count(store, result(ann=100, bob=60, cy=30, last=0))

    def take_turn(turn: Callable[[Pool], Pool]) -> Awaitable[Pool]:
        """In a new pool each time, so that every seeker is still to be seated."""
        return pools.change(store, rng.randbytes(8).hex(), turn)

    for players in PLAYERS:
        for start in range(filled, players, BATCH):
            batch = [player_id(str(number)) for number in range(start, start + BATCH)]
            await asyncio.gather(*(store.set_score(BOARD, each, rating()) for each in batch))
        filled, seekers = players, players // PLAYERS_A_SEEKER
        line = Line(0, {player_id(str(number)): Ticket(rating(), 0) for number in range(seekers)})
        turn = partial(match_up, node="node", own=line, new_code=lambda: "TABLE2")
        calls = [
            file_match,
            partial(read_leaderboard, store, id_of("last")),
            partial(take_turn, turn),
        ]
        figures = " | ".join([await median_ms(call) for call in calls])
        print(f"| {name} | {players:,} | {seekers:,} | {figures} |", flush=True)
    await store.close()


async def main() -> None:
    print(f"Milliseconds, the median of {RUNS}:\n")
    print("| store | rated players | seekers | file a match | leaderboard | turn at the pool |")
    print("|---|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        await measure("embedded", await open_embedded(Path(folder)))
    with RedisServer() as redis:
        await measure("Redis", await open_redis(redis.url))


if __name__ == "__main__":
    asyncio.run(main())
