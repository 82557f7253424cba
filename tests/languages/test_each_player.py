"""Each player gets their own language, from the server, the page and the terminal."""

import re

import msgpack
import pytest
from playwright.async_api import expect

from demon_client import Client
from demon_client.terminal.words import use_language
from demon_protocol import requests as rq
from demon_protocol.codec import encode_request
from demon_protocol.phrase import Phrase
from demon_protocol.refusal import Refusal
from demon_server.table.encoding import decode_commit, encode_commit
from demon_server.table.events import Answered, Commit
from demon_server.table.state import CommandId
from tests.support.browser import PHONE, chromium, new_page
from tests.support.servers import GameServer
from tests.support.terminal import terminal
from tests.support.waiting import eventually
from tests.support.wire import get

ENGLISH, PSEUDO = "The cards have not been dealt yet.", "Théé cáárds háávéé"


async def reason(client):
    with pytest.raises(Refusal) as raised:
        await client.request(rq.Turn(round=1))
    return raised.value.reason


async def test_players_at_one_table_are_refused_in_their_own_languages(server):
    async with Client(server.url) as ann, Client(server.url, language="en-XA") as bob:
        await ann.create()
        await bob.join(ann.view["table"]["code"])
        assert await reason(ann) == ENGLISH
        assert (await reason(bob)).startswith(PSEUDO)

        await ann.set_language("en-XA")
        await bob.set_language("tlh")
        assert (await reason(ann)).startswith(PSEUDO)
        assert await reason(bob) == ENGLISH
        ann.reconnect()
        assert (await reason(ann)).startswith(PSEUDO)


async def test_a_hello_is_refused_in_the_players_language():
    with GameServer("--invited-only") as closed, pytest.raises(Refusal, match="Einladung"):
        await Client(closed.url, language="de").open()


@pytest.mark.parametrize("text", ["An old sentence.", Phrase("a-b", card=Phrase("c-d"), count=2)])
def test_a_commit_keeps_its_refusal_for_another_node_to_word(text):
    commit = Commit(1, [Answered("1", CommandId("instance", 1), ("beaten", text))])
    assert decode_commit(encode_commit(commit)).events[0].refusal == ("beaten", text)


def test_a_request_leaves_out_its_defaults():
    request = rq.Create(n=1, game="nerts", bots=2)
    assert msgpack.unpackb(encode_request(request)) == {"type": "create", "n": 1, "bots": 2}


@pytest.mark.parametrize(
    ("headers", "language", "word"),
    [
        ({}, "en", "Stock"),
        ({"Accept-Language": "tlh, en-XA;q=0.9, en;q=0.8"}, "en-XA", "Stóóck"),
        ({"Accept-Language": "en-XA", "Cookie": "language=en"}, "en", "Stock"),
    ],
)
def test_the_page_links_to_its_own_language_alone(server, headers, language, word):
    page = get(server, "/", **headers)[2].decode()
    assert f'<html lang="{language}"' in page
    (link,) = re.findall(r'"([^"]+/messages/card.ftl.js)"', page)
    _, answered, body = get(server, link)
    assert "immutable" in answered["Cache-Control"]
    assert f"pile-stock = {word}\\n" in body.decode()


@pytest.mark.long
async def test_the_page_follows_the_device_until_a_language_is_chosen(server):
    async with chromium() as browser, new_page(browser, PHONE, locale="en-XA") as page:
        await page.goto(f"{server.url}/solo/canfield")
        await expect(page.locator('[data-pile="s"]')).to_have_accessible_name(re.compile("Stóóck"))
        await page.goto(server.url)
        await page.get_by_role("button", name=re.compile("Settings|Sééttííngs")).click()
        await page.get_by_label("Láángúúáágéé").select_option("en")
        await expect(page.locator("html")).to_have_attribute("lang", "en")
        await page.get_by_role("button", name="Settings").click()
        await expect(page.get_by_label("Language")).to_have_value("en")


@pytest.mark.long
async def test_the_terminal_follows_the_device_until_one_is_chosen(server, tmp_path, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "en_XA.UTF-8")
    try:
        async with terminal(server.url, tmp_path) as screen:
            await screen.answer("Ráácéé théé bóóts", "l")
            await screen.answer("English", "down", "enter")
            await screen.shows("Race the bots")
            await eventually(lambda: len(list(tmp_path.rglob("*.json"))) == 2)
        async with terminal(server.url, tmp_path) as screen:
            await screen.shows("Race the bots")
    finally:
        use_language("en")
