"""What every item shares: servers on either store, and their costs."""

import asyncio
import re
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Sequence
from contextlib import ExitStack, asynccontextmanager, contextmanager
from dataclasses import dataclass
from pathlib import Path
from statistics import median, quantiles
from typing import Final

from demon_server.store.embedded import open_embedded
from demon_server.store.interface import Store
from demon_server.store.redis import open_redis
from tests.support.mosquitto import Mosquitto
from tests.support.redis import RedisServer
from tests.support.servers import GameServer

ROOT: Final = Path(__file__).parents[2]
STORES: Final = ("embedded", "Redis")
WITH_FEED: Final = "Redis and MQTT"
#: No wait in a benchmark is endless.
PATIENCE_S: Final = 120
#: Whatever can be repeated is reported as the median of this many.
RUNS: Final = 5
#: For an item that asks far faster than anyone may.
UNLIMITED: Final = ("--messages-a-second", "1000000")


def cpu_s(pid: int) -> float:
    """Linux gives each process a CPU clock, which is finer than the ticks in /proc."""
    return time.clock_gettime(~pid << 3 | 2)


def resident_mb(pid: int) -> float:
    (kb,) = re.findall(r"VmRSS:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())
    return int(kb) / 1024


@dataclass
class Cost:
    wall_ms: float = 0
    cpu_ms: float = 0

    def each_of(self, count: int) -> "Cost":
        return Cost(self.wall_ms / count, self.cpu_ms / count)

    @property
    def share(self) -> str:
        """Of one core."""
        return f"{self.cpu_ms / self.wall_ms:.0%}"


@dataclass
class Rig:
    """A `racing-demon serve` process, with any Redis, whose CPU counts too, and any broker."""

    server: GameServer
    redis: RedisServer | None
    broker: Mosquitto | None

    def cpu_s(self) -> float:
        return sum(cpu_s(each.process.pid) for each in (self.server, self.redis) if each)

    @contextmanager
    def timed(self) -> Iterator[Cost]:
        """The cost is filled in when the block ends."""
        cost, started_s, used_s = Cost(), time.perf_counter(), self.cpu_s()
        yield cost
        cost.wall_ms = 1000 * (time.perf_counter() - started_s)
        cost.cpu_ms = 1000 * (self.cpu_s() - used_s)

    async def usual(self, ask: Callable[[], Awaitable[object]], pause_s: float = 0) -> Cost:
        costs = []
        for _ in range(RUNS):
            await asyncio.sleep(pause_s)
            with self.timed() as cost:
                await ask()
            costs.append(cost)
        return middle(costs)

    def restart(self) -> None:
        self.server.stop()
        self.server.start()

    @asynccontextmanager
    async def filling(self) -> AsyncIterator[Store]:
        """Stops the server while its store is filled with what would take weeks to play."""
        self.server.stop()
        store = await (
            open_redis(self.redis.url) if self.redis else open_embedded(self.server.data)
        )
        try:
            yield store
        finally:
            await store.close()
        self.server.start()


@contextmanager
def rig_on(store: str, *arguments: str) -> Iterator[Rig]:
    with ExitStack() as stack:
        redis = stack.enter_context(RedisServer()) if store != "embedded" else None
        broker = stack.enter_context(Mosquitto()) if store == WITH_FEED else None
        feed = ("--mqtt", broker.url) if broker else ()
        server = stack.enter_context(GameServer(*arguments, *feed, redis=redis and redis.url))
        yield Rig(server, redis, broker)


def spread(times_ms: Sequence[float]) -> tuple[float, float]:
    """The median and the 99th percentile."""
    cuts = quantiles(times_ms, n=100, method="inclusive")
    return cuts[49], cuts[98]


def middle(costs: Sequence[Cost]) -> Cost:
    return Cost(median(c.wall_ms for c in costs), median(c.cpu_ms for c in costs))
