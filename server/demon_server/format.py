"""The version of everything that is stored, and the msgpack envelope that carries it."""

import zlib
from collections.abc import Callable, Iterable
from typing import Any, Final

import msgpack
from mypy_extensions import mypyc_attr

#: It marks each store, and starts each commit, snapshot and document.
FORMAT: Final = 2

#: Anything longer is deflated. A play is far shorter, and so pays nothing for it.
_PLAIN_BYTES: Final = 1024
#: The msgpack extension type of an envelope's only field, when that is the envelope deflated.
_DEFLATED: Final = 1
#: Deflating starts from these words, which makes a snapshot a fifth smaller. Stored data can be
#: read only with the same words, so they may never change.
_COMMON_WORDS: Final = """
Opened RulesSet AccessSet Seated Connected Measured Readied Dealt Began Played Answered Claimed
Released Lost Ticked BotPaced FoundUnstuck WentOut Scored MatchWon Filed lay flip recycle beaten
code opened_at game name canfield nerts kind solo race packs pack reserve fans face top columns
extra_columns none column_limit base aces build alternate moves runs wrap refill free gaps any slide
off draw passes unlimited casino penalty out_bonus king_bonus ends call target rounds handicap
marking allowed credit_ms public locked lesson closed rated directed_by now commits phase playing
scored finished seats team player bot nodes left ready auto_call auto_found round_trip_ms vote
active_at heard_at bot_due_at receipts idle warned sat_out form removed spectators reserves totals
sheet round ended out duration_ms scores founded bonus score total figures commands contests_won
contests_lost closest_ms winner rounds_dealt seed layouts foundations owners landed_at recycles
starts_at earlier_ms progress_at touched_at checked_at shifted_at shifts claims recent allowances
void patience unfiled_solos unfiled_matches behind_ms stopped_ms founder visits supervised record
seen_deals silenced watchers set_rounds adjourned rulings club
"""
_DICTIONARY: Final = b"".join(map(msgpack.packb, _COMMON_WORDS.split()))

_pack: Final = msgpack.Packer().pack


@mypyc_attr(native_class=False)
class NewerFormat(Exception):
    """Stored by a later version of the program, and not to be touched by this one."""


def pack(*fields: object) -> bytes:
    return shrink(_pack((FORMAT, *fields)))


def shrink(data: bytes) -> bytes:
    """An envelope as it is stored, which is deflated if it is long."""
    if len(data) <= _PLAIN_BYTES:
        return data
    return min(data, _pack((FORMAT, msgpack.ExtType(_DEFLATED, deflate([data])))), key=len)


def unpack(data: bytes) -> list[Any]:
    return unpack_with_version(data)[1]


def unpack_with_version(
    data: bytes, list_hook: Callable[[list[Any]], list[Any]] | None = None
) -> tuple[int, list[Any]]:
    version, *fields = msgpack.unpackb(data, list_hook=list_hook)
    if version > FORMAT:
        raise NewerFormat(f"The data has format {version}, and this program reads up to {FORMAT}.")
    if fields and type(fields[0]) is msgpack.ExtType:
        return unpack_with_version(inflate(fields[0].data), list_hook)
    return version, fields


def deflate(blocks: Iterable[bytes]) -> bytes:
    """Deflates each block with a Huffman table of its own. They inflate as one."""
    deflater = zlib.compressobj(zdict=_DICTIONARY)
    parts = [deflater.compress(block) + deflater.flush(zlib.Z_BLOCK) for block in blocks]
    return b"".join([*parts, deflater.flush()])


def inflate(data: bytes) -> bytes:
    return zlib.decompressobj(zdict=_DICTIONARY).decompress(data)
