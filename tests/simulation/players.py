"""Clients that reach a real session through a pipe with a delay, and follow the protocol."""

import asyncio
import itertools
from collections import deque
from ipaddress import ip_address

import msgpack

from demon_protocol.codec import decode_notice
from demon_protocol.limits import VERSION
from demon_protocol.patches import patched
from demon_protocol.refusal import Refusal
from demon_server.session.session import Link


class Pipe(Link):
    """A connection. Like TCP it keeps order, and what is in flight when it breaks is lost."""

    opens_locally = False

    def __init__(self, node, player):
        self.node, self._player, self.is_open = node, player, True
        self.local = self.opens_locally
        self.limits = node.ip_limits.find(ip_address("192.0.2.1"), 0, forwarded=False)
        self._session = node.open_session(self)
        self._up, self._down = deque(), deque()
        self.session = self._session.session
        self.measure()

    def to_server(self, data):
        self._carry(self._up, data, self._session.received)

    def send(self, data, soon=False):
        self._carry(self._down, data, self._player.received)

    def measure(self, pong_late_ms=0):
        self._session.measured(round(2000 * self._player.one_way_s + pong_late_ms))

    def close(self, code=0, reason=""):
        if self.is_open:
            self.is_open = False
            loop = asyncio.get_running_loop()
            loop.call_soon(self._session.closed)
            loop.call_later(self._player.one_way_s, self._player.disconnected)

    def break_silently(self, noticed_after_s):
        """The player knows at once, and the node only when a ping goes unanswered."""
        self.is_open = False
        asyncio.get_running_loop().call_later(noticed_after_s, self._session.closed)

    def _carry(self, queue, data, deliver):
        queue.append(data)
        asyncio.get_running_loop().call_later(
            self._player.one_way_s, lambda: self.is_open and deliver(queue.popleft())
        )


class Player:
    def __init__(self, name, one_way_s, find_node, code=None):
        self.name, self.one_way_s, self.code = name, one_way_s, code
        self.instance = f"{name:x<8}"
        self._find_node = find_node
        #: How much of its round trip a node can confirm.
        self.confirmed_ms = 0
        self.view = None
        self.pipe = None
        self.seated = False
        #: Commands by number, until they are answered.
        self.unanswered = {}
        #: By number: `ok`, or a refusal's code.
        self.answers = {}
        #: Each view that it has been shown, with the number of its commit.
        self.seen = []
        self._changed = asyncio.Event()
        self._numbers = itertools.count(1)
        self._joining = None

    def connect(self):
        self.pipe = Pipe(self._find_node(), self)
        self.pipe.session.confirmed_ms = self.confirmed_ms
        self._write(
            type="hello", version=VERSION, instance=self.instance, token=self.token, terse=True
        )
        self._joining = next(self._numbers)
        self._write(type="join", n=self._joining, code=self.code)

    @property
    def token(self):
        return f"{self.name:x<16}"

    def disconnected(self):
        self.seated = False
        asyncio.get_running_loop().call_later(0.05, self.connect)

    def command(self, command):
        n = next(self._numbers)
        self.unanswered[n] = command.model_dump() | {"n": n}
        if self.seated:
            self._write(**self.unanswered[n])
        return n

    async def send(self, command):
        n = self.command(command)
        await self.until(lambda view: n in self.answers)
        if self.answers[n] != "ok":
            raise Refusal(self.answers[n], "")

    async def until(self, predicate):
        while not predicate(self.view):
            self._changed.clear()
            await self._changed.wait()

    def resend(self):
        for fields in self.unanswered.values() if self.seated else ():
            self._write(**fields)

    def received(self, data):
        message = decode_notice(data)
        kind = message["type"]
        if kind in ("snapshot", "update"):
            self.view = message.get("view") or patched(self.view, message["patch"])
            self.seen.append((message["seq"], self.view))
        if kind == "update" and "ack" in message:
            self._answered(message["ack"], "ok")
        elif kind in ("ok", "refused"):
            self._answered(message["n"], message.get("code", "ok"))
        self._changed.set()

    def _answered(self, n, answer):
        if n == self._joining and answer == "ok":
            self.seated = True
            self.pipe.measure()
            self.resend()
        elif n == self._joining:
            assert answer in ("unavailable", "out_of_turn"), answer
            self.pipe.close()
        elif self.unanswered.pop(n, None):
            self.answers[n] = answer

    def _write(self, **fields):
        self.pipe.to_server(msgpack.packb(fields))
