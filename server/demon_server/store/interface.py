"""What a node needs of a store. Both stores keep bytes, and pass one contract suite.

Any call may raise `Unavailable`, after which a write may or may not have happened. Every call is
safe to repeat with the same arguments, and the store reconnects by itself.
"""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any, Final, NamedTuple, Protocol, TypeAlias


class StoreError(Exception):
    """The store cannot be opened. The message names the cause, and never a password."""


class Unavailable(StoreError):
    """The store is down, full or not answering. It may come back."""


class Diverged(Exception):
    """The log does not hold the commit that the caller knows: it was lost, trimmed or expired."""


class Head(NamedTuple):
    """A commit's place. The id is random, since a promoted replica can give a number out again."""

    number: int
    id: bytes


#: Where an empty log ends. The first commit is number 1.
START: Final = Head(0, b"")
COMMIT_ID_BYTES: Final = 8


class Entry(NamedTuple):
    """A commit, or a snapshot of the state after the commit at `head`."""

    head: Head
    data: bytes


#: How an append ended: `None` if the commit now ends the log, else the commits that follow its
#: `after`, or an `Unavailable` or a `Diverged`.
AppendResult: TypeAlias = list[Entry] | Exception | None


class Document(NamedTuple):
    #: Counts the writes, from 1.
    version: int
    data: bytes


class HeartbeatReply(NamedTuple):
    """The answer to a heartbeat."""

    #: The store's clock, which is every table's clock.
    now_ms: int
    #: The nodes whose heartbeat has not expired.
    alive: frozenset[str]


class Fullness(NamedTuple):
    """The space that a store has used. For a cluster, it is that of the fullest shard."""

    used_bytes: int
    #: `None` for a Redis that has no `maxmemory`.
    limit_bytes: int | None

    @property
    def share(self) -> float:
        return self.used_bytes / self.limit_bytes if self.limit_bytes else 0.0


class Item(NamedTuple):
    """One thing that a store holds, and about how much space it takes."""

    #: `log`, `snapshot`, `document`, `index` or `board`.
    kind: str
    name: str
    size_bytes: int
    #: How many a log holds.
    commits: int = 0


#: The remainder of a sized score, when divided by this, is its member's size.
SIZES: Final = 2**21
#: The member whose score is the total of the sizes on a board.
TOTAL: Final = ""


class Listener(Protocol):
    """Receives one log's notifications on the event loop. They can be lost; the log cannot."""

    def on_commit(self, head: Head | None) -> None:
        """The log has reached `head`. `None` means that notifications may have been missed."""

    def on_relay(self, data: bytes) -> None:
        """Another node has called `relay`."""


class Store(Protocol):
    # Logs

    #: `submit(log, after, commit_id, data, answered)` appends if the log still ends at `after`.
    #: This is the whole of arbitration. `answered` is called once, later, and must not raise.
    #: Listeners on other nodes are told.
    submit: Callable[[str, Head, bytes, bytes, Callable[[AppendResult], None]], None]

    async def append(self, log: str, after: Head, commit_id: bytes, data: bytes) -> list[Entry]:
        """As `submit`, but returns the commits that now follow `after`, as `read` would.

        So the caller won if the first has its id, whether by this call or by an earlier try
        whose reply was lost. Raises `Diverged`.
        """
        answer: asyncio.Future[list[Entry] | None] = asyncio.get_running_loop().create_future()
        self.submit(log, after, commit_id, data, partial(resolve, answer))
        return await answer or [Entry(Head(after.number + 1, commit_id), data)]

    async def read(self, log: str, after: Head) -> list[Entry]:
        """The next commits, up to `PAGE` of them. Raises `Diverged`."""

    async def snapshot(self, log: str) -> Entry | None: ...

    async def save_snapshot(self, log: str, snapshot: Entry, *, trim: bool) -> None:
        """Saves a snapshot, if the log holds its head and has no later snapshot.

        With `trim`, the commits before its head are dropped. It works on a full Redis.
        """

    async def expire(self, log: str, after_ms: int | None) -> None:
        """Drops the log and its snapshot after this long, or with `None` never, as at first."""

    async def replace(self, log: str, commit_id: bytes, data: bytes) -> None:
        """Makes this the only commit of a log that has no snapshot. It works on a full Redis."""

    async def drop(self, log: str, head: Head) -> None:
        """Drops the log and its snapshot, if the log still ends at `head`."""

    async def listen(self, log: str, listener: Listener) -> None:
        """Sets this node's one listener for a log, which is told of every later commit."""

    async def unlisten(self, log: str) -> None: ...

    def is_subscribed(self) -> bool:
        """Whether other nodes can be heard. It is false while a lost subscription stays lost."""
        return True

    async def relay(self, log: str, data: bytes) -> None:
        """Passes bytes to the log's listeners on the other nodes, and keeps nothing."""

    # Documents, kept for good

    async def get(self, keys: Sequence[str]) -> list[Document | None]: ...

    async def put(self, key: str, replaces: int, data: bytes) -> bool:
        """Writes if the document's version is still `replaces`, which is 0 for a new one."""

    # Indexes: small unordered maps, where the last write wins

    async def index(self, name: str) -> dict[str, bytes]: ...

    async def set_in_index(self, name: str, key: str, data: bytes | None) -> None:
        """Sets a key's data, or with `None` removes the key."""

    # Boards: members ordered by a whole number. No call's time grows with their number

    async def set_score(self, board: str, member: str, score: int | None) -> None:
        """Sets a member's score, or with `None` removes the member."""

    async def set_sized_score(self, board: str, member: str, score: int | None) -> None:
        """As `set_score`, and keeps the board's `TOTAL` true. It works on a full Redis."""

    async def scores(self, board: str, members: Sequence[str]) -> list[int | None]: ...

    async def top_scores(self, board: str, count: int) -> dict[str, int]:
        """The best scores, highest first. Equal scores come in reverse alphabetical order."""

    async def count_scores(self, board: str, above: int | None = None) -> int:
        """Counts the members above a score, or all. It may slow as the distinct scores grow."""

    # Space

    async def fullness(self) -> Fullness: ...

    async def survey(self, cursor: str) -> tuple[list[Item], str]:
        """Some of what the store holds, and the cursor to go on from. It starts and ends as `""`.

        While the store is being changed, an item may be given twice.
        """

    # Nodes

    async def beat(self, node: str, lasts_ms: int) -> HeartbeatReply:
        """Renews a node's heartbeat. With 0, ends it."""

    async def close(self) -> None: ...


#: The most commits that one call returns, so that a long log never stalls the store.
PAGE: Final = 500
#: The tasks that are inside `even_if_full`. A context variable would pass to whatever they start.
OVERFILLING: Final[set[asyncio.Task[Any] | None]] = set()


@contextmanager
def even_if_full() -> Iterator[None]:
    """A full Redis takes this task's documents, indexes and scores: an operator's are few."""
    OVERFILLING.add(task := asyncio.current_task())
    try:
        yield
    finally:
        OVERFILLING.remove(task)


async def read_log(store: Store, log: str, after: Head = START) -> AsyncIterator[Entry]:
    while True:
        page = await store.read(log, after)
        for entry in page:
            yield entry
        if len(page) < PAGE:
            return
        after = page[-1].head


def resolve(answer: asyncio.Future[Any], outcome: object) -> None:
    """Completes a future with a result or an exception, unless it has been cancelled."""
    if answer.cancelled():
        return
    if isinstance(outcome, Exception):
        answer.set_exception(outcome)
    else:
        answer.set_result(outcome)
