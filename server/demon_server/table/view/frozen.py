"""A part of a view as bytes, which take a fifth of the memory and are quick to compare."""

from typing import Final

from msgspec.msgpack import Decoder, Encoder, Ext

from demon_protocol.phrase import restored, stored


def _freeze_phrase(phrase: object) -> Ext:
    return Ext(0, freeze(stored(phrase)))


def _thaw_phrase(code: int, data: memoryview) -> object:
    return restored(thaw(data))


freeze: Final = Encoder(enc_hook=_freeze_phrase).encode
thaw: Final = Decoder(ext_hook=_thaw_phrase).decode
