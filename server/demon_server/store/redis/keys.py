"""The names of the store's Redis keys, and the binary layout of a commit.

- `demon:{log:LOG}:commits` lists commits. Each is its position in the log (8 bytes), a random id
  (8 bytes) and its data. A table's `LOG` is its code. Packed rounds are a log of one commit, named
  `CODE/replay/LAST_ROUND`.
- `demon:{log:LOG}:snapshot` is a commit's position and id, and then the table's state after it.
- `demon:{log:LOG}:news:DB` is a sharded channel, for chat and for word that the log has grown.
  Channels ignore databases, so the name has the database's number.
- `demon:document:NAME` is a hash with one value's `version` and `data`, such as a profile's.
- `demon:index:NAME` is a hash of entries, such as the results that wait to be published.
- `demon:board:NAME` is a sorted set, such as the leaderboard.
- `demon:nodes` is a sorted set of when each node will count as dead, unless it writes again.
- `demon:format` is the version of the store's format.
"""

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
    # Packing reads every commit again, and the constructors of these two would double the time.
    return tuple.__new__(Entry, (tuple.__new__(Head, HEAD.unpack_from(item)), item[HEAD.size :]))


def unpack_entries(reply: list[bytes] | None) -> list[Entry] | Diverged:
    """Reads a script's list of the commits after a head, which is nil if the log lacks the head."""
    return Diverged() if reply is None else [unpack_entry(item) for item in reply]
