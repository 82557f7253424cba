"""Copying the embedded store out of its folder, and back in."""

import os
import sqlite3
import sys
import time
from contextlib import closing
from pathlib import Path
from typing import Final

from filelock import Timeout

from demon_server.store.backups.file import check_is_store, move_into_place, scratch_file
from demon_server.store.database import describe_error, open_to_read
from demon_server.store.embedded import (
    DATABASE_FILE,
    RESTORING_FILE,
    FolderInUse,
    lock_folder,
)
from demon_server.store.interface import StoreError

#: A few thousand rows. One flush of a whole copy would hold up a store on the same disk.
_STEPS_A_FLUSH: Final = 5000
#: A flush that fails interrupts the copy.
_WRITE_ERRORS: Final = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_WRITE, sqlite3.SQLITE_INTERRUPT)


def copy_database(database: Path, copy: Path) -> None:
    """Copies every table as it was at one instant, into an empty file. Writers do not wait."""
    if not database.is_file():
        raise StoreError(f"There is no store at {database}.")
    try:
        with copy.open("r+b") as written, closing(open_to_read(database)) as sql:
            check_is_store(sql, database)
            sql.set_progress_handler(lambda: os.fsync(written), _STEPS_A_FLUSH)
            # It rebuilds every table, so it fails on a damaged one and copies nothing erased.
            sql.execute("VACUUM INTO ?", [str(copy)])
    except sqlite3.Error as error:
        if getattr(error, "sqlite_errorcode", 0) in _WRITE_ERRORS:
            raise  # The fault is the copy's, and `scratch_file` names its folder.
        raise StoreError(describe_error(database, error)) from None


def restore(backup: Path, folder: Path) -> Path | None:
    """Makes a backup the folder's store. Returns where the old store went, if there was one."""
    try:
        lock = lock_folder(folder)
    except Timeout:
        raise FolderInUse(f"A server is using {folder}. Stop it first.") from None
    try:
        with scratch_file(folder) as copy:
            copy_database(backup, copy)
            _give_to_owner_of(folder, copy, Path(lock.lock_file))
            # Several files move, and a server must not start on only some of them.
            (folder / RESTORING_FILE).touch(mode=0o600)
            aside = _put_aside(folder)
            move_into_place(copy, folder / DATABASE_FILE)
            (folder / RESTORING_FILE).unlink()
            return aside
    finally:
        lock.release()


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
