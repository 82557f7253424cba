"""One client instance's socket: it says hello, reconnects, rejoins and matches answers."""

import asyncio
import contextlib
import random
import secrets
from collections import deque
from collections.abc import Sequence
from functools import partial
from typing import Any, Final, Self

from websockets.asyncio.client import ClientConnection

from demon_client.errors import text_of
from demon_client.invitations import invitation_in
from demon_client.links import Link, parse_link
from demon_client.moving import Moved, move
from demon_client.outbox import Outbox
from demon_client.sockets import SOCKET_ERRORS, ask, open_socket, read
from demon_client.state import TableState
from demon_protocol import limits
from demon_protocol.clubs import FollowClub, UnfollowClub
from demon_protocol.codec import encode_request
from demon_protocol.notices import Notice
from demon_protocol.operating import Switch
from demon_protocol.party import PARTY_CODE
from demon_protocol.phrase import Phrase
from demon_protocol.refusal import Refusal
from demon_protocol.requests import Hello, Join, Leave, Numbered, Reach, Rename, SetLanguage

#: The first retry is at once. Each wait after it is random, below a bound that doubles up to this.
FIRST_RETRY_S: Final = 0.1
LONGEST_RETRY_S: Final = 5.0
#: A socket that broke sooner than this is not retried at once, which could become a busy loop.
STEADY_S: Final = 1.0
#: From opening a socket to having the seat back.
HANDSHAKE_TIMEOUT_S: Final = 20.0
#: Many times the lines of chat that a table keeps, and sends again after each join.
_REMEMBERED_LINES: Final = 1000

_TEMPORARY_REFUSALS: Final = ("unavailable", "too_fast")


class Connection:
    def __init__(
        self,
        link: str | Sequence[str],
        token: str | None = None,
        name: str | None = None,
        *,
        program: bool = True,
        language: str | None = None,
    ) -> None:
        """Several links are addresses of one service: a break moves on to the next of them.

        `program` is false only for a client in which a person chooses every play.
        """
        texts = [link] if isinstance(link, str) else link
        self._links, self._invitation = [parse_link(text) for text in texts], invitation_in(texts)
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
        self.server_name: str | None = None
        #: The operator's notice to all players. Each change also comes as an `announcement`.
        self.announcement = ""
        #: What the operator has switched off, such as `"chat"`.
        self.switched_off: list[Switch] = []
        #: Whether others need an invitation to the server before they can follow our links.
        self.invited_only = False
        self.connected = False
        self._instance = secrets.token_hex(8)
        self._program = program
        self._language = language
        self._watching = False
        self._state = TableState()
        self._outbox = Outbox()
        self._heard_lines: deque[str] = deque(maxlen=_REMEMBERED_LINES)
        self._socket: ClientConnection | None = None
        #: The route that the socket was opened with, and the latest table's, under its code.
        self._socket_route: int | None = None
        self._routes: dict[str, int] = {}
        self._routed = asyncio.Event()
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
            except SOCKET_ERRORS as error:
                cause = text_of(error) or Phrase("client-no-answer")
                if isinstance(error, ConnectionRefusedError):
                    cause = Phrase("client-nothing-listening")
                failure = ConnectionError(
                    Phrase("client-cannot-reach", address=self.link.page_url, cause=cause)
                )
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
            with contextlib.suppress(*SOCKET_ERRORS):
                await self._socket.send(encode_request(Reach(pile=pile)))

    async def _stay_connected(self, socket: ClientConnection) -> None:
        clock = asyncio.get_running_loop().time
        try:
            while True:
                opened_at = clock()
                while moved := await self._exchange(socket):
                    socket = self._adopt(moved)
                self.connected = False
                self._outbox.requeue()
                self._state.receive({"type": "connected", "connected": False})
                socket = await self._reopen(at_once=clock() - opened_at > STEADY_S)
                self._follow_again()
                self._state.receive({"type": "connected", "connected": True})
        except Exception as error:
            self._stop(error)

    async def _exchange(self, socket: ClientConnection) -> Moved | None:
        """Reads and writes until the socket breaks, or another is ready to take its place."""

        async def keep_reading() -> None:
            with contextlib.suppress(*SOCKET_ERRORS):
                while True:
                    self._receive(await read(socket))

        async def keep_writing() -> None:
            with contextlib.suppress(*SOCKET_ERRORS):
                while True:
                    await socket.send(await self._outbox.next_unsent())

        reader, writer = asyncio.create_task(keep_reading()), asyncio.create_task(keep_writing())
        mover = asyncio.create_task(self._follow_route())
        try:
            await asyncio.wait([reader, mover], return_when=asyncio.FIRST_COMPLETED)
        finally:
            for task in (reader, writer, mover):
                task.cancel()
        socket.transport.abort()
        return mover.result() if mover.done() else reader.result()

    async def _follow_route(self) -> Moved:
        while True:
            await self._routed.wait()
            self._routed.clear()
            if (route := self._route()) is not None and route != self._socket_route:
                hello, rejoin = self._hello(self._language), partial(self._join_at, route)
                with contextlib.suppress(Refusal, *SOCKET_ERRORS):
                    if moved := await move(self.link, route, hello, rejoin, self._outbox):
                        return moved

    def _route(self) -> int | None:
        view = self._state.view
        return self._routes.get(view["table"]["code"]) if view else None

    def _join_at(self, route: int) -> Join | None:
        return self._join_again() if route == self._route() else None

    def _adopt(self, moved: Moved) -> ClientConnection:
        self._socket, self._socket_route = moved.socket, moved.route
        for notice in moved.notices:
            self._receive(notice)
        self._outbox.requeue()
        self._follow_again()
        return moved.socket

    def _follow_again(self) -> None:
        """A club's page goes to one socket, so each new one asks for it."""

        def answered(answer: asyncio.Future[Any]) -> None:
            if isinstance(refusal := answer.exception(), Refusal):
                if refusal.code in _TEMPORARY_REFUSALS:
                    asyncio.get_running_loop().call_later(LONGEST_RETRY_S, self._follow_again)
                else:
                    self._state.receive({"type": "club_lost", "reason": refusal.reason})

        pending = self._outbox.holds(FollowClub, UnfollowClub)
        if (club := self._state.club) and not (pending or self.error):
            self._outbox.add(FollowClub(club=club["code"])).add_done_callback(answered)

    async def _reopen(self, at_once: bool) -> ClientConnection:
        bound_s, route, told = 0.0 if at_once else FIRST_RETRY_S, self._route(), ""
        while True:
            await asyncio.sleep(random.uniform(0, bound_s))
            self._next_link()
            try:
                return await self._open(route)
            except SOCKET_ERRORS:
                pass
            except Refusal as refusal:
                if refusal.code not in _TEMPORARY_REFUSALS:
                    raise
                if refusal.reason != told:
                    told = refusal.reason
                    self._state.receive({"type": "connected", "connected": False, "reason": told})
            route = None  # Its node may be the one at fault.
            bound_s = min(max(2 * bound_s, FIRST_RETRY_S), LONGEST_RETRY_S)

    def _next_link(self) -> None:
        self._links.append(self._links.pop(0))
        self.link = self._links[0]

    async def _open(self, route: int | None = None) -> ClientConnection:
        async with asyncio.timeout(HANDSHAKE_TIMEOUT_S):
            socket = await open_socket(self.link, route)
            try:
                await self._say_hello(socket)
                await self._rejoin(socket)
            except BaseException:
                socket.transport.abort()
                raise
        self._socket, self._socket_route, self.connected = socket, route, True
        return socket

    def _hello(self, language: str | None = None) -> Hello:
        return Hello(
            version=limits.VERSION,
            instance=self._instance,
            token=self.token or None,
            terse=True,
            program=self._program or None,
            invitation=self._invitation,
            language=language,
        )

    async def _say_hello(self, socket: ClientConnection) -> None:
        try:
            welcome = await ask(socket, self._hello(self._language), self._receive)
        except Refusal as refusal:
            # An older server cannot read a hello that names a language.
            if refusal.code != "malformed" or not self._language:
                raise
            welcome = await ask(socket, self._hello(), self._receive)
        assert welcome["type"] == "welcome"
        # A reconnect must not bring back a name that has since been changed, removed or erased.
        wanted = self.name if self._task is None else ""
        if welcome["token"] != self.token and self._state.view is not None:
            self._lose_seat(Refusal("not_seated", self._worded(Phrase("client-erased"))))
        self.token, self.public_url = welcome["token"], welcome.get("public_url")
        self.holds_party = welcome.get("party", False)
        self.server_name = welcome.get("server_name")
        self.invited_only = welcome.get("invited_only", False)
        self.switched_off = welcome.get("switched_off", [])
        self._receive({"type": "announcement", "text": welcome.get("announcement", "")})
        if wanted and (wanted, True) != (welcome["name"], welcome["named"]):
            rename = Rename(name=wanted)
            await ask(socket, self._outbox.numbered(rename), self._receive)
            self.name, self.named = rename.name, True
        else:
            self.name, self.named = welcome["name"], welcome["named"]

    def _join_again(self) -> Join | None:
        if (view := self._state.view) is None:
            return None
        code, party = view["table"]["code"], self._state.party
        watch = self._watching and "you" not in view
        # A club's screen need not be a member, and then only the club's own code lets it in.
        if watch and party and view["table"].get("supervised") and party["club"] != PARTY_CODE:
            code = party["club"]
        return Join(code=code, watch=watch)

    async def _rejoin(self, socket: ClientConnection) -> None:
        if (join := self._join_again()) is None:
            return
        try:
            await ask(socket, self._outbox.numbered(join), self._receive)
        except Refusal as refusal:
            # During an upgrade, the next node may be new enough for this table.
            if refusal.code in (*_TEMPORARY_REFUSALS, "version"):
                raise Refusal("unavailable", refusal.reason) from None
            self._lose_seat(refusal)

    def _worded(self, phrase: Phrase) -> str:
        """A reason of our own, in the language of the server's. Fluent is slow to import."""
        from demon_protocol.languages.catalogue import catalogue
        from demon_protocol.languages.language import in_language

        return in_language(catalogue().choose([self._language or ""])).say(phrase)

    def _lose_seat(self, refusal: Refusal) -> None:
        self._outbox.refuse_commands(refusal)
        self._state.receive({"type": "dismissed", "reason": refusal.reason})

    def _receive(self, notice: Notice) -> None:
        if notice["type"] == "ok":
            self._note_success(self._outbox.answer(notice["n"], notice.get("result")))
        elif notice["type"] == "refused":
            self._outbox.answer(notice["n"], Refusal(notice["code"], notice["reason"]))
        elif notice["type"] == "announcement":
            if notice["text"] != self.announcement:
                self.announcement = notice["text"]
                self._state.receive(notice)
        elif notice["type"] == "switched":
            self.switched_off = notice["switched_off"]
        elif notice["type"] == "renamed":
            self.name, self.named = notice["name"], notice["named"]
            self._state.receive(notice)
        elif notice["type"] == "route":
            if view := self._state.view:
                self._routes = {view["table"]["code"]: notice["route"]}
                self._routed.set()
        elif notice["type"] in ("said", "said_earlier", "reacted"):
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
            case SetLanguage():
                self._language = request.language
            case Leave():
                self._state.view = None
            case UnfollowClub():
                self._state.club = None

    def _stop(self, error: Exception) -> None:
        self.connected = False
        self.error = self.error or error
        self._outbox.close(self.error)
        self._state.close(self.error)
