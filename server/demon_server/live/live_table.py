"""A table that this node is serving: one queue of work, and one pending commit at most.

Each piece of work is decided on the node's replica and appended to the log. If another node got
there first, the replica catches up, and the same work is decided again. The usual path uses only
callbacks, which cost less than a task. Reading the store takes a task, and the queue waits for it.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from random import Random
from typing import Any, Final, TypeAlias, TypeVar, final

from mypy_extensions import mypyc_attr

from demon_protocol.codec import encode_notice
from demon_protocol.notices import Waiting
from demon_protocol.phrase import Phrase
from demon_protocol.refusal import Refusal
from demon_protocol.results import TableListing
from demon_server.cluster.clock import Clock
from demon_server.cluster.heartbeat import Heartbeat
from demon_server.format import NewerFormat
from demon_server.live.broadcast import Broadcast
from demon_server.live.commit_batcher import CommitBatcher
from demon_server.live.recent_chat import RECALL, RecentChat
from demon_server.live.replica import Replica
from demon_server.process.metrics import Metrics
from demon_server.process.tasks import Tasks
from demon_server.store.interface import AppendResult, Diverged, Head, Store, Unavailable, resolve
from demon_server.table import clock as table_clock
from demon_server.table.events import Commit, Events
from demon_server.table.race.claims import Held
from demon_server.table.state import Table
from demon_server.table.timers import Timer, next_timer, only_postpones

log = logging.getLogger(__name__)

#: Takes the table and the time. It may be asked more than once, and may raise `Refusal`.
Decision: TypeAlias = Callable[[Table, int], Events]
Result = TypeVar("Result")

_RETRY_S: Final = 0.25
_FAULT: Final = Refusal("unavailable", Phrase("table-server-fault"))


class Work:
    """Something for a table to decide: a client's command, or a decision of the node's own."""

    __slots__ = ("at", "serial")

    #: The table notes when it was received, on its own clock.
    at: int
    #: The table numbers its work in the order of arrival.
    serial: int

    def decide(self, table: Table, now: int) -> Events:
        """A `Decision`."""
        raise NotImplementedError

    def done(self, refusal: Refusal | None, committed: bool) -> None:
        raise NotImplementedError


@final
class _OwnWork(Work):
    def __init__(
        self, decision: Decision, outcome: asyncio.Future[Refusal | None] | None = None
    ) -> None:
        self._decision, self.outcome = decision, outcome

    def decide(self, table: Table, now: int) -> Events:
        return self._decision(table, now)

    def done(self, refusal: Refusal | None, committed: bool) -> None:
        if self.outcome and not self.outcome.cancelled():
            self.outcome.set_result(refusal)


@final
class _PendingCommit:
    """A commit on its way to the store."""

    __slots__ = ("commit", "sent_at_ms", "serial", "work")

    def __init__(self, commit: Commit, work: Work | None, serial: int, sent_at_ms: float) -> None:
        self.commit, self.work = commit, work
        #: The table's last serial, and the steady time, when it was sent.
        self.serial, self.sent_at_ms = serial, sent_at_ms


@mypyc_attr(weakrefs=True)
class LiveTable:
    def __init__(
        self,
        code: str,
        store: Store,
        clock: Clock,
        heartbeat: Heartbeat,
        batcher: CommitBatcher,
        rng: Random,
        metrics: Metrics,
        changed: Callable[["LiveTable", Commit | None], None],
        tasks: Tasks,
    ) -> None:
        self.code = code
        self.broadcast = Broadcast()
        self.chat = RecentChat(code, clock)
        self.replica = Replica(code, store, rng, self._applied)
        #: Its row in the public list as this node last wrote it, and the id of that row's host.
        self.listed: TableListing | None = None
        self.listed_host: str | None = None
        #: Why the store cannot be used, while it cannot.
        self.waiting: str | None = None
        #: On the steady clock: when the log's head was last confirmed, and the last activity.
        self.confirmed_at_ms = self.busy_at_ms = clock.steady_ms()
        self._store, self._clock, self._rng, self._changed = store, clock, rng, changed
        self._heartbeat, self._batcher, self._metrics = heartbeat, batcher, metrics
        #: The offset of the table's clock that the clients were last sent.
        self._behind_ms = 0
        self._store_clock_is_fresh = self._clock_was_just_set = False
        self._tasks = tasks
        self._queue: list[Work] = []
        # Work up to this serial arrived before the log's head was last confirmed.
        self._serial = self._confirmed_serial = 0
        self._behind = False
        self._ended: Refusal | None = None
        self._pending: _PendingCommit | None = None
        #: No timer is due before this one. Plays may have put it off since.
        self._timer: Timer | None = None
        self._alarm: asyncio.TimerHandle | None = None
        self._alarm_at = 0
        self._reading: asyncio.Task[None] | None = None
        self._start_reading(self._open())

    @property
    def table(self) -> Table:
        return self.replica.table

    @property
    def ended(self) -> bool:
        return self._ended is not None

    @property
    def has_work(self) -> bool:
        return bool(self._queue)

    def now(self) -> int:
        """The time on the table's own clock."""
        return table_clock.read(self.table, self._due_at(), self._clock.now())

    def submit(self, work: Work) -> None:
        """It may be decided before this returns or, on a busy node, wait for the next batch."""
        if self._enqueue(work):
            self._batcher.join(self._run)

    def note(self, decide: Decision) -> None:
        """Queues a decision of the node's own, whose outcome nobody waits for."""
        if self._enqueue(_OwnWork(decide)):
            asyncio.get_running_loop().call_soon(self._run)

    async def perform(self, decide: Decision) -> None:
        """Returns once the decision is committed, on a replica that was up to date.

        Like a call to the store, it raises `Unavailable` and does not wait for an outage to end.
        """
        outcome: asyncio.Future[Refusal | None] = asyncio.get_running_loop().create_future()
        self.submit(_OwnWork(decide, outcome))
        if refusal := await outcome:
            raise Refusal(refusal.code, refusal.text)

    def on_commit(self, head: Head | None) -> None:
        if head != self.replica.head:
            self._behind = True
            self._run()

    def on_relay(self, data: bytes) -> None:
        if answers := self.chat.receive(data, self.broadcast, self.table):
            self.relay_soon(*answers)

    async def relay(self, *notices: bytes) -> None:
        """Passes notices to the table's sessions on other nodes, if the store is there to do it."""
        with suppress(Unavailable):
            for data in notices:
                await self._store.relay(self.code, data)

    def relay_soon(self, *notices: bytes) -> None:
        self._tasks.spawn(self.relay(*notices))

    def end(self, why: Refusal = _FAULT) -> None:
        """Stops serving. Clients reconnect, and send again whatever was not answered."""
        self._ended = why
        for pending in (self._reading, self._alarm):
            if pending:
                pending.cancel()
        for session in list(self.broadcast.sessions):
            session.reconnect()
        while self._queue:
            self._queue.pop(0).done(why, False)

    def _enqueue(self, work: Work) -> bool:
        if self._ended:
            work.done(self._ended, False)
            return False
        work.serial = self._serial = self._serial + 1
        work.at = max(self._clock.now() - self.table.behind_ms, self.table.now)
        self._queue.append(work)
        return True

    def _run(self) -> None:
        try:
            while self._pending is None and not (self._reading or self._ended) and self._step():
                pass
        except Exception as error:
            self._fail(error)

    def _step(self) -> bool:
        """False when there is nothing to do."""
        if self._behind:
            self._start_reading(self._confirm())
            return True
        if (now := self._table_time()) is None:
            return True
        table, timer = self.replica.table, self._timer
        due = timer if timer and timer.due_at <= now else None
        for work in self._queue:
            # Whatever was due before a command arrived goes first, unless the command is held.
            if due and due.due_at < work.at:
                break
            try:
                self._do(work, table, now)
            except Held:
                continue
            return True
        if due:
            self._send(Commit(now, due.fire(now, self._rng)), None)
        elif timer and (not self._alarm or timer.due_at < self._alarm_at):
            self._set_alarm(timer.due_at, now)
        return due is not None

    def _due_at(self) -> int | None:
        """When the next timer is due, or a time before that which is still to come."""
        timer = self._timer
        if timer and timer.due_at <= self._clock.now() - self.table.behind_ms:
            timer = self._timer = next_timer(self.table)
        return timer.due_at if timer else None

    def _table_time(self) -> int | None:
        """The table's time, or `None` if its clock must first be checked or set."""
        table, due_at, store_ms = self.replica.table, self._due_at(), self._clock.now()
        is_fresh, was_just_set = self._store_clock_is_fresh, self._clock_was_just_set
        self._store_clock_is_fresh = self._clock_was_just_set = False
        # A step follows each adjustment, or a very slow store would leave time for nothing else.
        can_act = (len(self._queue) > 0 or due_at is not None) and not was_just_set
        if can_act and table_clock.needs_adjusting(table, due_at, store_ms):
            if is_fresh:
                self._clock_was_just_set = True
                self._send(table_clock.adjustment(table, store_ms), None)
            else:
                self._start_reading(self._check_clock())
            return None
        now = table_clock.read(table, due_at, store_ms)
        if table.behind_ms != self._behind_ms:
            self._behind_ms = table.behind_ms
            for work in self._queue:
                work.at = min(work.at, table.now)
            self.broadcast.send_snapshots(table, now)
        return now

    def _do(self, work: Work, table: Table, now: int) -> None:
        events = refusal = None
        try:
            events = work.decide(table, now)
        except Refusal as refused:
            refusal = refused
        except Held:
            raise
        except Exception:
            log.exception("A decision has failed.")
            refusal = _FAULT
        if events:
            self._send(Commit(now, events), work)
        elif work.serial > self._confirmed_serial:
            # The replica may be stale, and nothing is refused on the strength of that.
            self._start_reading(self._confirm())
        else:
            self._queue.remove(work)
            work.done(refusal, False)

    def _send(self, commit: Commit, work: Work | None) -> None:
        self._pending = _PendingCommit(commit, work, self._serial, self._clock.steady_ms())
        self.replica.propose(commit, self._on_append)

    def _on_append(self, outcome: AppendResult) -> None:
        if self._ended or not self._pending:
            return
        try:
            if outcome is None and self.replica.extend(self._pending.commit):
                self._finish_commit()
            else:
                self._start_reading(self._settle_pending(outcome))
        except Exception as error:
            self._fail(error)
        self._run()

    def _finish_commit(self) -> None:
        assert self._pending
        pending, self._pending = self._pending, None
        self._confirmed_serial, self.confirmed_at_ms = pending.serial, pending.sent_at_ms
        self._metrics.committed(pending.sent_at_ms, self._clock.steady_ms())
        if (answer := pending.commit.answer) and answer.refusal:
            self._metrics.refusals.labels(answer.refusal[0]).inc()
        if pending.work and not self._ended:
            self._queue.remove(pending.work)
            pending.work.done(None, True)

    def _applied(self, commit: Commit) -> None:
        table = self.replica.table
        self.broadcast.show(table, self.replica.names, commit)
        self.busy_at_ms = self._clock.steady_ms()
        if not (self._timer and only_postpones(table, commit)):
            self._timer = next_timer(table)
        self._changed(self, commit)

    def _set_alarm(self, due_at: int, now: int) -> None:
        """Nearly every play puts the next timer off, so an alarm that is too early is left set."""
        if self._alarm:
            self._alarm.cancel()
        self._alarm = asyncio.get_running_loop().call_later((due_at - now) / 1000, self._on_alarm)
        self._alarm_at = due_at

    def _on_alarm(self) -> None:
        self._alarm = None
        self._batcher.join(self._run)

    def _start_reading(self, reading: Coroutine[Any, Any, None]) -> None:
        """Starts a task that reads the store. The queue waits until it is over."""
        self._reading = asyncio.create_task(reading)
        self._reading.add_done_callback(self._end_reading)

    def _end_reading(self, reading: asyncio.Task[None]) -> None:
        self._reading = None
        if reading.cancelled() or self._ended:
            return
        if isinstance(error := reading.exception(), Diverged):
            log.warning("A table's history has changed in the store, so it is reloaded.")
            self._pending = None
            self._start_reading(self._load())
        elif error:
            self._fail(error)
        else:
            self._run()

    async def _open(self) -> None:
        await self._retry(lambda: self._store.listen(self.code, self))
        await self._load()
        if self.table.code and not self.table.patience:
            self.relay_soon(RECALL)

    async def _load(self) -> None:
        await self._retry(self.replica.load)
        self._timer, self._behind_ms = next_timer(self.table), self.table.behind_ms
        for work in self._queue:
            work.at = self.now()
        self.broadcast.reset(self.table, self.replica.names, self.now())
        if self.table.nodes - self._heartbeat.alive:
            await self._retry(self._heartbeat.refresh)
        self._changed(self, None)

    async def _confirm(self) -> None:
        serial, self._behind = self._serial, False
        await self._retry(self.replica.catch_up)
        self._timer = next_timer(self.table)
        self._confirmed_serial, self.confirmed_at_ms = serial, self._clock.steady_ms()

    async def _check_clock(self) -> None:
        """Another node may have set the table's clock already, or know of a jump in the store's."""
        await self._confirm()
        await self._retry(self._heartbeat.refresh)
        self._store_clock_is_fresh = True

    async def _settle_pending(self, outcome: AppendResult) -> None:
        """Finishes a pending commit that was beaten, may be lost, or needs a name to be read."""
        if isinstance(outcome, Unavailable):
            if self._pending and self._give_up(self._pending.work, outcome):
                # It is not tried again. Reading the log shows whether the first try was stored.
                self._pending, self._behind = None, True
                return
            await self._wait_for_store(outcome)
        if await self._retry(lambda: self.replica.settle(outcome)):
            self._finish_commit()
        else:
            self._pending = None
            self._metrics.conflicts.inc()

    async def _retry(self, call: Callable[[], Awaitable[Result]]) -> Result:
        """Tries until the store answers, and meanwhile tells the clients that the table waits."""
        while True:
            try:
                result = await call()
            except Unavailable as error:
                outage = error
            else:
                self._set_waiting(None)
                return result
            await self._wait_for_store(outage)

    async def _wait_for_store(self, error: Unavailable) -> None:
        self._set_waiting(str(error))
        # A pending commit may be in the log already, whatever kind of error this is.
        if self._pending and self._give_up(self._pending.work, Unavailable(str(error))):
            self._pending.work = None
        for work in list(self._queue):
            self._give_up(work, error)
        await asyncio.sleep(_RETRY_S)

    def _give_up(self, work: Work | None, error: Unavailable) -> bool:
        """Withdraws the work if `perform` is waiting for it. Commands and notes stay queued."""
        if not (isinstance(work, _OwnWork) and work.outcome):
            return False
        self._queue.remove(work)
        resolve(work.outcome, error)
        return True

    def _set_waiting(self, why: str | None) -> None:
        if bool(why) != bool(self.waiting):
            self.broadcast.send_all(encode_notice(Waiting(type="waiting", waiting=bool(why))))
        self.waiting = why

    def _fail(self, error: BaseException) -> None:
        if isinstance(error, NewerFormat):
            self.end(Refusal("version", Phrase("table-newer-server")))
        else:
            log.error("A table has failed on this node.", exc_info=error)
            self.end()
