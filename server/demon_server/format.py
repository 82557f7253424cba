"""The version of everything that is stored, and the msgpack envelope that carries it."""

from collections.abc import Callable
from typing import Any, Final

import msgpack

#: It marks each store, and starts each commit, snapshot and document.
FORMAT: Final = 2

_pack: Final = msgpack.Packer().pack


class NewerFormat(Exception):
    """Stored by a later version of the program, and not to be touched by this one."""


def pack(*fields: object) -> bytes:
    return _pack((FORMAT, *fields))


def unpack(data: bytes) -> list[Any]:
    return unpack_with_version(data)[1]


def unpack_with_version(
    data: bytes, list_hook: Callable[[list[Any]], list[Any]] | None = None
) -> tuple[int, list[Any]]:
    version, *fields = msgpack.unpackb(data, list_hook=list_hook)
    if version > FORMAT:
        raise NewerFormat(f"The data has format {version}, and this program reads up to {FORMAT}.")
    return version, fields
