"""Each kind of thing that a store holds, and how it goes between Redis's keys and SQLite's rows.

A new kind needs an entry in `KINDS`. Until it has one, a store that holds it is refused.
"""

from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from itertools import groupby, islice
from sqlite3 import Connection
from typing import Final, NamedTuple

from demon_server.store.interface import PAGE, SIZES, TOTAL, StoreError
from demon_server.store.redis import keys, scripts
from demon_server.store.redis.connection import Command
from demon_server.store.redis.keys import HEAD, unpack_entry
from demon_server.store.redis.router import Router

#: A log is read again if it is trimmed meanwhile, which happens at most once a round.
_TRIES_A_LOG: Final = 20


class Kind(NamedTuple):
    #: The Redis key for a name.
    key: Callable[[str], bytes]
    #: The SQLite table that has rows for each name, and the column that holds the name.
    table: str
    column: str
    #: Copies the one of this name from Redis, in calls that are each too short to delay a play.
    copy_out: Callable[[Router, str, Connection], Awaitable[None]]
    #: The commands that put all of this kind into an empty Redis. Each has its key second.
    commands: Callable[[Connection], Iterator[Command]]
    #: What else those two copy, or is rebuilt from what they copy.
    other_keys: tuple[Callable[[str], bytes], ...] = ()
    other_tables: tuple[str, ...] = ()


async def _copy_log(router: Router, log: str, sql: Connection) -> None:
    for _ in range(_TRIES_A_LOG):
        if await _copy_log_unless_trimmed(router, log, sql):
            return
        sql.execute("DELETE FROM commits WHERE log = ?", (log,))
    raise StoreError(f"The log {log} kept changing while it was read. Back up again.")


async def _copy_log_unless_trimmed(router: Router, log: str, sql: Connection) -> bool:
    """The snapshot is read after the first commit and before the last, so it lies between them."""
    key = keys.log_key(log)
    first = await router.call("LINDEX", key, 0)
    if first is None:
        return True
    snapshot = await router.call("GET", keys.snapshot_key(log))
    expires_at_ms = await router.call("PEXPIRETIME", key)
    last, items = first, [first]
    while True:
        page = await router.run(scripts.READ, [key], last[: HEAD.size])
        if page is None:
            return False
        rows = ((log, *head, data) for head, data in map(unpack_entry, items + page))
        sql.executemany("INSERT INTO commits VALUES (?, ?, ?, ?)", rows)
        if len(page) < PAGE:
            break
        last, items = page[-1], []
    if snapshot:
        head, data = unpack_entry(snapshot)
        sql.execute("INSERT INTO snapshots VALUES (?, ?, ?, ?)", (log, *head, data))
    if expires_at_ms > 0:
        sql.execute("INSERT INTO expiries VALUES (?, ?)", (log, expires_at_ms))
    return True


def _log_commands(sql: Connection) -> Iterator[Command]:
    commits = sql.execute("SELECT log, number, id, data FROM commits ORDER BY log, number")
    for log, rows in groupby(commits, key=lambda row: row[0]):
        items = (HEAD.pack(number, commit_id) + data for _, number, commit_id, data in rows)
        while page := list(islice(items, PAGE)):
            yield "RPUSH", keys.log_key(log), *page
    for log, number, commit_id, data in sql.execute("SELECT log, number, id, data FROM snapshots"):
        yield "SET", keys.snapshot_key(log), HEAD.pack(number, commit_id) + data
    for log, at_ms in sql.execute("SELECT log, at_ms FROM expiries"):
        yield "PEXPIREAT", keys.log_key(log), at_ms
        yield "PEXPIREAT", keys.snapshot_key(log), at_ms


async def _copy_document(router: Router, key: str, sql: Connection) -> None:
    version, data = await router.call("HMGET", keys.document_key(key), "version", "data")
    if version:
        sql.execute("INSERT INTO documents VALUES (?, ?, ?)", (key, int(version), data))


def _document_commands(sql: Connection) -> Iterator[Command]:
    for key, version, data in sql.execute("SELECT key, version, data FROM documents"):
        yield "HSET", keys.document_key(key), "version", version, "data", data


async def _copy_index(router: Router, name: str, sql: Connection) -> None:
    async for key, data in _scan_pairs(router, "HSCAN", keys.index_key(name)):
        sql.execute("INSERT OR IGNORE INTO indexes VALUES (?, ?, ?)", (name, key, data))


def _index_commands(sql: Connection) -> Iterator[Command]:
    for name, key, data in sql.execute("SELECT name, key, data FROM indexes"):
        yield "HSET", keys.index_key(name), key, data


async def _copy_board(router: Router, board: str, sql: Connection) -> None:
    async for member, score in _scan_pairs(router, "ZSCAN", keys.board_key(board)):
        row = (board, member, int(float(score)))
        sql.execute("INSERT OR IGNORE INTO scores VALUES (?, ?, ?)", row)
    # Sizes may have come and gone between the pieces, so their total is worked out afresh.
    if sql.execute("DELETE FROM scores WHERE board = ? AND member = ?", (board, TOTAL)).rowcount:
        sql.execute("DELETE FROM tallies WHERE board = ? AND members = 0", (board,))
        sizes = sql.execute("SELECT score FROM scores WHERE board = ?", (board,))
        total = sum(score % SIZES for (score,) in sizes)
        sql.execute("INSERT INTO scores VALUES (?, ?, ?)", (board, TOTAL, total))


def _board_commands(sql: Connection) -> Iterator[Command]:
    for (board,) in sql.execute("SELECT DISTINCT board FROM scores"):
        rows = sql.execute("SELECT score, member FROM scores WHERE board = ?", (board,))
        while page := rows.fetchmany(PAGE):
            yield "ZADD", keys.board_key(board), *(value for row in page for value in row)


async def _scan_pairs(router: Router, scan: str, key: bytes) -> AsyncIterator[tuple[str, bytes]]:
    """The members of a hash or a sorted set, with their values. A member may come twice."""
    cursor = None
    while cursor != b"0":
        cursor, items = await router.call(scan, key, cursor or 0, "COUNT", PAGE)
        for member, value in zip(items[::2], items[1::2], strict=True):
            yield member.decode(), value


#: In the order in which they are copied from a live Redis. A result is cleared from its table's log
#: only after it is in the players' documents, so a backup that reads logs first always has it.
KINDS: Final = (
    Kind(
        keys.log_key,
        "commits",
        "log",
        _copy_log,
        _log_commands,
        other_keys=(keys.snapshot_key,),
        other_tables=("snapshots", "expiries"),
    ),
    Kind(keys.document_key, "documents", "key", _copy_document, _document_commands),
    Kind(keys.index_key, "indexes", "name", _copy_index, _index_commands),
    Kind(
        keys.board_key, "scores", "board", _copy_board, _board_commands, other_tables=("tallies",)
    ),
)

#: Every table and every pattern of keys that is accounted for. Heartbeats are over within seconds,
#: and the format is the backup's `user_version`.
TABLES: Final = frozenset(table for kind in KINDS for table in (kind.table, *kind.other_tables))
KEY_PATTERNS: Final = (
    keys.FORMAT_KEY,
    keys.NODES_KEY,
    *(key("*") for kind in KINDS for key in (kind.key, *kind.other_keys)),
)
