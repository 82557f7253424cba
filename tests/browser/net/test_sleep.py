"""What a phone does to a page: it hides it, freezes it, and lets its socket die in silence."""

import json

import pytest
import pytest_asyncio
from playwright.async_api import expect

from tests.support.board_play import play_moves, settled
from tests.support.browser import PHONE, new_page
from tests.support.network import BadNetwork
from tests.support.pages import button, import_text, sees, set_hidden
from tests.support.solo_games import EASY_DECK, EASY_WIN

pytestmark = [pytest.mark.asyncio(loop_scope="session"), pytest.mark.long]

#: The date goes on. So does the steady clock in a frozen page, but not in a sleeping device.
PASS_TIME = """([date_ms, steady_ms]) => {
  const [date, steady] = [Date.now, performance.now.bind(performance)];
  Date.now = () => date() + date_ms;
  performance.now = () => steady() + steady_ms;
}"""
COUNT = "() => Number(document.querySelector('.board .headline')?.textContent)"


@pytest_asyncio.fixture(loop_scope="session")
async def network(server):
    async with BadNetwork(server) as opened:
        yield opened


@pytest_asyncio.fixture(loop_scope="session")
async def page(browser, network):
    async with new_page(browser, PHONE, base_url=network.url) as opened:
        yield opened


async def test_a_race_against_bots_pauses_if_it_is_hidden_in_a_countdown(page):
    await page.add_init_script(
        "Object.defineProperty(document, 'hidden', { value: true, configurable: true })"
    )
    await page.goto("/race")
    await expect(button(page, "Play on")).to_be_visible()
    await set_hidden(page, False)
    await button(page, "Play on").tap()
    await page.wait_for_selector('.board[data-phase="countdown"]')
    await set_hidden(page, True)
    await expect(button(page, "Play on")).to_be_visible()


async def test_a_hidden_tab_does_not_pause_the_race_in_another(page):
    await page.goto("/race")
    await settled(page)
    await set_hidden(page, True)
    other = await page.context.new_page()
    await other.goto(page.url)
    await button(other, "Play on").tap()
    await other.wait_for_selector('.board[data-phase="playing"]')
    await page.wait_for_selector('.board[data-phase="playing"]')
    await play_moves(other, ["turn"])
    await expect(button(other, "Play on")).to_have_count(0)


async def test_a_race_takes_the_time_from_the_server_after_a_short_sleep(page):
    """The socket has survived, but the table's clock is behind by the length of the sleep."""
    await page.goto("/race")
    table = await settled(page)
    await set_hidden(page, True)
    await expect(button(page, "Play on")).to_be_visible()
    await page.evaluate(PASS_TIME, [0, -8000])
    await set_hidden(page, False)
    await button(page, "Play on").tap()
    first = await page.wait_for_function(COUNT)
    assert await first.json_value() <= 3
    assert (await settled(page))["piles"] == table["piles"]


async def test_a_file_that_took_a_minute_to_pick_is_not_sent_down_a_dead_socket(page, network):
    await page.goto("/solo/canfield")
    await settled(page)
    network.silence()
    await page.evaluate(PASS_TIME, [60_000, 60_000])
    await set_hidden(page, False)
    record = {"game": "canfield", "deck": EASY_DECK, "moves": EASY_WIN[:2]}
    await import_text(page, json.dumps(record))
    await sees(page, "2 moves")


async def test_a_picked_file_that_cannot_be_read_is_named(page):
    await page.goto("/solo/canfield")
    await play_moves(page, ["turn"])
    await page.evaluate("() => { Blob.prototype.text = () => Promise.reject(new DOMException()) }")
    await import_text(page, "{}")
    await sees(page, "game.json could not be read.")
    await sees(page, "1 move")
