"""Copying the embedded store out of its folder, and back in. Everything here blocks."""

import os
import sqlite3
import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from filelock import Timeout

from demon_server.store.database import describe_error, format_of, open_to_read
from demon_server.store.embedded import DATABASE_FILE, FolderInUse, lock_folder
from demon_server.store.format import refuse_newer
from demon_server.store.interface import StoreError


def back_up(folder: Path, backup: Path) -> None:
    """Copies the store, even while it is in use. Only a whole copy replaces an older backup."""
    if backup.resolve().parent == folder.resolve():
        raise StoreError("Keep a backup outside the data folder.")
    with _copy_of(folder / DATABASE_FILE, backup.parent) as copy:
        copy.replace(backup)


def restore(backup: Path, folder: Path) -> Path | None:
    """Makes a backup the folder's store. Returns where the old store went, if there was one."""
    try:
        lock = lock_folder(folder)
    except Timeout:
        raise FolderInUse(f"A server is using {folder}. Stop it first.") from None
    try:
        with _copy_of(backup, folder) as copy:
            _give_to_owner_of(folder, copy, Path(lock.lock_file))
            aside = _put_aside(folder)
            copy.replace(folder / DATABASE_FILE)
            return aside
    finally:
        lock.release()


@contextmanager
def _copy_of(store: Path, folder: Path) -> Iterator[Path]:
    """A temporary, consistent copy of the store that only its owner can read, flushed to disk."""
    if not store.is_file():
        raise StoreError(f"There is no store at {store}.")
    try:
        scratch_folder = TemporaryDirectory(dir=folder)
    except OSError as error:
        raise StoreError(f"Cannot write in {folder.absolute()}: {error.strerror}.") from None
    with scratch_folder as scratch:
        copy = Path(scratch, DATABASE_FILE).absolute()
        copy.touch(mode=0o600)
        try:
            with closing(open_to_read(store)) as sql:
                if not (found := format_of(sql)):
                    raise StoreError(f"{store} is not a Racing Demon store.")
                refuse_newer(found, str(store))
                # It rebuilds every table, so it fails on a damaged one and copies nothing erased.
                sql.execute("VACUUM INTO ?", [str(copy)])
        except sqlite3.Error as error:
            if getattr(error, "sqlite_errorcode", 0) == sqlite3.SQLITE_FULL:
                raise StoreError(f"There is no room in {folder} for a copy of {store}.") from None
            raise StoreError(describe_error(store, error)) from None
        with copy.open("r+b") as written:
            os.fsync(written)  # Not every version of SQLite does.
        yield copy


def _put_aside(folder: Path) -> Path | None:
    """Moves the store away with its side files, which SQLite would apply to the restored one."""
    files = list(folder.glob(f"{DATABASE_FILE}*"))
    if not files:
        return None
    aside = folder / f"replaced-{time.time_ns()}"
    aside.mkdir(mode=0o700)
    _give_to_owner_of(folder, aside)
    for file in files:
        file.rename(aside / file.name)
    return aside


def _give_to_owner_of(folder: Path, *paths: Path) -> None:
    """Gives files that root made to the folder's owner, so that the server can open them."""
    if sys.platform != "win32" and os.geteuid() == 0:
        owner = folder.stat()
        for path in paths:
            os.chown(path, owner.st_uid, owner.st_gid, follow_symlinks=False)
