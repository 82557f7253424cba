"""A node's tables: bringing them into memory, tidying after them, and letting them go.

No node owns a table. Each notes in the store which ones it has in memory, so that if it dies,
the others know where to mark its players away and keep the timers running.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from random import Random, SystemRandom
from typing import Any, Final, TypeAlias

from demon_protocol.refusal import Refusal
from demon_server.node.addresses import Addresses
from demon_server.node.attendance import GRACE_MS, Attendance
from demon_server.node.clock import Clock
from demon_server.node.listings import publish_listing
from demon_server.node.live_table import LiveTable
from demon_server.node.metrics import Metrics
from demon_server.node.results import file_results
from demon_server.node.settings import Settings
from demon_server.store.interface import Store, Unavailable
from demon_server.table import events as ev
from demon_server.table import seating
from demon_server.table.timers import next_timer

log = logging.getLogger(__name__)

#: Work that follows from a change in a table, and that no play waits for. It is safe to repeat.
Chore: TypeAlias = Callable[[Store, LiveTable], Awaitable[None]]
#: Takes a `Visitor` and their request, and returns the result for its `ok`.
Errand: TypeAlias = Callable[[Any, Any], Awaitable[object]]

BEAT_MS: Final = 1000
#: A node is dead once it has missed several beats.
HEARTBEAT_LASTS_MS: Final = 5000
#: A hint can be lost, so a quiet table's log is read this often.
POLL_MS: Final = 5000
#: Longer than a heartbeat, so that a dead node's seats are marked before their table is let go.
IDLE_MS: Final = 30_000
#: Dead nodes' tables are sought when a heartbeat ends, and this often in case that was missed.
_SEEK_ORPHANS_MS: Final = 60_000
_HELD: Final = "held"
_HEALTH: Final = "health"
#: Most commits are made of these, and need no chores.
_ROUTINE: Final = frozenset(
    {ev.Played, ev.Answered, ev.BotPaced, ev.Claimed, ev.Released, ev.Lost, ev.FoundUnstuck, ev.Did}
)


class Node:
    def __init__(self, store: Store, settings: Settings, rng: Random | None = None) -> None:
        self.store = store
        self.settings = settings
        #: Shuffles come from here, so outside a simulation it is the system's secure source.
        self.rng = rng or SystemRandom()
        self.id = self.rng.randbytes(6).hex()
        self.clock = Clock()
        self.attendance = Attendance(self.id, self.clock)
        self.addresses = Addresses(settings.sockets_an_address)
        self.metrics = Metrics()
        self.tables: dict[str, LiveTable] = {}
        #: Features that only some servers have add to these two.
        self.errands: dict[type, Errand] = {}
        self.chores: list[Chore] = [self._hold, file_results, publish_listing, _snapshot]
        #: Why the store cannot be used, while it cannot.
        self.trouble: str | None = None
        #: Until it is claimed, it goes to the first browser on this machine that has no token.
        self.unclaimed_token = settings.local_token
        self._alive: frozenset[str] = frozenset()
        self._well_since_ms = self.clock.steady_ms()
        self._seek_orphans_at_ms = 0.0
        self._held: set[str] = set()
        self._untidy: set[LiveTable] = set()
        self._tidying: set[LiveTable] = set()
        self._tasks: set[asyncio.Task[None]] = set()

    async def start(self) -> None:
        await self._beat()
        self.spawn(self._keep_beating())
        log.info("The node has started.", extra={"node": self.id})

    async def stop(self) -> None:
        for live in self.tables.values():
            live.end(Refusal("unavailable", "The server is restarting."))
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        with suppress(Unavailable):
            await self.store.beat(self.id, GRACE_MS)
        log.info("The node has stopped.", extra={"node": self.id})

    def is_well(self) -> bool:
        """One table can be waiting alone, when one shard of a cluster is down."""
        return not self.trouble and not any(live.waiting for live in self.tables.values())

    async def held_tables(self) -> list[tuple[str, str]]:
        """Each node, living or dead, with each table that it has in memory."""
        return [key.partition("/")[::2] for key in await self.store.index(_HELD)]

    async def finish_chores(self) -> None:
        while self._tidying:  # noqa: ASYNC110
            await asyncio.sleep(0.01)

    def table(self, code: str) -> LiveTable:
        """It loads before it does any work. If there is no such table, its state is blank."""
        live = self.tables.get(code)
        if live is None or live.ended:
            live = LiveTable(code, self.store, self.clock, self.rng, self.metrics, self._changed)
            self.tables[code] = live
        live.busy_at = self.clock.now()
        return live

    def spawn(self, work: Coroutine[Any, Any, None]) -> None:
        """Runs it in the background, until the node stops."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def _changed(self, live: LiveTable, events: ev.Events) -> None:
        if events and _ROUTINE.issuperset(map(type, events)) and not live.replica.wants_snapshot:
            return
        if not live.table.code:
            return
        if live.table.patience and not events:
            # A solo clock must not run on through a restart, so this does not wait to be sure.
            self._lose_nodes(live, live.table.nodes - self._alive, first=True)
        self.attendance.review(live)
        self._untidy.add(live)
        if live not in self._tidying:
            self._tidying.add(live)
            self.spawn(self._tidy(live))

    async def _tidy(self, live: LiveTable) -> None:
        while live in self._untidy and not live.ended:
            self._untidy.remove(live)
            for chore in self.chores:
                try:
                    await chore(self.store, live)
                except (Unavailable, Refusal):
                    self._untidy.add(live)
                    await asyncio.sleep(BEAT_MS / 1000)
                except Exception:
                    log.exception("A table's chore has failed.")
        self._untidy.discard(live)
        self._tidying.remove(live)

    async def _hold(self, store: Store, live: LiveTable) -> None:
        if live.code not in self._held:
            await store.set_in_index(_HELD, f"{self.id}/{live.code}", b"1")
            await live.replica.keep()
            self._held.add(live.code)

    async def _keep_beating(self) -> None:
        while True:
            try:
                await self._sweep()
            except Unavailable as error:
                if not self.trouble:
                    log.warning("The store cannot be used.", extra={"cause": str(error)})
                self.trouble, self._well_since_ms = str(error), self.clock.steady_ms()
            else:
                if self.trouble:
                    log.warning("The store is back.")
                self.trouble = None
            self.metrics.tables.set(len(self.tables))
            self.metrics.waiting_tables.set(sum(bool(t.waiting) for t in self.tables.values()))
            self.metrics.unhealthy.set(bool(self.trouble))
            await asyncio.sleep(BEAT_MS / 1000)

    async def _beat(self) -> None:
        asked_at_ms = self.clock.steady_ms()
        now, alive = await self.store.beat(self.id, HEARTBEAT_LASTS_MS)
        self.clock.set(now, asked_at_ms)
        if self._alive - alive:
            self._seek_orphans_at_ms = 0
        self._alive = alive

    async def _sweep(self) -> None:
        # Only nodes that were known before the beat can be missed from its answer.
        known = [(live, live.table.nodes) for live in self.tables.values()]
        await self._beat()
        # A heartbeat gets through even to a store that is full, and this write does not.
        await self.store.set_in_index(_HEALTH, "written", str(self.clock.now()).encode())
        now, steady_ms = self.clock.now(), self.clock.steady_ms()
        # After an outage or a restart, everyone gets time to come back.
        settled = steady_ms - self._well_since_ms > HEARTBEAT_LASTS_MS
        for live, nodes in known:
            if settled:
                self._lose_nodes(live, nodes - self._alive)
            if self._is_idle(live, now):
                await self._let_go(live)
            elif now - live.confirmed_at > POLL_MS:
                live.grown(None)
        if settled and steady_ms >= self._seek_orphans_at_ms:
            await self._adopt_orphans()
            self.addresses.forget_the_gone(steady_ms)
            self._seek_orphans_at_ms = steady_ms + _SEEK_ORPHANS_MS

    def _lose_nodes(self, live: LiveTable, dead: set[str], *, first: bool = False) -> None:
        if dead and not live.waiting:
            live.note(lambda table, now: seating.lose_nodes(table, dead), first=first)

    def _is_idle(self, live: LiveTable, now: int) -> bool:
        if live.ended:
            return True
        if live.audience.viewers or live.has_work or live in self._tidying:
            return False
        rested = not live.table.code or now - live.busy_at > IDLE_MS
        return rested and next_timer(live.table) is None

    async def _let_go(self, live: LiveTable) -> None:
        if not live.ended:
            await live.replica.save_snapshot()
        if self.tables.get(live.code) is not live or not self._is_idle(live, self.clock.now()):
            return
        del self.tables[live.code]
        live.end()
        await self.store.unlisten(live.code)
        if live.code in self._held and live.code not in self.tables:
            self._held.remove(live.code)
            await self.store.set_in_index(_HELD, f"{self.id}/{live.code}", None)

    async def _adopt_orphans(self) -> None:
        held = await self.held_tables()
        await self._beat()
        for node, code in held:
            if node not in self._alive:
                self.table(code)
                await self.store.set_in_index(_HELD, f"{self.id}/{code}", b"1")
                self._held.add(code)
                await self.store.set_in_index(_HELD, f"{node}/{code}", None)


async def _snapshot(store: Store, live: LiveTable) -> None:
    if live.replica.wants_snapshot:
        await live.replica.save_snapshot()
