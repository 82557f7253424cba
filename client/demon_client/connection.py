"""One client instance's socket: it says hello, reconnects, rejoins and matches answers."""

import asyncio
import contextlib
import random
import secrets
from collections import deque
from collections.abc import Sequence
from typing import Any, Final, Self

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from demon_client.links import Link, parse_link
from demon_client.outbox import Outbox
from demon_client.state import TableState
from demon_protocol import limits
from demon_protocol.codec import decode_notice, encode_request
from demon_protocol.notices import Notice, Ok, Welcome
from demon_protocol.refusal import Refusal
from demon_protocol.requests import Hello, Join, Leave, Numbered, Reach, Rename

#: The first retry is at once. Each wait after it is random, below a bound that doubles up to this.
FIRST_RETRY_S: Final = 0.1
LONGEST_RETRY_S: Final = 5.0
#: A socket that broke sooner than this is not retried at once, which could become a busy loop.
STEADY_S: Final = 1.0
#: From opening a socket to having the seat back.
HANDSHAKE_TIMEOUT_S: Final = 20.0
#: A silent network is noticed within the sum of these two.
PING_INTERVAL_S: Final = 5.0
PING_TIMEOUT_S: Final = 10.0
CLOSE_TIMEOUT_S: Final = 2.0
#: The largest notice is the replay of a long round of twelve players.
MAX_NOTICE_BYTES: Final = 32 * 1024 * 1024
#: Many times the lines of chat that a table keeps, and sends again after each join.
_REMEMBERED_LINES: Final = 1000

_SOCKET_ERRORS: Final = (OSError, WebSocketException)
_TEMPORARY_REFUSALS: Final = ("unavailable", "too_fast")


class Connection:
    def __init__(
        self, link: str | Sequence[str], token: str | None = None, name: str | None = None
    ) -> None:
        """Several links are addresses of one service: a break moves on to the next of them."""
        self._links = [parse_link(text) for text in ([link] if isinstance(link, str) else link)]
        if not self._links:
            raise ValueError("A client needs at least one link.")
        #: The address in use, or being tried.
        self.link: Link = self._links[0]
        #: The secret that owns the player's seats. The server gives one if there was none.
        self.token = token or ""
        self.name = name or ""
        #: False while the name is one that the server made up.
        self.named = False
        self.public_url: str | None = None
        #: Whether the server holds a party, which is joined by `PARTY_CODE`.
        self.holds_party = False
        self.connected = False
        self._instance = secrets.token_hex(8)
        self._watching = False
        self._state = TableState()
        self._outbox = Outbox()
        self._heard_lines: deque[str] = deque(maxlen=_REMEMBERED_LINES)
        self._socket: ClientConnection | None = None
        self._task: asyncio.Task[None] | None = None
        #: Why the client has stopped for good, once it has.
        self.error: Exception | None = None

    async def __aenter__(self) -> Self:
        await self.open()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def open(self) -> None:
        """Tries each address once, so that a wrong one is an error and not an endless wait."""
        for _ in self._links:
            try:
                socket = await self._open()
            except _SOCKET_ERRORS as error:
                cause = str(error) or "it did not answer in time"
                if isinstance(error, ConnectionRefusedError):
                    cause = "nothing is listening there"
                failure = ConnectionError(f"Cannot reach {self.link.page_url}: {cause}")
                self._next_link()
            else:
                self._task = asyncio.create_task(self._stay_connected(socket))
                return
        raise failure

    async def close(self) -> None:
        """Closes the socket. The seat is kept for this token, and shown as away."""
        if self._task is not None:
            self._task.cancel()
            await asyncio.wait([self._task])
        self._stop(ConnectionError("The client is closed."))
        if self._socket is not None:
            await self._socket.close()

    def reconnect(self) -> None:
        """Drops the socket now, for a program that knows that its network has changed."""
        if self._socket is not None:
            self._socket.transport.abort()

    def send(self, request: Numbered) -> asyncio.Future[Any]:
        """Queues a request at once, behind those before it. The future holds its answer."""
        if self.error is not None:
            raise self.error
        if self._task is None:
            raise RuntimeError("Use the client inside `async with`.")
        return self._outbox.add(request)

    async def request(self, request: Numbered) -> Any:
        """The request's result, or its `Refusal`. The view already shows what it did."""
        return await self.send(request)

    async def reach(self, pile: str | None) -> None:
        """Moves the player's cursor, which rivals see. It is dropped without a connection."""
        if self.connected and self._socket is not None:
            with contextlib.suppress(*_SOCKET_ERRORS):
                await self._socket.send(encode_request(Reach(pile=pile)))

    async def _stay_connected(self, socket: ClientConnection) -> None:
        clock = asyncio.get_running_loop().time
        try:
            while True:
                opened_at = clock()
                await self._exchange(socket)
                self.connected = False
                self._outbox.requeue()
                self._state.receive({"type": "connected", "connected": False})
                socket = await self._reopen(at_once=clock() - opened_at > STEADY_S)
                self._state.receive({"type": "connected", "connected": True})
        except Exception as error:
            self._stop(error)

    async def _exchange(self, socket: ClientConnection) -> None:
        """Reads and writes until the socket breaks."""

        async def write() -> None:
            with contextlib.suppress(*_SOCKET_ERRORS):
                while True:
                    await socket.send(await self._outbox.next_unsent())

        writer = asyncio.create_task(write())
        try:
            while True:
                self._receive(await _read(socket))
        except _SOCKET_ERRORS:
            socket.transport.abort()
        finally:
            writer.cancel()

    async def _reopen(self, at_once: bool) -> ClientConnection:
        bound_s = 0.0 if at_once else FIRST_RETRY_S
        while True:
            await asyncio.sleep(random.uniform(0, bound_s))
            self._next_link()
            try:
                return await self._open()
            except _SOCKET_ERRORS:
                pass
            except Refusal as refusal:
                if refusal.code not in _TEMPORARY_REFUSALS:
                    raise
            bound_s = min(max(2 * bound_s, FIRST_RETRY_S), LONGEST_RETRY_S)

    def _next_link(self) -> None:
        self._links.append(self._links.pop(0))
        self.link = self._links[0]

    async def _open(self) -> ClientConnection:
        url = self.link.socket_url
        async with asyncio.timeout(HANDSHAKE_TIMEOUT_S):
            socket = await connect(
                url,
                compression=None,
                # A plain link is to this machine or its network, which a proxy cannot reach.
                proxy=True if url.startswith("wss:") else None,
                open_timeout=None,
                ping_interval=PING_INTERVAL_S,
                ping_timeout=PING_TIMEOUT_S,
                close_timeout=CLOSE_TIMEOUT_S,
                max_size=MAX_NOTICE_BYTES,
            )
            try:
                await self._say_hello(socket)
                await self._rejoin(socket)
            except BaseException:
                socket.transport.abort()
                raise
        self._socket, self.connected = socket, True
        return socket

    async def _say_hello(self, socket: ClientConnection) -> None:
        hello = Hello(
            version=limits.VERSION, instance=self._instance, token=self.token or None, terse=True
        )
        welcome = await self._ask(socket, hello)
        assert welcome["type"] == "welcome"
        # A reconnect must not bring back a name that has since been changed, removed or erased.
        wanted = self.name if self._task is None else ""
        if welcome["token"] != self.token and self._state.view is not None:
            self._lose_seat(Refusal("not_seated", "This player has been erased."))
        self.token, self.public_url = welcome["token"], welcome.get("public_url")
        self.holds_party = welcome.get("party", False)
        if wanted and (wanted, True) != (welcome["name"], welcome["named"]):
            rename = Rename(name=wanted)
            await self._ask(socket, self._outbox.numbered(rename))
            self.name, self.named = rename.name, True
        else:
            self.name, self.named = welcome["name"], welcome["named"]

    async def _rejoin(self, socket: ClientConnection) -> None:
        if self._state.view is None:
            return
        view = self._state.view
        join = Join(code=view["table"]["code"], watch=self._watching and "you" not in view)
        try:
            await self._ask(socket, self._outbox.numbered(join))
        except Refusal as refusal:
            # During an upgrade, the next node may be new enough for this table.
            if refusal.code in (*_TEMPORARY_REFUSALS, "version"):
                raise ConnectionError(refusal.reason) from None
            self._lose_seat(refusal)

    def _lose_seat(self, refusal: Refusal) -> None:
        self._outbox.refuse_commands(refusal)
        self._state.receive({"type": "dismissed", "reason": refusal.reason})

    async def _ask(self, socket: ClientConnection, request: Hello | Numbered) -> Welcome | Ok:
        """One exchange of the handshake, during which nothing else is sent."""
        await socket.send(encode_request(request))
        while True:
            notice = await _read(socket)
            if notice["type"] == "refused":
                raise Refusal(notice["code"], notice["reason"])
            if notice["type"] == "welcome" or notice["type"] == "ok":
                return notice
            self._receive(notice)

    def _receive(self, notice: Notice) -> None:
        if notice["type"] == "ok":
            self._note_success(self._outbox.answer(notice["n"], notice.get("result")))
        elif notice["type"] == "refused":
            self._outbox.answer(notice["n"], Refusal(notice["code"], notice["reason"]))
        elif notice["type"] == "renamed":
            self.name, self.named = notice["name"], notice["named"]
            self._state.receive(notice)
        elif notice["type"] == "said" or notice["type"] == "said_earlier":
            if notice["id"] not in self._heard_lines:
                self._heard_lines.append(notice["id"])
                self._state.receive(notice)
        elif notice["type"] != "welcome":
            self._state.receive(notice)
            if notice["type"] == "update" and "ack" in notice:
                self._outbox.answer(notice["ack"], None)

    def _note_success(self, request: Numbered | None) -> None:
        match request:
            case Join():
                self._watching = request.watch
            case Leave():
                self._state.view = None

    def _stop(self, error: Exception) -> None:
        self.connected = False
        self.error = self.error or error
        self._outbox.close(self.error)
        self._state.close(self.error)


async def _read(socket: ClientConnection) -> Notice:
    data = await socket.recv(decode=False)
    with contextlib.suppress(ValueError, TypeError, LookupError):
        if (notice := decode_notice(data))["type"]:
            return notice
    raise ConnectionError("what answers there is not a Racing Demon server")
