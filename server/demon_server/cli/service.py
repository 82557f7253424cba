"""What `serve` runs: one node on a data folder, or one or several on Redis."""

import asyncio
import logging
import sys
from contextlib import AbstractAsyncContextManager, AbstractContextManager, nullcontext
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from socket import socket
from typing import TYPE_CHECKING, Final

from demon_server.app import Node, mqtt_feed, serving
from demon_server.cli.logs import LogFormat
from demon_server.cli.running import run, stop_signal, until_stopped
from demon_server.net.handover import Handover
from demon_server.net.listener import bind, url_of
from demon_server.settings import Settings
from demon_server.store.interface import Store, StoreError

if TYPE_CHECKING:
    from demon_server.cli.workers import Worker

log = logging.getLogger(__name__)

_REOPEN_EVERY_S: Final = 1


@dataclass(frozen=True)
class Service:
    """The servers that `serve` starts. A store is imported only if used, for a quick start."""

    settings: Settings
    host: str
    port: int
    mqtt: str | None
    log_format: LogFormat

    async def on_folder(self, data: Path | None) -> None:
        from demon_server.cli.local import data_folder, embedded_server

        async with embedded_server(data_folder(data), self.settings, self.host, self.port) as found:
            assert found.node
            async with self._feed(found.node):
                await until_stopped(f"Serving on {found.url}")

    async def on_redis(self, url: str, workers: int) -> None:
        from demon_server.store.redis import open_redis

        with bind(self.host, self.port) as listener:
            announcement = f"Serving on {url_of(listener)}"
            store = await open_redis(url)
            if workers > 1:
                from demon_server.cli.workers import supervise

                await store.close()  # It was opened so that a wrong URL is reported once.
                await supervise(workers, partial(self._work, url, listener), announcement)
                return
            async with serving(store, self.settings) as node, self._feed(node):
                await node.server.accept_from(listener)
                await until_stopped(announcement)

    def _work(self, url: str, listener: socket, worker: "Worker") -> None:
        from demon_server.cli.workers import until_parent_exits

        async def work() -> None:
            stopped = stop_signal()
            parent_exited = asyncio.create_task(until_parent_exits())
            parent_exited.add_done_callback(lambda _: stopped.set())
            if store := await _wait_for_redis(url, stopped):
                async with serving(store, self.settings) as node, self._feed(node):
                    with _handing_over(node, worker):
                        await node.server.accept_from(listener)
                        worker.serving.set()
                        await stopped.wait()

        run(work(), self.log_format)

    def _feed(self, node: Node) -> AbstractAsyncContextManager[object]:
        return mqtt_feed(node, self.mqtt) if self.mqtt else nullcontext()


def _handing_over(node: Node, worker: "Worker") -> AbstractContextManager[None]:
    if sys.platform == "win32":  # It has no Unix sockets to pass a connection over.
        return nullcontext()
    server = node.server
    return server.among_workers(
        Handover(worker.folder, worker.number, worker.out_of, server.new_connection, node.tasks)
    )


async def _wait_for_redis(url: str, stopped: asyncio.Event) -> Store | None:
    """Waits for Redis, since a worker that starts during an outage would die again and again."""
    from demon_server.store.redis import open_redis

    reported = ""
    while not stopped.is_set():
        try:
            return await open_redis(url)
        except StoreError as error:
            if str(error) != reported:
                reported = str(error)
                log.warning("A worker is waiting for the store.", extra={"cause": reported})
        await asyncio.sleep(_REOPEN_EVERY_S)
    return None
