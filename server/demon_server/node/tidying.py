"""Doing the chores of each table that has changed: in order, and again after any failure."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any, Final, TypeAlias

from demon_protocol.refusal import Refusal
from demon_server.node.live_table import LiveTable
from demon_server.store.interface import Store, Unavailable

log = logging.getLogger(__name__)

#: Work that follows from a change in a table, and that no play waits for. It is safe to repeat.
Chore: TypeAlias = Callable[[Store, LiveTable], Awaitable[None]]

#: No play waits for a chore, so it need not crowd a store that is in trouble.
_RETRY_S: Final = 1


class Tidying:
    def __init__(
        self, store: Store, chores: list[Chore], spawn: Callable[[Coroutine[Any, Any, None]], None]
    ) -> None:
        #: The tables whose chores are being done.
        self.under_way: set[LiveTable] = set()
        self._store, self._chores, self._spawn = store, chores, spawn
        self._untidy: set[LiveTable] = set()

    def ask_for(self, live: LiveTable) -> None:
        self._untidy.add(live)
        if live not in self.under_way:
            self.under_way.add(live)
            self._spawn(self._tidy(live))

    async def _tidy(self, live: LiveTable) -> None:
        while live in self._untidy and not live.ended:
            self._untidy.remove(live)
            for chore in self._chores:
                try:
                    await chore(self._store, live)
                except (Unavailable, Refusal):
                    self._untidy.add(live)
                    await asyncio.sleep(_RETRY_S)
                except Exception:
                    log.exception("A table's chore has failed.")
        self._untidy.discard(live)
        self.under_way.remove(live)
