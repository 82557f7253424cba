"""What one request costs the server, and how long it keeps everyone else waiting."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Final, TypeAlias

from bench.wide.measuring import Rig, cpu_s
from demon_client import Client
from demon_protocol.codec import pack

Ask: TypeAlias = Callable[[], Awaitable[object]]

COLUMNS: Final = ("time", "kB", "longest hold, the first time", "later")
#: A hold can seem longer than it was by this much.
_PING_EVERY_S: Final = 0.001


async def costs(rig: Rig, bystander: Client, ask: Ask) -> list[object]:
    """The cells of `COLUMNS`. Pings cost CPU too, so holds are measured apart from the time."""
    asking = asyncio.ensure_future(ask())
    first_ms = await longest_hold_ms(rig, bystander, asking)
    later_ms = min([await longest_hold_ms(rig, bystander, ask()) for _ in range(2)])
    return [await rig.usual(ask), len(pack(asking.result())) / 1000, first_ms, later_ms]


async def longest_hold_ms(rig: Rig, bystander: Client, work: Awaitable[object]) -> float:
    """The most CPU that the node uses while a ping waits for its answer, during the work.

    On a busy machine it errs on the long side, since this process may be late to read an answer.
    """
    task, pid, longest_s = asyncio.ensure_future(work), rig.server.process.pid, 0.0
    while not task.done():
        before_s = cpu_s(pid)
        await asyncio.wait([task], timeout=_PING_EVERY_S)
        await bystander.ping()
        longest_s = max(longest_s, cpu_s(pid) - before_s)
    await task
    return 1000 * longest_s
