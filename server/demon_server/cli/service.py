"""What `serve` runs: one node on a data folder, or one or several on Redis."""

import asyncio
from contextlib import AbstractAsyncContextManager, nullcontext
from dataclasses import dataclass
from functools import partial
from multiprocessing.synchronize import Event
from pathlib import Path
from socket import socket

from demon_server.cli.logs import LogFormat
from demon_server.cli.running import bind, run, stop_signal, until_stopped, url_of
from demon_server.node.node import Node
from demon_server.node.server import serving
from demon_server.node.settings import Settings


@dataclass(frozen=True)
class Service:
    """Each store, the feed and workers are imported only if used, for a quick start."""

    settings: Settings
    host: str
    port: int
    mqtt: str | None
    log_format: LogFormat

    async def on_folder(self, data: Path | None) -> None:
        from demon_server.cli.local import data_folder, embedded_server

        async with embedded_server(data_folder(data), self.settings, self.host, self.port) as found:
            assert found.server
            async with self._feed(found.server.node):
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
            async with serving(store, self.settings) as server, self._feed(server.node):
                await server.accept_from(listener)
                await until_stopped(announcement)

    def _work(self, url: str, listener: socket, started: Event) -> None:
        from demon_server.cli.workers import until_orphaned
        from demon_server.store.redis import open_redis

        async def work() -> None:
            async with (
                serving(await open_redis(url), self.settings) as server,
                self._feed(server.node),
            ):
                await server.accept_from(listener)
                stopped = stop_signal()
                started.set()
                orphaned = asyncio.create_task(until_orphaned())
                orphaned.add_done_callback(lambda _: stopped.set())
                await stopped.wait()

        run(work(), self.log_format)

    def _feed(self, node: Node) -> AbstractAsyncContextManager[object]:
        if not self.mqtt:
            return nullcontext()
        from demon_server.node.feed import mqtt_feed

        return mqtt_feed(node, self.mqtt)
