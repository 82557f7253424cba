import asyncio
import socket

import pytest
from websockets.asyncio.server import serve

from demon_client import Client, NotAtTable, Refusal
from demon_client.state import MAX_UNREAD_NOTICES, TableState
from demon_protocol import limits
from demon_protocol.requests import Remove, Solo, Turn
from tests.support.solo_games import EASY_DECK

EASY_RECORD = f'{{"game": "canfield", "deck": "{EASY_DECK}"}}'


async def test_a_solo_game_is_won_from_the_offered_moves_alone(client):
    await client.solo(record=EASY_RECORD)
    while client.view["table"]["phase"] == "playing":
        founding = [move for move in client.moves() if move.target == "f"]
        await (client.move(*founding[0]) if founding else client.turn())
    assert client.view["layouts"]["1"]["founded"] == 52
    assert '"KS w f"' in await client.export()


async def test_the_patched_view_equals_a_fresh_snapshot(server, client):
    code = await client.solo(deal=1)
    for _ in range(15):
        await (client.move(*client.moves()[0]) if client.moves() else client.turn())
    await client.undo()
    await client.redo()
    async with Client(server.url, client.token) as twin:
        await twin.join(code)
        assert twin.view == client.view


async def test_a_refusal_is_raised_and_spares_the_requests_behind_it(client):
    await client.solo(deal=1)
    answers = await asyncio.gather(
        client.turn(), client.move("AS", "s", "t1"), client.turn(), return_exceptions=True
    )
    assert [getattr(answer, "code", None) for answer in answers] == [None, "illegal", None]
    assert client.view["solo"]["moves"] == 2


async def test_a_request_too_large_to_be_answered_by_number_is_refused_all_the_same(client):
    with pytest.raises(Refusal) as raised:
        await client.request(Solo(record="x" * limits.MAX_MESSAGE_BYTES))
    assert raised.value.code == "too_large"


async def test_a_guest_follows_the_invitation_and_is_heard(client):
    await client.create()
    async with Client(client.invitation, name="Zoë 🐢") as guest:
        await guest.join()
        await guest.reach("r")
        await guest.chat("[b]hi")
    heard = []
    async for notice in client.notices():
        heard += [notice] if notice["type"] in ("reached", "said") else []
        if len(heard) == 2:
            break
    reached, said = heard
    assert reached == {"type": "reached", "seat": "2", "pile": "r"}
    assert said.items() >= {"type": "said", "name": "Zoë 🐢", "seat": "2", "text": "[b]hi"}.items()


async def test_the_token_brings_back_the_name_and_the_seat(server, client):
    code = await client.create()
    async with Client(server.url, name="Ada") as first:
        await first.join(code)
    async with Client(server.url, first.token) as second:
        await second.join(code)
        assert (second.name, second.view["you"]["seat"]) == ("Ada", "2")


async def test_waiting_ends_when_the_player_is_removed(server, client):
    async with Client(server.url) as guest:
        await guest.join(await client.create())
        waiting = asyncio.ensure_future(guest.until(lambda view: "round" in view))
        await client.request(Remove(seat="2"))
        with pytest.raises(NotAtTable, match="removed"):
            await waiting
        assert not guest.at_table


async def test_closing_ends_every_wait(client):
    await client.solo(deal=1)
    waiting = asyncio.ensure_future(client.until(lambda view: False))
    await client.close()
    with pytest.raises(ConnectionError, match="closed"):
        await waiting
    with pytest.raises(ConnectionError, match="closed"):
        client.send(Turn(round=1))
    assert [notice["type"] async for notice in client.notices()] == ["snapshot"]


async def test_after_leaving_there_is_no_view(client):
    await client.create()
    with pytest.raises(NotAtTable, match="No round"):
        await client.turn()
    await client.leave()
    with pytest.raises(NotAtTable):
        client.moves()


async def test_a_state_that_lasts_for_one_update_is_seen():
    state = TableState()
    state.receive({"type": "snapshot", "now": 0, "view": {"table": {}, "n": 0}})
    waiting = asyncio.ensure_future(state.until(lambda view: view["n"] == 1))
    faulty = asyncio.ensure_future(state.until(lambda view: 1 / (view["n"] - 1) > 0))
    await asyncio.sleep(0)
    for n in (1, 2):
        state.receive({"type": "update", "patch": {"n": n}})
    assert (await waiting)["n"] == 1
    with pytest.raises(ZeroDivisionError):
        await faulty


async def test_only_the_latest_unread_notices_are_kept():
    state = TableState()
    for number in range(MAX_UNREAD_NOTICES + 5):
        state.receive({"type": "said", "text": number})
    state.close(ConnectionError())
    texts = [notice["text"] async for notice in state.events()]
    assert texts == list(range(5, MAX_UNREAD_NOTICES + 5))


async def test_a_server_of_another_version_is_an_error_in_words(server, monkeypatch):
    monkeypatch.setattr(limits, "VERSION", 999)
    with pytest.raises(Refusal, match="your client version 999"):
        await Client(server.url).open()


@pytest.mark.parametrize("greeting", ["hello", b"\x01", b"\x80"])
async def test_another_kind_of_server_is_an_error_in_words(greeting):
    async def greet(connection):
        await connection.recv()
        await connection.send(greeting)

    async with serve(greet, "127.0.0.1", 0) as other:
        with pytest.raises(ConnectionError, match="not a Racing Demon server"):
            await Client(f"127.0.0.1:{other.sockets[0].getsockname()[1]}").open()


async def test_an_address_where_nothing_listens_is_named_or_else_passed_over(server):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        dead = f"127.0.0.1:{unused.getsockname()[1]}"
        with pytest.raises(ConnectionError, match=f"http://{dead}: nothing is listening"):
            await Client(dead).open()
        async with Client([dead, server.url]) as client:
            assert client.link.page_url == server.url
