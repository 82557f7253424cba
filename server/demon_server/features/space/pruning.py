"""Drops the oldest replays and unused race tables, for their age, their budget, or lack of room.

Any number of nodes may do so at once. Nothing that is not listed as droppable is ever touched.
"""

import asyncio
from typing import Final

from demon_server.live.packing import droppable_from_s, is_rounds_log
from demon_server.store import droppable
from demon_server.store.droppable import Droppable
from demon_server.store.interface import Store
from demon_server.table.encoding import decode_snapshot
from demon_server.table.packing.rounds import split_snapshot

#: The rest of the store's limit is room for the games under way, and for a sudden crowd.
FULLEST_SHARE: Final = 0.8
#: Dropping this many logs takes either store about a millisecond.
_DROPPED_AT_ONCE: Final = 12


async def prune(store: Store, now_ms: int, age_ms: int | None, budget_bytes: int | None) -> int:
    """Returns about how many bytes it has freed. It makes room even with no age and no budget."""
    freed_bytes = 0
    while True:
        totals, fullness = await droppable.totals(store), await store.fullness()
        excess_bytes = 0 if budget_bytes is None else totals.size_bytes - budget_bytes
        if fullness.limit_bytes:
            allowed_bytes = int(fullness.limit_bytes * FULLEST_SHARE)
            excess_bytes = max(excess_bytes, fullness.used_bytes - allowed_bytes)
        batch = []
        for each in await droppable.oldest(store, _DROPPED_AT_ONCE):
            each_age_ms = now_ms - each.at_s * 1000
            is_too_old = age_ms is not None and each_age_ms > age_ms
            if not (is_too_old or (excess_bytes > 0 and each_age_ms >= 0)):
                break
            batch.append(each)
            excess_bytes -= each.size_bytes
        if not batch:
            return freed_bytes
        until_s = max((each.at_s for each in batch if is_rounds_log(each.log)), default=-1)
        if until_s > totals.dropped_until_s:
            await droppable.note_dropped(store, until_s)
        freed_bytes += sum(await asyncio.gather(*(_drop(store, each) for each in batch)))


async def _drop(store: Store, listed: Droppable) -> int:
    freed_bytes = 0
    if is_rounds_log(listed.log):
        await store.expire(listed.log, 0)
        freed_bytes = listed.size_bytes
    elif stored := await store.snapshot(listed.log):
        # A table may have been used since it was listed. It is listed again when it next rests.
        table = decode_snapshot(split_snapshot(stored.data)[0])
        if droppable_from_s(table) == listed.at_s:
            await store.drop(listed.log, stored.head)
            freed_bytes = listed.size_bytes
    await droppable.remove(store, listed.log)
    return freed_bytes
