"""The version of everything that is stored, and the msgpack envelope that carries it."""

import zlib
from collections.abc import Callable
from typing import Any, Final

import msgpack

#: It marks each store, and starts each commit, snapshot and document.
FORMAT: Final = 2

#: Anything longer is deflated. A play is far shorter, and so pays nothing for it.
_PLAIN_BYTES: Final = 1024
#: The msgpack extension type of an envelope's only field, when that is the envelope deflated.
_DEFLATED: Final = 1

_pack: Final = msgpack.Packer().pack


class NewerFormat(Exception):
    """Stored by a later version of the program, and not to be touched by this one."""


def pack(*fields: object) -> bytes:
    data = _pack((FORMAT, *fields))
    if len(data) <= _PLAIN_BYTES:
        return data
    deflated = _pack((FORMAT, msgpack.ExtType(_DEFLATED, zlib.compress(data))))
    return min(data, deflated, key=len)


def unpack(data: bytes) -> list[Any]:
    return unpack_with_version(data)[1]


def unpack_with_version(
    data: bytes, list_hook: Callable[[list[Any]], list[Any]] | None = None
) -> tuple[int, list[Any]]:
    version, *fields = msgpack.unpackb(data, list_hook=list_hook)
    if version > FORMAT:
        raise NewerFormat(f"The data has format {version}, and this program reads up to {FORMAT}.")
    if fields and type(fields[0]) is msgpack.ExtType:
        return unpack_with_version(zlib.decompress(fields[0].data), list_hook)
    return version, fields
