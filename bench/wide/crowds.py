"""Many clients of the Python library, seated at tables and playing."""

import asyncio
import gc
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Sequence
from contextlib import asynccontextmanager
from random import Random
from typing import Final

from demon_client import Client
from demon_protocol.limits import MAX_RACE_RESERVE
from demon_protocol.views import RuleValues
from demon_server.process.batches import in_batches
from tests.support.racing import play_once, playing

SEATS: Final = 4
#: The round outlasts any measurement.
LONG_ROUND: Final[RuleValues] = {"reserve": MAX_RACE_RESERVE}


@asynccontextmanager
async def crowd(url: str, count: int) -> AsyncIterator[list[Client]]:
    # Collecting earlier crowds takes seconds, which in mid-measurement would pass for the server's.
    gc.collect()
    clients = [Client(url) for _ in range(count)]
    try:
        await in_batches(clients, Client.open)
        yield clients
    finally:
        await in_batches(clients, Client.close)


async def race(clients: Sequence[Client]) -> None:
    """Returns when they are all playing, at public tables of four."""

    async def sit_down(table: Sequence[Client]) -> None:
        host, *guests = table
        code = await host.create(rules=LONG_ROUND, public=True)
        for guest in guests:
            await guest.join(code)

    await in_batches([clients[i : i + SEATS] for i in range(0, len(clients), SEATS)], sit_down)
    await in_batches(clients[::SEATS], Client.start)
    await asyncio.gather(*map(playing, clients))


async def answer_times_ms(
    clients: Iterable[Client],
    every_s: float,
    seconds: float,
    act: Callable[[Client], Awaitable[object]] = play_once,
) -> list[float]:
    """Each is timed from when it was due, so a slow answer cannot hide the delay of the next."""
    rng, started_s, times_ms = Random(0), time.perf_counter(), []

    async def keep_acting(client: Client) -> None:
        first_s = started_s + rng.uniform(0, every_s)
        for count in range(round(seconds / every_s)):
            due_s = first_s + count * every_s
            if (early_s := due_s - time.perf_counter()) > 0:
                await asyncio.sleep(early_s)
                due_s = time.perf_counter()
            await act(client)
            times_ms.append(1000 * (time.perf_counter() - due_s))

    await asyncio.gather(*map(keep_acting, clients))
    return times_ms


async def repeat(count: int, send: Callable[[], Awaitable[object]]) -> None:
    """Without waiting for each answer."""
    await in_batches(range(count), lambda _: send())
