"""Packs a race's log, and trims it behind its snapshot.

Sealed rounds are stored and listed before the snapshot that trims them from the log, and the store
takes a snapshot only if it is the latest. So packing can be repeated, raced or cut off anywhere.
"""

import asyncio
from contextlib import suppress
from typing import Final, NamedTuple

from demon_server.store import droppable
from demon_server.store.interface import PAGE, START, Diverged, Entry, Head, Store
from demon_server.table.apply import apply
from demon_server.table.encoding import decode_commit, decode_snapshot, encode_snapshot
from demon_server.table.packing.rounds import PackedRounds, can_seal, split_snapshot, with_rounds
from demon_server.table.state import Table

#: A match that nobody has come back to for this long is no longer under way.
ABANDONED_AFTER_S: Final = 7 * 24 * 3600
#: The players of an adjourned match are promised this long.
ADJOURNED_KEPT_S: Final = 30 * 24 * 3600
#: Packing, or applying, this many commits takes under a millisecond. Then other work may run.
_PACKED_AT_ONCE: Final = 100
_APPLIED_AT_ONCE: Final = 20
#: A log with more to pack than this was never trimmed, and may hold many matches.
_MOST_UNAPPLIED: Final = 5000


class Mark(NamedTuple):
    """A table at one commit, up to which its log can be packed without being applied again."""

    head: Head
    snapshot: bytes


class Unsealed(NamedTuple):
    """The part of a table's history that is not sealed: packed rounds, and the log after `head`."""

    rounds: PackedRounds
    head: Head
    #: The table at `head`, or nothing if that is the start.
    snapshot: bytes


def rounds_log(code: str, last_round: int) -> str:
    """The name of sealed rounds, which are kept as a log of one commit."""
    return f"{code}/replay/{last_round}"


def is_rounds_log(log: str) -> bool:
    return "/replay/" in log


def last_used_s(table: Table) -> int:
    return (table.now + table.behind_ms) // 1000


def droppable_from_s(table: Table) -> int | None:
    """When a race table may be dropped to make room, if nobody uses it again."""
    if table.nodes or table.unfiled_matches or table.kept_for_good:
        return None
    if table.phase == "finished" or table.closed:
        return last_used_s(table)
    return last_used_s(table) + (ADJOURNED_KEPT_S if table.adjourned else ABANDONED_AFTER_S)


async def read_unsealed(store: Store, code: str) -> Unsealed:
    with suppress(Diverged):
        # Format 1 kept a whole log, and its snapshot may be from the middle of a round.
        await store.read(code, START)
        return Unsealed(PackedRounds(b"", []), START, b"")
    if (stored := await store.snapshot(code)) is None:
        raise Diverged(code)
    snapshot, rounds = split_snapshot(stored.data)
    return Unsealed(rounds, stored.head, snapshot)


async def pack_log(store: Store, code: str, mark: Mark | None = None, *, resting: bool) -> None:
    """Packs a log up to the mark, or all of it. If nobody is using it, the table is `resting`."""
    with suppress(Diverged):  # Another node has packed it meanwhile, or it has been dropped.
        unsealed = await read_unsealed(store, code)
        if mark and mark.head.number <= unsealed.head.number and not resting:
            return
        packing = _Packing(store, code, unsealed)
        if mark and mark.head.number - unsealed.head.number <= _MOST_UNAPPLIED:
            await packing.skip_to(mark)
        else:
            await packing.apply_all(mark.head if mark else None)
        await packing.finish(resting=resting)


class _Packing:
    def __init__(self, store: Store, code: str, unsealed: Unsealed) -> None:
        self._store, self._code = store, code
        self._rounds, self._head, self._snapshot = unsealed
        opening = self._rounds.opening_table()
        self._opening_commits, self._opening_round = opening.commits, opening.rounds_dealt
        self._table = Table()

    async def skip_to(self, mark: Mark) -> None:
        while page := await self._next_page(mark.head):
            for entry in page:
                self._rounds.add(entry.data)
                if entry.head.number % _PACKED_AT_ONCE == 0:
                    await asyncio.sleep(0)
        self._table, self._snapshot = decode_snapshot(mark.snapshot), mark.snapshot

    async def apply_all(self, end: Head | None) -> None:
        self._table = table = decode_snapshot(self._snapshot) if self._snapshot else Table()
        while page := await self._next_page(end):
            for entry in page:
                self._rounds.add(entry.data)
                apply(table, decode_commit(entry.data))
                is_new = table.rounds_dealt > self._opening_round
                if is_new and can_seal(table, self._opening_commits):
                    await self._seal(entry.head, encode_snapshot(table))
                if entry.head.number % _APPLIED_AT_ONCE == 0:
                    await asyncio.sleep(0)
        self._snapshot = encode_snapshot(table)

    async def finish(self, *, resting: bool) -> None:
        table, snapshot = self._table, self._snapshot
        if not table.code:
            return
        while self._rounds.prepare():  # noqa: ASYNC110
            await asyncio.sleep(0)
        if can_seal(table, self._opening_commits) or (resting and table.between_rounds):
            await self._seal(self._head, snapshot)
        else:
            snapshot = with_rounds(snapshot, self._rounds)
        if resting and (at_s := droppable_from_s(table)) is not None:
            await droppable.add(self._store, self._code, at_s, len(snapshot))
        await self._store.save_snapshot(self._code, Entry(self._head, snapshot), trim=True)

    async def _next_page(self, end: Head | None) -> list[Entry]:
        if self._head == end:
            return []
        if end and self._head.number >= end.number:
            raise Diverged(self._code)  # The log is packed past the mark, or has lost its commit.
        page = await self._store.read(self._code, self._head)
        page = page[: end.number - self._head.number if end else PAGE]
        if page:
            self._head = page[-1].head
        elif end:
            raise Diverged(self._code)  # A failover has lost the mark's commit.
        return page

    async def _seal(self, head: Head, snapshot: bytes) -> None:
        """Stores the rounds so far, if there are any, and starts the next from this snapshot."""
        table = self._table
        if table.rounds_dealt > self._opening_round:
            log, data = rounds_log(self._code, table.rounds_dealt), self._rounds.encode()
            await self._store.replace(log, head.id, data)
            await droppable.add(self._store, log, last_used_s(table), len(data))
        self._rounds = PackedRounds(snapshot, [])
        self._opening_commits, self._opening_round = table.commits, table.rounds_dealt
