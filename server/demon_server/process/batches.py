"""Splits work on thousands of tables into batches, so that plays can run in between."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator, Sequence
from typing import Final, TypeVar

#: A batch shares its round trips to the store, and takes a few milliseconds of the event loop.
_BATCH: Final = 50

Item = TypeVar("Item")
Result = TypeVar("Result")


def batches(items: Sequence[Item]) -> Iterator[Sequence[Item]]:
    return (items[start : start + _BATCH] for start in range(0, len(items), _BATCH))


async def in_batches(
    items: Sequence[Item], work: Callable[[Item], Awaitable[Result]]
) -> list[Result]:
    results: list[Result] = []
    for batch in batches(items):
        results += await asyncio.gather(*map(work, batch))
    return results
