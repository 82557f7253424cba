"""Backing up either store to a file, and restoring that file into either. Everything here blocks.

A store is named by its data folder, as a `Path`, or by its Redis URL, as a `str`.
"""

import asyncio
import time
from contextlib import ExitStack
from pathlib import Path
from typing import Final

from demon_server.store.backups import embedded, file, rdb, redis
from demon_server.store.embedded import DATABASE_FILE, refuse_half_restored
from demon_server.store.interface import StoreError

_DATED_NAME: Final = "racing-demon-%Y%m%d-%H%M%S.sqlite3"
_DATED_NAMES: Final = f"racing-demon-{'[0-9]' * 8}-{'[0-9]' * 6}.sqlite3"


def back_up(store: Path | str, backup: Path) -> None:
    """Copies a store, even while it is in use. Only a whole copy replaces an older backup."""
    if isinstance(store, Path) and backup.resolve().parent == store.resolve():
        raise StoreError("Keep a backup outside the data folder.")
    with file.writing(backup) as copy:
        if isinstance(store, Path):
            refuse_half_restored(store)
            embedded.copy_database(store / DATABASE_FILE, copy)
        else:
            asyncio.run(redis.copy_out(store, copy))


def back_up_into(store: Path | str, folder: Path, keep: int | None) -> Path:
    """Adds a backup named for the time in UTC. Once it is whole, only the latest `keep` stay."""
    backup = folder / time.strftime(_DATED_NAME, time.gmtime())
    back_up(store, backup)
    if keep is not None:
        # The new one stays even if the clock has been set back.
        for older in sorted(set(folder.glob(_DATED_NAMES)) - {backup}, reverse=True)[keep - 1 :]:
            older.unlink(missing_ok=True)
    return backup


def restore(backup: Path, store: Path | str, *, replace: bool = False) -> Path | None:
    """Makes a backup the store. Returns where the store's earlier data went, if it had any.

    A Redis that holds data is refused without `replace`.
    """
    with ExitStack() as held:
        source = held.enter_context(rdb.converted(backup)) if rdb.is_rdb(backup) else backup
        file.verify(source)
        if isinstance(store, Path):
            return embedded.restore(source, store)
        aside = backup.with_name(f"replaced-{time.time_ns()}.sqlite3") if replace else None
        return asyncio.run(redis.restore(source, store, aside))
