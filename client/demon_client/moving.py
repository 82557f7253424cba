"""Moves a client to the node of its table's route, so that the table's players share a node.

The old socket stays in use until the new one is at the table, so a failed move costs nothing.
"""

import asyncio
from collections.abc import Callable
from contextlib import ExitStack
from typing import Final, NamedTuple

from websockets.asyncio.client import ClientConnection

from demon_client.links import Link
from demon_client.outbox import Outbox
from demon_client.sockets import ask, open_socket
from demon_protocol.notices import Notice
from demon_protocol.requests import Hello, Join

#: To open the new socket, and find a moment at which no request is unanswered.
_PREPARE_S: Final = 20.0
#: Requests wait for the join on the new socket, which is one round trip, but never longer.
_PAUSE_S: Final = 1.0


class Moved(NamedTuple):
    socket: ClientConnection
    route: int
    #: What has come on the new socket so far, including its snapshot.
    notices: list[Notice]


async def move(
    link: Link, route: int, hello: Hello, rejoin: Callable[[], Join | None], outbox: Outbox
) -> Moved | None:
    """`rejoin` gives nothing if the move is no longer wanted. A move leaves the outbox paused."""
    notices: list[Notice] = []
    with ExitStack() as on_failure:
        async with asyncio.timeout(_PREPARE_S):
            socket = await open_socket(link, route)
            on_failure.callback(socket.transport.abort)
            welcome = await ask(socket, hello, notices.append)
            on_failure.callback(outbox.resume)
            await outbox.pause()
        if welcome.get("token") != hello.token or (join := rejoin()) is None:
            return None
        async with asyncio.timeout(_PAUSE_S):
            await ask(socket, outbox.numbered(join), notices.append)
        on_failure.pop_all()
    return Moved(socket, route, notices)
