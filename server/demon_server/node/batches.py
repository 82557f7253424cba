"""Work on thousands of tables, in steps between which plays get their turn."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import Final, TypeVar

#: A batch shares its round trips to the store, and takes a few milliseconds of the event loop.
_BATCH: Final = 50

Item = TypeVar("Item")
Result = TypeVar("Result")


async def in_batches(
    items: Sequence[Item], work: Callable[[Item], Awaitable[Result]]
) -> list[Result]:
    results: list[Result] = []
    for start in range(0, len(items), _BATCH):
        results += await asyncio.gather(*map(work, items[start : start + _BATCH]))
    return results
