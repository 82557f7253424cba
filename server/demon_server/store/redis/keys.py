"""The names of the store's Redis keys, and the binary layout of a commit."""

from struct import Struct
from typing import Final

from demon_server.store.interface import COMMIT_ID_BYTES, Diverged, Entry, Head

FORMAT_KEY: Final = b"demon:format"
NODES_KEY: Final = b"demon:nodes"

#: Starts every commit and snapshot. `lua/log.lua` reads it too.
HEAD: Final = Struct(f">Q{COMMIT_ID_BYTES}s")


def log_key(log: str, part: str = "commits") -> bytes:
    """The key of one part of a log. The braces keep all its parts on one shard of a cluster."""
    return f"demon:{{log:{log}}}:{part}".encode()


def snapshot_key(log: str) -> bytes:
    return log_key(log, "snapshot")


def document_key(key: str) -> bytes:
    return f"demon:document:{key}".encode()


def index_key(name: str) -> bytes:
    return f"demon:index:{name}".encode()


def board_key(board: str) -> bytes:
    return f"demon:board:{board}".encode()


def unpack_entry(item: bytes) -> Entry:
    return Entry(Head(*HEAD.unpack_from(item)), item[HEAD.size :])


def unpack_entries(reply: list[bytes] | None) -> list[Entry] | Diverged:
    """Reads a script's list of the commits after a head, which is nil if the log lacks the head."""
    return Diverged() if reply is None else [unpack_entry(item) for item in reply]
