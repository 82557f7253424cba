"""The solo clock counts only the time in which the player could play."""

import json
import time

import pytest
from playwright.async_api import expect

from tests.support.board_play import play_moves, settled
from tests.support.browser import new_page
from tests.support.pages import SET_HIDDEN, button, import_text, sees, set_hidden
from tests.support.redis import RedisServer
from tests.support.servers import GameServer
from tests.support.solo_games import EASY_DECK
from tests.support.waiting import eventually

pytestmark = pytest.mark.asyncio(loop_scope="session")

AWAY_S = 5

NOTE_READINGS = """() => {
  const clock = document.querySelector(".reading");
  const read = () => clock.textContent.match(/\\d+/g).reduce((m, s) => m * 60 + Number(s));
  window.readings = [read()];
  const all = { subtree: true, characterData: true, childList: true };
  new MutationObserver(() => readings.push(read())).observe(clock, all);
}"""


async def start(page):
    """Returns a time before the first move."""
    await page.goto("/solo/canfield?deal=65")
    await settled(page)
    began = time.monotonic()
    await play_moves(page, ["turn"])
    await page.evaluate(NOTE_READINGS)
    return began


async def reading(page):
    return await page.evaluate("readings.at(-1)")


async def runs_on(page, seconds=1):
    before = await reading(page)
    await eventually(lambda: page.evaluate(f"readings.at(-1) >= {before + seconds}"))


async def assert_left_out(page, began, seconds):
    await runs_on(page)
    readings = await page.evaluate("readings")
    assert readings == sorted(readings)
    assert readings[-1] <= time.monotonic() - began - seconds


@pytest.mark.long
async def test_a_hidden_tab_stops_the_clock_and_keeps_its_hint(desktop):
    began = await start(desktop)
    await button(desktop, "Hint").click()
    await set_hidden(desktop, True)
    await sees(desktop, "costs nothing")
    scene = await desktop.locator(".scene").element_handle()
    await desktop.wait_for_timeout((AWAY_S + 2) * 1000)
    await set_hidden(desktop, False)
    await assert_left_out(desktop, began, AWAY_S)
    await sees(desktop, "costs nothing")
    assert await scene.evaluate("(scene) => scene.isConnected"), "The cards were not laid again."


async def test_plays_made_as_the_tab_hides_and_shows_are_all_kept(desktop):
    await start(desktop)
    await desktop.evaluate(
        f"""() => {{
      const turn = () => document.querySelector('[data-pile="s"]').click();
      for (const hidden of [true, false, true, false]) {{
        ({SET_HIDDEN})(hidden);
        if (!hidden) turn(), turn();
      }}
    }}"""
    )
    await sees(desktop, "5 moves")


async def test_a_file_chosen_while_the_page_is_hidden_is_the_game_that_shows(desktop):
    await start(desktop)
    await set_hidden(desktop, True)
    await import_text(desktop, json.dumps({"game": "rainbow", "deck": EASY_DECK}))
    await set_hidden(desktop, False)
    await sees(desktop, "Does not count")
    await play_moves(desktop, ["turn"])
    await sees(desktop, "1 move · Does not count")
    await expect(desktop.get_by_role("heading", level=1)).to_have_text("Rainbow")


@pytest.mark.long
async def test_the_clock_runs_while_another_tab_shows_the_game(desktop):
    await start(desktop)
    other = await desktop.context.new_page()
    await other.goto("/solo/canfield")
    await settled(other)
    await other.evaluate(NOTE_READINGS)
    await set_hidden(desktop, True)
    await runs_on(other, 3)
    await play_moves(other, ["turn"])
    seen = await reading(other)
    await set_hidden(desktop, False)
    await sees(desktop, "2 moves")
    await eventually(lambda: desktop.evaluate(f"readings.at(-1) >= {seen}"))


async def test_a_change_of_the_devices_date_leaves_the_clock(desktop):
    began = await start(desktop)
    await desktop.evaluate("() => { const now = Date.now; Date.now = () => now() + 3600e3 }")
    await assert_left_out(desktop, began, 0)


@pytest.mark.long
async def test_the_clock_stands_still_through_a_crash_and_never_steps_back(browser):
    with GameServer() as server:
        async with new_page(browser, base_url=server.url) as page:
            began = await start(page)
            await runs_on(page, 5)
            server.kill()
            await sees(page, "Reconnecting")
            stopped = await reading(page)
            await page.wait_for_timeout(AWAY_S * 1000)
            assert await reading(page) == stopped
            server.start()
            await assert_left_out(page, began, AWAY_S)


@pytest.mark.long
async def test_the_clock_stands_still_while_the_table_waits_for_its_store(browser):
    with RedisServer() as redis, GameServer(redis=redis.url) as server:
        async with new_page(browser, base_url=server.url) as page:
            began = await start(page)
            redis.pause()
            try:
                await sees(page, "The table is waiting")
                stopped = await reading(page)
                await page.wait_for_timeout(AWAY_S * 1000)
                assert await reading(page) == stopped
            finally:
                redis.resume()
            await assert_left_out(page, began, AWAY_S)
