"""Each limit just below and just past, on a server short of memory, while another table plays."""

import asyncio
import json
import re
import resource
from contextlib import AsyncExitStack, suppress

import msgpack
import pytest

from demon_client import Client
from demon_protocol import limits
from demon_server.features.lobby.listings import MAX_LISTED
from demon_server.net.connection import MAX_READ_BYTES
from demon_server.rules.records import MAX_NESTING
from demon_server.session.dispatcher import MAX_UNANSWERED
from demon_server.table.solo import MAX_MOVES
from demon_server.table.view.replay import MAX_REPLAY_BYTES
from tests.support.servers import GameServer
from tests.support.solo_games import EASY_DECK
from tests.support.waiting import PATIENCE_S
from tests.support.wire import get, wire

MEMORY_BYTES = 768 * 1024 * 1024
SOCKETS = 3


@pytest.fixture(scope="module")
def server():
    options = ("--messages-a-second", "100000", "--sockets-an-address", str(SOCKETS))
    with GameServer(*options) as running:
        if hasattr(resource, "prlimit"):
            resource.prlimit(running.process.pid, resource.RLIMIT_DATA, (MEMORY_BYTES,) * 2)
        yield running


@pytest.fixture(autouse=True)
async def bystander(server):
    """Someone plays elsewhere throughout. They keep their socket, and hear only their own moves."""

    async def keep_turning():
        turns = 0
        while not done.is_set():
            await player.turn()
            turns += 1
            with suppress(TimeoutError):
                await asyncio.wait_for(done.wait(), 0.02)
        await player.turn()
        return turns + 1

    done = asyncio.Event()
    async with Client(server.url) as player:
        await player.solo(deal=1)
        playing = asyncio.create_task(keep_turning())
        yield
        done.set()
        assert await asyncio.wait_for(playing, PATIENCE_S) == player.view["solo"]["moves"]
    heard = [notice["type"] async for notice in player.notices()]
    assert set(heard[1:]) == {"update"}


def record(moves=(), **more):
    return json.dumps({"game": "canfield", "deck": EASY_DECK, "moves": " ".join(moves), **more})


def nested(depth):
    return record(note=json.loads("[" * (depth - 1) + "]" * (depth - 1)))


#: A request with something of a given size, its largest size, and the refusal one past that.
EDGES = {
    "name": (lambda size: {"type": "rename", "name": "😈" * size}, 32, "malformed"),
    "chat": (lambda size: {"type": "chat", "text": "😈" * size}, 280, "malformed"),
    "word": (lambda size: {"type": "describe", "game": "nerts".ljust(size)}, 64, "malformed"),
    "number": (lambda size: {"type": "ping", "n": size}, 2**53 - 1, "malformed"),
    "bots": (lambda size: {"type": "create", "bots": size}, 11, "malformed"),
    "level": (lambda size: {"type": "add_bot", "level": size}, 6, "malformed"),
    "reserve": (lambda size: {"type": "set_seat", "seat": "1", "reserve": size}, 26, "malformed"),
    "deal": (lambda size: {"type": "solo", "deal": "9" * size}, 20, "bad_rules"),
    "nesting": (lambda size: {"type": "solo", "record": nested(size)}, MAX_NESTING, "bad_record"),
    "moves": (
        lambda size: {"type": "solo", "record": record(["turn"] * size), "abandon": True},
        MAX_MOVES,
        "too_large",
    ),
}


@pytest.mark.parametrize("edge", EDGES)
async def test_a_request_is_taken_at_its_limit_and_refused_past_it(server, edge):
    request, most, code = EDGES[edge]
    async with wire(server) as client:
        await client.ask("create")
        assert (await client.ask(**request(most)))["type"] != "refused"
        assert (await client.ask(**request(most + 1)))["code"] == code


@pytest.mark.parametrize(("field", "least", "most"), [("instance", 8, 36), ("token", 16, 64)])
async def test_a_hello_is_taken_at_its_limits(server, field, least, most):
    for size in (least - 1, least, most, most + 1):
        async with wire(server, greet=False) as client:
            answer = await client.hello(**{field: "😈" * size})
            assert answer["type"] == ("welcome" if least <= size <= most else "refused")


async def test_a_map_has_a_most_items(server):
    async with wire(server) as client:
        for count, answer in [(limits.MAX_ITEMS, "ok"), (limits.MAX_ITEMS + 1, "refused")]:
            rules = {"draw" + " " * (i % 9) + "_" * (i // 9): 1 for i in range(count)}
            await client.send(type="describe", n=1, game="nerts", rules=rules)
            assert (await client.hear("ok", "refused"))["type"] == answer


async def test_a_message_is_taken_then_refused_then_not_read(server):
    async def send(size):
        padded = {"type": "solo", "n": 1, "record": record().ljust(size)}
        padded["record"] = padded["record"][: 2 * size - len(msgpack.packb(padded))]
        await client.send(**padded)

    async with wire(server) as client:
        most = limits.MAX_MESSAGE_BYTES
        for size, code in [(most, None), (most + 1, "too_large"), (MAX_READ_BYTES, "too_large")]:
            await send(size)
            assert (await client.hear("ok", "refused")).get("code") == code
        await send(MAX_READ_BYTES + 1)
        assert await client.closed() == 1009


async def test_only_so_many_requests_wait_behind_a_slow_one(server):
    async with wire(server) as client:
        # One write, so that all have arrived before the first is answered.
        messages = [{"type": "ping", "n": n} for n in range(2, MAX_UNANSWERED + 3)]
        for message in [{"type": "quick_match", "n": 1}, *messages]:
            client.socket.protocol.send_binary(msgpack.packb(message))
        client.socket.transport.write(b"".join(client.socket.protocol.data_to_send()))
        answers = [await client.hear("ok", "refused") for _ in range(len(messages) + 1)]
    refused = [(answer["n"], answer["code"]) for answer in answers if "code" in answer]
    assert refused == [(MAX_UNANSWERED + 2, "too_fast")]


async def test_the_thirteenth_watches_and_sees_no_hidden_card(server):
    async with AsyncExitStack() as stack:
        host, *others, late = [await stack.enter_async_context(wire(server)) for _ in range(13)]
        code = (await host.ask("create"))["result"]["code"]
        for guest in [*others, late]:
            await guest.ask("join", code=code)
        assert (await host.ask("add_bot"))["code"] == "full"
        assert (await host.ask("set_seat", seat="2", team="1"))["type"] == "update"
        assert (await host.ask("set_seat", seat="3", team="1"))["code"] == "full"
        await host.ask("start")
        assert (await late.ask("turn", round=1))["code"] == "not_seated"
        # Eleven layouts each show four columns and the top of a reserve.
        assert len(re.findall(r"'[A2-9TJQK][CDHS]'", str(late.heard))) == 11 * 5


async def test_an_address_has_a_most_connections(server):
    def connect():
        return asyncio.open_connection("127.0.0.1", server.port, local_addr=("127.0.0.7", 0))

    *allowed, (surplus, _) = connections = [await connect() for _ in range(4 * SOCKETS + 1)]
    with suppress(ConnectionResetError):
        assert await asyncio.wait_for(surplus.read(), 5) == b""
    reader, writer = allowed[-1]
    writer.write(b"GET /healthz HTTP/1.1\r\n\r\n")
    assert b"200 OK" in await reader.read()
    for _, writer in connections:
        writer.close()


@pytest.mark.parametrize(
    ("path", "most", "status"),
    [("/qr.svg?text=", 200, 400), ("/", 8192 - len("GET / HTTP/1.1\r\n"), 414)],
)
async def test_an_address_of_a_page_has_a_most_length(server, path, most, status):
    answers = [await asyncio.to_thread(get, server, path + "a" * (most + more)) for more in (0, 1)]
    assert [answer[0] for answer in answers] == [200, status]


async def test_an_address_imports_only_so_many_moves(server):
    long = record(["KS r f", *["turn"] * 49_999])
    async with wire(server, source="127.0.0.8") as client:
        codes = [(await client.ask("solo", record=long))["code"] for _ in range(20)]
        assert codes == ["illegal"] * 20
        assert "too_fast" in [(await client.ask("solo", record=long))["code"] for _ in range(10)]


async def test_only_so_many_tables_are_listed(server):
    async with AsyncExitStack() as stack:
        for _ in range(MAX_LISTED + 1):
            host = await stack.enter_async_context(wire(server))
            await host.ask("create", public=True)
        async with asyncio.timeout(PATIENCE_S):
            while len(listed := (await host.ask("tables"))["result"]) < MAX_LISTED:  # noqa: ASYNC110
                await asyncio.sleep(0.1)
        assert len(listed) == MAX_LISTED


@pytest.mark.long
async def test_a_socket_that_answers_no_ping_is_dropped(server):
    async with wire(server, ping_interval=None) as deaf:
        deaf.socket.protocol.send_frame = lambda frame: None
        assert await deaf.closed() == 1006


@pytest.mark.long
async def test_a_long_round_is_replayed_and_a_longer_one_refused_on_a_socket_that_lives(server):
    async def replay_after(turns):
        await client.ask("start")
        while (await client.hear("update"))["patch"].get("table", {}).get("phase") != "playing":
            pass
        round_id = len(sizes) + 1
        for _ in range(turns // 500):
            for _ in range(499):
                await client.send(type="turn", n=next(client._numbers), round=round_id)
            await client.ask("turn", round=round_id)
            client.heard.clear()
        await client.ask("vote", round=round_id, choice="end")
        while "sheet" not in (await client.hear("update"))["patch"]:
            pass
        answer = await client.ask("replay", code=code, round=round_id)
        sizes.append(len(msgpack.packb(answer)))
        return answer

    sizes = []
    async with wire(server, max_size=None) as client:
        code = (await client.ask("create"))["result"]["code"]
        assert (await replay_after(20_000))["type"] == "ok"
        assert 0.6 < sizes[0] / MAX_REPLAY_BYTES < 1
        assert (await replay_after(30_000))["code"] == "too_large"
