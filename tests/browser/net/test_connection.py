"""Reloads, dropped sockets and a server that goes away."""

import asyncio
import json

import msgpack
import pytest
from playwright.async_api import expect

from demon_protocol.codec import decode_notice
from tests.support.board_play import pile, play_moves, settled, tap
from tests.support.browser import new_page
from tests.support.commands import run
from tests.support.pages import button, from_menu, import_text, link, open_table, sees, set_hidden
from tests.support.redis import RedisServer
from tests.support.servers import GameServer
from tests.support.waiting import eventually
from tests.support.wire import wire as bare_client

pytestmark = pytest.mark.asyncio(loop_scope="session")


class Wire:
    """Stands between a page and the server, and loses or alters messages."""

    def __init__(self):
        self.lost = asyncio.Queue()
        self.losing = set()
        #: The types of the messages that got through.
        self.passed = set()
        self.wrong_versions = 0
        #: The refusals that the next joins get, in place of the server's answer.
        self.refusing_joins = []

    async def attach(self, page):
        await page.route_web_socket("**/ws", self._connect)
        return self

    async def cut(self):
        await self._page_end.close()

    def _connect(self, page_end):
        self._page_end, self.losing = page_end, set()
        server_end = page_end.connect_to_server()
        page_end.on_message(lambda data: self._pass(data, "requests", server_end))
        server_end.on_message(lambda data: self._pass(data, "answers", page_end))

    def _pass(self, data, kind, end):
        message = decode_notice(data)
        if message["type"] == "hello" and self.wrong_versions:
            self.wrong_versions -= 1
            data = msgpack.packb(message | {"version": message["version"] + 1})
        if kind in self.losing:
            self.lost.put_nowait(message)
        elif message["type"] == "join" and self.refusing_joins:
            refusal = {"code": self.refusing_joins.pop(), "reason": "Not here."}
            self._page_end.send(msgpack.packb({"type": "refused", "n": message["n"]} | refusal))
        else:
            self.passed.add(message["type"])
            end.send(data)


@pytest.mark.long
async def test_a_seat_outlasts_a_reload_and_a_closed_tab(phone):
    await phone.goto("/race")
    await settled(phone)
    await tap(phone, "s")
    # Paused, the cards stay as they are however long a reload takes.
    await from_menu(phone, "Pause")
    await sees(phone, "Paused")
    table = await settled(phone)

    await phone.context.set_offline(True)
    await sees(phone, "No connection to the server")
    await phone.context.set_offline(False)
    await expect(phone.locator(".trouble")).to_have_count(0)
    await phone.reload()
    assert await settled(phone) == table
    await phone.goto("/")
    await link(phone, "Nerts with 3 bots").tap()
    assert await settled(phone) == table
    await button(phone, "Play on").tap()
    await expect(pile(phone, "s")).to_be_visible()


async def test_a_race_against_bots_pauses_when_its_only_person_looks_away(phone):
    await phone.goto("/race")
    await settled(phone)
    await set_hidden(phone, True)
    await expect(button(phone, "Play on")).to_be_visible()


@pytest.mark.long
async def test_a_play_made_while_the_server_is_down_lands_when_it_is_back(phone, server):
    await phone.goto("/solo/canfield")
    await play_moves(phone, ["turn"])
    await asyncio.to_thread(server.kill)
    try:
        await sees(phone, "No connection to the server")
        await tap(phone, "s")
    finally:
        await asyncio.to_thread(server.start)
    await sees(phone, "2 moves")
    await expect(phone.get_by_text("No connection")).to_have_count(0)


@pytest.mark.parametrize("kind", ["requests", "answers"])
async def test_plays_take_effect_once_whatever_was_lost(desktop, kind):
    wire = await Wire().attach(desktop)
    await desktop.goto("/solo/canfield")
    await settled(desktop)
    wire.losing.add(kind)
    await tap(desktop, "s")
    while not ((lost := await wire.lost.get())["type"] == "turn" or "ack" in lost):
        pass
    await tap(desktop, "s")
    await wire.cut()
    await sees(desktop, "2 moves")
    await settled(desktop)
    await expect(pile(desktop, "s")).to_have_attribute("data-size", "28")


async def test_a_reaction_whose_answer_was_lost_is_not_said_twice(desktop):
    wire = await Wire().attach(desktop)
    await open_table(desktop)
    wire.losing.add("answers")
    await button(desktop, "🔥").click()
    while (await wire.lost.get())["type"] != "reacted":
        pass
    await wire.cut()
    await sees(desktop, "may not have arrived")
    await button(desktop, "🐢").click()
    said = desktop.get_by_role("log", name="Messages")
    await expect(said).to_contain_text("🐢")
    await expect(said).not_to_contain_text("🔥")


@pytest.mark.parametrize("kind", ["requests", "answers"])
async def test_a_message_is_said_once_whatever_was_lost(desktop, server, kind):
    wire = await Wire().attach(desktop)
    path = await open_table(desktop)
    async with bare_client(server) as rival:
        await rival.ask("join", code=path.removeprefix("/t/"))
        field = desktop.get_by_role("textbox", name="Message")
        wire.losing.add(kind)
        await field.fill("first")
        await field.press("Enter")
        while (await wire.lost.get())["type"] not in ("chat", "said"):
            pass
        await wire.cut()
        await button(desktop, "🐢").click()
        await rival.hear("reacted")
        assert [each["text"] for each in rival.heard if "text" in each] == ["first", "🐢"]
    await expect(desktop.get_by_text("may not have arrived")).to_have_count(0)


@pytest.mark.parametrize("kind", ["requests", "answers"])
@pytest.mark.long
async def test_one_table_is_opened_whatever_was_lost(desktop, kind):
    wire = await Wire().attach(desktop)
    await desktop.goto("/")
    await eventually(lambda: "tables" in wire.passed)
    wire.losing.add(kind)
    await link(desktop, "Play with friends").click()
    while (lost := await wire.lost.get())["type"] not in ("create", "snapshot"):
        pass
    await wire.cut()
    await desktop.wait_for_url(f"**/t/{lost['view']['table']['code'] if 'view' in lost else '*'}")
    await sees(desktop, "Your table")


async def test_an_import_whose_answer_was_lost_does_not_ask_to_give_itself_up(desktop):
    wire = await Wire().attach(desktop)
    await desktop.goto("/solo/canfield")
    await settled(desktop)
    record = json.loads(run("deal", "canfield", "1", "--json").stdout) | {"moves": ["turn"] * 3}
    wire.losing.add("answers")
    await import_text(desktop, json.dumps(record))
    while (await wire.lost.get())["type"] != "snapshot":
        pass
    await wire.cut()
    await sees(desktop, "may not have arrived")
    await sees(desktop, "3 moves")


async def test_a_seat_is_sought_again_while_nodes_cannot_serve_its_table(desktop):
    wire = await Wire().attach(desktop)
    await open_table(desktop)
    wire.refusing_joins = ["version", "unavailable"]
    await wire.cut()
    await button(desktop, "Add a bot").click()
    await expect(button(desktop, "Options for Sprite")).to_be_visible()
    assert not wire.refusing_joins


async def test_a_socket_that_has_died_in_silence_is_replaced(desktop):
    wire = await Wire().attach(desktop)
    await desktop.clock.install()
    await desktop.goto("/solo/canfield")
    await settled(desktop)
    now_s = await desktop.evaluate("Date.now() / 1000")
    await desktop.clock.pause_at(now_s + 60)
    # After a minute's silence, it would give the socket up without asking.
    await desktop.clock.set_system_time(now_s - 60)
    wire.losing |= {"requests", "answers"}
    await desktop.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    while (await wire.lost.get())["type"] != "ping":
        pass
    await tap(desktop, "s")
    await desktop.clock.run_for(2100)
    await sees(desktop, "The server is slow to answer")
    await desktop.clock.fast_forward(3000)
    await desktop.clock.resume()
    await sees(desktop, "1 move")
    await expect(desktop.locator(".trouble")).to_have_count(0)


async def test_another_version_reloads_the_page_once(desktop):
    wire = await Wire().attach(desktop)
    path = await open_table(desktop)
    loads = []
    desktop.on("load", lambda page: loads.append(page.url))
    wire.wrong_versions = 1
    async with desktop.expect_event("load"):
        await wire.cut()
    await sees(desktop, "Your table")
    assert desktop.url.endswith(path)

    wire.wrong_versions = 1000
    await wire.cut()
    await sees(desktop, "Update the older one.")
    assert len(loads) == 2


async def test_a_table_that_waits_for_its_store_says_so_and_goes_on(browser):
    with RedisServer("appendfsync always") as redis, GameServer(redis=redis.url) as server:
        async with new_page(browser, base_url=server.url) as page:
            await page.goto("/solo/canfield")
            await settled(page)
            redis.kill()
            await tap(page, "s")
            await sees(page, "The table is waiting")
            redis.start()
            await sees(page, "1 move")
            await expect(page.get_by_text("The table is waiting")).to_have_count(0)
