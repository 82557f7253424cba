"""A node with its listening sockets, from start to an orderly stop."""

import asyncio
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Final

from demon_server.node.courier import Courier
from demon_server.node.errands import errands
from demon_server.node.garbage import keep_collecting
from demon_server.node.listener import BACKLOG
from demon_server.node.node import Node
from demon_server.node.pings import Rota
from demon_server.node.session import SERVICE_RESTART
from demon_server.node.settings import Settings
from demon_server.node.socket import Socket
from demon_server.store.interface import Store

#: How long a stopping node waits for its clients to hear that they should reconnect.
_FAREWELL_S: Final = 0.5


class Server:
    def __init__(self, node: Node) -> None:
        self.node = node
        self._listeners: list[asyncio.Server] = []
        self._sockets: set[Socket] = set()
        self._new_socket = partial(Socket, node, self._sockets, Courier(), Rota())

    async def accept_from(self, listener: socket.socket) -> asyncio.Server:
        """Until the server stops, or the result is closed."""
        accepting = await asyncio.get_running_loop().create_server(
            self._new_socket, sock=listener, backlog=BACKLOG
        )
        self._listeners.append(accepting)
        return accepting

    def hang_up_on_others(self, reason: str) -> None:
        """Closes every connection that is not known to come from this machine."""
        for connection in list(self._sockets):
            if not connection.local:
                connection.close(SERVICE_RESTART, reason)

    async def stop(self) -> None:
        """Clients reconnect, here or elsewhere, and send again whatever was not answered."""
        for listener in self._listeners:
            listener.close()
        for connection in list(self._sockets):
            connection.close(SERVICE_RESTART, "The server is restarting.")
        await self.node.stop()
        with suppress(TimeoutError):
            async with asyncio.timeout(_FAREWELL_S):
                while self._sockets:  # noqa: ASYNC110
                    await asyncio.sleep(0.01)
        for connection in list(self._sockets):
            connection.abort()


@asynccontextmanager
async def serving(store: Store, settings: Settings) -> AsyncIterator[Server]:
    """It closes the store at the end."""
    try:
        server = Server(Node(store, settings))
        server.node.errands |= errands(server.node)
        await server.node.start()
        server.node.spawn(keep_collecting())
        try:
            yield server
        finally:
            await server.stop()
    finally:
        await store.close()
