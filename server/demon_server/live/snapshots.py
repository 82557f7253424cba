"""Decides when a live table is saved as a snapshot, and how long the store keeps it."""

import asyncio
from typing import Final

from demon_server.live.live_table import LiveTable
from demon_server.live.packing import Mark, pack_log
from demon_server.live.replica import SNAPSHOT_EVERY
from demon_server.process.tasks import Tasks
from demon_server.store.interface import Entry, Store, Unavailable
from demon_server.table.encoding import encode_snapshot

#: A race table outlasts its last use by at least this long. Solo tables are kept for good.
_RACE_KEPT_MS: Final = 30 * 24 * 3600 * 1000
#: Fewer commits than this pack less well, so between two rounds of a match they wait for more.
WORTH_PACKING: Final = 1000
#: Time for other nodes to read the commits that will be trimmed, which saves them a reload.
_TRIM_AFTER_S: Final = 1.0


class Snapshots:
    def __init__(self, node: str, store: Store, tasks: Tasks, replay_age_ms: int) -> None:
        self._store, self._tasks = store, tasks
        # A table outlasts its replays, so that its code is not given out while they are kept.
        self._kept_ms = max(_RACE_KEPT_MS, replay_age_ms)
        # Each node has its own delay, so that of two at one table, one finds the work done.
        self._delay_s = _TRIM_AFTER_S * (1 + sum(node.encode()) % 32 / 32)
        #: The codes of the loaded tables whose expiry this node has lifted.
        self._kept_for_good: set[str] = set()
        #: By code: the last deal of a loaded solo table that was saved for being a long game.
        self._long_deals: dict[str, int] = {}

    async def save_if_due(self, live: LiveTable) -> None:
        """The hook that follows a change. A race is packed apart, so no other hook waits."""
        table, replica = live.table, live.replica
        if not replica.expiry_is_set or table.kept_for_good != (live.code in self._kept_for_good):
            await self._renew_expiry(live)
        if table.patience:
            # An imported record is one large commit, which the log should not hold for long.
            deal = table.rounds_dealt
            is_long = len(table.solo.done) > SNAPSHOT_EVERY
            if is_long and self._long_deals.get(live.code) != deal:
                await self._save_solo(live)
                self._long_deals[live.code] = deal
            elif replica.wants_snapshot:
                await self._save_solo(live)
            return
        has_ended = table.phase == "finished" and replica.ended_round != table.rounds_dealt
        is_long = table.between_rounds and replica.commits_since_snapshot >= WORTH_PACKING
        if has_ended or is_long or replica.wants_snapshot:
            replica.note_snapshot(replica.head)
            self._tasks.spawn(self._pack_soon(live, _mark(live)))

    async def save_at_rest(self, live: LiveTable) -> None:
        """Leaves a table that is about to be unloaded as small as it can be."""
        if live.table.patience:
            await self._save_solo(live)
            self._long_deals.pop(live.code, None)
        elif live.table.code:
            await pack_log(self._store, live.code, _mark(live), resting=True)
            await self._renew_expiry(live)
            self._kept_for_good.discard(live.code)

    async def _save_solo(self, live: LiveTable) -> None:
        """A solo game's moves are in its snapshot, so its log needs no packing."""
        if live.replica.commits_since_snapshot:
            mark = _mark(live)
            await self._store.save_snapshot(live.code, Entry(*mark), trim=True)
            live.replica.note_snapshot(mark.head)

    async def _pack_soon(self, live: LiveTable, mark: Mark) -> None:
        while not live.ended:
            await asyncio.sleep(self._delay_s)
            try:
                await pack_log(self._store, live.code, mark, resting=False)
                await self._renew_expiry(live)
            except Unavailable:
                continue
            return

    async def _renew_expiry(self, live: LiveTable) -> None:
        if live.table.kept_for_good:
            self._kept_for_good.add(live.code)
            live.replica.expiry_is_set = False  # Until the store has answered.
            await self._store.expire(live.code, None)
        elif live.table.game.kind == "race":
            await self._store.expire(live.code, self._kept_ms)
            self._kept_for_good.discard(live.code)
        live.replica.expiry_is_set = True


def _mark(live: LiveTable) -> Mark:
    return Mark(live.replica.head, encode_snapshot(live.table))
