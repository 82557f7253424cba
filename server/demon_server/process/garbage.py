"""Periodic garbage collection, which frees the tables and connections that have gone."""

import asyncio
import gc
import time
from typing import Final

SOONEST_S: Final = 60
#: A collection stops every table, for longer the more there are. This is its share of the time.
_SHARE: Final = 0.0005


async def keep_collecting() -> None:
    """Collects long-lived reference cycles, which the usual thresholds would leave for hours."""
    took_s = 0.0
    while True:
        await asyncio.sleep(max(SOONEST_S, took_s / _SHARE))
        started_s = time.thread_time()
        gc.collect()
        took_s = time.thread_time() - started_s
