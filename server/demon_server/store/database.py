"""The embedded store's SQLite file. Everything here blocks, so it runs off the event loop.

Each operation checks first and writes last, so one that refuses has nothing to undo and can share
a transaction with others.
"""

import logging
import math
import os
import sqlite3
import time
from collections.abc import Callable, Sequence
from contextlib import closing
from itertools import chain
from pathlib import Path, PurePath
from typing import Final, NamedTuple, cast
from urllib.parse import quote

from demon_server.format import FORMAT
from demon_server.store import space
from demon_server.store.format import refuse_newer
from demon_server.store.interface import (
    PAGE,
    SIZES,
    START,
    TOTAL,
    Diverged,
    Document,
    Entry,
    Fullness,
    Head,
    Item,
)
from demon_server.store.outages import Full, Rejected

logger = logging.getLogger(__name__)


class Append(NamedTuple):
    log: str
    after_number: int
    after_id: bytes
    commit_id: bytes
    data: bytes

    @property
    def entry(self) -> Entry:
        return Entry(Head(self.after_number + 1, self.commit_id), self.data)


Operation = Append | Callable[[], object]

_SCHEMA: Final = f"""
BEGIN;
CREATE TABLE commits (
    log TEXT, number INTEGER, id BLOB, data BLOB, PRIMARY KEY (log, number)
) WITHOUT ROWID;
CREATE TABLE snapshots (log TEXT PRIMARY KEY, number INTEGER, id BLOB, data BLOB);
CREATE TABLE expiries (log TEXT PRIMARY KEY, at_ms INTEGER) WITHOUT ROWID;
CREATE INDEX expiries_by_time ON expiries (at_ms);
CREATE TABLE documents (key TEXT PRIMARY KEY, version INTEGER, data BLOB);
CREATE TABLE indexes (name TEXT, key TEXT, data BLOB, PRIMARY KEY (name, key)) WITHOUT ROWID;
CREATE TABLE scores (
    board TEXT, member TEXT, score INTEGER, PRIMARY KEY (board, member)
) WITHOUT ROWID;
CREATE INDEX scores_in_order ON scores (board, score, member);
-- How many members have each score, since SQLite can count rows only by visiting them all.
CREATE TABLE tallies (
    board TEXT, score INTEGER, members INTEGER, PRIMARY KEY (board, score)
) WITHOUT ROWID;
CREATE TRIGGER scored AFTER INSERT ON scores BEGIN
    INSERT INTO tallies VALUES (new.board, new.score, 1)
    ON CONFLICT (board, score) DO UPDATE SET members = members + 1;
END;
CREATE TRIGGER unscored AFTER DELETE ON scores BEGIN
    UPDATE tallies SET members = members - 1 WHERE board = old.board AND score = old.score;
END;
PRAGMA user_version = {FORMAT};
COMMIT;
"""

_APPEND: Final = """
INSERT OR IGNORE INTO commits
WITH new (log, after_number, after_id, id, data) AS (VALUES {rows})
SELECT log, after_number + 1, id, data FROM new WHERE coalesce(
    (
        SELECT number = after_number AND id = after_id FROM commits
        WHERE log = new.log ORDER BY number DESC LIMIT 1
    ),
    after_number = 0 AND after_id = x''
)
"""
#: Each size is a prepared statement, and Python keeps 128 of those.
_MOST_APPENDS_A_STATEMENT: Final = 100

_SAVE_SNAPSHOT: Final = """
INSERT OR REPLACE INTO snapshots SELECT :log, :number, :id, :data
WHERE EXISTS (SELECT 1 FROM commits WHERE log = :log AND number = :number AND id = :id)
AND NOT EXISTS (SELECT 1 FROM snapshots WHERE log = :log AND number > :number)
"""

_TRIM: Final = """
DELETE FROM commits WHERE log = ?1
AND number < min(?2, (SELECT min(number) FROM commits WHERE log = ?1) + ?3)
"""
#: More than a race has between two snapshots, and a few milliseconds' work.
_ROWS_TRIMMED_AT_ONCE: Final = 2500

#: Dropping this many expired logs or rows takes about a millisecond, and then plays may go on.
_LOGS_DROPPED_AT_ONCE: Final = 10
_ROWS_DROPPED_AT_ONCE: Final = 500

#: A replay or a snapshot wastes part of its last page, so these are half the usual size.
_PAGE_BYTES: Final = 2048
#: The `-wal` file grows for as long as a backup reads. It is cut back to twice its usual size.
_WAL_KEPT_BYTES: Final = 8 * 1024 * 1024

_DAMAGED: Final = "is damaged. Restore it from a backup, or move it away to start afresh"
_CAUSES: Final = {
    sqlite3.SQLITE_FULL: "cannot grow, because the disk is full",
    sqlite3.SQLITE_IOERR: "cannot be read or written. The disk may be full or failing",
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_NOTADB: _DAMAGED,
}


def now_ms() -> int:
    return time.time_ns() // 1_000_000


def _code_of(error: sqlite3.Error) -> int:
    """The low byte of an extended code is its kind. Errors that Python raises have no code."""
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


def describe_error(path: Path, error: sqlite3.Error) -> str:
    cause = _CAUSES.get(_code_of(error), "cannot be used")
    return f"{path} {cause} ({error})."


def open_to_read(path: Path) -> sqlite3.Connection:
    """Opens a store without changing a stored byte or leaving a new side file.

    The last writable connection to close folds a `-wal` file in, and a read-only one leaves
    behind any that it has made.
    """
    mode = "ro" if Path(f"{path}-wal").exists() else "rw"
    return sqlite3.connect(f"{uri_of(path.absolute())}?mode={mode}", uri=True)


def uri_of(path: PurePath) -> str:
    """A path's URI for SQLite, which refuses the host that `as_uri` gives a network path."""
    return f"file:{quote(os.fsencode(path), safe='')}"


def format_of(sql: sqlite3.Connection) -> int:
    """The file's format number, or 0 if it holds no store."""
    return int(sql.execute("PRAGMA user_version").fetchone()[0])


class Database:
    def __init__(self, path: Path) -> None:
        self._path = path
        # SQLite would quietly open a read-only file. It gives its side files the same permissions.
        os.close(os.open(path, os.O_RDWR | os.O_CREAT, 0o600))
        with closing(open_to_read(path)) as reader:
            found = format_of(reader)
        refuse_newer(found, str(path))
        self._sql = sqlite3.connect(path, isolation_level=None)
        try:
            self._sql.execute(f"PRAGMA page_size = {_PAGE_BYTES}")  # Only a new file takes it.
            self._sql.execute("PRAGMA journal_mode = WAL")
            self._sql.execute(f"PRAGMA journal_size_limit = {_WAL_KEPT_BYTES}")
            self._sql.execute("PRAGMA synchronous = FULL")
            # On macOS a drive may reorder ordinary flushes, and a power cut then spoils the file.
            self._sql.execute("PRAGMA checkpoint_fullfsync = ON")
            self._sql.execute("PRAGMA secure_delete = ON")
            if not found:
                self._sql.executescript(_SCHEMA)
            elif found < FORMAT:
                # Older releases must refuse it from now on.
                self._sql.execute(f"PRAGMA user_version = {FORMAT}")
            self._next_expiry_ms = self._soonest_expiry_ms()
            # No more waiting: from here on a backup blocks nothing, and nobody else should write.
            self._sql.execute("PRAGMA busy_timeout = 0")
        except BaseException:
            self._sql.close()
            raise

    def close(self) -> None:
        self._sql.close()

    @property
    def has_expired(self) -> bool:
        """Whether any log is waiting to be dropped."""
        at_ms = self._next_expiry_ms
        return at_ms is not None and at_ms <= now_ms()

    def run(self, operations: Sequence[Operation]) -> list[object]:
        """Runs the operations, and returns each one's result or exception once all are on disk."""
        if self.has_expired:
            (outcome,) = self._transact([self._drop_expired])
            if isinstance(outcome, Exception):
                logger.debug("Expired logs are kept for now: %s", outcome)
            else:
                self._next_expiry_ms = cast(int | None, outcome)
        return self._transact(operations)

    def _transact(self, operations: Sequence[Operation]) -> list[object]:
        try:
            with self._sql:
                self._sql.execute("BEGIN")
                appends = [each for each in operations if isinstance(each, Append)]
                all_won = self._insert(appends) == len(appends)
                return [self._outcome(operation, all_won) for operation in operations]
        except Exception as error:
            if len(operations) > 1:
                # One failure must not spread: reads still work on a full disk.
                return [self._transact([operation])[0] for operation in operations]
            if isinstance(error, sqlite3.Error):
                kind = Full if _code_of(error) == sqlite3.SQLITE_FULL else Rejected
                return [kind(describe_error(self._path, error))]
            return [error]

    def _outcome(self, operation: Operation, all_won: bool) -> object:
        try:
            if not isinstance(operation, Append):
                return operation()
            if all_won or self._insert([operation]):
                return [operation.entry]
            return self.read(operation.log, Head(operation.after_number, operation.after_id))
        except Diverged as refusal:
            return refusal

    # Logs

    def _insert(self, appends: list[Append]) -> int:
        """Makes each append whose log still ends where it expects, and returns their count.

        They share statements, because after each statement this thread must wait for a busy event
        loop to hand back the interpreter's lock.
        """
        inserted = 0
        for start in range(0, len(appends), _MOST_APPENDS_A_STATEMENT):
            rows = appends[start : start + _MOST_APPENDS_A_STATEMENT]
            statement = _APPEND.format(rows=",".join(["(?, ?, ?, ?, ?)"] * len(rows)))
            inserted += self._sql.execute(statement, list(chain.from_iterable(rows))).rowcount
        return inserted

    def read(self, log: str, after: Head) -> list[Entry]:
        rows = self._sql.execute(
            "SELECT number, id, data FROM commits WHERE log = ? AND number >= ? "
            "ORDER BY number LIMIT ?",
            (log, after.number, PAGE + 1),
        )
        entries = [Entry(Head(number, commit_id), data) for number, commit_id, data in rows]
        if after == START and (not entries or entries[0].head.number == 1):
            return entries[:PAGE]
        if entries and entries[0].head == after:
            return entries[1:]
        raise Diverged(log)

    def snapshot(self, log: str) -> Entry | None:
        row = self._sql.execute(
            "SELECT number, id, data FROM snapshots WHERE log = ?", (log,)
        ).fetchone()
        return Entry(Head(row[0], row[1]), row[2]) if row else None

    def save_snapshot(self, log: str, snapshot: Entry, trim: bool) -> bool:
        """Returns whether to call again. A long log is trimmed in steps, so that no play waits."""
        values = {"log": log, "data": snapshot.data, **snapshot.head._asdict()}
        if not (self._sql.execute(_SAVE_SNAPSHOT, values).rowcount and trim):
            return False
        trimmed = self._sql.execute(_TRIM, (log, snapshot.head.number, _ROWS_TRIMMED_AT_ONCE))
        return trimmed.rowcount == _ROWS_TRIMMED_AT_ONCE

    def expire(self, log: str, after_ms: int | None) -> None:
        if after_ms is None:
            self._sql.execute("DELETE FROM expiries WHERE log = ?", (log,))
            return
        if after_ms <= 0:
            self._delete(log)
            return
        at_ms = now_ms() + after_ms
        self._sql.execute(
            "INSERT OR REPLACE INTO expiries SELECT log, ? FROM commits WHERE log = ? LIMIT 1",
            (at_ms, log),
        )
        self._next_expiry_ms = min(at_ms, self._next_expiry_ms or at_ms)

    def replace(self, log: str, commit_id: bytes, data: bytes) -> None:
        self._delete(log)
        self._sql.execute("INSERT INTO commits VALUES (?, 1, ?, ?)", (log, commit_id, data))

    def drop(self, log: str, head: Head) -> None:
        query = "SELECT number, id FROM commits WHERE log = ? ORDER BY number DESC LIMIT 1"
        if self._sql.execute(query, (log,)).fetchone() == head:
            self._delete(log)

    def _delete(self, log: str) -> int:
        """Deletes all of a log, and returns how many rows that was."""
        return sum(
            self._sql.execute(f"DELETE FROM {table} WHERE log = ?", (log,)).rowcount
            for table in ("commits", "snapshots", "expiries")
        )

    def _drop_expired(self) -> int | None:
        """Drops a few expired logs, and returns the time at which the next one is due.

        The latest go first, so that a short-lived log does not wait behind a long outage's many.
        """
        query = "SELECT log FROM expiries WHERE at_ms <= ? ORDER BY at_ms DESC LIMIT ?"
        rows = 0
        for (log,) in self._sql.execute(query, (now_ms(), _LOGS_DROPPED_AT_ONCE)).fetchall():
            rows += self._delete(log)
            if rows >= _ROWS_DROPPED_AT_ONCE:
                break
        return self._soonest_expiry_ms()

    def _soonest_expiry_ms(self) -> int | None:
        at_ms: int | None = self._sql.execute("SELECT min(at_ms) FROM expiries").fetchone()[0]
        return at_ms

    # Documents

    def get(self, keys: Sequence[str]) -> list[Document | None]:
        query = "SELECT version, data FROM documents WHERE key = ?"
        rows = (self._sql.execute(query, (key,)).fetchone() for key in keys)
        return [Document(*row) if row else None for row in rows]

    def put(self, key: str, replaces: int, data: bytes) -> bool:
        written = self._sql.execute(
            "INSERT OR REPLACE INTO documents SELECT :key, :replaces + 1, :data "
            "WHERE :replaces = coalesce((SELECT version FROM documents WHERE key = :key), 0)",
            {"key": key, "replaces": replaces, "data": data},
        )
        return written.rowcount == 1

    # Boards

    def set_score(self, board: str, member: str, score: int | None) -> None:
        (before,) = self.scores(board, [member])
        if before is not None:
            self._sql.execute("DELETE FROM scores WHERE board = ? AND member = ?", (board, member))
            self._sql.execute(
                "DELETE FROM tallies WHERE board = ? AND score = ? AND members = 0", (board, before)
            )
        if score is not None:
            self._sql.execute("INSERT INTO scores VALUES (?, ?, ?)", (board, member, score))

    def set_sized_score(self, board: str, member: str, score: int | None) -> None:
        before, total = self.scores(board, [member, TOTAL])
        self.set_score(board, member, score)
        self.set_score(board, TOTAL, (total or 0) + (score or 0) % SIZES - (before or 0) % SIZES)

    def scores(self, board: str, members: Sequence[str]) -> list[int | None]:
        query = "SELECT score FROM scores WHERE board = ? AND member = ?"
        rows = (self._sql.execute(query, (board, member)).fetchone() for member in members)
        return [row[0] if row else None for row in rows]

    def top_scores(self, board: str, count: int) -> dict[str, int]:
        query = (
            "SELECT member, score FROM scores WHERE board = ? "
            "ORDER BY score DESC, member DESC LIMIT ?"
        )
        return dict(self._sql.execute(query, (board, count)))

    def count_scores(self, board: str, above: int | None) -> int:
        query = "SELECT total(members) FROM tallies WHERE board = ? AND score > ?"
        floor = -math.inf if above is None else above
        return int(self._sql.execute(query, (board, floor)).fetchone()[0])

    # Space

    def fullness(self) -> Fullness:
        return space.fullness(self._sql, self._path)

    def survey(self, cursor: str) -> tuple[list[Item], str]:
        return space.survey(self._sql, cursor)

    # Indexes

    def index(self, name: str) -> dict[str, bytes]:
        return dict(self._sql.execute("SELECT key, data FROM indexes WHERE name = ?", (name,)))

    def set_in_index(self, name: str, key: str, data: bytes | None) -> None:
        if data is None:
            self._sql.execute("DELETE FROM indexes WHERE name = ? AND key = ?", (name, key))
        else:
            self._sql.execute("INSERT OR REPLACE INTO indexes VALUES (?, ?, ?)", (name, key, data))
