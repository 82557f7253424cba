"""A browser that refuses to store anything, or throws away what it has stored."""

import pytest
from playwright.async_api import expect

from tests.support.board_play import play_moves
from tests.support.pages import from_menu, sees

pytestmark = pytest.mark.asyncio(loop_scope="session")

FAILINGS = {
    "blocked": """for (const name of ["localStorage", "sessionStorage"])
      Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError") } })
    """,
    "full": "Storage.prototype.setItem = () => { throw new DOMException('Quota exceeded') }",
}


async def play_on_after_a_reconnect(page):
    await page.evaluate("dispatchEvent(new Event('offline'))")
    await play_moves(page, ["turn"])
    await sees(page, "2 moves")


@pytest.mark.long
@pytest.mark.parametrize("failing", FAILINGS)
async def test_the_game_goes_on_without_storage_and_says_what_that_costs(phone, failing):
    await phone.add_init_script(FAILINGS[failing])
    await phone.goto("/solo/canfield")
    await sees(phone, "This browser is blocking storage")
    await play_moves(phone, ["turn"])
    await play_on_after_a_reconnect(phone)
    await from_menu(phone, "Settings")
    await phone.get_by_label("Theme").select_option("light")
    await expect(phone.locator("html")).to_have_attribute("data-theme", "light")


async def test_an_open_page_outlasts_its_storage(phone):
    await phone.goto("/solo/canfield")
    await play_moves(phone, ["turn"])
    await phone.evaluate("localStorage.clear()")
    await play_on_after_a_reconnect(phone)
    assert await phone.context.cookies() == []
