"""The tables that a node has in memory: it loads them, watches over them, and unloads them."""

import asyncio
from collections.abc import Sequence
from functools import partial
from itertools import filterfalse
from operator import attrgetter
from random import Random
from typing import Final

from demon_protocol.phrase import Phrase
from demon_protocol.refusal import Refusal
from demon_server.cluster.clock import Clock
from demon_server.cluster.heartbeat import Heartbeat
from demon_server.cluster.loaded_tables import LoadedTables
from demon_server.cluster.routing import route_of
from demon_server.live.after_commit import AfterCommit, Hook
from demon_server.live.commit_batcher import CommitBatcher
from demon_server.live.live_table import LiveTable
from demon_server.live.presence import Presence
from demon_server.live.snapshots import Snapshots
from demon_server.process.batches import batches, in_batches
from demon_server.process.load import Load
from demon_server.process.metrics import Metrics
from demon_server.process.tasks import Tasks
from demon_server.store.interface import Store, Unavailable
from demon_server.table import events as ev
from demon_server.table import seating
from demon_server.table.timers import next_timer

#: Word of another node's commit can be lost, so a quiet table's log is read this often.
POLL_MS: Final = 5000
#: Except for races under way, tables share this many reads a second, the longest unread first.
POLLS_A_SECOND: Final = 100
#: Time for one batch's reads to come back, so that no play queues behind thousands of them.
_BETWEEN_POLLS_S: Final = 0.005
#: Longer than a heartbeat, so that a dead node's seats are marked before their table is let go.
IDLE_MS: Final = 30_000
#: A table whose people are all on other nodes is left to those, once unwanted here for this long.
#: That is longer than a poll, by which a club keeps looking at all its tables.
_FOLLOWED_MS: Final = POLL_MS + 2000


class Registry:
    def __init__(
        self,
        node: str,
        store: Store,
        clock: Clock,
        heartbeat: Heartbeat,
        loaded_tables: LoadedTables,
        rng: Random,
        metrics: Metrics,
        load: Load,
        tasks: Tasks,
        hooks: Sequence[Hook],
        replay_age_ms: int,
    ) -> None:
        #: By code.
        self.tables: dict[str, LiveTable] = {}
        #: Codes and shuffles come from here.
        self.rng = rng
        self.presence = Presence(node)
        self._node, self._store, self._clock, self._heartbeat = node, store, clock, heartbeat
        #: By code: the steady time at which this node last asked for a table.
        self._wanted_at_ms: dict[str, float] = {}
        self._loaded_tables, self._metrics = loaded_tables, metrics
        self._snapshots = snapshots = Snapshots(node, store, tasks, replay_age_ms)
        self._after_commit = AfterCommit([self._note_loaded, *hooks, snapshots.save_if_due], tasks)
        self._new_table = partial(
            LiveTable,
            store=store,
            clock=clock,
            heartbeat=heartbeat,
            batcher=CommitBatcher(load),
            rng=rng,
            metrics=metrics,
            changed=self._changed,
            tasks=tasks,
        )
        #: The tables that may name a dead node, and how many deaths all others were checked for.
        self._unchecked: dict[str, LiveTable] = {}
        self._deaths_checked = 0

    def end_all(self) -> None:
        for live in self.tables.values():
            live.end(Refusal("unavailable", Phrase("table-server-restarting")))

    def is_healthy(self) -> bool:
        """One table can be waiting alone, when one shard of a cluster is down."""
        waiting = any(live.waiting for live in self.tables.values())
        return not (self._heartbeat.trouble or waiting)

    async def finish_hooks(self) -> None:
        while self._after_commit.under_way:  # noqa: ASYNC110
            await asyncio.sleep(0.01)

    def table(self, code: str) -> LiveTable:
        """The live table, which loads before it does any work. An unknown code's is blank."""
        live = self.tables.get(code)
        if live is None or live.ended:
            live = self.tables[code] = self._new_table(code)
        live.busy_at_ms = self._wanted_at_ms[code] = self._clock.steady_ms()
        return live

    def route(self, live: LiveTable) -> int | None:
        """The route for a table's clients, if there are several clients and nodes to match up."""
        spread = len(self._heartbeat.alive) > 1 and not live.table.patience
        return route_of(live.table.club or live.code) if spread else None

    async def loaded(self, code: str) -> LiveTable:
        """Returns once the table is up to date with its log."""
        live = self.table(code)
        await live.perform(lambda table, now: [])
        return live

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
        self.presence.review(live)
        self._after_commit.schedule(live)

    async def _note_loaded(self, live: LiveTable) -> None:
        if live.code not in self._loaded_tables:
            await self._loaded_tables.add(live.code)

    async def beat(self) -> None:
        """Renews the heartbeat, and marks as away whoever was connected through a dead node."""
        heartbeat = self._heartbeat
        # Only nodes that were known before the beat can be missed from its answer.
        checking, self._unchecked = self._unchecked, {}
        known = [(live, live.table.nodes) for live in checking.values() if not live.ended]
        try:
            await heartbeat.beat()
            # A heartbeat gets through even to a store that is full, and this write does not.
            await self._loaded_tables.register()
        except Unavailable as error:
            heartbeat.note_trouble(str(error))
        else:
            heartbeat.note_trouble(None)
        for live, nodes in known:
            if dead := nodes - heartbeat.alive:
                self._unchecked.setdefault(live.code, live)
                if heartbeat.settled:
                    self._lose_nodes(live, dead)
        self._metrics.tables.set(len(self.tables))
        self._metrics.waiting_tables.set(sum(bool(t.waiting) for t in self.tables.values()))
        self._metrics.unhealthy.set(bool(heartbeat.trouble))
        if heartbeat.deaths > self._deaths_checked:
            self._unchecked, self._deaths_checked = dict(self.tables), heartbeat.deaths
            await self.beat()

    def _lose_nodes(self, live: LiveTable, dead: set[str]) -> None:
        if dead and not live.waiting:
            live.note(lambda table, now: seating.lose_nodes(table, dead, now))

    async def poll_and_unload(self) -> None:
        """Reads the logs of quiet tables, and unloads those that nobody is using."""
        now_ms = self._clock.steady_ms()
        quiet = [live for live in self.tables.values() if now_ms - live.confirmed_at_ms > POLL_MS]
        racing = [live for live in quiet if _is_racing(live)]
        resting = sorted(filterfalse(_is_racing, quiet), key=attrgetter("confirmed_at_ms"))
        for batch in batches(racing + resting[:POLLS_A_SECOND]):
            for live in batch:
                live.on_commit(None)
            await asyncio.sleep(_BETWEEN_POLLS_S)
        await in_batches(list(filter(self._is_idle, self.tables.values())), self._unload)

    def _is_idle(self, live: LiveTable) -> bool:
        if live.ended:
            return True
        if live.broadcast.sessions or live.has_work or live in self._after_commit.under_way:
            return False
        nodes = live.table.nodes
        if self._node not in nodes and nodes & self._heartbeat.alive:
            return self._clock.steady_ms() - self._wanted_at_ms[live.code] > _FOLLOWED_MS
        rested = not live.table.code or self._clock.steady_ms() - live.busy_at_ms > IDLE_MS
        return rested and next_timer(live.table) is None

    async def _unload(self, live: LiveTable) -> None:
        if not live.ended:
            await self._snapshots.save_at_rest(live)
        if self.tables.get(live.code) is not live or not self._is_idle(live):
            return
        del self.tables[live.code], self._wanted_at_ms[live.code]
        live.end()
        await self._store.unlisten(live.code)
        if live.code not in self.tables:
            await self._loaded_tables.remove(live.code)


def _is_racing(live: LiveTable) -> bool:
    return not (live.table.between_matches or live.table.patience)
