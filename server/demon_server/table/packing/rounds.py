"""Packed rounds: a table as it stood between two rounds, and the commits that followed.

They hold all that the log did, and are played back as the log is, with no rules. A table's
snapshot carries its latest ones, so that packing commits and trimming them are one step. Once a
match is over, or they are long enough, they are sealed: stored apart, and never changed.
"""

from typing import Final

from demon_server.format import pack, unpack
from demon_server.table.encoding import decode_snapshot
from demon_server.table.packing.columns import ColumnPacker
from demon_server.table.state import Table

#: Unpacking this many commits takes a few milliseconds.
_COMMITS_A_PART: Final = 2000
#: A replay applies the commits before its round, so a long match is sealed in several pieces.
_SEALED_FROM_COMMITS: Final = 4000
#: No more is added past this size, which is several times the longest round that can be replayed.
MAX_PACKED_BYTES: Final = 512 * 1024


class PackedRounds:
    def __init__(self, opening: bytes, parts: list[bytes]) -> None:
        #: The snapshot that they start from, or nothing if that is the start of the log.
        self.opening = opening
        #: Runs of commits, for `unpack_commits`.
        self.parts = parts
        self._columns = ColumnPacker()

    def opening_table(self) -> Table:
        return decode_snapshot(self.opening) if self.opening else Table()

    def add(self, commit: bytes) -> None:
        self._columns.add(commit)
        if self._columns.count >= _COMMITS_A_PART:
            self._end_part()

    def prepare(self) -> bool:
        """Does one step of `encode`, if any is left, so that other work can run in between."""
        return self._columns.prepare()

    def encode(self) -> bytes:
        self._end_part()
        return pack(self.opening, *self.parts)

    def _end_part(self) -> None:
        if self._columns.count and sum(map(len, self.parts)) < MAX_PACKED_BYTES:
            self.parts.append(self._columns.finish())
        self._columns = ColumnPacker()


def decode_rounds(data: bytes) -> PackedRounds:
    opening, *parts = unpack(data)
    return PackedRounds(opening, parts)


def can_seal(table: Table, opening_commits: int) -> bool:
    """Whether to seal the rounds that lead up to this state of the table."""
    is_long = table.commits - opening_commits >= _SEALED_FROM_COMMITS
    return table.between_matches or (table.between_rounds and is_long)


def with_rounds(snapshot: bytes, rounds: PackedRounds) -> bytes:
    return pack(snapshot, rounds.encode())


def split_snapshot(data: bytes) -> tuple[bytes, PackedRounds]:
    """A stored snapshot's table, and the rounds that it carries, which may be none yet."""
    fields = unpack(data)
    if type(fields[0]) is bytes:
        return fields[0], decode_rounds(fields[1])
    return data, PackedRounds(data, [])
