"""Hands a new WebSocket to the worker that its route names, so that a table stays on one worker.

Each worker listens on a Unix socket while it serves. Another worker connects there, and sends the
client's descriptor along with the request that it has read.
"""

# It is never used on Windows, whose `socket` lacks these calls.
# mypy: disable-error-code="attr-defined"

import asyncio
import re
import socket
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Final

from demon_server.net.listener import BACKLOG
from demon_server.process.tasks import Tasks

#: One whole request. A client sends nothing more until that is answered.
_ROUTED: Final = re.compile(rb"GET /ws\?route=(\d{1,3}) .*\r\n\r\n", re.DOTALL)
#: What a Unix socket takes in one write on macOS. A longer request is served where it arrived.
_MAX_REQUEST_BYTES: Final = 8192


class Handover:
    def __init__(
        self,
        folder: Path,
        own: int,
        workers: int,
        new_connection: Callable[[], asyncio.Protocol],
        tasks: Tasks,
    ) -> None:
        """Only the server's user may enter `folder`. Workers are numbered from 0."""
        self._folder, self._own, self._workers = folder, own, workers
        self._new_connection, self._tasks = new_connection, tasks
        self._loop = asyncio.get_running_loop()

    def offer(self, transport: asyncio.Transport, request: bytes) -> bool:
        """Whether another worker has taken the connection, which the caller must then drop.

        The next worker stands in for one that is down, so its tables stay together meanwhile.
        """
        routed = len(request) <= _MAX_REQUEST_BYTES and _ROUTED.fullmatch(request)
        if not routed or transport.get_write_buffer_size():
            return False
        worker = int(routed[1]) % self._workers
        while worker != self._own:
            with suppress(OSError), socket.socket(socket.AF_UNIX) as channel:
                channel.setblocking(False)
                channel.connect(str(self._path(worker)))
                socket.send_fds(channel, [request], [transport.get_extra_info("socket").fileno()])
                return True
            worker = (worker + 1) % self._workers
        return False

    @contextmanager
    def receiving(self) -> Iterator[None]:
        path = self._path(self._own)
        path.unlink(missing_ok=True)  # A worker that died has left it.
        with socket.create_server(str(path), family=socket.AF_UNIX, backlog=BACKLOG) as listener:
            listener.setblocking(False)
            self._loop.add_reader(listener, self._accept, listener)
            try:
                yield
            finally:
                self._loop.remove_reader(listener)

    def _path(self, worker: int) -> Path:
        return self._folder / f"worker-{worker}"

    def _accept(self, listener: socket.socket) -> None:
        with suppress(OSError):
            channel, _ = listener.accept()
            self._loop.add_reader(channel, self._receive, channel)

    def _receive(self, channel: socket.socket) -> None:
        self._loop.remove_reader(channel)
        with suppress(OSError), channel:
            request, descriptors, _, _ = socket.recv_fds(channel, _MAX_REQUEST_BYTES, 1)
            for descriptor in descriptors:
                self._tasks.spawn(self._serve(socket.socket(fileno=descriptor), request))

    async def _serve(self, client: socket.socket, request: bytes) -> None:
        client.set_inheritable(False)
        with suppress(OSError):  # The client has gone meanwhile.
            transport, connection = await self._loop.connect_accepted_socket(
                self._new_connection, client
            )
            if not transport.is_closing():
                connection.data_received(request)
