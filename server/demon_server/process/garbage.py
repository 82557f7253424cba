"""Giving back the memory of tables and connections that have gone."""

import asyncio
import gc
import time
from typing import Final

SOONEST_S: Final = 60
#: A collection stops every table, for longer the more there are. This is its share of the time.
_SHARE: Final = 0.0005


async def keep_collecting() -> None:
    """They are cycles that lived long, which a node's own thresholds would leave for hours."""
    took_s = 0.0
    while True:
        await asyncio.sleep(max(SOONEST_S, took_s / _SHARE))
        started_s = time.thread_time()
        gc.collect()
        took_s = time.thread_time() - started_s
