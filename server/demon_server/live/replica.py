"""One node's copy of a table: the log read so far, and the appends that extend it."""

from collections.abc import AsyncIterator, Callable
from random import Random
from typing import Final

from demon_server.profiles import read_names
from demon_server.store.interface import (
    COMMIT_ID_BYTES,
    PAGE,
    START,
    AppendResult,
    Entry,
    Head,
    Store,
    Unavailable,
)
from demon_server.table import encoding
from demon_server.table.apply import apply
from demon_server.table.events import Commit, Seated
from demon_server.table.state import Table

#: Commits between snapshots. Replaying this many takes a few milliseconds.
SNAPSHOT_EVERY: Final = 500
#: A large snapshot waits for more commits, so that its cost for each stays level.
_SNAPSHOT_BYTES_A_COMMIT: Final = 100
#: How long a race table, and so its replays, outlasts its last use. Solo tables are kept for good.
RACE_KEPT_MS: Final = 30 * 24 * 3600 * 1000


class Replica:
    """A table and its place in the log. A store's error passes through, and leaves both whole."""

    def __init__(
        self, code: str, store: Store, rng: Random, applied: Callable[[Commit], None]
    ) -> None:
        self.code = code
        self.table = Table()
        self.head = START
        self.names: dict[str, str] = {}
        self._store = store
        self._last_id = rng.getrandbits(8 * COMMIT_ID_BYTES - 1)
        self._proposed_after, self._proposed_id, self._proposed = START, b"", b""
        self._applied = applied
        self._snapshot_number = 0
        self._snapshot_every = SNAPSHOT_EVERY

    async def load(self) -> None:
        snapshot = await self._store.snapshot(self.code)
        table = encoding.decode_snapshot(snapshot.data) if snapshot else Table()
        head = snapshot.head if snapshot else START
        self._snapshot_number = head.number
        async for entry in read_log(self._store, self.code, head):
            apply(table, encoding.decode_commit(entry.data))
            head = entry.head
        self.names = await read_names(self._store, table.named_players)
        self.table, self.head = table, head

    async def catch_up(self) -> None:
        async for entry in read_log(self._store, self.code, self.head):
            await self._apply_with_names(entry.head, encoding.decode_commit(entry.data))

    def propose(self, commit: Commit, answered: Callable[[AppendResult], None]) -> None:
        """Sends the next commit to the store. Follow its answer with `extend` or `settle`."""
        # Counting on from a random start is as good as a random number each time.
        self._last_id += 1
        self._proposed_after, self._proposed = self.head, encoding.encode_commit(commit)
        self._proposed_id = self._last_id.to_bytes(COMMIT_ID_BYTES)
        self._store.submit(self.code, self.head, self._proposed_id, self._proposed, answered)

    def extend(self, commit: Commit) -> bool:
        """Applies the proposed commit, which has won, unless names must be read first."""
        if commit.changes_names:
            return False
        self._apply(Head(self.head.number + 1, self._proposed_id), commit)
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
        return self.head.number - self._snapshot_number >= self._snapshot_every

    async def save_snapshot(self) -> None:
        """A race keeps its whole log, for replays. A solo game's moves are in its snapshot."""
        if self.head.number > self._snapshot_number:
            snapshot = Entry(self.head, encoding.encode_snapshot(self.table))
            await self._store.save_snapshot(self.code, snapshot, trim=bool(self.table.patience))
            self._snapshot_number = snapshot.head.number
            self._snapshot_every = max(
                SNAPSHOT_EVERY, len(snapshot.data) // _SNAPSHOT_BYTES_A_COMMIT
            )
            await self.renew_expiry()

    async def renew_expiry(self) -> None:
        if self.table.game.kind == "race":
            await self._store.expire(self.code, RACE_KEPT_MS)

    async def _apply_with_names(self, head: Head, commit: Commit) -> None:
        # Names are read first, so that a commit is applied and shown with no pause between.
        if commit.changes_names:
            seated = [e.player for e in commit.events if isinstance(e, Seated) and e.player]
            self.names |= await read_names(self._store, self.table.named_players + seated)
        self._apply(head, commit)

    def _apply(self, head: Head, commit: Commit) -> None:
        apply(self.table, commit)
        self.head = head
        self._applied(commit)


async def read_log(store: Store, code: str, after: Head = START) -> AsyncIterator[Entry]:
    while True:
        page = await store.read(code, after)
        for entry in page:
            yield entry
        if len(page) < PAGE:
            return
        after = page[-1].head
