"""Many searches on many cores, with the results in order."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, ProcessPoolExecutor
from itertools import chain, islice
from multiprocessing.connection import wait
from typing import Final, TypeVar

if sys.platform == "win32":
    from multiprocessing.connection import PipeConnection as Connection
else:
    from multiprocessing.connection import Connection

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")

#: A hard deal takes as long as a thousand others, which the other cores get on with meanwhile.
_AHEAD_A_JOB: Final = 1000
#: Python refuses a larger pool there.
_MOST_JOBS_ON_WINDOWS: Final = 61


def every_core() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def in_order(
    work: Callable[[_Item], _Result], items: Iterable[_Item], jobs: int
) -> Generator[_Result, None, None]:
    """`map`, in as many processes. Closing the generator ends them at once."""
    if sys.platform == "win32":
        jobs = min(jobs, _MOST_JOBS_ON_WINDOWS)
    rest = iter(items)
    first = list(islice(rest, jobs))
    if len(first) <= 1:
        yield from map(work, chain(first, rest))
        return
    context = multiprocessing.get_context("spawn")
    worker_end, parent_end = context.Pipe(duplex=False)
    pool = ProcessPoolExecutor(len(first), context, _exit_with_parent, (worker_end,))
    pending: deque[Future[_Result]] = deque()
    try:
        for item in chain(first, rest):
            pending.append(pool.submit(work, item))
            while pending and (pending[0].done() or len(pending) > _AHEAD_A_JOB * jobs):
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        if pending:
            parent_end.close()
        pool.shutdown()


def _exit_with_parent(worker_end: Connection) -> None:
    """Makes a worker ignore Ctrl-C, and exit when the parent closes the pipe or dies."""

    def leave() -> None:
        wait([worker_end])
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=leave, daemon=True).start()
