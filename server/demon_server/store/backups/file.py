"""A backup file: an embedded store's SQLite database, and then the SHA-256 of that database.

SQLite ignores what follows its last page, so any SQLite program can read a backup. One that ends
with its last page was made by release 0.1.0, and has only SQLite's own checks.
"""

import hashlib
import os
import shutil
import sqlite3
import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Final

from demon_server.store.database import format_of, open_to_read
from demon_server.store.format import refuse_newer
from demon_server.store.interface import StoreError

_SQLITE_MAGIC: Final = b"SQLite format 3\0"
_CHECKSUM_BYTES: Final = hashlib.sha256().digest_size
_CHUNK_BYTES: Final = 1024 * 1024
#: Every format has had these, so they tell a store from another program's database.
_FIRST_TABLES: Final = {"commits", "snapshots", "expiries", "documents", "indexes", "scores"}

_SCRATCH_PREFIX: Final = ".racing-demon-unfinished-"
#: Far longer than any copy takes, so a scratch folder of this age was left by a kill.
_ABANDONED_S: Final = 12 * 3600


@contextmanager
def scratch_file(folder: Path) -> Iterator[Path]:
    """An empty file under the folder that only its owner can read. It goes unless it is moved."""
    try:
        scratch_folder = TemporaryDirectory(dir=folder, prefix=_SCRATCH_PREFIX)
    except OSError as error:
        raise StoreError(f"Cannot write in {folder.absolute()}: {error.strerror}.") from None
    with scratch_folder as scratch:
        for other in folder.glob(f"{_SCRATCH_PREFIX}*"):
            with suppress(OSError):
                if other.stat().st_mtime < time.time() - _ABANDONED_S:
                    shutil.rmtree(other)
        copy = Path(scratch, "copy").absolute()
        copy.touch(mode=0o600)
        try:
            yield copy
        except sqlite3.Error as error:
            raise StoreError(f"Cannot write a copy in {folder.absolute()}: {error}.") from None


@contextmanager
def writing(backup: Path) -> Iterator[Path]:
    """An empty file for a database, which takes the backup's name once it is whole and on disk."""
    if backup.exists() and not backup.is_file():
        raise StoreError(f"{backup} is not an ordinary file, so it cannot hold a backup.")
    with scratch_file(backup.parent) as copy:
        yield copy
        checksum = _checksum(copy, copy.stat().st_size)
        with copy.open("ab") as written:
            written.write(checksum)
        move_into_place(copy, backup)


def move_into_place(copy: Path, place: Path) -> None:
    """Renames a file, so that after a power cut it is there whole."""
    with copy.open("r+b") as written:
        os.fsync(written)
    copy.replace(place)
    if sys.platform != "win32":
        folder = os.open(place.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def verify(backup: Path) -> None:
    """Reads all of a backup, and raises `StoreError` unless this release can restore it."""
    if not backup.is_file():
        raise StoreError(f"There is no backup file at {backup}.")
    size = backup.stat().st_size
    with backup.open("rb") as opened:
        if opened.read(len(_SQLITE_MAGIC)) != _SQLITE_MAGIC:
            raise StoreError(f"{backup} is not a Racing Demon backup.")
        after_pages = size % max(int.from_bytes(opened.read(2)), 1)
        opened.seek(size - after_pages)
        checksum = opened.read()
    damaged = StoreError(f"{backup} is damaged or cut short. Nothing has been changed.")
    if checksum and checksum != _checksum(backup, size - _CHECKSUM_BYTES):
        raise damaged
    try:
        with closing(open_to_read(backup)) as sql:
            check_is_store(sql, backup)
            if sql.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
                raise damaged
    except (sqlite3.Error, UnicodeDecodeError):
        raise damaged from None


def check_is_store(sql: sqlite3.Connection, path: Path) -> None:
    found = format_of(sql)
    if found < 1 or not tables_of(sql) >= _FIRST_TABLES:
        raise StoreError(f"{path} is not a Racing Demon store.")
    refuse_newer(found, str(path))


def tables_of(sql: sqlite3.Connection) -> set[str]:
    query = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT GLOB 'sqlite_*'"
    return {name for (name,) in sql.execute(query)}


def _checksum(path: Path, length: int) -> bytes:
    digest = hashlib.sha256()
    with path.open("rb") as opened:
        while length > 0 and (chunk := opened.read(min(length, _CHUNK_BYTES))):
            digest.update(chunk)
            length -= len(chunk)
    return digest.digest()
