"""What a client gets for a message that is wrong, and that nobody else notices."""

import asyncio
import uuid

import msgpack
import pytest

from demon_client import Client, Refusal
from demon_protocol import requests as rq
from demon_protocol.limits import MAX_MESSAGE_BYTES
from demon_server.net.connection import MAX_READ_BYTES
from tests.support.racing import playing
from tests.support.solo_games import EASY_DECK, EASY_WIN
from tests.support.wire import wire

pack = msgpack.packb


@pytest.mark.parametrize(
    ("data", "code", "cause"),
    [
        ("hello", "malformed", "was text"),
        (b"", "malformed", "not valid msgpack"),
        (b"\xc1", "malformed", "not valid msgpack"),
        (pack({"type": "ping"})[:-1], "malformed", "not valid msgpack"),
        (b"\x91" * 5000 + b"\x00", "malformed", "not valid msgpack"),
        (b"\xdd\xff\xff\xff\xff", "malformed", "not valid msgpack"),
        (b"\x81\x90\x00", "malformed", "not valid msgpack"),
        (pack([1]), "malformed", "must be a map"),
        (pack({}), "malformed", "no `type`"),
        (pack({"type": "cheat"}), "malformed", "`cheat`"),
        (pack({"type": ["move"]}), "malformed", "no message of the type"),
        (pack({"type": "turn", "n": 3}), "malformed", "`round`"),
        (pack({"type": "turn", "round": 1}), "malformed", "number `n`"),
        (pack({"type": "turn", "round": 1, "n": 3, "seat": "1"}), "malformed", "`seat`"),
        (pack({"type": "rename", "name": " \u200b "}), "malformed", "visible"),
        (pack({"type": "rename", "name": "x" * 33}), "malformed", "32 characters"),
        (pack({"type": "rename", "name": "\u3164\u2800"}), "malformed", "visible"),
        (pack({"type": "rename", "name": "\ufb2c" * 32}), "malformed", "32 characters"),
        (pack({"type": "reach", "pile": "t1\u0663"}), "malformed", "`pile`"),
        (pack({"type": "chat", "text": "x" * 281}), "malformed", "280 characters"),
        (pack({"type": "turn", "round": 1, "n": 3}), "out_of_turn", "not been dealt"),
        (pack({"type": "start", "n": 3}), "not_host", "host"),
        (pack({"type": "export", "n": 3}), "out_of_turn", "solo"),
        (pack({"type": "hello", "version": 1, "instance": "x" * 8}), "out_of_turn", "only once"),
        (pack({"type": "join", "code": "BBBBBB"}), "no_table", "no table"),
        (pack({"type": "create", "rules": {"draw": 99}}), "bad_rules", "draw"),
        (pack({"type": "create", "rules": {"slide": True}}), "bad_rules", "takes off or on"),
        (pack({"type": "solo", "deal": "first"}), "bad_rules", "digits"),
        (pack({"type": "solo", "record": "{"}), "bad_record", "JSON"),
        (pack({"type": "operate", "action": "tables"}), "not_host", "operator"),
        (bytes(MAX_MESSAGE_BYTES + 1), "too_large", "262,144"),
    ],
    ids=lambda value: str(value)[:24],
)
async def test_a_wrong_message_is_refused_with_its_cause(server, data, code, cause):
    async with wire(server) as host, wire(server) as guest:
        table = (await host.ask("create"))["result"]["code"]
        await guest.ask("join", code=table)
        await host.hear("update")
        heard = len(host.heard)

        await guest.socket.send(data)
        refusal = await guest.hear("refused")
        assert refusal["code"] == code
        assert cause in refusal["reason"]

        await guest.ask("ready", n=100)
        while "ready" not in str(await host.hear("update")):
            heard += 1  # A round trip was measured.
        assert len(host.heard) == heard + 1


async def test_a_message_too_large_to_read_closes_the_socket_with_the_cause(server):
    async with wire(server) as client:
        await client.socket.send(bytes(MAX_READ_BYTES + 1))
        assert await client.closed() == 1009
        assert str(MAX_READ_BYTES) in client.socket.close_reason


async def test_a_message_may_come_in_fragments(server):
    async with wire(server) as client:
        data = pack({"type": "ping", "n": 5})
        await client.socket.send([data[:3], data[3:7], data[7:]])
        assert await client.hear("ok") == {"type": "ok", "n": 5}


async def test_another_version_is_told_so_in_words(server):
    async with wire(server, greet=False) as client:
        refusal = await client.hello(version=2, novelty=True)
        assert refusal["code"] == "version"
        assert "version 1" in refusal["reason"]
        assert await client.closed() == 1008


async def test_hello_comes_first_and_a_table_before_its_commands(server):
    async with wire(server, greet=False) as client:
        assert "`hello`" in (await client.ask("create"))["reason"]
        await client.hello(instance=str(uuid.uuid4()))
        assert (await client.ask("turn", round=1))["code"] == "no_table"


async def test_requests_sent_all_at_once_are_carried_out_in_order(server):
    async with wire(server, greet=False) as client:
        await client.send(type="hello", version=1, instance="eager-one")
        await client.send(type="solo", n=1, deal="1")
        for n in range(2, 22):
            await client.send(type="turn", n=n, round=1)
        export = await client.ask("export", n=22)
        assert export["result"].count("turn") == 20
        assert [m["ack"] for m in client.heard if "ack" in m] == [0, *range(2, 22)]


async def test_a_command_sent_again_on_a_new_socket_has_no_second_effect(server):
    async with wire(server, greet=False) as first, wire(server, greet=False) as second:
        token = (await first.hello(instance="same-page"))["token"]
        code = (await first.ask("solo"))["result"]["code"]
        await first.ask("turn", n=9, round=1)
        await second.hello(instance="same-page", token=token)
        await second.ask("join", code=code)
        assert second.heard[-2]["ack"] == 9
        assert await second.ask("turn", n=9, round=1) == {"type": "ok", "n": 9}
        assert (await second.ask("export", n=10))["result"].count("turn") == 1


async def test_a_command_that_was_refused_stays_refused_when_it_would_now_be_allowed(server):
    async with wire(server) as host, wire(server) as guest:
        await guest.ask("join", code=(await host.ask("create"))["result"]["code"])
        assert (await guest.ask("add_bot", n=9))["code"] == "not_host"
        await host.ask("leave")
        assert (await guest.ask("add_bot", n=9))["code"] == "out_of_turn"
        assert (await guest.ask("add_bot", n=10))["type"] == "update"


async def test_a_reload_gives_the_same_seat_and_nobody_elses_screen_resets(server):
    async with Client(server.url) as ann, wire(server) as bob:
        await bob.ask("join", code=" ".join((code := await ann.create()).lower()))
        await ann.start()
        await playing(ann)
        await ann.turn()
        await ann.close()
        async with Client(server.url, token=ann.token) as again:
            await again.join(code)
            assert (again.view["you"], again.view["hand"]) == (ann.view["you"], ann.view["hand"])
            await again.turn()
        await bob.ask("turn", round=1)
        assert [message["type"] for message in bob.heard].count("snapshot") == 1
        assert ann.token not in str(bob.heard)


async def test_two_tabs_are_one_player_and_leaving_in_one_leaves_in_both(server):
    async with Client(server.url) as tab, Client(server.url, token=tab.token) as other:
        await other.join(await tab.create(bots=1))
        await other.request(rq.AddBot())
        assert len((await tab.until(lambda view: len(view["seats"]) > 2, 30))["seats"]) == 3
        await tab.leave()
        async with asyncio.timeout(30):
            async for notice in other.notices():
                if notice["type"] == "dismissed":
                    break
        assert not other.at_table


async def test_a_spectator_is_counted_and_can_do_nothing(server):
    async with Client(server.url) as ann, Client(server.url) as fan:
        await fan.join(await ann.create(start=True), watch=True)
        await ann.until(lambda view: view["table"]["spectators"] == 1, 30)
        assert "hand" not in fan.view
        with pytest.raises(Refusal, match="watching"):
            await fan.turn()
        await fan.close()
        await ann.until(lambda view: view["table"]["spectators"] == 0, 30)


async def test_statistics_count_a_game_given_up_and_no_game_from_a_record(server):
    record = f'{{"game": "canfield", "deck": "{EASY_DECK}", "moves": {EASY_WIN[:-1]}}}'
    async with Client(server.url) as ann:
        for _ in range(2):
            await ann.solo(record=record.replace("'", '"'))
            await ann.request(rq.Finish(round=ann.round))
        await ann.solo(deal=1)
        await ann.turn()
        await ann.solo(fresh=True, abandon=True)
        assert (await ann.profile())["statistics"] == {
            "canfield": {
                "played": 1,
                "won": 0,
                "won_assisted": 0,
                "streak": 0,
                "best_streak": 0,
                "founded": 1,
            }
        }


async def test_a_long_solo_game_outlasts_the_trimming_of_its_log(server):
    async with Client(server.url) as ann:
        await ann.solo()
        for _ in range(6):
            await asyncio.gather(*(ann.send(rq.Turn(round=1)) for _ in range(100)))
    server.stop()
    server.start()
    async with Client(server.url, token=ann.token) as again:
        await again.solo()
        assert again.view["solo"]["moves"] == 600
        await again.request(rq.Restart(round=1))
        assert again.view["layouts"]["1"]["piles"]["s"] == [34, []]
