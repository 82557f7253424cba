"""Serving a finished round's replay, at a cost that does not grow with the rounds before it.

Between two rounds, a node stores a bookmark: the table as it then stands, and its place in the
log. A round that has none, such as the first, is rebuilt from the start of the log.
"""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Final
from weakref import WeakKeyDictionary

from demon_protocol.results import Replay
from demon_server.format import pack, unpack
from demon_server.live.live_table import LiveTable
from demon_server.live.replica import RACE_KEPT_MS, read_log
from demon_server.profiles import read_names
from demon_server.store.interface import START, Diverged, Head, Store
from demon_server.table.encoding import (
    decode_commit,
    decode_snapshot,
    encode_snapshot,
)
from demon_server.table.events import Seated
from demon_server.table.state import Table
from demon_server.table.view.replay import Replayer

#: Rebuilding this many commits takes about two milliseconds, and then other work may run.
_COMMITS_AT_ONCE: Final = 25
#: A bookmark holds the whole score sheet, so over many short rounds they would dwarf the log. One
#: may be as large as a deal and the commits since the last one, and is charged as such when read.
BYTES_A_DEAL: Final = 8192
_BYTES_A_COMMIT: Final = 100


class Bookmarks:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._last_round: WeakKeyDictionary[LiveTable, int] = WeakKeyDictionary()
        self._last_commit: WeakKeyDictionary[LiveTable, int] = WeakKeyDictionary()

    async def save(self, live: LiveTable) -> None:
        """The hook that saves a bookmark. It is kept as a log of one commit, since logs expire."""
        table, head = live.table, live.replica.head
        if table.patience or not table.round or not table.between_rounds:
            return
        coming = table.round.id + 1
        if self._last_round.get(live) == coming:
            return
        name, data = _bookmark_log(live.code, coming), pack(head.number, encode_snapshot(table))
        if _as_commits(data) <= head.number - self._last_commit.get(live, 0):
            await self._store.append(name, START, head.id, data)
            await self._store.expire(name, RACE_KEPT_MS)
            self._last_commit[live] = head.number
        self._last_round[live] = coming


async def read_replay(
    store: Store, code: str, round_id: int, charge: Callable[[], None]
) -> Replay | None:
    """`charge` is called for each commit that is read, and may refuse."""
    for bookmark in await store.read(_bookmark_log(code, round_id), START):
        for _ in range(_as_commits(bookmark.data)):
            charge()
        number, snapshot = unpack(bookmark.data)
        # Its commit may have been lost in a failover, or be that of an earlier table of this code.
        with suppress(Diverged):
            head = Head(number, bookmark.head.id)
            return await _rebuild(store, code, round_id, decode_snapshot(snapshot), head, charge)
    return await _rebuild(store, code, round_id, Table(), START, charge)


async def _rebuild(
    store: Store, code: str, round_id: int, table: Table, head: Head, charge: Callable[[], None]
) -> Replay | None:
    names = await read_names(store, table.named_players)
    replayer = Replayer(table, round_id, names)
    async for entry in read_log(store, code, head):
        charge()
        commit = decode_commit(entry.data)
        if seated := [e.player for e in commit.events if type(e) is Seated and e.player]:
            names |= await read_names(store, seated)
        replayer.feed(commit)
        if replayer.finished:
            break
        if entry.head.number % _COMMITS_AT_ONCE == 0:
            await asyncio.sleep(0)
    return replayer.finished


def _as_commits(bookmark: bytes) -> int:
    return (len(bookmark) - BYTES_A_DEAL) // _BYTES_A_COMMIT


def _bookmark_log(code: str, round_id: int) -> str:
    return f"{code}/round/{round_id}"
