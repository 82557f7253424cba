"""A bad network between a client and a game server, both on loopback."""

import asyncio
from contextlib import suppress


class BadNetwork:
    """`async with BadNetwork(server) as network`: use `network.url` in place of the server's."""

    def __init__(self, server):
        self._server = server
        self._transports = set()
        self._relays = set()
        self._silenced = set()
        #: While these are set, what is sent that way is lost.
        self.loses_requests = self.loses_answers = False
        #: While it is down, every new connection is closed at once.
        self.down = False
        #: As `down`, but the open connections go on.
        self.refuses_new = False
        self.attempts = 0
        #: How many bytes it has lost.
        self.lost = 0

    async def __aenter__(self):
        self._listener = await asyncio.start_server(self._relay, "127.0.0.1", 0)
        self.url = f"http://127.0.0.1:{self._listener.sockets[0].getsockname()[1]}"
        return self

    async def __aexit__(self, *_):
        self._listener.close()
        self.cut(stay_down=True)
        await asyncio.gather(*self._relays)

    def cut(self, *, stay_down=False):
        """Breaks every connection. New ones lose nothing."""
        self.down, self.loses_requests, self.loses_answers = stay_down, False, False
        while self._transports:
            self._transports.pop().abort()

    def silence(self):
        """The open connections lose everything from now on, and nobody is told. New ones work."""
        self._silenced |= self._transports

    async def _relay(self, from_client, to_client):
        self._relays.add(asyncio.current_task())
        self.attempts += 1
        if self.refuses_new:
            to_client.close()
            return
        with suppress(OSError):
            from_server, to_server = await asyncio.open_connection("127.0.0.1", self._server.port)
            self._transports |= {to_client.transport, to_server.transport}
            if self.down:
                self.cut(stay_down=True)
            await asyncio.gather(
                self._pump(from_client, to_server, lambda: self.loses_requests),
                self._pump(from_server, to_client, lambda: self.loses_answers),
            )
        to_client.close()

    async def _pump(self, reader, writer, loses):
        with suppress(OSError):
            while data := await reader.read(65536):
                if loses() or writer.transport in self._silenced:
                    self.lost += len(data)
                else:
                    writer.write(data)
        writer.close()
