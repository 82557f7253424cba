"""Batches a busy node's commits, since a trip to the store costs as much as several plays."""

import asyncio
from collections.abc import Callable
from typing import Final

from demon_server.process.load import Load

#: The longest wait, which is half a frame. A play ranks by its arrival, before this wait.
BATCH_S: Final = 0.008


class CommitBatcher:
    """Starts the work of many tables together, so that it shares one trip."""

    def __init__(self, load: Load) -> None:
        self._load = load
        self._loop = asyncio.get_running_loop()
        self._waiting: list[Callable[[], None]] = []
        self._next_at_s = 0.0

    def join(self, begin: Callable[[], None]) -> None:
        """Calls `begin` now if the node is quiet, and else with the next batch."""
        self._waiting.append(begin)
        if len(self._waiting) > 1:
            return
        if (wait_s := self._next_at_s - self._loop.time()) > 0:
            self._loop.call_later(wait_s, self._run_batch)
        else:
            self._run_batch()

    def _run_batch(self) -> None:
        waiting, self._waiting = self._waiting, []
        self._next_at_s = self._loop.time() + BATCH_S * self._load.level
        for begin in waiting:
            begin()
