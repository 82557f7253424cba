"""The client's copy of its table: the view, the clock, unread notices and `until`'s waiters."""

import asyncio
import time
from collections import deque
from collections.abc import AsyncIterator, Callable
from typing import Final, Literal, NotRequired, TypeAlias, TypedDict

from demon_protocol.clubs import ClubLost, ClubNotice
from demon_protocol.notices import (
    Announcement,
    Dismissed,
    Reached,
    Renamed,
    Said,
    Snapshot,
    Update,
    Waiting,
)
from demon_protocol.party import PartyNotice
from demon_protocol.patches import patched
from demon_protocol.views import View

#: About half a minute of a full table. A program that reads no notices holds no more than this.
MAX_UNREAD_NOTICES: Final = 1000


class Connected(TypedDict):
    """The library's own notice: the socket was lost, or is back with the seat."""

    type: Literal["connected"]
    connected: bool
    #: Why the server, which has been reached, cannot take the client back yet.
    reason: NotRequired[str]


Event: TypeAlias = (
    Snapshot
    | Update
    | Said
    | Reached
    | Waiting
    | Dismissed
    | Announcement
    | Renamed
    | PartyNotice
    | ClubNotice
    | ClubLost
    | Connected
)


class NotAtTable(LookupError):
    """The client has no table, or no round, for this to be about."""


class TableState:
    def __init__(self) -> None:
        self.view: View | None = None
        self.party: PartyNotice | None = None
        self.club: ClubNotice | None = None
        self._clock_offset_ms = (time.time() - time.monotonic()) * 1000
        #: The table's time, while its clock stands still.
        self._stopped_at_ms: int | None = None
        #: The server or its store is out of reach, so no time is known to be counted.
        self._cut_off = False
        self._waiters: dict[asyncio.Future[View], Callable[[View], object]] = {}
        self._unread: deque[Event] = deque(maxlen=MAX_UNREAD_NOTICES)
        self._arrived = asyncio.Event()
        self._end: Exception | None = None

    def now_ms(self) -> int:
        if self._stopped_at_ms is not None:
            return self._stopped_at_ms
        return round(time.monotonic() * 1000 + self._clock_offset_ms)

    def receive(self, event: Event) -> None:
        if event["type"] == "snapshot":
            self._clock_offset_ms = event["now"] - time.monotonic() * 1000
            self._stopped_at_ms, self._cut_off = event["now"], False
            self._show(event["view"])
        elif event["type"] == "update" and self.view is not None:
            self._show(patched(self.view, event["patch"]))
        elif event["type"] == "party":
            self.party = event
        elif event["type"] == "club":
            self.club = event
        elif event["type"] == "club_lost":
            self.club = None
        elif event["type"] == "dismissed":
            self.view = None
            self._fail_waiters(NotAtTable(event["reason"]))
        elif event["type"] == "waiting":
            self._cut_off = event["waiting"]
        elif event["type"] == "connected":
            self._cut_off = not event["connected"]
        halted = self.view is not None and self.view["table"].get("halted")
        self._stopped_at_ms = self.now_ms() if self._cut_off or halted else None
        self._unread.append(event)
        self._arrived.set()

    def close(self, error: Exception) -> None:
        self._end = error
        self._fail_waiters(error)
        self._arrived.set()

    async def until(self, predicate: Callable[[View], object]) -> View:
        if self.view is not None and predicate(self.view):
            return self.view
        if self._end is not None:
            raise self._end
        found: asyncio.Future[View] = asyncio.get_running_loop().create_future()
        self._waiters[found] = predicate
        try:
            return await found
        finally:
            del self._waiters[found]

    async def events(self) -> AsyncIterator[Event]:
        while self._unread or self._end is None:
            if self._unread:
                yield self._unread.popleft()
            else:
                self._arrived.clear()
                await self._arrived.wait()

    def _show(self, view: View) -> None:
        self.view = view
        # Every view is tested, so that a state which lasts for one update is not missed.
        for found, predicate in self._waiters.items():
            try:
                if not found.done() and predicate(view):
                    found.set_result(view)
            except Exception as error:
                found.set_exception(error)

    def _fail_waiters(self, error: Exception) -> None:
        for found in self._waiters:
            if not found.done():
                found.set_exception(error)
