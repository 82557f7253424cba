"""What one address may add to the store, and how many tables one player may keep running."""

import asyncio
import json
from contextlib import AsyncExitStack
from ipaddress import ip_address

import pytest

from demon_server.limits.ip_limits import IpLimitsByAddress
from demon_server.live.presence import MAX_TABLES
from demon_server.table.solo import MAX_MOVES
from tests.support.servers import GameServer
from tests.support.solo_games import EASY_DECK
from tests.support.waiting import eventually
from tests.support.wire import wire

#: As the manual states them.
AT_ONCE, MATCHES, IMPORTED_MOVES = 1000, 5000, 200_000
USUAL_MOVES = 500
MINUTE_MS = 60_000


@pytest.fixture(scope="module")
def server():
    with GameServer("--messages-a-second", "100000") as running:
        yield running


async def taken_before_a_refusal(attempt):
    """The count, and the reason. A slow machine earns a few more meanwhile."""
    for count in range(2 * MATCHES):
        if (answer := await attempt())["type"] == "refused":
            assert answer["code"] == "too_fast"
            return count, answer["reason"]
    raise AssertionError("Nothing was refused.")


@pytest.mark.long
async def test_an_address_opens_only_so_many_tables_and_can_still_join_one(server):
    async with wire(server, source="127.0.0.2") as client:
        count, reason = await taken_before_a_refusal(lambda: client.ask("create"))
        assert (AT_ONCE <= count < AT_ONCE + 10, "too many tables" in reason) == (True, True)
        async with wire(server, source="127.0.0.3") as neighbour:
            code = (await neighbour.ask("create"))["result"]["code"]
        assert (await client.ask("join", code=code))["type"] == "ok"


@pytest.mark.long
async def test_an_address_adds_only_so_many_players_and_those_play_on(server):
    async def take_a_name():
        async with wire(server, source="127.0.0.4") as newcomer:
            return await newcomer.ask("rename", name="Bo")

    async with wire(server, source="127.0.0.4") as first:
        await first.ask("solo")
        code = (await first.ask("create"))["result"]["code"]
        count, reason = await taken_before_a_refusal(take_a_name)
        assert (AT_ONCE - 2 <= count < AT_ONCE + 10, "new players" in reason) == (True, True)
        async with wire(server, source="127.0.0.4") as late:
            for kind, fields in {"solo": {}, "create": {}, "join": {"code": code}}.items():
                assert (await late.ask(kind, **fields))["code"] == "too_fast"
        for kind, fields in {"rename": {"name": "Ann"}, "solo": {}, "join": {"code": code}}.items():
            assert (await first.ask(kind, **fields))["type"] == "ok"


@pytest.mark.long
async def test_an_address_begins_only_so_many_matches(server):
    async with wire(server, source="127.0.0.6") as client, wire(server) as unready:
        await unready.ask("join", code=(await client.ask("create"))["result"]["code"])
        count, reason = await taken_before_a_refusal(lambda: client.ask("ready"))
        assert (MATCHES <= count < MATCHES + 50, "too many matches" in reason) == (True, True)
        assert (await client.ask("start"))["code"] == "too_fast"
        assert (await client.ask("ready", ready=False))["type"] != "refused"


@pytest.mark.long
async def test_an_address_keeps_only_so_many_imported_moves(server):
    def importing(moves):
        record = {"game": "canfield", "deck": EASY_DECK, "moves": ["turn"] * moves}
        return client.ask("solo", record=json.dumps(record), abandon=True)

    async with wire(server, source="127.0.0.5") as client:
        count, reason = await taken_before_a_refusal(lambda: importing(MAX_MOVES))
        assert (count, "imported too many" in reason) == (IMPORTED_MOVES // MAX_MOVES, True)
        assert (await client.ask("solo", fresh=True, abandon=True))["type"] == "ok"


@pytest.mark.long
async def test_an_address_that_has_kept_too_many_moves_can_play_only_usual_games(server):
    async with wire(server, source="127.0.0.15") as client:
        for moves in [MAX_MOVES] * (IMPORTED_MOVES // MAX_MOVES):
            record = {"game": "canfield", "deck": EASY_DECK, "moves": ["turn"] * moves}
            await client.ask("solo", record=json.dumps(record), abandon=True)
        await client.ask("solo", fresh=True, abandon=True)
        dealt = IMPORTED_MOVES // MAX_MOVES + 1
        count, reason = await taken_before_a_refusal(lambda: client.ask("turn", round=dealt))
        assert (USUAL_MOVES <= count < USUAL_MOVES + 200, "very long" in reason) == (True, True)


def test_an_address_gains_nothing_by_staying_away_and_a_crowded_one_gets_more():
    def allowance(at_ms):
        addresses.forget_idle(at_ms)
        return addresses.find(ip_address("192.0.2.1"), at_ms, forwarded=False).kept

    addresses = IpLimitsByAddress(250)
    assert allowance(0).spend(0, AT_ONCE)
    later_ms = 100 * MINUTE_MS
    assert [allowance(later_ms).has(later_ms, cost) for cost in (99, 101)] == [True, False]
    addresses = IpLimitsByAddress(500)
    assert [allowance(0).has(0, 2 * AT_ONCE + more) for more in (0, 1)] == [True, False]


async def test_a_player_sits_at_only_so_many_races(server):
    async def tab():
        client = await stack.enter_async_context(wire(server, greet=False))
        await client.hello(token="one player with many tabs")
        return client

    async with AsyncExitStack() as stack, wire(server) as stranger:
        *tabs, spare = [await tab() for _ in range(MAX_TABLES + 1)]
        codes = [(await each.ask("create"))["result"]["code"] for each in tabs]
        other = (await stranger.ask("create"))["result"]["code"]
        for refused in (await spare.ask("create"), await spare.ask("join", code=other)):
            assert (refused["code"], "10 tables" in refused["reason"]) == ("too_fast", True)
        assert (await spare.ask("join", code=other, watch=True))["type"] == "ok"
        assert (await spare.ask("join", code=codes[0]))["type"] == "ok"
        await tabs[-1].ask("leave")
        assert (await spare.ask("create"))["type"] == "ok"


@pytest.mark.long
async def test_one_socket_cannot_leave_a_trail_of_running_bots(server):
    async with wire(server) as client, wire(server) as watcher:
        first = await client.ask("create", bots=11, start=True)
        for n in range(100, 100 + 3 * MAX_TABLES):
            await client.send(type="create", n=n, bots=11, start=True)
        answers = [await client.hear("ok", "refused") for _ in range(3 * MAX_TABLES)]
        assert "too_fast" in [answer.get("code") for answer in answers]

        async def has_halted():
            await watcher.ask("join", code=first["result"]["code"], watch=True)
            await asyncio.sleep(0.2)
            views = [each["view"] for each in watcher.heard if each["type"] == "snapshot"]
            return views[-1]["table"].get("halted")

        await eventually(has_halted)
