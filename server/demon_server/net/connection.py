"""One TCP connection: HTTP requests, and then perhaps a WebSocket with a session behind it."""

import asyncio
import sys
from collections.abc import Callable
from typing import Final, cast, final

from websockets.frames import CTRL_OPCODES, Frame, Opcode

from demon_protocol.limits import MAX_MESSAGE_BYTES
from demon_server.limits.ip_limits import IpLimits
from demon_server.limits.rate_limit import RateLimit
from demon_server.net import origins, round_trips
from demon_server.net.context import ServerContext
from demon_server.net.delay_queue import Batch, DelayQueue
from demon_server.net.frames import (
    HEADER_BYTES,
    MASKED,
    MESSAGE,
    PING,
    PONG,
    SHORT_BYTES,
    SHORT_HEADERS,
    FrameReader,
    apply_mask,
    close_frame,
    control_frame,
    long_header,
)
from demon_server.net.http import HttpHandler, Upgrade
from demon_server.net.pings import (
    PONG_WITHIN_S,
    RACE_PING_S,
    SILENT_AFTER_S,
    Pings,
    ping_every_s,
)
from demon_server.process.load import Load
from demon_server.session.dispatcher import POLICY_VIOLATION, Dispatcher
from demon_server.session.session import Link

#: A message up to this size is read, so that it can be refused in words. Past it, the WebSocket
#: closes with code 1009, unread.
MAX_READ_BYTES: Final = 4 * MAX_MESSAGE_BYTES
#: Room for a long round's replay on a slow connection. A reader further behind has stalled.
MAX_UNSENT_BYTES: Final = 4 * 1024 * 1024
#: The event loop of Windows fails outright if it has to watch more than 512 sockets.
MAX_CONNECTIONS: Final = 500 if sys.platform == "win32" else sys.maxsize
#: For each request, the hello, and the close, on a poor mobile connection.
SILENCE_S: Final = 10
#: The rate a second and the burst of pings, pongs and fragments. Each costs about a message.
EXTRA_FRAMES: Final = (100, 1000)
#: The longest that a message waits, on a busy node. A rival's private move then takes under 200 ms.
WRITE_DELAY_S: Final = 0.18
#: The level of load from which steady connections get fewer pings.
_FEWER_PINGS_FROM: Final = 0.5
#: A long read is parsed in slices, so that the rest of a flood is not parsed once it is cut off.
_SLICE_BYTES: Final = 4096


class Connections:
    """All of one server's connections, and the timers that they share."""

    def __init__(self, load: Load) -> None:
        self.load = load
        self.open: set[Connection] = set()
        #: Writes are the costliest part of a play, so a message that can wait shares one.
        self.delayed_writes = DelayQueue(0.004, _flush_if_waiting)
        self.liveness_checks = DelayQueue(0.02, _check_liveness)
        #: Among workers: offers a connection and its request to another, and says if it was taken.
        self.hand_over: Callable[[asyncio.Transport, bytes], bool] | None = None


def _is_short(kind: int) -> bool:
    return kind in (MESSAGE, PING, PONG)


def _flush_if_waiting(connection: "Connection", batch: "Batch[Connection]") -> None:
    if connection.waits_for is batch:
        connection.flush()


def _check_liveness(connection: "Connection", batch: "Batch[Connection]") -> None:
    connection.check_liveness()


@final
class Connection(Link):
    """It has the methods of an `asyncio.Protocol`."""

    __slots__ = (
        "_alarm", "_all", "_context", "_counted_in", "_delayed_writes", "_dispatcher",
        "_extra_frames", "_heard", "_http", "_loop", "_open", "_opened_at_s", "_pings", "_reader",
        "_transport", "_unsent", "waits_for",
    )  # fmt: skip

    def __init__(self, context: ServerContext, connections: Connections) -> None:
        self.local = False
        self._context, self._all = context, connections
        self._delayed_writes = connections.delayed_writes
        self._loop = asyncio.get_running_loop()
        self._alarm: asyncio.TimerHandle | None = None
        self._counted_in: IpLimits | None = None
        #: First `_http` takes requests, then it is `_open` for frames, and at the end neither.
        self._http: HttpHandler | None = None
        self._open = False
        self._dispatcher: Dispatcher | None = None
        #: Whether anything has arrived since the last check for life.
        self._heard = False
        self._unsent = b""
        #: The batch with which the unsent bytes go at the latest.
        self.waits_for: Batch[Connection] | None = None
        self._reader: FrameReader | None = None
        self._pings = Pings()
        self._extra_frames = RateLimit(*EXTRA_FRAMES)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._transport.set_write_buffer_limits(MAX_UNSENT_BYTES)
        self._set_alarm(SILENCE_S, self.abort)
        self._all.open.add(self)
        peer = transport.get_extra_info("peername")  # There is none if it has gone already.
        if not peer or len(self._all.open) > MAX_CONNECTIONS:
            self.abort()
            return
        context, ip = self._context, origins.read_ip(peer[0])
        self._http = HttpHandler(context, ip)
        self.limits = context.ip_limits.find(ip, context.clock.steady_ms(), forwarded=False)
        # A proxy's connections are many people's, and are counted once it says whose.
        if not origins.within(ip, context.settings.trusted_proxies):
            self._counted_in = self.limits
            self._counted_in.connections += 1
            if self._counted_in.connections > self._counted_in.max_connections:
                self._counted_in.report("connections")
                self.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        if self._alarm:
            self._alarm.cancel()
        self._all.open.discard(self)
        if self._counted_in:
            self._counted_in.connections -= 1
        self._open = False
        if self._dispatcher:
            self.limits.sockets -= 1
            self._context.metrics.sockets.dec()
            self._dispatcher.closed()

    def eof_received(self) -> None:
        """The transport then closes."""

    def resume_writing(self) -> None:
        """A connection that had to pause is gone already."""

    def pause_writing(self) -> None:
        self.limits.report("unsent bytes")
        self.abort()

    def data_received(self, data: bytes) -> None:
        dispatcher, start, length = self._dispatcher, 0, len(data)
        if dispatcher is None:
            self._read_request(data)
            return
        self._heard = True
        if dispatcher.session.silent:
            dispatcher.session.set_silent(False)
        # Nearly every frame is short and whole, and would cost a tenth of a play to parse.
        while start + HEADER_BYTES <= length and self._open and not self._reader:
            kind, size, body = data[start], data[start + 1] - MASKED, start + HEADER_BYTES
            if not (0 <= size <= SHORT_BYTES and body + size <= length and _is_short(kind)):
                break
            payload: bytes = apply_mask(data[body : body + size], data[start + 2 : body])
            start = body + size
            if kind == MESSAGE:
                dispatcher.received(payload)
            elif kind == PONG:
                self._pong(dispatcher, payload)
            elif self._allow_extra_frame():
                self._write(control_frame(PONG, payload))
        while start < length and self._open:
            self._parse(dispatcher, data[start : start + _SLICE_BYTES])
            start += _SLICE_BYTES

    def send(self, data: bytes, soon: bool = False) -> None:
        if self._open:
            size = len(data)
            self._unsent += (
                SHORT_HEADERS[size] if size <= SHORT_BYTES else long_header(size)
            ) + data
            if soon and self._all.load.level > 0:
                self._flush_later()
            else:
                self.flush()

    def _flush_later(self) -> None:
        if self.waits_for is None:
            self.waits_for = self._delayed_writes.add(self, WRITE_DELAY_S * self._all.load.level)

    def flush(self) -> None:
        data, self._unsent = self._unsent, b""
        self.waits_for = None
        if data[0] == PING:
            self._pings.written(self._loop.time())
        if not self._transport.is_closing():
            self._transport.write(data)

    def close(self, code: int, reason: str) -> None:
        if self._open:
            self._write(close_frame(code, reason))
            self._end()
        elif self._http:
            self._transport.close()

    def abort(self) -> None:
        self._transport.abort()

    def _read_request(self, data: bytes) -> None:
        offer = self._all.hand_over
        if offer and self._http and self._http.between_requests and offer(self._transport, data):
            self.abort()
            return
        counted = self._counted_in
        crowded = 2 * len(self._all.open) > MAX_CONNECTIONS or (
            counted is not None and 2 * counted.connections > counted.max_connections
        )
        if self._http and (answer := self._http.receive(data, crowded=crowded)):
            self._write(answer.data)
            if answer.upgrade:
                self._upgrade(answer.upgrade)
            elif answer.last:
                self._end()
            else:
                self._set_alarm(SILENCE_S, self.abort)

    def _upgrade(self, upgrade: Upgrade) -> None:
        self.limits, self.local, frames, proxied_ms = upgrade
        self._http, self._open, self._opened_at_s = None, True, self._loop.time()
        self._dispatcher = self._context.open_session(self)
        kernel_ms = round_trips.from_kernel_ms(self._transport)
        self._dispatcher.session.confirmed_ms = kernel_ms + proxied_ms
        self.limits.sockets += 1
        self._context.metrics.sockets.inc()
        self._set_alarm(RACE_PING_S / 4, self.check_liveness)
        self.data_received(frames)

    def _parse(self, dispatcher: Dispatcher, data: bytes) -> None:
        reader = self._reader = self._reader or FrameReader(MAX_READ_BYTES)
        for frame in reader.read(data):
            if self._open:
                self._frame(dispatcher, reader, frame)
        if self._open:
            self._write(reader.replies())
            if reader.ended:
                self._end()
        if reader.between_messages or not self._open:
            reader.discard()
            self._reader = None

    def _frame(self, dispatcher: Dispatcher, reader: FrameReader, frame: Frame) -> None:
        if frame.opcode is Opcode.PONG:
            self._pong(dispatcher, bytes(frame.data))
        elif frame.opcode in CTRL_OPCODES:
            self._allow_extra_frame()
        elif (frame.fin or self._allow_extra_frame()) and (
            message := reader.assemble(frame)
        ) is not None:
            dispatcher.received(message)

    def _allow_extra_frame(self) -> bool:
        """Charges for a ping, pong or fragment, and says whether the connection is still open."""
        if not self._extra_frames.spend(self._context.clock.steady_ms()):
            self.close(POLICY_VIOLATION, "Too many frames.")
        return self._open

    def _pong(self, dispatcher: Dispatcher, payload: bytes) -> None:
        if (round_trip_ms := self._pings.round_trip_ms(payload, self._loop.time())) is None:
            self._allow_extra_frame()
        # The node's own delay is nobody's lag, and to log it as such would add to the load.
        elif not self._delayed_writes.behind:
            dispatcher.measured(self._pings.usual_ms(round_trip_ms))

    def check_liveness(self) -> None:
        dispatcher, now_s = self._dispatcher, self._loop.time()
        if not (dispatcher and self._open):
            return
        self._alarm = None
        self._all.liveness_checks.add(self, RACE_PING_S)
        session, heard, self._heard = dispatcher.session, self._heard, False
        table = session.live.table if session.live else None
        steady = self._pings.steady and self._all.load.level >= _FEWER_PINGS_FROM
        every_s = ping_every_s(table, heard=heard, steady=steady)
        unanswered_s = self._pings.unanswered_s(now_s)
        # A node that has stalled may not yet have read the answer.
        if unanswered_s > SILENT_AFTER_S and not (heard or self._all.liveness_checks.behind):
            session.set_silent(True)
        if not session.player and now_s - self._opened_at_s > SILENCE_S:
            self.close(POLICY_VIOLATION, "No hello arrived.")
        elif unanswered_s > PONG_WITHIN_S:
            self.abort()
        elif payload := self._pings.next_payload(now_s, every_s):
            # It goes first, so that the client's work on the rest is not counted as its lag.
            self._unsent = control_frame(PING, payload) + self._unsent
            self._flush_later()

    def _write(self, data: bytes) -> None:
        if data:
            self._unsent += data
            self.flush()

    def _end(self) -> None:
        """Half-closes, so that the client can read the last bytes sent before it is cut off."""
        self._http, self._open = None, False
        self.waits_for = None
        self._set_alarm(SILENCE_S, self.abort)
        if not self._transport.is_closing():
            try:
                self._transport.write_eof()
            except OSError:  # The peer has just reset the connection.
                self.abort()

    def _set_alarm(self, wait_s: float, callback: Callable[[], None]) -> None:
        if self._alarm:
            self._alarm.cancel()
        self._alarm = self._loop.call_later(wait_s, callback)
