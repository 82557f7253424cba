"""Splits work on thousands of items into batches, so that plays can run in between."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Iterator, Sequence
from typing import Final, TypeVar

#: A batch shares its round trips to the store, and takes a few milliseconds of the event loop.
_BATCH: Final = 50

Item = TypeVar("Item")
Result = TypeVar("Result")


def batches(items: Sequence[Item], size: int = _BATCH) -> Iterator[Sequence[Item]]:
    return (items[start : start + size] for start in range(0, len(items), size))


async def in_batches(
    items: Sequence[Item], work: Callable[[Item], Awaitable[Result]], size: int = _BATCH
) -> list[Result]:
    results: list[Result] = []
    for batch in batches(items, size):
        results += await asyncio.gather(*map(work, batch))
    return results


async def list_in_batches(items: Iterable[Item]) -> list[Item]:
    """As `list`, for a generator that takes long to work through."""
    found: list[Item] = []
    for item in items:
        found.append(item)
        if len(found) % _BATCH == 0:
            await asyncio.sleep(0)
    return found
