"""The cheapest WebSocket client that will do: it notes when each message came, and reads later."""

import asyncio
from collections.abc import Callable
from time import perf_counter
from typing import Final

from websockets.frames import Frame, Opcode

HOST: Final = "127.0.0.1"
PATIENCE_S: Final = 60
_UPGRADE: Final = (
    "GET {path} HTTP/1.1\r\nHost: {host}:{port}\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n"
)
_PING: Final = 0x80 | Opcode.PING
#: Socket.IO pings with messages of its own.
_TEXT_PING, _TEXT_PONG = b"2", "3"


def frame(message: bytes | str) -> bytes:
    if isinstance(message, str):
        return Frame(Opcode.TEXT, message.encode()).serialize(mask=True)
    return Frame(Opcode.BINARY, message).serialize(mask=True)


class Wire(asyncio.Protocol):
    def __init__(self) -> None:
        self.heard: list[tuple[float, bytes]] = []
        self.bytes_heard = self.reads = 0
        self._unread = b""
        self._opened = asyncio.get_running_loop().create_future()
        self._news: asyncio.Event | None = None

    def connection_made(self, transport) -> None:
        self.write, self.close = transport.write, transport.abort

    def data_received(self, data: bytes) -> None:
        now = perf_counter()
        self.bytes_heard += len(data)
        self.reads += 1
        data = self._unread + data
        if not self._opened.done():
            response, _, data = data.partition(b"\r\n\r\n")
            self._opened.set_result(response)
        at, size = 0, len(data)
        while at + 2 <= size:
            start, length = at + 2, data[at + 1]
            if length > 125:
                start += 2 if length == 126 else 8
                length = int.from_bytes(data[at + 2 : start])
            if start + length > size:
                break
            payload = data[start : start + length]
            if data[at] == _PING:
                self.write(Frame(Opcode.PONG, payload).serialize(mask=True))
            elif payload == _TEXT_PING:
                self.write(frame(_TEXT_PONG))
            else:
                self.heard.append((now, payload))
            at = start + length
        self._unread = data[at:]
        if self._news:
            self._news.set()

    async def ask(self, message: bytes | str | None, is_answer: Callable[[bytes], object]) -> None:
        """With `None`, the answer may be any message so far."""
        seen = 0 if message is None else len(self.heard)
        if message is not None:
            self.write(frame(message))
        self._news = asyncio.Event()
        async with asyncio.timeout(PATIENCE_S):
            while not any(is_answer(payload) for _, payload in self.heard[seen:]):
                self._news.clear()
                await self._news.wait()
        self._news = None


async def connect(port: int, path: str) -> Wire:
    _, wire = await asyncio.get_running_loop().create_connection(Wire, HOST, port)
    wire.write(_UPGRADE.format(path=path, host=HOST, port=port).encode())
    response = await asyncio.wait_for(wire._opened, PATIENCE_S)
    if not response.startswith(b"HTTP/1.1 101"):
        raise ConnectionError(f"The server would not open a WebSocket: {response!r}")
    return wire
