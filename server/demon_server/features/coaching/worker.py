"""A worker process. It reads pickled jobs from its node, and writes one result for each.

`None` in a job's place cancels the job before it. The process ends with its input, so it cannot
outlive a node that was killed.
"""

import os
import pickle
import sys
import threading
from collections.abc import Callable
from queue import SimpleQueue
from typing import TypeAlias, TypeVar

Result = TypeVar("Result")
Cancelled: TypeAlias = Callable[[], bool]
Job: TypeAlias = Callable[[Cancelled], Result]


def _take_input() -> int:
    """Windows cannot import numpy while a thread waits on standard input, so the pipe is moved."""
    pipe = os.dup(sys.stdin.fileno())
    with open(os.devnull) as nothing:
        os.dup2(nothing.fileno(), sys.stdin.fileno())
    return pipe


def _listen(pipe: int, jobs: SimpleQueue[tuple[Job[object], threading.Event]]) -> None:
    cancel = threading.Event()
    try:
        with open(pipe, "rb") as incoming:
            while True:
                if (job := pickle.load(incoming)) is None:
                    cancel.set()
                else:
                    jobs.put((job, cancel := threading.Event()))
    finally:
        os._exit(0)


def main() -> None:
    results, sys.stdout = sys.stdout.buffer, sys.stderr
    jobs: SimpleQueue[tuple[Job[object], threading.Event]] = SimpleQueue()
    threading.Thread(target=_listen, args=[_take_input(), jobs], daemon=True).start()
    while True:
        job, cancel = jobs.get()
        results.write(pickle.dumps(job(cancel.is_set)))
        results.flush()


if __name__ == "__main__":
    main()
