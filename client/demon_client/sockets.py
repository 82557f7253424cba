"""Opening one WebSocket to a server, and reading its notices."""

import contextlib
from collections.abc import Callable
from typing import Final

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from demon_client.links import Link
from demon_protocol.codec import decode_notice, encode_request
from demon_protocol.notices import Notice, Ok, Welcome
from demon_protocol.phrase import Phrase
from demon_protocol.refusal import Refusal
from demon_protocol.requests import Hello, Numbered

#: A silent network is noticed within the sum of these two.
PING_INTERVAL_S: Final = 5.0
PING_TIMEOUT_S: Final = 10.0
CLOSE_TIMEOUT_S: Final = 2.0
#: The largest notice is the replay of a long round of twelve players.
MAX_NOTICE_BYTES: Final = 32 * 1024 * 1024

SOCKET_ERRORS: Final = (OSError, WebSocketException)


async def open_socket(link: Link, route: int | None) -> ClientConnection:
    url = link.socket_url if route is None else f"{link.socket_url}?route={route}"
    return await connect(
        url,
        compression=None,
        # A plain link is to this machine or its network, which a proxy cannot reach.
        proxy=True if url.startswith("wss:") else None,
        open_timeout=None,
        ping_interval=PING_INTERVAL_S,
        ping_timeout=PING_TIMEOUT_S,
        close_timeout=CLOSE_TIMEOUT_S,
        max_size=MAX_NOTICE_BYTES,
    )


async def read(socket: ClientConnection) -> Notice:
    data = await socket.recv(decode=False)
    with contextlib.suppress(ValueError, TypeError, LookupError):
        if (notice := decode_notice(data))["type"]:
            return notice
    raise ConnectionError(Phrase("client-not-our-server"))


async def ask(
    socket: ClientConnection, request: Hello | Numbered, receive: Callable[[Notice], None]
) -> Welcome | Ok:
    """One exchange on a socket that sends nothing else. Other notices go to `receive`."""
    await socket.send(encode_request(request))
    while True:
        notice = await read(socket)
        if notice["type"] == "refused":
            raise Refusal(notice["code"], notice["reason"])
        if notice["type"] == "welcome" or notice["type"] == "ok":
            return notice
        receive(notice)
