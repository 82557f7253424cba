"""Runs the hooks of each table that has changed, in order, and again after any failure."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from typing import Final, TypeAlias

from demon_protocol.refusal import Refusal
from demon_server.live.live_table import LiveTable
from demon_server.process.tasks import Tasks
from demon_server.store.interface import Unavailable

log = logging.getLogger(__name__)

#: Work that follows from a change in a table, and that no play waits for. It is safe to repeat.
Hook: TypeAlias = Callable[[LiveTable], Awaitable[None]]

#: No play waits for a hook, so it can give a failing store time to recover.
_RETRY_S: Final = 1


class AfterCommit:
    def __init__(self, hooks: Sequence[Hook], tasks: Tasks) -> None:
        #: The tables whose hooks are running.
        self.under_way: set[LiveTable] = set()
        self._hooks, self._tasks = hooks, tasks
        self._pending: set[LiveTable] = set()

    def schedule(self, live: LiveTable) -> None:
        self._pending.add(live)
        if live not in self.under_way:
            self.under_way.add(live)
            self._tasks.spawn(self._run(live))

    async def _run(self, live: LiveTable) -> None:
        while live in self._pending and not live.ended:
            self._pending.remove(live)
            for hook in self._hooks:
                try:
                    await hook(live)
                except (Unavailable, Refusal):
                    self._pending.add(live)
                    await asyncio.sleep(_RETRY_S)
                except Exception:
                    log.exception("A table's hook has failed.")
        self._pending.discard(live)
        self.under_way.remove(live)
