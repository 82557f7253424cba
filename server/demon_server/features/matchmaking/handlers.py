"""Quick match on one node: the players who seek a match, its polls of the pool, and their tables.

A seeker stays in the pool only while their client keeps asking, and takes their seat with an
ordinary `join`. So nobody who has gone is dealt in, and a search survives the death of its node.
"""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from math import inf
from typing import Final

from demon_protocol import ranking as rq
from demon_protocol.refusal import Refusal
from demon_server.cluster.clock import Clock
from demon_server.features.matchmaking.pool import (
    Booking,
    Line,
    Pool,
    Ticket,
    called,
    count_seekers,
    match_up,
)
from demon_server.features.ratings import careers
from demon_server.live.codes import new_code
from demon_server.live.registry import Registry
from demon_server.process.tasks import Tasks
from demon_server.session.session import Session
from demon_server.store.documents import Documents
from demon_server.store.interface import Store, Unavailable
from demon_server.table.events import Events
from demon_server.table.race import rated
from demon_server.table.seating import NO_PROGRAMS
from demon_server.table.state import Table

OFFER_BOTS_MS: Final = 10_000
#: The pause between a node's polls of the pool, which it makes only while it has seekers.
POLL_S: Final = 0.25
#: How long `quick_match` waits for news. The client's other requests wait behind it.
HOLD_S: Final = 1.0
#: A client that has not asked for this long has gone, though its socket may look open.
LAPSE_MS: Final = 3000
#: With no poll of the pool for this long, nobody can be found, and waiting stops counting.
_STALL_MS: Final = 2000

_POOLS: Final = Documents("pool", Pool)


@dataclass(slots=True)
class _Seeker:
    rating: int
    past_table: str | None
    #: On the matchmaker's clock, and on the node's steady one.
    since_ms: float
    asked_at_ms: float
    busy: bool = False
    #: When they last asked without being busy, on the steady clock.
    ready_at_ms: float = -inf
    booking: Booking | None = None
    booked: asyncio.Event = field(default_factory=asyncio.Event)


class Matchmaker:
    def __init__(
        self, node: str, store: Store, clock: Clock, registry: Registry, tasks: Tasks
    ) -> None:
        self._node, self._store, self._clock = node, store, clock
        self._registry, self._tasks = registry, tasks
        self._seekers: dict[Session, _Seeker] = {}
        #: The sessions that will call `_forget` when they close.
        self._known: set[Session] = set()
        self._waiting = 0
        self._called: set[str] = set()
        self._matching = False
        #: The steady time of the last poll of the pool, and the matchmaker's own clock then.
        self._polled_at_ms = self._searched_ms = 0.0

    async def search(self, session: Session, request: rq.QuickMatch) -> rq.Search:
        if session.program:
            raise Refusal("locked", NO_PROGRAMS)
        seeker = self._seekers.get(session)
        if seeker is None:
            await session.identify(session.player)
            session.may_open_table()
            career = await careers.read_career(self._store, session.player)
            if career.table and await self._awaits(career.table, session.player):
                return rq.Search(waited_ms=0, others=0, offer_bots=False, code=career.table)
            seeker = self._enter(session, career)
        seeker.asked_at_ms, seeker.busy = self._clock.steady_ms(), bool(request.busy)
        if not request.busy:  # A busy player's plays would wait behind the request.
            seeker.ready_at_ms = seeker.asked_at_ms
            with suppress(TimeoutError):
                await asyncio.wait_for(seeker.booked.wait(), HOLD_S)
        waited_ms = self._waited_ms(seeker)
        search = rq.Search(
            waited_ms=waited_ms,
            others=max(0, self._waiting - 1),
            offer_bots=waited_ms >= OFFER_BOTS_MS,
        )
        if self._since_poll_ms() > _STALL_MS:
            search.update({"stalled": True, "others": 0, "offer_bots": False})
        elif session.player in self._called:
            search["called"] = True
        if booking := seeker.booking:
            if await self._awaits(booking.code, session.player, booking):
                await careers.note_table(self._store, session.player, booking.code)
                self._seekers.pop(session, None)
                search["code"] = booking.code
            else:
                seeker.past_table, seeker.booking = booking.code, None
                seeker.booked.clear()
        return search

    async def stop(self, session: Session, request: rq.StopSearch) -> None:
        self._seekers.pop(session, None)

    async def count_seekers(self) -> int:
        return count_seekers(await _POOLS.read(self._store, rated.GAME.name), self._clock.now())

    def _enter(self, session: Session, career: careers.Career) -> _Seeker:
        if not self._matching:
            self._matching = True
            self._note_poll()
            self._tasks.spawn(self._keep_matching())
        steady_ms = self._clock.steady_ms()
        seeker = _Seeker(career.skill.rating, career.table, self._now_ms(), steady_ms)
        self._seekers[session] = seeker
        if session not in self._known:
            self._known.add(session)
            session.on_close.append(self._forget)
        return seeker

    def _now_ms(self) -> float:
        """The matchmaker's clock. It never jumps, and stands still while the store is down."""
        return self._searched_ms + min(self._since_poll_ms(), _STALL_MS)

    def _since_poll_ms(self) -> float:
        return self._clock.steady_ms() - self._polled_at_ms

    def _note_poll(self) -> None:
        self._searched_ms, self._polled_at_ms = self._now_ms(), self._clock.steady_ms()

    def _waited_ms(self, seeker: _Seeker) -> int:
        return int(self._now_ms() - seeker.since_ms)

    def _forget(self, session: Session) -> None:
        self._known.discard(session)
        self._seekers.pop(session, None)

    async def _awaits(self, code: str, player: str, booking: Booking | None = None) -> bool:
        """Whether the table keeps a seat for the player. The first with a booking opens it."""

        def open_if_booked(table: Table, now: int) -> Events:
            return rated.open_table(code, booking.players) if booking and not table.code else []

        live = self._registry.table(code)
        await live.perform(open_if_booked)
        return rated.awaits(live.table, player)

    async def _keep_matching(self) -> None:
        """Polls while there are seekers. The last poll takes this node's line out of the pool."""
        try:
            while True:
                seekers = self._still_seeking()
                with suppress(Unavailable):
                    await self._poll(seekers)
                if not seekers and not self._seekers:
                    return
                await asyncio.sleep(POLL_S)
        finally:
            self._matching = False

    def _still_seeking(self) -> list[tuple[Session, _Seeker]]:
        """The seekers with no booking. One who has had a booking must not get a second."""
        now_ms = self._clock.steady_ms()
        for session, seeker in list(self._seekers.items()):
            if now_ms - seeker.asked_at_ms > LAPSE_MS:
                del self._seekers[session]
        return [(by, seeker) for by, seeker in self._seekers.items() if not seeker.booking]

    async def _poll(self, seekers: list[tuple[Session, _Seeker]]) -> None:
        """Writes this node's seekers to the pool, on the store's clock, and reads any bookings."""
        now = self._clock.now()
        tickets = {
            by.player: Ticket(
                each.rating,
                now - self._waited_ms(each),
                each.past_table,
                by.blocked,
                by.round_trip_ms,
                each.busy,
            )
            # A player with two tabs is ready if either is.
            for by, each in sorted(seekers, key=lambda pair: not pair[1].busy)
        }
        update = partial(
            match_up,
            node=self._node,
            own=Line(now, tickets),
            new_code=partial(new_code, self._registry.rng),
        )
        pool = await _POOLS.change(self._store, rated.GAME.name, update)
        self._note_poll()
        self._waiting, self._called = len(pool.waiting), called(pool, now)
        for by, seeker in seekers:
            booking = pool.bookings.get(by.player)
            # Another node may have booked a player in the moment before they became busy.
            ready = not seeker.busy or self._clock.steady_ms() - seeker.ready_at_ms < LAPSE_MS
            if booking and ready and booking.code != seeker.past_table:
                seeker.booking = booking
                seeker.booked.set()
