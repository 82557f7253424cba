"""A table that this node is serving: one queue of work, and one commit in flight.

Each piece of work is decided on the node's replica and appended to the log. If another node got
there first, the replica has by then caught up, and the same work is decided again.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from random import Random
from typing import Final, TypeAlias, TypeVar

from demon_protocol.codec import encode_notice
from demon_protocol.notices import Waiting
from demon_protocol.refusal import Refusal
from demon_protocol.results import TableListing
from demon_server.node.audience import Audience
from demon_server.node.clock import Clock
from demon_server.node.metrics import Metrics
from demon_server.node.replica import Replica
from demon_server.store.interface import Diverged, Head, Store, Unavailable
from demon_server.table.encoding import NewerFormat
from demon_server.table.events import Commit, Events
from demon_server.table.race import Held
from demon_server.table.state import Table
from demon_server.table.timers import Timer, next_timer, only_postpones

log = logging.getLogger(__name__)

#: Takes the table and the time. It may be asked more than once, and may raise `Refusal`.
Decision: TypeAlias = Callable[[Table, int], Events]
#: Takes the refusal if there was one, and whether events were committed.
Outcome: TypeAlias = Callable[[Refusal | None, bool], None]
Result = TypeVar("Result")

_RETRY_S: Final = 0.25
#: Table time counts whole milliseconds.
_ALARM_SLACK_S: Final = 0.001
_FAULT: Final = Refusal("unavailable", "The server failed at that. The fault is ours, not yours.")


@dataclass(slots=True, eq=False)
class _Work:
    decide: Decision
    done: Outcome
    at: int
    serial: int


class LiveTable:
    def __init__(
        self,
        code: str,
        store: Store,
        clock: Clock,
        rng: Random,
        metrics: Metrics,
        changed: Callable[["LiveTable", Events], None],
    ) -> None:
        self.code = code
        self.audience = Audience()
        self.replica = Replica(code, store, rng, self._applied)
        self.listed: TableListing | None = None
        #: Why the store cannot be used, while it cannot.
        self.waiting: str | None = None
        #: When the log's head was last confirmed, and when there was last anything to do.
        self.confirmed_at = self.busy_at = clock.now()
        self._store, self._clock, self._rng, self._changed = store, clock, rng, changed
        self._metrics = metrics
        self._queue: list[_Work] = []
        # Work up to this serial arrived before the log's head was last confirmed.
        self._serial = self._confirmed_serial = 0
        self._behind = False
        self._ended: Refusal | None = None
        self._wake: asyncio.Future[None] | None = None
        #: No timer is due before this one. Plays may have put it off since.
        self._timer: Timer | None = None
        self._loop = asyncio.get_running_loop()
        self._alarm: asyncio.TimerHandle | None = None
        self._alarm_at_s = 0.0
        self._task = asyncio.create_task(self._run())

    @property
    def table(self) -> Table:
        return self.replica.table

    @property
    def ended(self) -> bool:
        return self._ended is not None

    @property
    def has_work(self) -> bool:
        return bool(self._queue)

    def submit(self, decide: Decision, done: Outcome, at: int) -> None:
        """`at` is when the work was received."""
        if self._ended:
            done(self._ended, False)
            return
        self._serial += 1
        self._queue.append(_Work(decide, done, at, self._serial))
        self._rouse()

    def note(self, decide: Decision, *, first: bool = False) -> None:
        """For the node's own observations, whose outcome nobody waits for."""
        self.submit(decide, lambda refusal, committed: None, self._clock.now())
        if first and self._queue:
            self._queue.insert(0, self._queue.pop())

    async def perform(self, decide: Decision) -> None:
        """Returns once the decision is committed, on a replica that was up to date."""
        outcome: asyncio.Future[Refusal | None] = self._loop.create_future()

        def done(refusal: Refusal | None, _: bool) -> None:
            if not outcome.cancelled():
                outcome.set_result(refusal)

        self.submit(decide, done, self._clock.now())
        if refusal := await outcome:
            raise Refusal(refusal.code, refusal.reason)

    def grown(self, head: Head | None) -> None:
        if head != self.replica.head:
            self._behind = True
            self._rouse()

    def relayed(self, data: bytes) -> None:
        self.audience.tell(data)

    def end(self, why: Refusal = _FAULT) -> None:
        """Stops serving. Viewers reconnect, and send again whatever was not answered."""
        self._ended = why
        self._task.cancel()
        if self._alarm:
            self._alarm.cancel()
        for viewer in list(self.audience.viewers):
            viewer.reconnect()
        while self._queue:
            self._queue.pop(0).done(why, False)

    async def _run(self) -> None:
        try:
            await self._insist(lambda: self._store.listen(self.code, self))
            while True:
                try:
                    await self._insist(self.replica.load)
                    self.audience.reset(self.table, self.replica.names, self._clock.now())
                    self._timer = next_timer(self.table)
                    self._changed(self, [])
                    await self._serve()
                except Diverged:
                    log.warning("A table's history has changed in the store, so it is reloaded.")
        except NewerFormat:
            self.end(Refusal("version", "This table belongs to a newer version of the server."))
        except Exception:
            log.exception("A table has failed on this node.")
            self.end()

    async def _serve(self) -> None:
        while True:
            if self._behind:
                await self._confirm()
            now, timer = max(self._clock.now(), self.replica.table.now), self._timer
            if timer and timer.due_at <= now:
                timer = self._timer = next_timer(self.table)
            for work in self._queue:
                # Whatever was due before a command arrived goes first, unless the command is held.
                if timer and timer.due_at < work.at and timer.due_at <= now:
                    await self._fire(timer, now)
                    break
                try:
                    await self._do(work, now)
                    break
                except Held:
                    continue
            else:
                if timer and timer.due_at <= now:
                    await self._fire(timer, now)
                elif not self._behind:
                    await self._sleep(timer.due_at - now if timer else None)

    async def _fire(self, timer: Timer, now: int) -> None:
        await self._commit(Commit(now, timer.fire(now, self._rng)))

    async def _do(self, work: _Work, now: int) -> None:
        events: Events = []
        refusal = None
        try:
            events = work.decide(self.replica.table, now)
        except Refusal as refused:
            refusal = refused
        except Held:
            raise
        except Exception:
            log.exception("A decision has failed.")
            refusal = _FAULT
        if events:
            if not await self._commit(Commit(now, events)):
                return
        elif work.serial > self._confirmed_serial:
            # The replica may be stale, and nothing is refused on the strength of that.
            await self._confirm()
            return
        self._queue.remove(work)
        work.done(refusal, bool(events))

    async def _commit(self, commit: Commit) -> bool:
        serial, after, commit_id = self._serial, self.replica.head, self.replica.new_commit_id()
        started_ms = self._clock.steady_ms()
        won = await self._insist(lambda: self.replica.append(commit, after, commit_id))
        if won:
            self._confirmed_serial, self.confirmed_at = serial, commit.at
            self._metrics.commit_s.observe((self._clock.steady_ms() - started_ms) / 1000)
        else:
            self._metrics.conflicts.inc()
        return won

    async def _confirm(self) -> None:
        serial, self._behind = self._serial, False
        await self._insist(self.replica.catch_up)
        self._timer = next_timer(self.table)
        self._confirmed_serial, self.confirmed_at = serial, self._clock.now()

    async def _insist(self, call: Callable[[], Awaitable[Result]]) -> Result:
        """Tries until the store answers, and meanwhile tells the viewers that the table waits."""
        while True:
            try:
                result = await call()
            except Unavailable as error:
                self._set_waiting(str(error))
                await asyncio.sleep(_RETRY_S)
            else:
                if self.waiting:
                    self._set_waiting(None)
                return result

    def _set_waiting(self, why: str | None) -> None:
        if bool(why) != bool(self.waiting):
            self.audience.tell(encode_notice(Waiting(type="waiting", waiting=bool(why))))
        self.waiting = why

    def _applied(self, events: Events) -> None:
        table = self.replica.table
        self.audience.show(table, self.replica.names, events)
        self.busy_at = table.now
        if not only_postpones(table, events):
            self._timer = next_timer(table)
        self._changed(self, events)

    def _sleep(self, ms: int | None) -> asyncio.Future[None]:
        """Nearly every play puts the next timer off, so an alarm that is too early is left set."""
        if ms is not None:
            at_s = self._loop.time() + ms / 1000
            if not self._alarm or at_s < self._alarm_at_s - _ALARM_SLACK_S:
                if self._alarm:
                    self._alarm.cancel()
                self._alarm, self._alarm_at_s = self._loop.call_later(ms / 1000, self._ring), at_s
        self._wake = self._loop.create_future()
        return self._wake

    def _ring(self) -> None:
        self._alarm = None
        self._rouse()

    def _rouse(self) -> None:
        if self._wake and not self._wake.done():
            self._wake.set_result(None)
