"""How many people are playing and searching, over all nodes, for the first page."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Final, TypeAlias

from demon_protocol.ranking import Activity, GetActivity
from demon_server.cluster.clock import Clock
from demon_server.session.session import Session

#: Every open first page keeps asking, and this makes that cost a node one count a second.
_CACHED_MS: Final = 1000

Counter: TypeAlias = Callable[[], Awaitable[int]]


class ActivityCounts:
    def __init__(self, clock: Clock, playing: Counter, searching: Counter) -> None:
        self._clock, self._playing, self._searching = clock, playing, searching
        self._counts = Activity(playing=0, searching=0)
        self._stale_at_ms = 0.0
        self._counting = asyncio.Lock()

    async def get(self, session: Session, request: GetActivity) -> Activity:
        async with self._counting:
            if self._clock.steady_ms() >= self._stale_at_ms:
                self._counts = Activity(
                    playing=await self._playing(), searching=await self._searching()
                )
                self._stale_at_ms = self._clock.steady_ms() + _CACHED_MS
            return self._counts
