"""Measures how full the embedded store is, and what takes the space. Everything here blocks."""

import shutil
import sqlite3
from pathlib import Path
from typing import Final

from demon_server.store.interface import Fullness, Item

#: For each kind, the name, bytes and rows of the items from a given name on.
_QUERIES: Final = {
    kind: f"SELECT {name}, sum({size}), count(*) FROM {table} WHERE {name} > ? GROUP BY 1"
    for kind, table, name, size in [
        ("log", "commits", "log", "length(log) + length(data) + 16"),
        ("snapshot", "snapshots", "log", "2 * length(log) + length(data) + 24"),
        ("document", "documents", "key", "2 * length(key) + length(data) + 16"),
        ("index", "indexes", "name", "length(name) + length(key) + length(data) + 8"),
        ("board", "scores", "board", "3 * length(board) + 2 * length(member) + 48"),
    ]
}
#: Visiting this many rows takes about a millisecond.
_ROWS_AT_ONCE: Final = 500


def fullness(sql: sqlite3.Connection, path: Path) -> Fullness:
    """The file never shrinks, but its free pages are used again."""
    page_bytes, pages, free_pages = sql.execute(
        "SELECT * FROM pragma_page_size, pragma_page_count, pragma_freelist_count"
    ).fetchone()
    room = shutil.disk_usage(path.absolute().parent).free
    return Fullness((pages - free_pages) * page_bytes, pages * page_bytes + room)


def survey(sql: sqlite3.Connection, cursor: str) -> tuple[list[Item], str]:
    """The cursor is a kind, and the last name of that kind that was given."""
    kind, _, after = (cursor or "log").partition(" ")
    items, visited = [], 0
    for name, size, rows in sql.execute(_QUERIES[kind], (after,)):
        items.append(Item(kind, name, size, rows if kind == "log" else 0))
        visited += rows
        if visited >= _ROWS_AT_ONCE:
            return items, f"{kind} {name}"
    kinds = [*_QUERIES, ""]
    return items, kinds[kinds.index(kind) + 1]
