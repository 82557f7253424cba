import asyncio

import pytest

from demon_client import Client, Refusal, Unanswered, connection, sockets
from demon_protocol.limits import REMEMBERED_COMMANDS
from demon_protocol.ranking import EraseIdentity
from demon_protocol.requests import (
    AddBot,
    Chat,
    Create,
    Join,
    Leave,
    Ready,
    Remove,
    Rename,
    Solo,
    Turn,
)
from tests.support.network import BadNetwork
from tests.support.servers import GameServer
from tests.support.waiting import eventually
from tests.support.wire import wire


def turns(client, count):
    return [client.send(Turn(round=client.round)) for _ in range(count)]


async def test_commands_whose_answers_were_lost_take_effect_once(network, client):
    async with Client(network.url, client.token) as player:
        await client.join(await player.solo(deal=1))
        network.loses_answers = True
        sent = turns(player, 5)
        await client.until(lambda view: view["solo"]["moves"] == 5, timeout=30)
        network.cut()
        await asyncio.gather(*sent, *turns(player, 2))
        assert player.view["solo"]["moves"] == 7


async def test_more_commands_than_the_server_remembers_all_get_their_true_answer(network, client):
    async with Client(network.url, client.token) as player:
        await client.join(await player.solo(deal=1))
        network.loses_answers = True
        sent = turns(player, 2 * REMEMBERED_COMMANDS)
        await client.until(lambda view: view["solo"]["moves"] >= REMEMBERED_COMMANDS, timeout=30)
        network.cut()
        await asyncio.gather(*sent)
        assert player.view["solo"]["moves"] == len(sent)


async def test_an_import_in_doubt_is_not_refused_for_the_game_that_it_began(network, client):
    async with Client(network.url, client.token) as player:
        await client.join(await player.solo(deal=1))
        record = (await player.export()).replace("[]", '["turn"]')
        network.loses_answers = True
        imported = player.send(Solo(record=record))
        await client.until(lambda view: view["solo"]["moves"] == 1, timeout=30)
        network.cut()
        with pytest.raises(Unanswered):
            await imported


async def test_commands_that_never_arrived_are_sent_again_in_order(network):
    async with Client(network.url) as player:
        await player.solo(deal=1)
        network.loses_requests = True
        sent = asyncio.gather(player.undo(), player.turn(), player.turn(), return_exceptions=True)
        await asyncio.sleep(0.05)
        network.cut()
        assert [type(answer) for answer in await sent] == [Refusal, type(None), type(None)]
        assert player.view["solo"]["moves"] == 2
        changes = [n["connected"] for n in await unread(player) if n["type"] == "connected"]
        assert changes == [False, True]


async def unread(client):
    await client.close()
    return [notice async for notice in client.notices()]


async def test_no_turn_is_lost_or_doubled_however_often_the_socket_breaks(network, monkeypatch):
    monkeypatch.setattr(connection, "STEADY_S", 0)
    async with Client(network.url) as player:
        await player.solo(deal=1)
        for delay_ms in range(20):
            sent = turns(player, 10)
            await asyncio.sleep(delay_ms / 4000)
            network.cut()
            await asyncio.gather(*sent)
        assert player.view["solo"]["moves"] == 200


@pytest.mark.parametrize("lost", ["requests", "answers"])
async def test_a_create_in_doubt_opens_one_table_which_gets_its_commands(network, client, lost):
    name = f"Loses {lost}"
    async with Client(network.url, name=name) as player:
        old = await player.create()
        setattr(network, f"loses_{lost}", True)
        sent = [player.send(Create(public=True)), player.send(AddBot())]
        await eventually(lambda: listed(client, name) if lost == "answers" else network.lost)
        network.cut()
        created, _ = await asyncio.gather(*sent)
        assert player.view["table"]["code"] == created["code"] != old
        assert len(player.view["seats"]) == 2
        tables = await eventually(lambda: listed(client, name))
        assert [table["code"] for table in tables] == [created["code"]]


async def test_losing_the_old_seat_does_not_refuse_commands_for_the_new_table(network, client):
    async with Client(network.url) as guest:
        await guest.join(await client.create())
        network.cut(stay_down=True)
        sent = [guest.send(Create()), guest.send(AddBot())]
        await client.request(Remove(seat="2"))
        network.down = False
        await asyncio.gather(*sent)
        assert len(guest.view["seats"]) == 2


@pytest.mark.parametrize("lost", ["requests", "answers"])
async def test_chat_in_doubt_is_said_once(server, network, lost):
    async with wire(server) as rival, Client(network.url) as player:
        await rival.ask("join", code=await player.create())
        setattr(network, f"loses_{lost}", True)
        sent = player.send(Chat(text="first"))
        await (rival.hear("said") if lost == "answers" else eventually(lambda: network.lost))
        network.cut()
        await sent
        await player.chat("second")
        await rival.ask("ping")
        assert [each["text"] for each in rival.heard if "text" in each] == ["first", "second"]
        assert [text for _, text in await lines(player)] == ["first", "second"]


async def test_chat_that_was_missed_comes_once_and_no_other_line_comes_again(network, client):
    async with Client(network.url) as guest:
        await guest.join(await client.create())
        await client.chat("heard")
        await guest.games()
        network.cut(stay_down=True)
        await client.chat("missed")
        network.down = False
        await guest.games()
        await guest.join(client.view["table"]["code"])
        assert await lines(guest) == [("said", "heard"), ("said_earlier", "missed")]


async def lines(client):
    return [(each["type"], each["text"]) for each in await unread(client) if "text" in each]


async def listed(client, host):
    return [table for table in await client.tables() if table["host"] == host]


async def test_requests_wait_out_an_outage_unless_they_are_cancelled(network):
    async with Client(network.url) as player:
        await player.solo(deal=1)
        network.cut(stay_down=True)
        await eventually(lambda: network.attempts >= 3)
        kept, dropped = turns(player, 2)
        dropped.cancel()
        assert not player.connected
        network.down = False
        await kept
        await player.games()
        assert player.view["solo"]["moves"] == 1


async def test_a_request_that_is_cancelled_after_it_was_sent_still_counts(client):
    async def impatiently(request):
        answer = client.send(request)
        await asyncio.sleep(0)
        answer.cancel()
        await client.games()

    code = await client.create()
    await impatiently(Rename(name="Ada"))
    assert client.name == "Ada"
    await impatiently(Leave())
    assert not client.at_table
    await impatiently(Join(code=code, watch=True))
    client.reconnect()
    await client.games()
    assert "you" not in client.view


async def test_a_watcher_comes_back_as_a_watcher(client):
    await client.create()
    async with Client(f"{client.invitation}/watch") as watcher:
        await watcher.join()
        watcher.reconnect()
        await watcher.games()
        assert "you" not in watcher.view


async def test_an_erased_name_does_not_come_back_with_the_next_connection(server):
    async with Client(server.url, name="Ada") as player:
        erased = player.token
        await player.request(EraseIdentity(token=erased))
        await eventually(lambda: player.connected and player.token != erased)
        assert (await player.profile())["name"] != "Ada"


async def test_a_seat_lost_during_the_outage_ends_in_a_dismissal(network, client):
    async with Client(network.url) as guest:
        await guest.join(await client.create())
        network.cut(stay_down=True)
        ready = guest.send(Ready())
        await client.request(Remove(seat="2"))
        network.down = False
        with pytest.raises(Refusal, match="removed"):
            await ready
        assert not guest.at_table
        assert "dismissed" in [notice["type"] for notice in await unread(guest)]


async def test_a_break_moves_on_to_the_next_address(server, network):
    async with BadNetwork(server) as spare, Client([network.url, spare.url]) as player:
        await player.solo(deal=1)
        network.cut(stay_down=True)
        await player.turn()
        assert (player.link.page_url, player.view["solo"]["moves"]) == (spare.url, 1)


async def test_a_silent_network_is_noticed(network, monkeypatch):
    monkeypatch.setattr(sockets, "PING_INTERVAL_S", 0.05)
    monkeypatch.setattr(sockets, "PING_TIMEOUT_S", 0.5)
    monkeypatch.setattr(sockets, "CLOSE_TIMEOUT_S", 0.05)
    async with Client(network.url) as player:
        await player.solo(deal=1)
        network.loses_answers = True
        (turned,) = turns(player, 1)
        await eventually(lambda: not player.connected)
        network.cut()
        await turned
        assert player.view["solo"]["moves"] == 1


async def test_the_game_goes_on_after_the_server_is_killed():
    with GameServer() as server:
        async with Client(server.url) as player:
            await player.solo(deal=1)
            await player.turn()
            server.kill()
            sent = turns(player, 2)
            await asyncio.to_thread(server.start)
            await asyncio.gather(*sent)
            assert player.view["solo"]["moves"] == 3
