"""A node's background tasks, which all end when it stops."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from typing import Any

from demon_server.store.interface import Unavailable

log = logging.getLogger(__name__)


class Tasks:
    def __init__(self) -> None:
        self._running: set[asyncio.Task[None]] = set()

    def spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._running.discard)

    def repeat(self, step: Callable[[], Awaitable[None]], every_ms: int) -> None:
        """Runs the step again and again, whatever it raises, with this pause in between."""

        async def run() -> None:
            while True:
                try:
                    with suppress(Unavailable):  # The heartbeat reports that.
                        await step()
                except Exception:
                    log.exception("A background task has failed.")
                await asyncio.sleep(every_ms / 1000)

        self.spawn(run())

    async def cancel_all(self) -> None:
        for task in self._running:
            task.cancel()
        await asyncio.gather(*self._running, return_exceptions=True)
