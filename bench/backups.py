"""How a backup and a restore grow with the store, and what a backup does to a play.

Run from the project's root: python -m bench.backups
"""

import asyncio
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random

from demon_server.store.embedded import open_embedded
from demon_server.store.interface import START, Store
from demon_server.store.redis import open_redis
from tests.support.redis import RedisServer

#: Each player has a profile, a rating and some packed rounds, and one in fifty a round under way.
PLAYERS = (2_000, 20_000)
ROUNDS_A_PLAYER = 4
BATCH = 200
SETTINGS = "appendfsync always"


async def add_player(store: Store, name: str, rng: Random, playing: bool) -> None:
    await store.put(f"profile:{name}", 0, rng.randbytes(1500))
    await store.set_score("ratings", name, rng.randrange(3000))
    for number in range(ROUNDS_A_PLAYER):
        await store.replace(f"{name}/replay/{number}", rng.randbytes(8), rng.randbytes(2000))
    head = START
    for _ in range(200 * playing):
        head = (await store.append(name, head, rng.randbytes(8), rng.randbytes(60)))[0].head


async def fill(folder: Path, players: int) -> None:
    store, rng = await open_embedded(folder), Random(0)
    for playing in (True, False):
        names = [f"{number:024}" for number in range(players) if (number % 50 == 0) == playing]
        for start in range(0, len(names), BATCH):
            batch = names[start : start + BATCH]
            await asyncio.gather(*(add_player(store, name, rng, playing) for name in batch))
    await store.close()


def admin(*arguments: object) -> str:
    """Runs a command, and returns its CPU time and its greatest memory."""
    command = [sys.executable, "-m", "demon_server", "admin", *map(str, arguments)]
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, process.returncode, used = os.wait4(process.pid, 0)
    assert process.returncode == 0
    return f"{used.ru_utime + used.ru_stime:.1f} s, {used.ru_maxrss / 1024:.0f} MB"


async def with_plays(store: Store, work: asyncio.Future[object]) -> str:
    """The median and the longest time that storing a play took during the work."""
    log, head, times_ms = os.urandom(8).hex(), START, []
    while not work.done():
        start_s = time.perf_counter()
        head = (await store.append(log, head, os.urandom(8), bytes(60)))[0].head
        times_ms.append(1000 * (time.perf_counter() - start_s))
        await asyncio.sleep(0.02)
    return f"{statistics.median(times_ms):.1f} and {max(times_ms):.0f} ms"


async def back_up(store: Store, *arguments: object) -> str:
    before = await with_plays(store, asyncio.ensure_future(asyncio.sleep(3)))
    work = asyncio.ensure_future(asyncio.to_thread(admin, "backup", *arguments))
    during = await with_plays(store, work)
    await store.close()
    return f"{work.result()}; a play took {during}, against {before} before"


async def measure(scratch: Path, players: int) -> None:
    data, file = scratch / "data", scratch / "backup"
    await fill(data, players)
    backed_up = await back_up(await open_embedded(data), file, "--data", data)
    print(f"{players:,} players, {file.stat().st_size / 1e6:.0f} MB")
    print("  backup, embedded:", backed_up)
    print("  restore, embedded:", admin("restore", file, "--data", scratch / "restored"))
    with RedisServer(SETTINGS) as redis:
        print("  restore, Redis:", admin("restore", file, "--redis", redis.url))
        store = await open_redis(redis.url)
        print("  backup, Redis:", await back_up(store, file, "--redis", redis.url))


if __name__ == "__main__":
    for size in PLAYERS:
        with tempfile.TemporaryDirectory() as folder:
            asyncio.run(measure(Path(folder), size))
