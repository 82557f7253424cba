"""A party's host who double-clicks, and a guest who types in full width."""

from contextlib import AsyncExitStack

import pytest
from playwright.async_api import expect

from tests.support.browser import chromium, new_page
from tests.support.fingers import Finger
from tests.support.keyboards import full_width
from tests.support.pages import button
from tests.support.parties import LAN_URL, OWN_URL, Command, Partygoer, living_room

# Holds the page's requests back, so that both clicks come before any answer.
HOLD = """() => {
  const { send } = WebSocket.prototype;
  const held = [];
  WebSocket.prototype.send = function (data) { held.push([this, data.slice()]); };
  window.release = () => {
    WebSocket.prototype.send = send;
    held.forEach(([socket, data]) => socket.send(data));
    return held.map(([, data]) => new TextDecoder().decode(data));
  };
}"""


@pytest.mark.long
async def test_a_double_click_starts_one_tournament(tmp_path):
    async with AsyncExitStack() as stack:
        laptop, phones = stack.enter_context(living_room())
        stack.enter_context(Command(laptop, tmp_path, "party")).until()
        with phones.entered():
            for name in ("Ada", "Bo"):
                guest = await stack.enter_async_context(Partygoer(LAN_URL, name=name))
                assert await guest.join(full_width("party")) == "PARTY"
        with laptop.entered():
            browser = await stack.enter_async_context(chromium())
        page = await stack.enter_async_context(new_page(browser))
        await page.goto(f"{OWN_URL}/tv")
        await button(page, "Start a tournament").click()
        mouse = await Finger.on(button(page, "Start"), touch=False)
        await page.evaluate(HOLD)
        await mouse.tap()
        await mouse.tap()
        assert sum("start_tournament" in sent for sent in await page.evaluate("release()")) == 1
        await guest.hears(lambda party: "tournament" in party)
        await expect(page.get_by_role("dialog")).to_have_count(0)
