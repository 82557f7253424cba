"""WebSocket handshakes and frames. It parses only the frames that are long, split or invalid.

This is the only file that may use what websockets does not document: `apply_mask`, `parser` and
`eof_sent`.
"""

import struct
from typing import Final, cast

from websockets.frames import Close, Frame, Opcode
from websockets.frames import apply_mask as apply_mask  # type: ignore[attr-defined]
from websockets.http11 import Request, Response
from websockets.protocol import Protocol, Side
from websockets.server import ServerProtocol

#: The first byte of each kind of whole frame, and the second of a client's that has no payload.
MESSAGE: Final = 0x82
PING: Final = 0x89
PONG: Final = 0x8A
MASKED: Final = 0x80
#: A client's frame has this header, with 2 or 8 more bytes for the length of a longer payload.
HEADER_BYTES: Final = 6
SHORT_BYTES: Final = 125
SHORT_HEADERS: Final = [bytes([MESSAGE, size]) for size in range(SHORT_BYTES + 1)]


def accept_handshake(request: Request) -> Response:
    protocol = ServerProtocol()
    protocol.parser.close()  # It is not used, and would be a reference cycle.
    return protocol.accept(request)


def long_header(size: int) -> bytes:
    if size < 2**16:
        return struct.pack("!BBH", MESSAGE, SHORT_BYTES + 1, size)
    return struct.pack("!BBQ", MESSAGE, SHORT_BYTES + 2, size)


def control_frame(kind: int, payload: bytes) -> bytes:
    return bytes([kind, len(payload)]) + payload


def close_frame(code: int, reason: str) -> bytes:
    return Frame(Opcode.CLOSE, Close(code, reason).serialize()).serialize(mask=False)


class FrameReader:
    """Parses frames. It takes 2 KB, so a connection has one only in mid-message."""

    def __init__(self, max_bytes: int) -> None:
        self._parser = Protocol(Side.SERVER, max_size=max_bytes)
        #: What the parser has been given of a frame that it has not finished.
        self._unparsed_bytes = 0
        self._fragments: bytearray | None = None
        self._is_text = False

    @property
    def between_messages(self) -> bool:
        return not self._unparsed_bytes and self._fragments is None

    @property
    def ended(self) -> bool:
        """The client has closed, or broken the protocol."""
        return self._parser.eof_sent

    def read(self, data: bytes) -> list[Frame]:
        self._parser.receive_data(data)
        frames = cast(list[Frame], self._parser.events_received())
        self._unparsed_bytes += len(data) - sum(_frame_bytes(len(frame.data)) for frame in frames)
        return frames

    def assemble(self, frame: Frame) -> bytes | str | None:
        """The message, if this frame of it is the last."""
        if self._fragments is None:
            self._fragments, self._is_text = bytearray(), frame.opcode is Opcode.TEXT
        self._fragments += frame.data
        if not frame.fin:
            return None
        message, self._fragments = bytes(self._fragments), None
        return message.decode(errors="replace") if self._is_text else message

    def replies(self) -> bytes:
        """Pongs, and the close frame once it has `ended`."""
        return b"".join(self._parser.data_to_send())

    def discard(self) -> None:
        """Breaks the parser's reference cycle, so that it is freed without a collection."""
        self._parser.parser.close()


def _frame_bytes(payload_bytes: int) -> int:
    extension = 0 if payload_bytes <= SHORT_BYTES else 2 if payload_bytes < 2**16 else 8
    return HEADER_BYTES + extension + payload_bytes
