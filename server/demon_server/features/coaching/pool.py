"""A node's pool of worker processes. They start on demand, and run at a low priority."""

import asyncio
import logging
import os
import pickle
import subprocess
import sys
import time
from collections.abc import Callable, Coroutine
from contextlib import nullcontext, suppress
from typing import Any, Final

from demon_protocol.phrase import Phrase
from demon_protocol.refusal import Refusal
from demon_server.features.coaching import worker
from demon_server.features.coaching.worker import Job, Result

log = logging.getLogger(__name__)

#: Long searches may take all but one, so that a hint never waits behind them.
MAX_WORKERS: Final = 3
#: With more jobs than this, the last would wait for longer than anyone cares to.
MAX_JOBS: Final = 64
#: A worker holds some 150 MB, which goes back once nobody has asked for this long.
IDLE_S: Final = 600
#: On a core that a node needs too, a worker gets a tenth of the time.
NICENESS: Final = 10
_WATCH_S: Final = 5


class _Worker:
    def __init__(self) -> None:
        # In a group of its own, it does not hear a Ctrl-C that is meant for the server.
        flags = 0
        if sys.platform == "win32":
            flags = subprocess.IDLE_PRIORITY_CLASS | subprocess.CREATE_NEW_PROCESS_GROUP
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-m", worker.__name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            process_group=0,
            creationflags=flags,
        )
        if sys.platform != "win32":
            niceness = os.getpriority(os.PRIO_PROCESS, 0) + NICENESS
            os.setpriority(os.PRIO_PROCESS, self.process.pid, niceness)
        self.idle_since_s = 0.0

    @property
    def alive(self) -> bool:
        return self.process.poll() is None

    def send(self, job: Job[object] | None) -> None:
        assert self.process.stdin
        self.process.stdin.write(pickle.dumps(job))
        self.process.stdin.flush()

    def receive(self) -> Any:
        assert self.process.stdout
        return pickle.load(self.process.stdout)

    def end(self) -> None:
        with suppress(OSError), self.process:
            self.process.kill()


class Pool:
    def __init__(
        self, spawn: Callable[[Coroutine[Any, Any, None]], None], idle_s: float = IDLE_S
    ) -> None:
        """`spawn` runs tasks until the node stops. Each worker ends with its task."""
        self._spawn, self._idle_s = spawn, idle_s
        self._idle: list[_Worker] = []
        self._jobs = 0
        self._slots = asyncio.Semaphore(MAX_WORKERS)
        self._long_slots = asyncio.Semaphore(MAX_WORKERS - 1)

    def run(self, job: Job[Result], *, long: bool) -> asyncio.Future[Result]:
        """Cancelling the future stops the job."""
        if self._jobs >= MAX_JOBS:
            raise Refusal("unavailable", Phrase("coach-busy"))
        result: asyncio.Future[Result] = asyncio.get_running_loop().create_future()
        self._jobs += 1
        self._spawn(self._serve(job, result, long))
        return result

    async def _serve(self, job: Job[Result], result: asyncio.Future[Result], long: bool) -> None:
        try:
            async with self._long_slots if long else nullcontext(), self._slots:
                if not result.done():
                    await self._work(job, result)
        except (OSError, EOFError, ValueError, pickle.UnpicklingError) as error:
            log.warning("A search's worker has died.", extra={"cause": repr(error)})
            if not result.done():
                result.set_exception(Refusal("unavailable", Phrase("coach-broke-off")))
        finally:
            self._jobs -= 1
            result.cancel()

    async def _work(self, job: Job[Result], result: asyncio.Future[Result]) -> None:
        taken, working = self._take_worker(), True

        def stop(_: object) -> None:
            if working:
                with suppress(OSError, ValueError):  # It has died, which `receive` reports.
                    taken.send(None)

        try:
            await asyncio.to_thread(taken.send, job)
            result.add_done_callback(stop)
            found = await asyncio.to_thread(taken.receive)
        except BaseException:
            taken.process.kill()
            raise
        finally:
            working = False
        taken.idle_since_s = time.monotonic()
        self._idle.append(taken)
        if not result.done():
            result.set_result(found)

    def _take_worker(self) -> _Worker:
        """The worker that was used last, so that the others can time out, or else a new one."""
        while self._idle:
            if (taken := self._idle.pop()).alive:
                return taken
        taken = _Worker()
        self._spawn(self._end_when_idle(taken))
        return taken

    async def _end_when_idle(self, taken: _Worker) -> None:
        try:
            while taken.alive:
                await asyncio.sleep(min(_WATCH_S, self._idle_s))
                if taken in self._idle and time.monotonic() - taken.idle_since_s > self._idle_s:
                    break
        finally:
            if taken in self._idle:
                self._idle.remove(taken)
            taken.end()
