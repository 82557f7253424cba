"""Takes one connection's messages in order, within its limits, to its table or to a handler.

Each request gets exactly one answer.
"""

import asyncio
from collections import deque
from collections.abc import Awaitable, Iterator
from contextlib import contextmanager
from random import Random
from typing import Final, final

from demon_protocol import requests as rq
from demon_protocol.codec import Request, Unreadable, decode_request
from demon_protocol.notices import Ok, Refused
from demon_protocol.phrase import Phrase
from demon_protocol.refusal import Refusal
from demon_server.cluster.clock import Clock
from demon_server.limits.rate_limit import RateLimit
from demon_server.live.live_table import Work
from demon_server.process.metrics import Metrics
from demon_server.process.tasks import Tasks
from demon_server.session.cursors import relay_cursor
from demon_server.session.refusals import refusal_for
from demon_server.session.router import Router
from demon_server.session.session import Session
from demon_server.table import seating
from demon_server.table.decide import ReceivedCommand, decide
from demon_server.table.events import Events
from demon_server.table.state import Table

#: The WebSocket close code for a client that breaks the rules.
POLICY_VIOLATION: Final = 1008

#: A burst may be this many seconds' worth, as when a slow connection delivers all at once.
_BURST_S: Final = 10
#: Far more than anyone taps while a table waits for its store.
MAX_UNANSWERED: Final = 1000
#: A request that makes the server read or compute at length counts as this many messages.
_HANDLER_COST: Final = 5
#: A large message also counts by its size.
_BYTES_A_MESSAGE: Final = 1024


class Dispatcher:
    def __init__(
        self,
        session: Session,
        router: Router,
        clock: Clock,
        rng: Random,
        metrics: Metrics,
        tasks: Tasks,
        messages_a_second: int,
    ) -> None:
        self.session, self.rng = session, rng
        self._router, self._clock = router, clock
        self._metrics, self._tasks, self._routed = metrics, tasks, router.kinds
        rate = messages_a_second
        self._rate_limit = RateLimit(rate, rate * _BURST_S)
        self._flood_limit = RateLimit(rate, rate * _BURST_S)
        # Requests that arrived while a handler runs wait here, to keep their order. They are timed
        # as they leave, or a client could backdate a play by sending a slow request before it.
        self._backlog: deque[Request] | None = None
        self.unanswered = 0
        #: Where its player sat at their last command, which saves looking through the seats.
        self.seat = ""
        self._closed = False

    def received(self, data: bytes | str) -> None:
        at_ms = self._clock.steady_ms()
        try:
            request = decode_request(data)
        except Unreadable as refusal:
            self.refuse(refusal.n, refusal)
            if refusal.code == "version" or not self._rate_limit.spend(at_ms, _cost(data)):
                self.session.connection.close(POLICY_VIOLATION, refusal.code)
            return
        cost = _cost(data, routed=type(request) in self._routed)
        if not self._rate_limit.spend(at_ms, cost) or self.unanswered >= MAX_UNANSWERED:
            self._refuse_as_too_fast(request)
        elif self._backlog is None:
            self._handle(request)
        elif self.unanswered + len(self._backlog) >= MAX_UNANSWERED:
            self._refuse_as_too_fast(request)
        else:
            self._backlog.append(request)

    def measured(self, usual_ms: int) -> None:
        player, live = self.session.player, self.session.live
        self.session.round_trip_ms = usual_ms
        if live and self.session.seat and seating.measure(live.table, player, usual_ms):
            live.note(lambda table, now: seating.measure(table, player, usual_ms))

    def closed(self) -> None:
        self._closed = True
        self.session.release()

    def _refuse_as_too_fast(self, request: Request) -> None:
        """Reading a flood costs the node too, so one that goes on is cut off."""
        self.session.limits.report("messages")
        if isinstance(request, rq.Numbered):
            self.refuse(request.n, Refusal("too_fast", Phrase("session-too-fast")))
        if not self._flood_limit.spend(self._clock.steady_ms()):
            self.session.connection.close(POLICY_VIOLATION, "Too many messages.")

    def _handle(self, request: Request) -> None:
        try:
            if (type(request) is rq.Hello) == (self.session.player != ""):
                raise Refusal("out_of_turn", "`hello` is the first message, and is sent only once.")
            if isinstance(request, rq.Command):
                self._submit(request)
            elif isinstance(request, rq.Reach):
                relay_cursor(self.session, request)
            elif isinstance(request, rq.Ping):
                self.session.notify(Ok(type="ok", n=request.n))
            else:
                self._backlog = deque()
                self._tasks.spawn(self._run_handler(request, _number(request)))
        except Exception as error:
            self._refuse_for(_number(request), error)

    def _submit(self, command: rq.Command) -> None:
        live = self.session.seated_at()
        if command.n == 0:
            raise Refusal("malformed", "A command needs a number `n`, rising from 1.")
        if type(command) is not rq.Move and type(command) is not rq.Turn:
            if type(command) is rq.Configure and command.public and not live.table.public:
                self.session.switches.require("public-tables")
            if live.table.between_matches:
                self.session.may_begin_match(command)
        elif (patience := live.table.patience) is not None:
            self.session.may_move(patience.move_count + self.unanswered)
        self.unanswered += 1
        live.submit(_CommandWork(self, command))

    async def _run_handler(self, request: Request, n: int) -> None:
        with self._refusing(n):
            if isinstance(request, rq.Hello):
                self.session.notify(await self._router.greet(self.session, request))
            elif (result := await self._router.handle(self.session, request)) is None:
                self.session.notify(Ok(type="ok", n=n))
            elif isinstance(result, asyncio.Future):
                self._tasks.spawn(self._answer_later(result, n))
            else:
                self.session.notify(Ok(type="ok", n=n, result=result))
        if not self.session.player:
            self.session.reconnect()
        if self._closed:
            self.session.release()
            return
        backlog, self._backlog = self._backlog or deque(), None
        while backlog and not self._is_handling():
            self._handle(backlog.popleft())
        if self._is_handling():
            self._backlog = backlog

    def _is_handling(self) -> bool:
        return self._backlog is not None

    async def _answer_later(self, result: Awaitable[object], n: int) -> None:
        """A handler gives a future for its result when later requests need not wait for that."""
        with self._refusing(n):
            self.session.notify(Ok(type="ok", n=n, result=await result))

    @contextmanager
    def _refusing(self, n: int) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            self._refuse_for(n, error)

    def _refuse_for(self, n: int, error: Exception) -> None:
        self.refuse(n, refusal_for(error, greeting=not self.session.player))

    def refuse(self, n: int, refusal: Refusal) -> None:
        self._metrics.refusals.labels(refusal.code).inc()
        self.session.notify(Refused(type="refused", n=n, code=refusal.code, reason=refusal.text))


def _cost(data: bytes | str, *, routed: bool = False) -> int:
    return (_HANDLER_COST if routed else 1) + len(data) // _BYTES_A_MESSAGE


def _number(request: Request) -> int:
    return request.n if isinstance(request, rq.Numbered) else 0


@final
class _CommandWork(Work):
    """A command in a live table's queue."""

    __slots__ = ("command", "dispatcher")

    def __init__(self, dispatcher: Dispatcher, command: rq.Command) -> None:
        self.dispatcher, self.command = dispatcher, command

    def decide(self, table: Table, now: int) -> Events:
        dispatcher, session = self.dispatcher, self.dispatcher.session
        seat = dispatcher.seat = table.seat_of(session.player, dispatcher.seat) or ""
        received = ReceivedCommand(session.player, session.instance, self.command, self.at, seat)
        return decide(table, received, now, dispatcher.rng)

    def done(self, refusal: Refusal | None, committed: bool) -> None:
        # A commit carries its own answer, which the table's broadcast delivers.
        self.dispatcher.unanswered -= 1
        if refusal:
            self.dispatcher.refuse(self.command.n, refusal)
        elif not committed:
            self.dispatcher.session.notify(Ok(type="ok", n=self.command.n))
