"""The store that needs nothing installed: one SQLite file, serving one process."""

import asyncio
import sqlite3
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack
from functools import partial
from pathlib import Path
from typing import Any, Final, TypeVar

from filelock import FileLock, Timeout

from demon_server.store.database import Append, Database, Operation, describe_error, now_ms
from demon_server.store.format import half_restored
from demon_server.store.interface import (
    AppendResult,
    Document,
    Entry,
    Fullness,
    Head,
    HeartbeatReply,
    Item,
    Listener,
    Store,
    StoreError,
    Unavailable,
    resolve,
)
from demon_server.store.outages import Rejected

DATABASE_FILE: Final = "store.sqlite3"
#: It is there while a restore swaps the store's files.
RESTORING_FILE: Final = "restoring"
_LOCK_FILE: Final = "store.lock"
#: Any call drops a few of the logs that have expired. An idle store looks for them this often.
_SWEEP_EVERY_S: Final = 5.0
_BETWEEN_DROPS_S: Final = 0.02
#: A transaction that outlasts this many ticks has hung. Ticks do not count a stall of the process.
_TICK_S: Final = 0.25
_TICKS: Final = 6
_HUNG: Final = "The store's disk is not answering."
_CLOSED: Final = "The store is closed."

_Result = TypeVar("_Result")


class FolderInUse(StoreError):
    """Another process has the folder's store open."""


async def open_embedded(folder: Path, *, sweep_every_s: float = _SWEEP_EVERY_S) -> Store:
    """Opens the store in a folder, which it makes if need be and locks. Raises `StoreError`."""
    loop = asyncio.get_running_loop()
    path = folder / DATABASE_FILE
    async with AsyncExitStack() as held:
        thread = held.enter_context(ThreadPoolExecutor(1, thread_name_prefix="store"))
        try:
            lock = await loop.run_in_executor(thread, lock_folder, folder)
            held.callback(lock.release)
            refuse_half_restored(folder)
            database = await loop.run_in_executor(thread, Database, path)
        except Timeout:
            raise FolderInUse(f"Another Racing Demon is using {folder}.") from None
        except OSError as error:
            cause = "It is not a folder" if isinstance(error, FileExistsError) else error.strerror
            where = path if str(error.filename) == str(path) else folder
            raise StoreError(f"Cannot keep games in {where}: {cause}. See --data.") from error
        except sqlite3.Error as error:
            raise StoreError(describe_error(path, error)) from error
        held.push_async_callback(loop.run_in_executor, thread, database.close)
        return _EmbeddedStore(database, thread, held.pop_all(), sweep_every_s)


def refuse_half_restored(folder: Path) -> None:
    if (folder / RESTORING_FILE).exists():
        raise half_restored(str(folder))


def lock_folder(folder: Path) -> FileLock:
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    lock = FileLock(folder / _LOCK_FILE, mode=0o600, thread_local=False)
    lock.acquire(blocking=False)
    return lock


class _EmbeddedStore(Store):
    """Runs the database on a thread. Calls that arrive during a transaction share the next."""

    def __init__(
        self,
        database: Database,
        thread: ThreadPoolExecutor,
        held: AsyncExitStack,
        sweep_every_s: float,
    ) -> None:
        self._database = database
        self._thread = thread
        self._held = held
        self._loop = asyncio.get_running_loop()
        self._operations: list[Operation] = []
        self._answers: list[Callable[[Any], None]] = []
        #: The answers that wait for the transaction under way, unless it has hung.
        self._under_way: list[Callable[[Any], None]] = []
        self._hung = False
        self._called = asyncio.Event()
        self._closed = False
        self._alive_until_ms: dict[str, int] = {}
        self._writer = asyncio.create_task(self._write())
        self._sweeper = asyncio.create_task(self._sweep(sweep_every_s))
        self._watcher = asyncio.create_task(self._watch())

    def _call(self, operation: Callable[[], _Result]) -> asyncio.Future[_Result]:
        answer: asyncio.Future[_Result] = self._loop.create_future()
        self._queue(operation, partial(resolve, answer))
        return answer

    def _queue(self, operation: Operation, answered: Callable[[Any], None]) -> None:
        if self._closed or self._hung:
            self._loop.call_soon(answered, Rejected(_CLOSED if self._closed else _HUNG))
            return
        self._operations.append(operation)
        self._answers.append(answered)
        self._called.set()

    async def _write(self) -> None:
        while self._operations or not self._closed:
            await self._called.wait()
            self._called.clear()
            operations, self._operations = self._operations, []
            self._under_way, self._answers = self._answers, []
            outcomes = await self._loop.run_in_executor(
                self._thread, self._database.run, operations
            )
            answers, self._under_way, self._hung = self._under_way, [], False
            for answered, outcome in zip(answers, outcomes, strict=False):
                answered(outcome)

    async def _watch(self) -> None:
        """Fails every call while a transaction hangs, since nothing can interrupt it."""
        watched, ticks = self._under_way, 0
        while True:
            await asyncio.sleep(_TICK_S)
            is_waited_for = self._under_way or self._answers
            ticks = ticks + 1 if is_waited_for and self._under_way is watched else 0
            watched = self._under_way
            if ticks >= _TICKS:
                queued, self._hung = self._answers, True
                self._under_way, self._answers, self._operations = [], [], []
                for answered in watched:
                    answered(Unavailable(_HUNG))
                for answered in queued:
                    answered(Rejected(_HUNG))

    async def _sweep(self, sweep_every_s: float) -> None:
        while True:
            await asyncio.sleep(_BETWEEN_DROPS_S if self._database.has_expired else sweep_every_s)
            self._called.set()

    def submit(
        self,
        log: str,
        after: Head,
        commit_id: bytes,
        data: bytes,
        answered: Callable[[AppendResult], None],
    ) -> None:
        def check(outcome: Any) -> None:
            last = type(outcome) is list and len(outcome) == 1 and outcome[0].head.id == commit_id
            answered(None if last else outcome)

        self._queue(Append(log, *after, commit_id, data), check)

    async def read(self, log: str, after: Head) -> list[Entry]:
        return await self._call(partial(self._database.read, log, after))

    async def snapshot(self, log: str) -> Entry | None:
        return await self._call(partial(self._database.snapshot, log))

    async def save_snapshot(self, log: str, snapshot: Entry, *, trim: bool) -> None:
        while await self._call(partial(self._database.save_snapshot, log, snapshot, trim)):
            pass

    async def expire(self, log: str, after_ms: int | None) -> None:
        await self._call(partial(self._database.expire, log, after_ms))

    async def replace(self, log: str, commit_id: bytes, data: bytes) -> None:
        await self._call(partial(self._database.replace, log, commit_id, data))

    async def drop(self, log: str, head: Head) -> None:
        await self._call(partial(self._database.drop, log, head))

    async def listen(self, log: str, listener: Listener) -> None:
        """There is no other node, so there is never any news."""

    async def unlisten(self, log: str) -> None:
        """See `listen`."""

    async def relay(self, log: str, data: bytes) -> None:
        """There is no other node to tell."""

    async def get(self, keys: Sequence[str]) -> list[Document | None]:
        return await self._call(partial(self._database.get, keys))

    async def put(self, key: str, replaces: int, data: bytes) -> bool:
        return await self._call(partial(self._database.put, key, replaces, data))

    async def index(self, name: str) -> dict[str, bytes]:
        return await self._call(partial(self._database.index, name))

    async def set_in_index(self, name: str, key: str, data: bytes | None) -> None:
        await self._call(partial(self._database.set_in_index, name, key, data))

    async def set_score(self, board: str, member: str, score: int | None) -> None:
        await self._call(partial(self._database.set_score, board, member, score))

    async def set_sized_score(self, board: str, member: str, score: int | None) -> None:
        await self._call(partial(self._database.set_sized_score, board, member, score))

    async def scores(self, board: str, members: Sequence[str]) -> list[int | None]:
        return await self._call(partial(self._database.scores, board, members))

    async def top_scores(self, board: str, count: int) -> dict[str, int]:
        return await self._call(partial(self._database.top_scores, board, count))

    async def count_scores(self, board: str, above: int | None = None) -> int:
        return await self._call(partial(self._database.count_scores, board, above))

    async def fullness(self) -> Fullness:
        return await self._call(self._database.fullness)

    async def survey(self, cursor: str) -> tuple[list[Item], str]:
        return await self._call(partial(self._database.survey, cursor))

    async def beat(self, node: str, lasts_ms: int) -> HeartbeatReply:
        """Keeps heartbeats in memory, since the lock proves that no other process is serving."""
        if self._closed:
            raise Unavailable(_CLOSED)
        now = now_ms()
        beats = self._alive_until_ms | {node: now + lasts_ms}
        self._alive_until_ms = {name: until for name, until in beats.items() if until > now}
        return HeartbeatReply(now, frozenset(self._alive_until_ms))

    async def close(self) -> None:
        self._closed = True
        self._sweeper.cancel()
        self._watcher.cancel()
        self._called.set()
        async with self._held:
            await self._writer
