import asyncio
import socket
from contextlib import AsyncExitStack
from ipaddress import ip_address, ip_network

import msgpack
import pytest
from websockets.datastructures import Headers
from websockets.exceptions import InvalidStatus

from demon_protocol.limits import MAX_SPECTATORS
from demon_server.limits.ip_limits import IpLimitsByAddress
from demon_server.net.origins import find_caller
from tests.support.servers import GameServer
from tests.support.waiting import eventually
from tests.support.wire import wire


async def test_sixty_guests_behind_one_router_all_play(server):
    async with AsyncExitStack() as stack:
        guests = [
            await stack.enter_async_context(wire(server, source="127.0.0.2")) for _ in range(120)
        ]
        for number, guest in enumerate(guests[:60]):
            assert (await guest.ask("join", code="MISSED"))["code"] == "no_table"
            assert (await guest.ask("rename", name=f"Guest {number}"))["type"] == "ok"
            code = (await guest.ask("create"))["result"]["code"]
            assert (await guests[60 + number].ask("join", code=code))["type"] == "ok"


async def test_sockets_are_counted_for_the_address_that_a_trusted_proxy_names():
    def via(source, client):
        return wire(server, source=source, additional_headers={"X-Forwarded-For": client})

    async def is_turned_away(connecting):
        try:
            async with connecting:
                return False
        except InvalidStatus as error:
            return error.response.status_code == 429

    with GameServer("--sockets-an-address", "2", "--trusted-proxy", "127.0.0.5") as server:
        async with via("127.0.0.5", "192.0.2.1"), via("127.0.0.5", "192.0.2.1"):
            assert await is_turned_away(via("127.0.0.5", "192.0.2.7, 192.0.2.1"))
            assert not await is_turned_away(via("127.0.0.5", "192.0.2.2"))
        async with via("127.0.0.6", "192.0.2.3"), via("127.0.0.6", "192.0.2.4"):
            assert await is_turned_away(via("127.0.0.6", "192.0.2.5"))
        assert 'limit="sockets" address="127.0.0.6"' in server.log


@pytest.mark.parametrize(
    ("peer", "forwarded", "expected"),
    [
        ("10.0.0.1", "192.0.2.9, 10.0.0.2", "192.0.2.9"),
        ("10.0.0.1", "nonsense", "10.0.0.1"),
        ("10.0.0.1", "::ffff:192.0.2.9", "192.0.2.9"),
        ("10.0.0.1", "192.0.2.9:5678", "192.0.2.9"),
        ("10.0.0.1", "[2001:db8::1]:5678", "2001:db8::1"),
        ("192.0.2.1", "10.0.0.2", "192.0.2.1"),
        ("10.0.0.1", "127.0.0.1", "127.0.0.1"),
    ],
)
def test_a_chain_of_proxies_is_believed_as_far_as_it_is_trusted(peer, forwarded, expected):
    headers = Headers({"Host": "localhost", "X-Forwarded-For": forwarded})
    caller = find_caller(ip_address(peer), headers, [ip_network("10.0.0.0/24")])
    assert (str(caller.ip), caller.local) == (expected, False)


def test_an_ipv6_home_is_one_address_and_is_forgotten_once_it_has_long_gone():
    addresses = IpLimitsByAddress(10)
    home = addresses.find(ip_address("2001:db8::1"), 0, forwarded=False)
    assert addresses.find(ip_address("2001:db8::ffff"), 0, forwarded=False) is home
    addresses.forget_idle(10**7)
    assert addresses.find(ip_address("2001:db8::1"), 10**7, forwarded=False) is not home


async def test_wrong_codes_run_out_but_a_player_still_gets_back_to_their_seat(server):
    async with (
        wire(server, source="127.0.0.3") as seated,
        wire(server, source="127.0.0.3") as rogue,
    ):
        code = (await seated.ask("create"))["result"]["code"]
        tries = [(await rogue.ask("join", code=f"BBB{i:03}"))["code"] for i in range(130)]
        assert tries[:120] == ["no_table"] * 120
        assert "too_fast" in tries
        assert (await rogue.ask("join", code=code))["code"] == "too_fast"
        assert (await rogue.ask("replay", code=code, round=1))["code"] == "too_fast"
        assert (await seated.ask("join", code=code))["type"] == "ok"


@pytest.mark.long
async def test_an_address_opens_only_so_many_tables():
    with GameServer("--messages-a-second", "10000") as server:
        async with wire(server, source="127.0.0.4") as client:
            answers = [(await client.ask("create")).get("code") for _ in range(1200)]
    assert answers[:1000] == [None] * 1000
    assert "too_fast" in answers


async def test_a_flood_is_refused_and_then_cut_off(server):
    async with wire(server) as flooder, wire(server) as other:
        frame = msgpack.packb({"type": "ping", "n": 1})
        for _ in range(6000):
            flooder.socket.protocol.send_binary(frame)
        flooder.socket.transport.write(b"".join(flooder.socket.protocol.data_to_send()))
        assert await flooder.closed() == 1008
        codes = [message.get("code") for message in flooder.heard[1:]]
        assert codes[:990] == [None] * 990
        assert "too_fast" in codes
        assert (await other.ask("ping"))["type"] == "ok"


async def test_chat_has_a_pace(server):
    async with wire(server) as client:
        await client.ask("create")
        answers = [(await client.ask("chat", text="hi")).get("code") for _ in range(60)]
    assert answers[:8] == [None] * 8
    assert "too_fast" in answers


@pytest.mark.long
async def test_a_table_has_a_most_spectators(server):
    async with AsyncExitStack() as stack:
        host = await stack.enter_async_context(wire(server))
        code = (await host.ask("create"))["result"]["code"]
        fans = [await stack.enter_async_context(wire(server)) for _ in range(MAX_SPECTATORS + 1)]
        answers = await asyncio.gather(*(fan.ask("join", code=code, watch=True) for fan in fans))
        assert [answer["code"] for answer in answers if "code" in answer] == ["full"]


@pytest.mark.long
async def test_sockets_that_never_speak_are_closed(server):
    reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
    async with wire(server, greet=False) as silent:
        assert await silent.closed() == 1008
    assert await asyncio.wait_for(reader.read(), 60) == b""
    writer.close()


async def test_a_reader_that_stalls_is_dropped_and_its_table_goes_on():
    with GameServer("--messages-a-second", "100000") as server:
        async with wire(server) as host, wire(server, ping_interval=None) as stalled:
            code = (await host.ask("create"))["result"]["code"]
            await stalled.ask("join", code=code, watch=True)
            await host.hear("update")
            transport = stalled.socket.transport
            transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
            transport.pause_reading()
            for n in range(900):  # Each answer is some 25 kB.
                await stalled.send(type="games", n=n)
            await host.hear("update")
            await eventually(lambda: 'limit="unsent bytes"' in server.log)
            assert (await host.ask("add_bot"))["type"] == "update"
            transport.abort()


@pytest.mark.parametrize("origin", ["https://evil.example", "null", "http://127.0.0.1:1"])
async def test_a_page_of_another_site_gets_no_socket(server, origin):
    async with wire(server, origin=server.url):
        with pytest.raises(InvalidStatus, match="403"):
            await wire(server, origin=origin).__aenter__()


@pytest.mark.parametrize("host", ["[::1]", "[::1]:8000", "localhost", "127.0.0.1:80"])
def test_this_machine_is_known_by_its_names_with_or_without_a_port(host):
    assert find_caller(ip_address("::1"), Headers(Host=host), []).local
