"""Several node processes that accept from one listening socket."""

import asyncio
import logging
import multiprocessing
import os
import tempfile
from collections.abc import Callable
from multiprocessing.process import BaseProcess
from multiprocessing.synchronize import Event
from pathlib import Path
from typing import Final, NamedTuple

from prometheus_client.multiprocess import mark_process_dead

from demon_protocol.refusal import Refusal
from demon_server.cli.running import until_stopped
from demon_server.process.metrics import WORKERS_FOLDER

log = logging.getLogger(__name__)

#: A worker that keeps dying is started again no faster than this.
_WATCH_S: Final = 0.25
_STOP_WITHIN_S: Final = 10


class Worker(NamedTuple):
    #: From 0. One that replaces a dead worker takes its number.
    number: int
    out_of: int
    #: A private folder that the workers share.
    folder: Path
    #: The worker sets it once it serves.
    serving: Event


async def supervise(count: int, work: Callable[[Worker], None], announcement: str) -> None:
    """Runs `work` in each worker, and replaces any that dies."""
    context = multiprocessing.get_context("spawn")
    workers: list[BaseProcess] = []

    def start(number: int) -> tuple[BaseProcess, Event]:
        serving, folder = context.Event(), Path(os.environ[WORKERS_FOLDER])
        worker = context.Process(target=work, args=[Worker(number, count, folder, serving)])
        worker.start()
        return worker, serving

    async def replace_the_dead() -> None:
        while True:
            await asyncio.sleep(_WATCH_S)
            for index, worker in enumerate(workers):
                if not worker.is_alive():
                    log.warning("A worker has died.", extra={"status": worker.exitcode})
                    mark_process_dead(worker.pid)  # type: ignore[no-untyped-call]
                    started[index] = start(index)
                    workers[index] = started[index][0]

    with tempfile.TemporaryDirectory(prefix="racing-demon-") as os.environ[WORKERS_FOLDER]:
        started = [start(number) for number in range(count)]
        workers += [worker for worker, _ in started]
        watching = None
        try:
            for worker, serving in started:
                while not await asyncio.to_thread(serving.wait, _WATCH_S):
                    if not worker.is_alive():
                        raise Refusal("unavailable", "A worker could not start.")
            watching = asyncio.create_task(replace_the_dead())
            await until_stopped(announcement)
        finally:
            if watching:
                watching.cancel()
            for worker in workers:
                worker.terminate()
            for worker in workers:
                worker.join(_STOP_WITHIN_S)
                worker.kill()


async def until_parent_exits() -> None:
    """A worker must not go on holding the port after its supervisor was killed."""
    parent = multiprocessing.parent_process()
    while parent and parent.is_alive():  # noqa: ASYNC110
        await asyncio.sleep(_WATCH_S)
