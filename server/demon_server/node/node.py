"""A node's tables: bringing them into memory, watching over them, and letting them go."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from functools import partial
from itertools import filterfalse
from operator import attrgetter
from random import Random, SystemRandom
from typing import Any, Final, TypeAlias

from demon_protocol.refusal import Refusal
from demon_server.node.addresses import Addresses
from demon_server.node.attendance import GRACE_MS, Attendance
from demon_server.node.batches import batches, in_batches
from demon_server.node.clock import Clock
from demon_server.node.gathering import Gathering
from demon_server.node.heartbeat import BEAT_MS, Heartbeat
from demon_server.node.holdings import Holdings
from demon_server.node.listings import Lobby, publish_listing
from demon_server.node.live_table import LiveTable
from demon_server.node.metrics import Metrics
from demon_server.node.orphans import Orphans
from demon_server.node.players import Players
from demon_server.node.replays import Bookmarks
from demon_server.node.results import Outlet, file_results
from demon_server.node.settings import Settings
from demon_server.node.tidying import Chore, Tidying
from demon_server.store.interface import Store, Unavailable
from demon_server.table import events as ev
from demon_server.table import seating
from demon_server.table.timers import next_timer

log = logging.getLogger(__name__)

#: Takes a `Visitor` and their request, and returns the result for its `ok`.
Errand: TypeAlias = Callable[[Any, Any], Awaitable[object]]

#: A hint can be lost, so a quiet table's log is read this often.
POLL_MS: Final = 5000
#: Except for races under way, tables share this many reads a second, the longest unread first.
POLLS_A_SECOND: Final = 100
#: Time for one batch's reads to come back, so that no play queues behind thousands of them.
_BETWEEN_POLLS_S: Final = 0.005
#: Longer than a heartbeat, so that a dead node's seats are marked before their table is let go.
IDLE_MS: Final = 30_000
#: That means a look at every address, and each is remembered for far longer.
_FORGET_ADDRESSES_EVERY_MS: Final = 60_000


class Node:
    def __init__(self, store: Store, settings: Settings, rng: Random | None = None) -> None:
        self.store = store
        self.settings = settings
        #: Shuffles come from here, so outside a simulation it is the system's secure source.
        self.rng = rng or SystemRandom()
        self.id = self.rng.randbytes(6).hex()
        self.clock = Clock()
        self.holdings = Holdings(self.id, store, self.clock)
        self.lobby = Lobby(store, self.clock)
        self.attendance = Attendance(self.id)
        self.addresses = Addresses(settings.sockets_an_address)
        self.metrics = Metrics()
        self.tables: dict[str, LiveTable] = {}
        self.players = Players(store, self.tables, self.spawn)
        #: Features that only some servers have add to these three.
        self.errands: dict[type, Errand] = {}
        self.outlets: list[Outlet] = []
        self.chores: list[Chore] = [
            Bookmarks().save,
            self._hold,
            *([partial(file_results, self.outlets)] if settings.files_results else []),
            publish_listing,
            _snapshot,
        ]
        #: Until it is claimed, it goes to the first browser on this machine that has no token.
        self.unclaimed_token = settings.local_token
        self._gathering = Gathering()
        self._heartbeat = Heartbeat(self.id, store, self.clock)
        self._tidying = Tidying(store, self.chores, self.spawn)
        #: The tables that may name a dead node, and how many deaths all others were checked for.
        self._unchecked: dict[str, LiveTable] = {}
        self._deaths_checked = 0
        self._tasks: set[asyncio.Task[None]] = set()

    async def start(self) -> None:
        await self._heartbeat.beat()
        orphans = Orphans(self.store, self.clock, self._heartbeat, self.holdings, self.table)
        # Each has a task of its own, so that no amount of other work can stop the heartbeat.
        for duty in (self._beat, self._look_over_tables, orphans.adopt_any, self.players.watch):
            self.spawn(_keep_doing(duty, BEAT_MS))
        self.spawn(_keep_doing(self._forget_addresses, _FORGET_ADDRESSES_EVERY_MS))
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
        waiting = any(live.waiting for live in self.tables.values())
        return not (self._heartbeat.trouble or waiting)

    async def finish_chores(self) -> None:
        while self._tidying.under_way:  # noqa: ASYNC110
            await asyncio.sleep(0.01)

    def table(self, code: str) -> LiveTable:
        """It loads before it does any work. If there is no such table, its state is blank."""
        live = self.tables.get(code)
        if live is None or live.ended:
            live = LiveTable(
                code,
                self.store,
                self.clock,
                self._heartbeat,
                self._gathering,
                self.rng,
                self.metrics,
                self._changed,
                self.spawn,
            )
            self.tables[code] = live
        live.busy_at_ms = self.clock.steady_ms()
        return live

    def spawn(self, work: Coroutine[Any, Any, None]) -> None:
        """Runs it in the background, until the node stops."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def _changed(self, live: LiveTable, commit: ev.Commit | None) -> None:
        """There is no commit when the table has just been loaded."""
        if commit and not (commit.needs_hooks or live.replica.wants_snapshot):
            return
        if not live.table.code:
            return
        if commit is None:
            # A table that has just been loaded must not play on for people who cannot be there.
            self._lose_nodes(live, live.table.nodes - self._heartbeat.alive)
        self._unchecked[live.code] = live
        self.attendance.review(live)
        self._tidying.ask_for(live)

    async def _hold(self, store: Store, live: LiveTable) -> None:
        if live.code not in self.holdings:
            await live.replica.keep()
            await self.holdings.add(live.code)

    async def _beat(self) -> None:
        heartbeat = self._heartbeat
        # Only nodes that were known before the beat can be missed from its answer.
        checking, self._unchecked = self._unchecked, {}
        known = [(live, live.table.nodes) for live in checking.values() if not live.ended]
        try:
            await heartbeat.beat()
            # A heartbeat gets through even to a store that is full, and this write does not.
            await self.holdings.sign_in()
        except Unavailable as error:
            heartbeat.note_trouble(str(error))
        else:
            heartbeat.note_trouble(None)
        for live, nodes in known:
            if dead := nodes - heartbeat.alive:
                self._unchecked.setdefault(live.code, live)
                if heartbeat.settled:
                    self._lose_nodes(live, dead)
        self.metrics.tables.set(len(self.tables))
        self.metrics.waiting_tables.set(sum(bool(t.waiting) for t in self.tables.values()))
        self.metrics.unhealthy.set(bool(heartbeat.trouble))
        if heartbeat.deaths > self._deaths_checked:
            self._unchecked, self._deaths_checked = dict(self.tables), heartbeat.deaths
            await self._beat()

    def _lose_nodes(self, live: LiveTable, dead: set[str]) -> None:
        if dead and not live.waiting:
            live.note(lambda table, now: seating.lose_nodes(table, dead, now))

    async def _look_over_tables(self) -> None:
        now_ms = self.clock.steady_ms()
        quiet = [live for live in self.tables.values() if now_ms - live.confirmed_at_ms > POLL_MS]
        racing = [live for live in quiet if _is_racing(live)]
        resting = sorted(filterfalse(_is_racing, quiet), key=attrgetter("confirmed_at_ms"))
        for batch in batches(racing + resting[:POLLS_A_SECOND]):
            for live in batch:
                live.grown(None)
            await asyncio.sleep(_BETWEEN_POLLS_S)
        await in_batches(list(filter(self._is_idle, self.tables.values())), self._let_go)

    def _is_idle(self, live: LiveTable) -> bool:
        if live.ended:
            return True
        if live.audience.viewers or live.has_work or live in self._tidying.under_way:
            return False
        rested = not live.table.code or self.clock.steady_ms() - live.busy_at_ms > IDLE_MS
        return rested and next_timer(live.table) is None

    async def _let_go(self, live: LiveTable) -> None:
        if not live.ended:
            await live.replica.save_snapshot()
        if self.tables.get(live.code) is not live or not self._is_idle(live):
            return
        del self.tables[live.code]
        live.end()
        await self.store.unlisten(live.code)
        if live.code not in self.tables:
            await self.holdings.remove(live.code)

    async def _forget_addresses(self) -> None:
        self.addresses.forget_the_gone(self.clock.steady_ms())


def _is_racing(live: LiveTable) -> bool:
    return not (live.table.between_matches or live.table.patience)


async def _keep_doing(duty: Callable[[], Awaitable[None]], every_ms: int) -> None:
    while True:
        try:
            with suppress(Unavailable):  # The heartbeat reports that.
                await duty()
        except Exception:
            log.exception("A duty of the node has failed.")
        await asyncio.sleep(every_ms / 1000)


async def _snapshot(store: Store, live: LiveTable) -> None:
    if live.replica.wants_snapshot:
        await live.replica.save_snapshot()
