"""A node's few worker processes, which start when they are needed and yield to everything else."""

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
    def __init__(self, spawn: Callable[[Coroutine[Any, Any, None]], None]) -> None:
        """`spawn` runs tasks until the node stops. Each worker ends with its task."""
        self._spawn = spawn
        self._idle: list[_Worker] = []
        self._jobs = 0
        self._places = asyncio.Semaphore(MAX_WORKERS)
        self._long_places = asyncio.Semaphore(MAX_WORKERS - 1)

    def run(self, job: Job[Result], *, long: bool) -> asyncio.Future[Result]:
        """Cancelling the future stops the job."""
        if self._jobs >= MAX_JOBS:
            raise Refusal("unavailable", "The coach is busy with other players. Try again soon.")
        result: asyncio.Future[Result] = asyncio.get_running_loop().create_future()
        self._jobs += 1
        self._spawn(self._serve(job, result, long))
        return result

    async def _serve(self, job: Job[Result], result: asyncio.Future[Result], long: bool) -> None:
        try:
            async with self._long_places if long else nullcontext(), self._places:
                if not result.done():
                    await self._work(job, result)
        except (OSError, EOFError, ValueError, pickle.UnpicklingError) as error:
            log.warning("A search's worker has died.", extra={"cause": repr(error)})
            if not result.done():
                result.set_exception(Refusal("unavailable", "The search broke off. Try again."))
        finally:
            self._jobs -= 1
            result.cancel()

    async def _work(self, job: Job[Result], result: asyncio.Future[Result]) -> None:
        hired, working = self._hire(), True

        def stop(_: object) -> None:
            if working:
                with suppress(OSError, ValueError):  # It has died, which `receive` reports.
                    hired.send(None)

        try:
            await asyncio.to_thread(hired.send, job)
            result.add_done_callback(stop)
            found = await asyncio.to_thread(hired.receive)
        except BaseException:
            hired.process.kill()
            raise
        finally:
            working = False
        hired.idle_since_s = time.monotonic()
        self._idle.append(hired)
        if not result.done():
            result.set_result(found)

    def _hire(self) -> _Worker:
        """The one that worked last, so that the others can retire."""
        while self._idle:
            if (hired := self._idle.pop()).alive:
                return hired
        hired = _Worker()
        self._spawn(self._keep(hired))
        return hired

    async def _keep(self, hired: _Worker) -> None:
        try:
            while hired.alive:
                await asyncio.sleep(_WATCH_S)
                if hired in self._idle and time.monotonic() - hired.idle_since_s > IDLE_S:
                    break
        finally:
            if hired in self._idle:
                self._idle.remove(hired)
            hired.end()
