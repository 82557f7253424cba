"""One client's conversation with the node, from its hello to its last message."""

import asyncio
import logging
from collections import deque
from collections.abc import Awaitable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from statistics import median
from typing import Final, Protocol

from demon_protocol import requests as rq
from demon_protocol.cards import FOUNDATION
from demon_protocol.codec import Request, Unreadable, decode_request, encode_notice
from demon_protocol.notices import Dismissed, Notice, Ok, Refused
from demon_protocol.refusal import Refusal
from demon_server.node import chatter
from demon_server.node.addresses import Address
from demon_server.node.allowance import Allowance
from demon_server.node.errands import greet
from demon_server.node.node import Node
from demon_server.node.visitor import Visitor
from demon_server.store.interface import Unavailable
from demon_server.table import seating
from demon_server.table.decide import Order, decide
from demon_server.table.encoding import NewerFormat
from demon_server.table.events import Events
from demon_server.table.state import Table

log = logging.getLogger(__name__)

#: WebSocket close codes.
POLICY_VIOLATION: Final = 1008
SERVICE_RESTART: Final = 1012

#: A burst may be this many seconds' worth, as when a slow connection delivers all at once.
_BURST_S: Final = 10
#: Far more than anyone taps while a table waits for its store.
MAX_UNANSWERED: Final = 1000
#: A request that makes the server read or compute at length counts as this many messages.
_ERRAND_COST: Final = 5
#: A large message also counts by its size.
_BYTES_A_MESSAGE: Final = 1024
_ROUND_TRIPS_KEPT: Final = 5


class Line(Protocol):
    """A connection that carries whole messages."""

    #: Whether it comes from this machine, by a name for this machine.
    local: bool
    address: Address

    def send(self, data: bytes, soon: bool = False) -> None: ...

    def close(self, code: int, reason: str) -> None: ...


class Session(Visitor):
    def __init__(self, node: Node, line: Line) -> None:
        super().__init__(node, line.address, line.send, local=line.local)
        self._line = line
        rate = node.settings.messages_a_second
        self._allowance = Allowance(rate, rate * _BURST_S)
        self._flood_allowance = Allowance(rate, rate * _BURST_S)
        # Requests that arrived during an errand wait here, to keep their order. They are timed
        # as they leave, or a client could backdate a play by sending a slow errand before it.
        self._backlog: deque[Request] | None = None
        self.unanswered = 0
        self._round_trips_ms: list[float] = []
        self._closed = False

    def received(self, data: bytes | str) -> None:
        at_ms = self.node.clock.steady_ms()
        try:
            request = decode_request(data)
        except Unreadable as refusal:
            self.refuse(refusal.n, refusal)
            if refusal.code == "version" or not self._allowance.spend(at_ms, _cost(data)):
                self._line.close(POLICY_VIOLATION, refusal.code)
            return
        cost = _cost(data, errand=type(request) in self.node.errands)
        if not self._allowance.spend(at_ms, cost) or self.unanswered >= MAX_UNANSWERED:
            self._turn_away(request)
        elif self._backlog is None:
            self._handle(request)
        elif self.unanswered + len(self._backlog) >= MAX_UNANSWERED:
            self._turn_away(request)
        else:
            self._backlog.append(request)

    def measured(self, round_trip_ms: float) -> None:
        self._round_trips_ms = [*self._round_trips_ms, round_trip_ms][-_ROUND_TRIPS_KEPT:]
        if (live := self.live) and live.audience.viewers.get(self):
            usual_ms = round(median(self._round_trips_ms))
            if seating.measure(live.table, self.player, usual_ms):
                live.note(lambda table, now: seating.measure(table, self.player, usual_ms))

    def closed(self) -> None:
        self._closed = True
        self.go_away()

    def dismiss(self, reason: str) -> None:
        self.leave_table()
        self.notify(Dismissed(type="dismissed", reason=reason))

    def reconnect(self) -> None:
        self._line.close(SERVICE_RESTART, "Reconnect to carry on.")

    def _turn_away(self, request: Request) -> None:
        """Reading a flood costs the node too, so one that goes on is cut off."""
        self.address.report("messages")
        if isinstance(request, rq.Numbered):
            self.refuse(request.n, Refusal("too_fast", "Slow down: that is too many at once."))
        if not self._flood_allowance.spend(self.node.clock.steady_ms()):
            self._line.close(POLICY_VIOLATION, "Too many messages.")

    def _handle(self, request: Request) -> None:
        try:
            if (type(request) is rq.Hello) == bool(self.player):
                raise Refusal("out_of_turn", "`hello` is the first message, and is sent only once.")
            if isinstance(request, rq.Command):
                self._order(request)
            elif isinstance(request, rq.Reach):
                chatter.reach(self, request)
            elif isinstance(request, rq.Ping):
                self.notify(Ok(type="ok", n=request.n))
            else:
                self._backlog = deque()
                self.node.spawn(self._run_errand(request, _number(request)))
        except Exception as error:
            self._refuse_for(_number(request), error)

    def _order(self, command: rq.Command) -> None:
        live = self.seated_at()
        if command.n == 0:
            raise Refusal("malformed", "A command needs a number `n`, rising from 1.")
        self.unanswered += 1
        # A client shows a move within its own layout without waiting, and no rival can use it.
        private = type(command) is rq.Turn or (
            type(command) is rq.Move and command.target[0] != FOUNDATION
        )
        live.submit(_Command(self.player, self.instance, command, 0, self), urgent=not private)

    async def _run_errand(self, request: Request, n: int) -> None:
        with self._refusing(n):
            if isinstance(request, rq.Hello):
                self.notify(await greet(self, request))
            elif (errand := self.node.errands.get(type(request))) is None:
                raise Refusal("out_of_turn", f"This server does not offer `{request.type}`.")
            elif (result := await errand(self, request)) is None:
                self.notify(Ok(type="ok", n=n))
            elif isinstance(result, asyncio.Future):
                self.node.spawn(self._answer_later(result, n))
            else:
                self.notify(Ok(type="ok", n=n, result=result))
        if not self.player:
            self.reconnect()
        if self._closed:
            self.go_away()
            return
        backlog, self._backlog = self._backlog or deque(), None
        while backlog and self._backlog is None:
            self._handle(backlog.popleft())
        if self._backlog is not None:
            self._backlog = backlog

    async def _answer_later(self, result: Awaitable[object], n: int) -> None:
        """An errand gives a future for its result when later requests need not wait for that."""
        with self._refusing(n):
            self.notify(Ok(type="ok", n=n, result=await result))

    @contextmanager
    def _refusing(self, n: int) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            self._refuse_for(n, error)

    def _refuse_for(self, n: int, error: Exception) -> None:
        if isinstance(error, Refusal):
            refusal = error
        elif isinstance(error, NewerFormat):
            refusal = Refusal("version", "That was stored by a newer version of the server.")
        elif isinstance(error, Unavailable):
            refusal = Refusal("unavailable", "The server's store is not answering just now.")
        else:
            log.error("A request has failed.", exc_info=error)
            refusal = Refusal("unavailable", "The server failed at that. Try again.")
        self.refuse(n, refusal)

    def refuse(self, n: int, refusal: Refusal) -> None:
        self.node.metrics.refusals.labels(refusal.code).inc()
        self.notify(Refused(type="refused", n=n, code=refusal.code, reason=refusal.reason))

    def notify(self, notice: Notice) -> None:
        self._line.send(encode_notice(notice))


def _cost(data: bytes | str, *, errand: bool = False) -> int:
    return (_ERRAND_COST if errand else 1) + len(data) // _BYTES_A_MESSAGE


def _number(request: Request) -> int:
    return request.n if isinstance(request, rq.Numbered) else 0


@dataclass(slots=True, eq=False)
class _Command(Order):
    """A command as a table's work."""

    session: Session
    serial: int = 0

    def decide(self, table: Table, now: int) -> Events:
        return decide(table, self, now, self.session.node.rng)

    def done(self, refusal: Refusal | None, committed: bool) -> None:
        # A commit carries its own answer, which the table's audience delivers.
        self.session.unanswered -= 1
        if refusal:
            self.session.refuse(self.command.n, refusal)
        elif not committed:
            self.session.notify(Ok(type="ok", n=self.command.n))
