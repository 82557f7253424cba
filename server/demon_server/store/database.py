"""The embedded store's SQLite file. Everything here blocks, so it runs off the event loop.

Each operation checks first and writes last, so one that refuses has nothing to undo and can share
a transaction with others.
"""

import logging
import sqlite3
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Final

from demon_server.store.format import FORMAT, refuse_newer
from demon_server.store.interface import PAGE, START, Diverged, Document, Entry, Head, Unavailable

logger = logging.getLogger(__name__)

Operation = Callable[[], object]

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
PRAGMA user_version = {FORMAT};
COMMIT;
"""

_APPEND: Final = """
INSERT INTO commits SELECT ?1, ?2 + 1, ?4, ?5 WHERE coalesce(
    (SELECT number = ?2 AND id = ?3 FROM commits WHERE log = ?1 ORDER BY number DESC LIMIT 1),
    ?2 = 0
)
"""

_SAVE_SNAPSHOT: Final = """
INSERT OR REPLACE INTO snapshots SELECT ?1, ?2, ?3, ?4
WHERE EXISTS (SELECT 1 FROM commits WHERE log = ?1 AND number = ?2 AND id = ?3)
AND NOT EXISTS (SELECT 1 FROM snapshots WHERE log = ?1 AND number > ?2)
"""

_DAMAGED: Final = "is damaged. Restore it from a backup, or move it away to start afresh"
_CAUSES: Final = {
    sqlite3.SQLITE_FULL: "cannot grow, because the disk is full",
    sqlite3.SQLITE_IOERR: "cannot be read or written. The disk may be full or failing",
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_NOTADB: _DAMAGED,
}


def now_ms() -> int:
    return time.time_ns() // 1_000_000


def trouble(path: Path, error: sqlite3.Error) -> str:
    # The low byte of an extended code is its kind. Errors that Python itself raises have no code.
    cause = _CAUSES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF, "cannot be used")
    return f"{path} {cause} ({error})."


class Database:
    def __init__(self, path: Path) -> None:
        self._path = path
        # SQLite gives its side files the same permissions.
        if not path.exists():
            path.touch(mode=0o600)
        self._sql = sqlite3.connect(path, isolation_level=None)
        try:
            found = self._sql.execute("PRAGMA user_version").fetchone()[0]
            refuse_newer(found, str(path))
            self._sql.execute("PRAGMA journal_mode = WAL")
            self._sql.execute("PRAGMA synchronous = FULL")
            self._sql.execute("PRAGMA secure_delete = ON")
            if not found:
                self._sql.executescript(_SCHEMA)
            self._next_expiry_ms = self._soonest_expiry_ms()
        except BaseException:
            self._sql.close()
            raise

    def close(self) -> None:
        self._sql.close()

    def run(self, operations: Sequence[Operation]) -> list[object]:
        """Each operation's result or exception, once all of them are on the disk."""
        if self._next_expiry_ms is not None and self._next_expiry_ms <= now_ms():
            (outcome,) = self._transact([self._drop_expired])
            if isinstance(outcome, Exception):
                logger.debug("Expired logs are kept for now: %s", outcome)
            else:
                self._next_expiry_ms = self._soonest_expiry_ms()
        return self._transact(operations)

    def _transact(self, operations: Sequence[Operation]) -> list[object]:
        try:
            with self._sql:
                self._sql.execute("BEGIN")
                return [_outcome(operation) for operation in operations]
        except Exception as error:
            if len(operations) > 1:
                # One failure must not spread: reads still work on a full disk.
                return [self._transact([operation])[0] for operation in operations]
            if isinstance(error, sqlite3.Error):
                return [Unavailable(trouble(self._path, error))]
            return [error]

    # Logs

    def append(self, log: str, after: Head, commit_id: bytes, data: bytes) -> list[Entry]:
        if self._sql.execute(_APPEND, (log, *after, commit_id, data)).rowcount:
            return [Entry(Head(after.number + 1, commit_id), data)]
        return self.read(log, after)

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

    def save_snapshot(self, log: str, snapshot: Entry, trim: bool) -> None:
        saved = self._sql.execute(_SAVE_SNAPSHOT, (log, *snapshot.head, snapshot.data)).rowcount
        if saved and trim:
            self._sql.execute(
                "DELETE FROM commits WHERE log = ? AND number < ?", (log, snapshot.head.number)
            )

    def expire(self, log: str, after_ms: int | None) -> None:
        if after_ms is None:
            self._sql.execute("DELETE FROM expiries WHERE log = ?", (log,))
            return
        at_ms = now_ms() + after_ms
        self._sql.execute(
            "INSERT OR REPLACE INTO expiries SELECT log, ? FROM commits WHERE log = ? LIMIT 1",
            (at_ms, log),
        )
        self._next_expiry_ms = min(at_ms, self._next_expiry_ms or at_ms)

    def _drop_expired(self) -> None:
        due = (now_ms(),)
        for table in ("commits", "snapshots", "expiries"):
            self._sql.execute(
                f"DELETE FROM {table} WHERE log IN (SELECT log FROM expiries WHERE at_ms <= ?)", due
            )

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
            "INSERT OR REPLACE INTO documents SELECT ?1, ?2 + 1, ?3 "
            "WHERE ?2 = coalesce((SELECT version FROM documents WHERE key = ?1), 0)",
            (key, replaces, data),
        )
        return written.rowcount == 1

    # Indexes

    def index(self, name: str) -> dict[str, bytes]:
        return dict(self._sql.execute("SELECT key, data FROM indexes WHERE name = ?", (name,)))

    def set_in_index(self, name: str, key: str, data: bytes | None) -> None:
        if data is None:
            self._sql.execute("DELETE FROM indexes WHERE name = ? AND key = ?", (name, key))
        else:
            self._sql.execute("INSERT OR REPLACE INTO indexes VALUES (?, ?, ?)", (name, key, data))


def _outcome(operation: Operation) -> object:
    try:
        return operation()
    except Diverged as refusal:
        return refusal
