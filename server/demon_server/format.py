"""The version of everything that is stored, and the msgpack envelope that carries it."""

import json
import zlib
from collections.abc import Callable, Iterable
from importlib.resources import files
from typing import Any, Final

import msgpack
from mypy_extensions import mypyc_attr

#: It marks each store, and starts each commit, snapshot and document.
FORMAT: Final = 2

#: Anything longer is deflated. A play is far shorter, and so pays nothing for it.
_PLAIN_BYTES: Final = 1024
#: The msgpack extension type of an envelope's only field, when that is the envelope deflated.
_DEFLATED: Final = 1
#: Deflating starts from a sample of a finished match, which takes a third off a snapshot.
#: Stored data can be read only with the same sample, so it may never change, though fields do.
_SAMPLE: Final = files("demon_server").joinpath("format_sample.json").read_bytes()
_DICTIONARY: Final[bytes] = msgpack.packb(json.loads(_SAMPLE))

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
