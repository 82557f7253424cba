"""What a socket makes of bytes that a well-behaved library would not send."""

import asyncio

import msgpack
import pytest
from websockets.frames import Frame, Opcode

from demon_protocol.limits import VERSION
from demon_server.net.connection import EXTRA_FRAMES
from tests.support.wire import wire

HEALTH = b"GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n"


def frames(*messages):
    return b"".join(Frame(Opcode.BINARY, msgpack.packb(m)).serialize(mask=True) for m in messages)


@pytest.mark.parametrize("surplus", [b"\r\n", HEALTH, b"\x89\x80\0\0\0\0"])
async def test_a_request_is_answered_whatever_follows_it(server, surplus):
    reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
    writer.write(HEALTH + surplus)
    writer.write_eof()
    assert (await asyncio.wait_for(reader.read(), 60)).startswith(b"HTTP/1.1 200 OK")
    writer.close()


@pytest.mark.parametrize("opcode", [Opcode.PING, Opcode.PONG, Opcode.CONT])
async def test_a_flood_of_frames_that_hold_no_message_is_cut_off(server, opcode):
    def flood(count):
        first = Frame(Opcode.BINARY, msgpack.packb({"type": "ping", "n": count}), fin=False)
        spare = Frame(opcode, b"", fin=opcode is not Opcode.CONT)
        sequence = [first, *[spare] * count, Frame(Opcode.CONT, b"")]
        client.socket.transport.write(b"".join(each.serialize(mask=True) for each in sequence))

    async with wire(server) as client:
        flood(EXTRA_FRAMES[1] - 10)
        assert (await client.hear("ok"))["n"] == EXTRA_FRAMES[1] - 10
        flood(10 * EXTRA_FRAMES[1])
        assert await client.closed() == 1008


async def test_several_frames_in_one_read_are_each_answered(server):
    async with wire(server) as client:
        short = [{"type": "ping", "n": n} for n in (1, 2, 4)]
        long = {"type": "describe", "n": 3, "game": "x" * 200}
        client.socket.transport.write(frames(*short[:2], long, short[2]))
        assert [(await client.hear("ok", "refused"))["n"] for _ in range(4)] == [1, 2, 3, 4]
        await asyncio.wait_for(await client.socket.ping(b"there?"), 60)


async def test_nothing_that_follows_the_cause_of_a_close_is_carried_out(server):
    async with wire(server) as host, wire(server) as guest:
        await guest.ask("join", code=(await host.ask("create"))["result"]["code"])
        cause, late = {"type": "hello", "version": VERSION + 1}, {"type": "ready", "n": 9}
        guest.socket.transport.write(frames(cause, late))
        assert await guest.closed() == 1008
        await host.ask("add_bot")
        await host.ask("join", code=host.heard[1]["view"]["table"]["code"])
        view = [each for each in host.heard if each["type"] == "snapshot"][-1]["view"]
        assert not view["seats"]["2"]["ready"]


async def test_half_an_emoji_from_javascript_is_a_replacement_character(server):
    async with wire(server) as client:
        await client.ask("create")
        chat = msgpack.packb({"type": "chat", "n": 2, "text": "Hi ###"})
        await client.socket.send(chat.replace(b"###", b"\xed\xa0\xbd"))
        assert (await client.hear("said", "refused"))["text"].startswith("Hi \ufffd")


async def test_a_version_that_is_no_number_is_malformed_and_not_another_version(server):
    async with wire(server, greet=False) as client:
        assert (await client.hello(version=str(VERSION)))["code"] == "malformed"
