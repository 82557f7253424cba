"""What must hold of a node's socket, whatever bytes it is sent. It has no network, or real time."""

import asyncio
import re
from random import Random
from unittest.mock import patch

import msgpack
from websockets.frames import Opcode
from websockets.protocol import Protocol, Side

from demon_protocol.limits import VERSION
from tests.fuzz.parsers import check
from tests.simulation.cluster import Cluster, run_without_errors
from tests.simulation.network import Weather
from tests.support.transport import UPGRADE, Transport

TOKEN = "the token of the owner"
#: In an input, this parts one read from the next.
PAUSE = b"|"


def frame(payload, first=0x80 | Opcode.BINARY):
    """Its mask is zero, so that a fuzzer can see what it changes."""
    size = len(payload)
    length = bytes([0x80 | size]) if size < 126 else b"\xfe" + size.to_bytes(2)
    return bytes([first]) + length + bytes(4) + payload


def request(**fields):
    return frame(msgpack.packb(fields))


def hello(token):
    return request(type="hello", version=VERSION, instance="12345678", token=token)


class Peer(Transport):
    """A client that keeps all that it is sent."""

    def __init__(self, node):
        self.written, self.ended = b"", False
        super().__init__(node)

    async def send(self, *reads):
        for data in filter(None, reads):
            self.connection.data_received(data)
        await asyncio.sleep(0.1)
        return self

    def notices(self):
        parser = Protocol(Side.CLIENT)
        parser.receive_data(self.written.partition(b"\r\n\r\n")[2])
        assert parser.parser_exc is None
        frames = parser.events_received()
        return [msgpack.unpackb(each.data) for each in frames if each.opcode is Opcode.BINARY]

    def write(self, data):
        assert not self.ended, "A write after the end."
        self.written += data

    def write_eof(self):
        self.ended = True

    abort = close = write_eof


def on_a_node(scene):
    async def run():
        cluster = Cluster(Random(0), 1, Weather())
        await cluster.start()
        try:
            return await scene(cluster.nodes[0])
        finally:
            await cluster.nodes[0].stop()

    return run_without_errors(run())


@check(
    UPGRADE,
    b"GET /healthz HTTP/1.1\r\n\r\n",
    b"HEAD /metrics HTTP/1.0\r\nHost: localhost\r\n|X-Forwarded-For: 127.0.0.1\r\n\r\n",
    b"POST /\xc3\xa9 HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n1\r\na\r\n0\r\n\r\n",
    b"GET / HTTP/1.1\r\nContent-Length: 0\r\n\r\nGET http://a/healthz HT|TP/1.1\r\n\r\n",
    b"GET /c/A HTTP/1.1\r\nAccept-Language: de-AT,en;q=0.5\r\nCookie: language=en-XA\r\n\r\n",
    b"GET /edition/0_en_XA/messages/race.ftl.js HTTP/1.1\r\n\r\n",
    b"GET /qr.svg?text=%F0%9F%98%88 HTTP/1.1\r\n\r\n",
    b"GET /../client.py HTTP/1.1\r\nAccept-Encoding: gzip\r\nIf-None-Match: *\r\n\r\n",
)
def http(data):
    written = on_a_node(lambda node: Peer(node).send(*data.split(PAUSE))).written
    assert not written or re.match(rb"HTTP/1.1 (101|200|304|4\d\d|505) ", written)
    assert b"# HELP" not in written, "A stranger read the metrics."
    assert b"from demon_" not in written, "A file outside the page was served."


_PING = msgpack.packb({"type": "ping", "n": 1})


@check(
    PAUSE.join([frame(_PING), frame(b"abcd", 0x89), frame(b"abcd", 0x8A), frame(b"text", 0x81)]),
    PAUSE.join([frame(_PING[:3], 0x02), frame(_PING[3:], 0x80), frame(bytes(130))]),
    frame(_PING) + frame(b"\x03\xe8", 0x88),
)
def frames(data):
    """A short frame that arrives alone takes a short cut, which must change nothing."""
    reads = data.split(PAUSE)
    trickle = [bytes([byte]) for byte in b"".join(reads)]
    quick = on_a_node(lambda node: Peer(node).send(UPGRADE, *reads))
    slow = on_a_node(lambda node: Peer(node).send(UPGRADE, *trickle))
    assert quick.ended == slow.ended
    assert quick.notices() == slow.notices()[: len(quick.notices()) if quick.ended else None]


@check("=", "^=", " =- ", "==", "BBBB-BBBB-BBBB")
def identity_transfer(data):
    """The true code stands in place of `=`, and in lower case after `^`."""

    async def stretch_at_once(stretch, code, *, dklen, **cost):
        return Random(code).randbytes(dklen)

    async def scene(node):
        offer = request(type="offer_identity", n=1, token=TOKEN)
        code = (await Peer(node).send(UPGRADE, hello(TOKEN), offer)).notices()[-1]["result"]["code"]
        typed = data[:64].decode(errors="replace").replace("^=", code.lower()).replace("=", code)
        claim = request(type="claim_identity", n=1, code=typed)
        first = await Peer(node).send(UPGRADE, hello("the token of a new device"))
        second = await Peer(node).send(UPGRADE, hello("the token of an onlooker"))
        await first.send(claim)
        await second.send(claim)
        is_right = len(typed) <= 64 and re.sub(r"[\W_]", "", typed.upper()) == code.replace("-", "")
        assert first.notices()[-1].get("result") == ({"token": TOKEN} if is_right else None)
        assert second.notices()[-1]["code"] in ("locked", "malformed")

    with patch("asyncio.to_thread", stretch_at_once):
        on_a_node(scene)
