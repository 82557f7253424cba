"""Requests from the moment they are numbered until they are answered, across reconnects."""

import asyncio
import itertools
from dataclasses import dataclass
from typing import Any

from demon_protocol.challenges import RaceAgain, RaceChallenge
from demon_protocol.codec import decode_request, encode_request
from demon_protocol.limits import REMEMBERED_COMMANDS
from demon_protocol.phrase import Phrase
from demon_protocol.refusal import Refusal
from demon_protocol.requests import Command, Create, Join, Numbered, React, Solo


class Unanswered(ConnectionError):
    """The connection broke, and this request may or may not have been carried out."""


@dataclass
class Pending:
    request: Numbered
    data: bytes
    answer: asyncio.Future[Any]
    sent: bool = False


class Outbox:
    def __init__(self) -> None:
        self._numbers = itertools.count(1)
        self._pending: dict[int, Pending] = {}
        self._unsent: asyncio.Queue[Pending] = asyncio.Queue()
        self._answered, self._may_send = asyncio.Event(), asyncio.Event()
        self._may_send.set()

    def numbered(self, request: Numbered) -> Numbered:
        return request.model_copy(update={"n": next(self._numbers)})

    def add(self, request: Numbered) -> asyncio.Future[Any]:
        request = self.numbered(request)
        data = encode_request(request)
        # The server cannot number its refusal of what it cannot read, so refuse that here.
        decode_request(data)
        pending = Pending(request, data, asyncio.get_running_loop().create_future())
        self._pending[request.n] = pending
        self._unsent.put_nowait(pending)
        return pending.answer

    def holds(self, *kinds: type[Numbered]) -> bool:
        """Whether a request of any of these kinds is unanswered."""
        return any(isinstance(pending.request, kinds) for pending in self._pending.values())

    async def next_unsent(self) -> bytes:
        while True:
            pending = await self._unsent.get()
            while isinstance(pending.request, Command) and (old := self._forgotten_by(pending)):
                await asyncio.wait([old.answer])
            while not self._may_send.is_set():
                await self._may_send.wait()
            if not pending.answer.done():
                pending.sent = True
                return pending.data
            self._pending.pop(pending.request.n, None)

    async def pause(self) -> None:
        """Waits until all that was sent has been answered, and then holds back the rest."""
        while any(pending.sent for pending in self._pending.values()):
            self._answered.clear()
            await self._answered.wait()
        self._may_send.clear()

    def resume(self) -> None:
        self._may_send.set()

    def _forgotten_by(self, later: Pending) -> Pending | None:
        """An unanswered command that sending `later` would push out of the server's memory."""
        for n, pending in self._pending.items():
            if n > later.request.n - REMEMBERED_COMMANDS:
                break
            if isinstance(pending.request, Command) and not pending.answer.done():
                return pending
        return None

    def answer(self, n: int, result: object) -> Numbered | None:
        """Gives the request numbered `n` its result or its error, and returns it.

        One that was cancelled after it was sent is returned too, since it has had its effect.
        """
        pending = self._pending.pop(n, None)
        if pending is None:
            return None
        self._answered.set()
        if not pending.answer.cancelled():
            if isinstance(result, Exception):
                pending.answer.set_exception(result)
            else:
                pending.answer.set_result(result)
        return pending.request

    def requeue(self) -> None:
        """For a new socket: queues again, in order, whatever is safe to repeat."""
        self.resume()
        self._unsent = asyncio.Queue()
        table_in_doubt = False
        for n, pending in list(self._pending.items()):
            request = pending.request
            # The server cannot tell a repeat of these two from a new request.
            imports = isinstance(request, Solo) and request.record is not None
            may_repeat = pending.sent and (imports or isinstance(request, React))
            if may_repeat or (table_in_doubt and isinstance(request, Command)):
                self.answer(n, Unanswered(Phrase("client-unanswered")))
                table_in_doubt |= imports
            else:
                self._unsent.put_nowait(pending)

    def refuse_commands(self, refusal: Refusal) -> None:
        """Refuses the commands for the present table: those before any request for another."""
        for n, pending in list(self._pending.items()):
            if isinstance(pending.request, Create | Join | Solo | RaceAgain | RaceChallenge):
                break
            if isinstance(pending.request, Command):
                self.answer(n, refusal)

    def close(self, error: Exception) -> None:
        for n in list(self._pending):
            self.answer(n, error)
