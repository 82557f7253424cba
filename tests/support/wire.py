"""A bare client that sends whatever it is given, and plain HTTP."""

import asyncio
import itertools
import secrets
import urllib.error
import urllib.request
from contextlib import asynccontextmanager, suppress

import msgpack
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from demon_protocol.limits import VERSION
from tests.support.waiting import PATIENCE_S


class Wire:
    def __init__(self, socket):
        self.socket = socket
        #: Everything that has been read.
        self.heard = []
        self._numbers = itertools.count(1)

    async def send(self, **fields):
        await self.socket.send(msgpack.packb(fields))

    async def hear(self, *types):
        """The next message of one of these types."""
        async with asyncio.timeout(PATIENCE_S):
            while True:
                self.heard.append(msgpack.unpackb(await self.socket.recv()))
                if self.heard[-1]["type"] in types:
                    return self.heard[-1]

    async def hello(self, **fields):
        hello = {"type": "hello", "version": VERSION, "instance": secrets.token_hex(8)}
        await self.send(**hello | fields)
        return await self.hear("welcome", "refused")

    async def ask(self, type, **fields):
        """The message that answers the request."""
        n = fields.pop("n", None) or next(self._numbers)
        await self.send(type=type, n=n, **fields)
        while True:
            message = await self.hear("ok", "refused", "update")
            if n in (message.get("n"), message.get("ack")):
                return message

    async def closed(self):
        """The close code, once the server has closed the socket."""
        async with asyncio.timeout(PATIENCE_S):
            with suppress(ConnectionClosed):
                await self.hear()
        return self.socket.close_code


@asynccontextmanager
async def wire(server, *, greet=True, source=None, **options):
    """`source` is the loopback address to come from, such as 127.0.0.9."""
    local = {"local_addr": (source, 0)} if source else {}
    async with connect(
        server.socket_url, proxy=None, compression=None, max_queue=None, **local, **options
    ) as socket:
        client = Wire(socket)
        if greet:
            client.welcome = await client.hello()
        yield client


def get(server, path, method="GET", **headers):
    """The status, headers and body of an HTTP response. Header names use `_` for `-`."""
    named = {name.replace("_", "-"): value for name, value in headers.items()}
    request = urllib.request.Request(server.url + path, headers=named, method=method)
    try:
        response = urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request)
    except urllib.error.HTTPError as error:
        response = error
    with response:
        return response.status, response.headers, response.read()
