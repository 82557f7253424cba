"""One connection to one Redis server, on which every caller's commands share round trips.

This is hiredis's codec on a bare protocol, because a commit is on the path of every play and
redis-py's connection nearly doubles its cost.
"""

import asyncio
import os
import ssl
from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Any, Final, cast

import hiredis

from demon_server.store.interface import StoreError, Unavailable, resolve
from demon_server.store.redis.url import Access, Address

#: Long enough for a slow disk or a fork, and short enough to tell players while they still wait.
PATIENCE_S: Final = 1.5
#: Silence is counted in ticks, so that a stall of our own process is not blamed on Redis.
_TICKS: Final = 6
#: Sharded channels and script flags came with this version.
_OLDEST_REDIS: Final = 7
_NOT_REDIS: Final = "does not speak the Redis protocol"

Command = tuple[bytes | str | int, ...]
pack = cast(Callable[[Command], bytes], hiredis.pack_command)


class Rejected(Exception):
    """Redis answered with an error."""

    @property
    def code(self) -> str:
        return str(self).partition(" ")[0]


class Link(asyncio.Protocol):
    """An idle link sends at once. A busy one gathers commands until the last batch is answered."""

    def __init__(self, address: Address) -> None:
        self.address = address
        #: "standalone", "cluster" or "sentinel", once the server has said.
        self.mode = ""
        #: Why the link has closed, once it has.
        self.fault: str | None = None
        self.hung_up = False
        self.pushed: Callable[[list[Any]], None] = lambda _push: None
        self._loop = asyncio.get_running_loop()
        self._transport: asyncio.Transport | None = None
        self._reader = hiredis.Reader(replyError=Rejected, notEnoughData=...)
        self._unsent: list[bytes] = []
        self._answers: deque[Callable[[Any], None]] = deque()
        self._watching = False
        self._silent_ticks = 0

    def submit(self, packed: bytes, answered: Callable[[Any], None]) -> None:
        """Sends commands that have one reply between them, on a link that has no fault.

        `answered` is given the reply, which may be a `Rejected`, or else an `Unavailable`.
        """
        if not self._answers:
            self._loop.call_soon(self._flush)
        self._answers.append(answered)
        self._unsent.append(packed)

    def send(self, packed: bytes) -> asyncio.Future[Any]:
        if self.fault:
            raise Unavailable(self.fault)
        answer = self._loop.create_future()
        self.submit(packed, partial(resolve, answer))
        return answer

    def call(self, *command: bytes | str | int) -> asyncio.Future[Any]:
        return self.send(pack(command))

    def close(self, why: str = "is no longer in use") -> None:
        self.fault = self.fault or f"Redis at {self.address} {why}."
        if self._transport:
            self._transport.abort()
        self._unsent.clear()
        while self._answers:
            self._answers.popleft()(Unavailable(self.fault))

    def _flush(self) -> None:
        if self._unsent and self._transport:
            self._transport.write(b"".join(self._unsent))
            self._unsent.clear()
            if not self._watching:
                self._watch()

    def _watch(self) -> None:
        self._watching = bool(self._answers)
        if not self._watching:
            return
        if self._silent_ticks >= _TICKS:
            self.close("is not answering")
        else:
            self._silent_ticks += 1
            self._loop.call_later(PATIENCE_S / _TICKS, self._watch)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)

    def connection_lost(self, exc: Exception | None) -> None:
        self._transport = None
        self.hung_up = not self.fault
        self.close(f"closed the connection ({_cause(exc)})" if exc else "closed the connection")

    def data_received(self, data: bytes) -> None:
        self._silent_ticks = 0
        answers, reader = self._answers, self._reader
        reader.feed(data)
        try:
            while not self.fault and (reply := reader.gets()) is not ...:
                if type(reply) is hiredis.PushNotification:
                    self.pushed(reply)
                elif not answers:
                    self.close("sent a reply to nothing")
                else:
                    answers.popleft()(reply)
        except hiredis.ProtocolError:
            self.close(_NOT_REDIS)
        if answers and len(answers) == len(self._unsent):
            # Deferred, so that the callers who were just answered can join the batch.
            self._loop.call_soon(self._flush)


async def connect(address: Address, access: Access) -> Link:
    """Raises `StoreError`."""
    loop = asyncio.get_running_loop()
    link = Link(address)
    try:
        async with asyncio.timeout(PATIENCE_S):
            if address.port is None:
                await loop.create_unix_connection(lambda: link, address.host)
            else:
                await loop.create_connection(
                    lambda: link, address.host, address.port, ssl=access.tls
                )
    except OSError as error:
        with_tls = " with TLS" if access.tls else ""
        raise Unavailable(f"Cannot reach Redis at {address}{with_tls}: {_cause(error)}.") from None
    try:
        await _greet(link, access)
    except BaseException as error:
        link.close()
        if isinstance(error, Unavailable) and link.hung_up and address.port and not access.tls:
            raise Unavailable(f"{error} If it expects TLS, use rediss://.") from None
        raise
    return link


async def _greet(link: Link, access: Access) -> None:
    if access.password:
        login = (access.username, access.password) if access.username else (access.password,)
        try:
            await link.call("AUTH", *login)
        except Rejected as error:
            raise StoreError(f"Redis at {link.address} {_why_not_login(error)}.") from None
    try:
        greeting = await link.call("HELLO", 3)
        if access.database:
            await link.call("SELECT", access.database)
    except Rejected as error:
        cause = "needs a password" if error.code == "NOAUTH" else f"refused us: {error}"
        raise StoreError(f"Redis at {link.address} {cause}.") from None
    if not isinstance(greeting, dict):
        raise StoreError(f"The server at {link.address} {_NOT_REDIS}.")
    version = greeting[b"version"].decode()
    if int(version.partition(".")[0]) < _OLDEST_REDIS:
        raise StoreError(
            f"Redis at {link.address} is version {version}; {_OLDEST_REDIS} or later is needed."
        )
    link.mode = greeting[b"mode"].decode()
    if is_replica(greeting):
        raise Unavailable(f"Redis at {link.address} is a replica, not the primary.")


def is_replica(greeting: dict[bytes, Any]) -> bool:
    """What a replica holds may be old, and the primary does not count its subscribers.

    A cluster's replicas do no harm, since they redirect and the topology says where to listen.
    """
    return bool(greeting[b"mode"] == b"standalone" and greeting[b"role"] != b"master")


def _why_not_login(error: Rejected) -> str:
    """The error itself is not shown, since some errors quote the command."""
    if error.code == "WRONGPASS":
        return "refused the user name or password"
    if "without any password" in str(error):
        return "has no password, but the URL gives one"
    if "max number of clients" in str(error):
        return "has too many clients"
    return f"refused the login ({error.code})"


def _cause(error: Exception) -> str:
    if isinstance(error, TimeoutError):
        return "no answer"
    if isinstance(error, ssl.SSLError):
        return str(getattr(error, "verify_message", error.reason))
    if isinstance(error, OSError) and error.errno and error.errno > 0:
        return os.strerror(error.errno)
    return str(error) or type(error).__name__
