"""A node's listening sockets and connections."""

import asyncio
import socket
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import Final, cast

from demon_server.net.connection import Connection, Connections
from demon_server.net.context import ServerContext
from demon_server.net.handover import Handover
from demon_server.net.listener import BACKLOG
from demon_server.process.load import Load
from demon_server.session.session import SERVICE_RESTART

#: How long a stopping node waits for its clients to hear that they should reconnect.
_CLOSING_S: Final = 0.5


class Server:
    def __init__(self, context: ServerContext, load: Load) -> None:
        self._listeners: list[asyncio.Server] = []
        self._connections = Connections(load)
        new_connection = partial(Connection, context, self._connections)
        self.new_connection = cast(Callable[[], asyncio.Protocol], new_connection)

    async def accept_from(self, listener: socket.socket) -> asyncio.Server:
        """Accepts connections until the server stops, or the result is closed."""
        accepting = await asyncio.get_running_loop().create_server(
            self.new_connection, sock=listener, backlog=BACKLOG
        )
        self._listeners.append(accepting)
        return accepting

    @contextmanager
    def among_workers(self, handover: Handover) -> Iterator[None]:
        """Meanwhile, a socket that names a route is served by that route's worker."""
        self._connections.hand_over = handover.offer
        with handover.receiving():
            yield

    def hang_up_on_others(self, reason: str) -> None:
        """Closes every connection that is not known to come from this machine."""
        for connection in list(self._connections.open):
            if not connection.local:
                connection.close(SERVICE_RESTART, reason)

    def close(self) -> None:
        """Closes everything. Clients reconnect, and send again whatever was not answered."""
        for listener in self._listeners:
            listener.close()
        for connection in list(self._connections.open):
            connection.close(SERVICE_RESTART, "The server is restarting.")

    async def wait_closed(self) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(_CLOSING_S):
                while self._connections.open:  # noqa: ASYNC110
                    await asyncio.sleep(0.01)
        for connection in list(self._connections.open):
            connection.abort()
