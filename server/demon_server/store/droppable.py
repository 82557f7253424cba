"""The logs that may be dropped to make room, oldest first, with the space that they take.

They are the members of one board. A score holds both a log's time and its size, so that the list
and its total change in one step.
"""

from collections.abc import Sequence
from typing import Final, NamedTuple

from demon_server.store.interface import SIZES, TOTAL, Store

_BOARD: Final = "droppable"
#: The member whose time is that of the newest log that has been dropped. It has no size.
_DROPPED: Final = " dropped"
#: Scores count down from this time, so that the oldest are the top scores. Redis keeps 53 bits.
_LAST_S: Final = 2**32 - 1
#: What a store spends on a log besides its data: its keys, and its place on the board.
_OVERHEAD_BYTES: Final = 350


class Droppable(NamedTuple):
    log: str
    #: Its age counts from this time, on the store's clock. Until then it may not be dropped.
    at_s: int
    size_bytes: int


class Totals(NamedTuple):
    size_bytes: int
    #: Logs up to this time have been dropped.
    dropped_until_s: int


async def add(store: Store, log: str, at_s: int, data_bytes: int) -> None:
    size_bytes = min(data_bytes + _OVERHEAD_BYTES, SIZES - 1)
    await store.set_sized_score(_BOARD, log, _score(at_s) + size_bytes)


async def remove(store: Store, log: str) -> None:
    await store.set_sized_score(_BOARD, log, None)


async def find(store: Store, logs: Sequence[str]) -> list[str]:
    """Those of these logs that are listed."""
    scores = await store.scores(_BOARD, logs)
    return [log for log, score in zip(logs, scores, strict=True) if score is not None]


async def oldest(store: Store, count: int) -> list[Droppable]:
    scores = await store.top_scores(_BOARD, count)
    return [
        Droppable(log, _time_s(score), score % SIZES)
        for log, score in scores.items()
        if log not in (TOTAL, _DROPPED)
    ]


async def totals(store: Store) -> Totals:
    size_bytes, dropped = await store.scores(_BOARD, [TOTAL, _DROPPED])
    return Totals(size_bytes or 0, _time_s(dropped) if dropped else -1)


async def note_dropped(store: Store, until_s: int) -> None:
    await store.set_sized_score(_BOARD, _DROPPED, _score(until_s))


def _score(at_s: int) -> int:
    return (_LAST_S - at_s) * SIZES


def _time_s(score: int) -> int:
    return _LAST_S - score // SIZES
