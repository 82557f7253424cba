"""One node's copy of a table: the log read so far, and the appends that extend it."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from random import Random
from typing import Final

from demon_server.profiles import read_names
from demon_server.store.interface import (
    COMMIT_ID_BYTES,
    START,
    AppendResult,
    Diverged,
    Entry,
    Head,
    Store,
    Unavailable,
    read_log,
)
from demon_server.table import encoding
from demon_server.table.apply import apply
from demon_server.table.events import Commit, Seated
from demon_server.table.packing.rounds import split_snapshot
from demon_server.table.state import Table

#: Commits between a solo game's snapshots. Replaying this many takes a few milliseconds.
SNAPSHOT_EVERY: Final = 500
#: A long solo game's snapshot waits for more commits, so that its cost for each stays level.
_MOVES_A_COMMIT: Final = 5
#: A race's snapshot is mostly taken between rounds, and only a long round reaches this.
_RACE_SNAPSHOT_EVERY: Final = 2000
#: Loading this many commits takes about a millisecond. Then other tables may play.
_APPLIED_AT_ONCE: Final = 50


class Replica:
    """A table and its place in the log. A store's error passes through, and leaves both whole."""

    def __init__(
        self, code: str, store: Store, rng: Random, applied: Callable[[Commit], None]
    ) -> None:
        self.code = code
        self.table = Table()
        self.head = START
        self.names: dict[str, str] = {}
        #: The last round of the match that had just ended at the last snapshot, or else 0.
        self.ended_round = 0
        self.expiry_is_set = False
        self._store = store
        self._last_id = rng.getrandbits(8 * COMMIT_ID_BYTES - 3)
        self._proposed_after, self._proposed_id, self._proposed = START, b"", b""
        self._applied = applied
        self._snapshot_number = 0
        self._snapshot_every = SNAPSHOT_EVERY

    async def load(self) -> None:
        snapshot = await self._store.snapshot(self.code)
        with suppress(Diverged):
            await self._load_from(snapshot)
            return
        # Another node has trimmed the log just now, behind a later snapshot.
        await self._load_from(await self._store.snapshot(self.code))

    async def _load_from(self, snapshot: Entry | None) -> None:
        table = encoding.decode_snapshot(split_snapshot(snapshot.data)[0]) if snapshot else Table()
        head = snapshot.head if snapshot else START
        self._note_snapshot(table, head)
        async for entry in read_log(self._store, self.code, head):
            apply(table, encoding.decode_commit(entry.data))
            head = entry.head
            if head.number % _APPLIED_AT_ONCE == 0:
                await asyncio.sleep(0)
        self.names = await read_names(self._store, table.named_players, table.club)
        self.table, self.head, self.expiry_is_set = table, head, False

    async def catch_up(self) -> None:
        async for entry in read_log(self._store, self.code, self.head):
            await self._apply_with_names(entry.head, encoding.decode_commit(entry.data))

    def propose(self, commit: Commit, answered: Callable[[AppendResult], None]) -> None:
        """Sends the next commit to the store. Follow its answer with `extend` or `settle`."""
        # Counting on from a random start is as good as a random number each time.
        self._last_id += 1
        self._proposed_after, self._proposed = self.head, encoding.encode_commit(commit)
        self._proposed_id = self._last_id.to_bytes(COMMIT_ID_BYTES, "big")
        self._store.submit(self.code, self.head, self._proposed_id, self._proposed, answered)

    def extend(self, commit: Commit) -> bool:
        """Applies the proposed commit, which has won, unless names must be read first."""
        if commit.changes_names:
            return False
        # They are freed now, while they are in the processor's cache, and not at the next play.
        self._proposed_after, self._proposed = START, b""
        # This is `Head(...)`, without its constructor, which is always interpreted.
        self._apply(tuple.__new__(Head, (self.head.number + 1, self._proposed_id)), commit)
        return True

    async def settle(self, outcome: AppendResult) -> bool:
        """Applies whatever is in the proposed commit's place, and says whether that is it."""
        after, commit_id, data = self._proposed_after, self._proposed_id, self._proposed
        if isinstance(outcome, Unavailable):
            # The same append again finds out what became of the first.
            outcome = await self._store.append(self.code, after, commit_id, data)
        elif isinstance(outcome, Exception):
            raise outcome
        entries = outcome or [Entry(Head(after.number + 1, commit_id), data)]
        for entry in entries:
            if entry.head.number > self.head.number:
                await self._apply_with_names(entry.head, encoding.decode_commit(entry.data))
        return entries[0].head.id == commit_id

    @property
    def wants_snapshot(self) -> bool:
        every = self._snapshot_every if self.table.patience else _RACE_SNAPSHOT_EVERY
        return self.head.number - self._snapshot_number >= every

    @property
    def commits_since_snapshot(self) -> int:
        return self.head.number - self._snapshot_number

    def note_snapshot(self, head: Head) -> None:
        self._note_snapshot(self.table, head)

    def _note_snapshot(self, table: Table, head: Head) -> None:
        self._snapshot_number = head.number
        self.ended_round = table.rounds_dealt if table.phase == "finished" else 0
        if table.patience:
            self._snapshot_every = max(SNAPSHOT_EVERY, len(table.solo.done) // _MOVES_A_COMMIT)

    async def _apply_with_names(self, head: Head, commit: Commit) -> None:
        # Names are read first, so that a commit is applied and shown with no pause between.
        if commit.changes_names:
            seated = [e.player for e in commit.events if isinstance(e, Seated) and e.player]
            players = self.table.named_players + seated
            self.names |= await read_names(self._store, players, self.table.club)
        self._apply(head, commit)

    def _apply(self, head: Head, commit: Commit) -> None:
        apply(self.table, commit)
        self.head = head
        self._applied(commit)
