"""One connection to one Redis server. redis-py opens it and logs in, and we pipeline its commands.

redis-py has no automatic pipelining. Its clients give each command a connection from a pool, which
costs 4 to 14 times the CPU and lets a later command overtake an earlier one.
"""

import asyncio
from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Any, Final, cast

import hiredis
from redis.asyncio import connection as redis_py

from demon_server.store.interface import Unavailable, resolve
from demon_server.store.redis.errors import describe, wait_failure
from demon_server.store.redis.url import Address

#: Long enough for a slow disk or a fork, and short enough to tell players while they still wait.
TIMEOUT_S: Final = 1.5
#: Silence is counted in ticks, so that a stall of our own process is not blamed on Redis.
_TICKS: Final = 6
#: How long `WAIT` waits for replicas. It is short enough not to be taken for silence.
_WAIT_MS: Final = 1000
NOT_REDIS: Final = "does not speak the Redis protocol"


Argument = bytes | str | int
Command = tuple[Argument, ...]
#: Packed commands, or what gives a command when the time comes to send it.
Unsent = bytes | Callable[[], Command]
pack = cast(Callable[[Command], bytes], hiredis.pack_command)


class Connection(asyncio.Protocol):
    """Sends commands in order: at once when idle, else as a batch when the last one is answered."""

    def __init__(self, address: Address, mode: str, stream: asyncio.StreamWriter) -> None:
        self.address = address
        #: "standalone", "cluster" or "sentinel".
        self.mode = mode
        #: Why the connection has closed, once it has.
        self.error: str | None = None
        #: No reply is passed on until this many replicas have what its command wrote.
        self.replicas = 0
        self.on_push: Callable[[list[Any]], None] = lambda _push: None
        self._loop = asyncio.get_running_loop()
        self._stream, self._write = stream, stream.transport.write
        self._reader = hiredis.Reader(
            replyError=redis_py.DefaultParser.parse_error, notEnoughData=...
        )
        self._unsent: list[Unsent] = []
        self._submitted = 0
        self._callbacks: deque[Callable[[Any], None]] = deque()
        self._watching = False
        self._silent_ticks = 0
        stream.transport.set_protocol(self)

    def submit(self, unsent: Unsent, on_reply: Callable[[Any], None]) -> int:
        """Sends commands that have one reply between them. The connection must be open.

        `on_reply` is given the reply, which may be a `RedisError`, or else an `Unavailable`.
        The result numbers the commands, from 1.
        """
        if not self._callbacks:
            self._loop.call_soon(self._flush)
        self._callbacks.append(on_reply)
        self._unsent.append(unsent)
        self._submitted += 1
        return self._submitted

    def is_last_unsent(self, number: int) -> bool:
        return number == self._submitted and len(self._unsent) > 0

    def send(self, packed: bytes) -> asyncio.Future[Any]:
        if self.error:
            raise Unavailable(self.error)
        reply = self._loop.create_future()
        self.submit(packed, partial(resolve, reply))
        return reply

    def call(self, *command: Argument) -> asyncio.Future[Any]:
        return self.send(pack(command))

    def close(self, why: str = "is no longer in use") -> None:
        if not self.error:
            self.error = f"Redis at {self.address} {why}."
            self._stream.transport.abort()
        self._unsent.clear()
        while self._callbacks:
            self._callbacks.popleft()(Unavailable(self.error))

    def _flush(self) -> None:
        if self._unsent:
            if not self._watching:
                self._watch()
            if self.replicas:
                self._hold_replies()
            packed = [each if isinstance(each, bytes) else pack(each()) for each in self._unsent]
            self._unsent.clear()
            self._write(b"".join(packed))

    def _hold_replies(self) -> None:
        """Ends the unsent batch with one `WAIT`, and keeps its replies until that returns."""
        held = [self._callbacks.pop() for _ in self._unsent][::-1]
        replies: list[Any] = []
        self._callbacks.extend([replies.append] * len(held))
        self._callbacks.append(partial(self._release, held, replies, self.replicas))
        self._unsent.append(pack(("WAIT", self.replicas, _WAIT_MS)))

    def _release(
        self, held: list[Callable[[Any], None]], replies: list[Any], wanted: int, reached: Any
    ) -> None:
        failure = wait_failure(self.address, wanted, reached)
        for on_reply, reply in zip(held, replies, strict=True):
            safe = failure is None or isinstance(reply, Exception)
            on_reply(reply if safe else Unavailable(failure))

    def _watch(self) -> None:
        self._watching = bool(self._callbacks)
        if not self._watching:
            return
        if self._silent_ticks >= _TICKS:
            self.close("is not answering")
        else:
            self._silent_ticks += 1
            self._loop.call_later(TIMEOUT_S / _TICKS, self._watch)

    def connection_lost(self, exc: Exception | None) -> None:
        self.close(f"closed the connection ({describe(exc)})" if exc else "closed the connection")

    def data_received(self, data: bytes) -> None:
        self._silent_ticks = 0
        callbacks, reader = self._callbacks, self._reader
        reader.feed(data)
        try:
            while not self.error and (reply := reader.gets()) is not ...:
                if type(reply) is hiredis.PushNotification:
                    self.on_push(reply)
                elif not callbacks:
                    self.close("sent a reply to nothing")
                else:
                    callbacks.popleft()(reply)
        except hiredis.ProtocolError:
            self.close(NOT_REDIS)
        if callbacks and len(callbacks) == len(self._unsent):
            # Deferred, so that the callers who were just answered can join the batch.
            self._loop.call_soon(self._flush)


def is_replica(hello: dict[bytes, Any]) -> bool:
    """Whether this reply to `HELLO` is from a replica outside a cluster.

    Its data may be old, and the primary does not count its subscribers. A cluster's replicas do no
    harm, since they redirect commands and the topology says where to subscribe.
    """
    return bool(hello[b"mode"] == b"standalone" and hello[b"role"] != b"master")
