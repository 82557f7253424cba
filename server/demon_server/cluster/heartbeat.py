"""A node's heartbeat in the store. Each answer gives the time and the nodes that are alive."""

import asyncio
import logging
from typing import Final

from demon_server.cluster.clock import Clock
from demon_server.store.interface import Store

log = logging.getLogger(__name__)

BEAT_MS: Final = 1000
#: A node is dead once it has missed several beats.
HEARTBEAT_LASTS_MS: Final = 5000


class Heartbeat:
    def __init__(self, node: str, store: Store, clock: Clock) -> None:
        self.alive: frozenset[str] = frozenset()
        #: How many heartbeats this node has seen end.
        self.deaths = 0
        #: Why the store cannot be used, while it cannot.
        self.trouble: str | None = None
        self._node, self._store, self._clock = node, store, clock
        self._healthy_since_ms = clock.steady_ms()
        #: Beats are numbered as they are sent.
        self._last_sent = self._last_answered = 0
        self._refreshing = asyncio.Lock()

    @property
    def settled(self) -> bool:
        """Whether the other nodes have had time to come back after an outage or a restart."""
        return self._clock.steady_ms() - self._healthy_since_ms > HEARTBEAT_LASTS_MS

    async def beat(self) -> None:
        asked_at_ms = self._clock.steady_ms()
        number = self._last_sent = self._last_sent + 1
        now, alive = await self._store.beat(self._node, HEARTBEAT_LASTS_MS)
        self._clock.set(now, asked_at_ms)
        self.deaths += len(self.alive - alive)
        self.alive, self._last_answered = alive, max(number, self._last_answered)

    async def refresh(self) -> None:
        """Returns once the time and the living nodes have been read anew. Callers share a beat."""
        wanted = self._last_sent + 1
        async with self._refreshing:
            if self._last_answered < wanted:
                await self.beat()

    def note_trouble(self, trouble: str | None) -> None:
        """An outage is logged as it begins and as it ends."""
        if trouble:
            self._healthy_since_ms = self._clock.steady_ms()
            if not self.trouble:
                log.warning("The store cannot be used.", extra={"cause": trouble})
        elif self.trouble:
            log.warning("The store is back.")
        self.trouble = trouble
