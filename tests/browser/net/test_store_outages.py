"""What the page says while the server's store is full or frozen."""

import pytest
from playwright.async_api import expect

from tests.support.board_play import play_moves, tap
from tests.support.browser import LAN_HOST, PHONE, new_page
from tests.support.pages import assert_text_fits, button, sees
from tests.support.servers import GameServer

pytestmark = [pytest.mark.asyncio(loop_scope="session"), pytest.mark.long]


async def test_the_page_gives_the_reason_and_plays_on_afterwards(browser, redis):
    with GameServer(redis=redis.url) as server:
        async with new_page(browser, PHONE, base_url=f"http://{LAN_HOST}:{server.port}") as page:
            redis.fill_memory()
            for path in ("/race", "/new", "/solo/canfield"):
                await page.goto(path)
                await sees(page, "The server's storage is full")
                await assert_text_fits(page)
            redis.free_memory()
            await button(page, "Try again").tap()
            await play_moves(page, ["turn"])

            redis.pause()
            await tap(page, "s")
            await sees(page, "The table is waiting for the server")
            await page.context.set_offline(True)
            await page.context.set_offline(False)
            await sees(page, "The server cannot reach its storage")
            redis.resume()
            await sees(page, "2 moves")
            await expect(page.locator(".trouble")).to_have_count(0)
