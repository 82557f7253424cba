import json

import pytest
import pytest_asyncio
from playwright.async_api import expect

from tests.support.board_play import play_moves
from tests.support.browser import DESKTOP, PHONE, chromium, new_page
from tests.support.coaching import BLOCKED_DEAL, SPOILING, SPOILT_DEAL
from tests.support.layouts import dealt
from tests.support.pages import (
    assert_accessible,
    assert_covers_no_pile,
    button,
    close_dialog,
    from_menu,
    sees,
)
from tests.support.solo_games import EASY_DECK, EASY_WIN
from tests.support.solvitaire import solvitaire_deal

pytestmark = pytest.mark.asyncio(loop_scope="session")


@pytest_asyncio.fixture(scope="module", loop_scope="session")
async def browser():
    async with chromium() as launched:
        yield launched


@pytest.mark.long
async def test_a_lost_game_is_traced_and_resumed_on_a_phone(browser, server):
    async with new_page(browser, PHONE, base_url=server.url) as page:
        await page.goto(f"/solo/canfield?deal={SPOILT_DEAL}")
        await button(page, "Hint").click()
        await sees(page, "costs nothing")
        await expect(page.locator(".pointed")).to_have_attribute("data-pile", "s")
        await assert_covers_no_pile(page, ".coach")
        await page.keyboard.press("h")
        await sees(page, "1 move")
        await play_moves(page, SPOILING[1:])
        await expect(page.locator(".coach, .pointed")).to_have_count(0)

        await from_menu(page, "Can this still be won?")
        await sees(page, "The coach looked at the face-down cards.")
        await button(page, "Where did it go wrong?").click()
        await sees(page, "Move 5 lost the game: J♦ to a foundation.")
        await assert_covers_no_pile(page, ".coach")
        await assert_accessible(page)
        await button(page, "Resume from there").click()
        await sees(page, "4 moves")

        await from_menu(page, "Can this still be won?")
        await button(page, "Show me").click()
        await button(page, "Show me the win").click()
        await expect(page.get_by_text("4 moves", exact=False)).to_have_count(0)
        await button(page, "Stop").click()
        await expect(button(page, "Redo")).to_be_enabled()


@pytest.mark.long
async def test_a_shown_win_of_a_record_does_not_count(browser, server):
    record = json.dumps({"game": "canfield", "deck": EASY_DECK, "moves": EASY_WIN[:-3]})
    async with new_page(browser, DESKTOP, base_url=server.url) as page:
        await page.goto("/solo/canfield")
        await button(page, "Menu").click()
        file = {"name": "game.json", "mimeType": "application/json", "buffer": record.encode()}
        await page.get_by_label("Import a game").set_input_files(file)
        await sees(page, "60 moves")
        await page.keyboard.press("h")
        await sees(page, "Turn the stock.")
        await from_menu(page, "Show me the win")
        await sees(page, "This game does not count, since it came from a record.")


@pytest.mark.long
async def test_after_a_hopeless_deal_a_player_asks_for_winnable_ones(browser, server):
    async with new_page(browser, DESKTOP, base_url=server.url) as page:
        await page.goto(f"/solo/canfield?deal={BLOCKED_DEAL}")
        await play_moves(page, ["turn"] * 12)
        await button(page, "Where did it go wrong?").click()
        await sees(page, "this deal could never be won")
        await from_menu(page, "Settings")
        await page.get_by_label("Winnable deals only").select_option(label="Hard")
        await close_dialog(page)
        await button(page, "New deal").click()
        await sees(page, "Winnable, hard")


@pytest.mark.long
async def test_an_imported_solvitaire_deal_with_no_way_on_offers_the_review(browser, server):
    saved = solvitaire_deal(dealt("canfield", BLOCKED_DEAL))
    saved |= {"game": "canfield", "moves": ["turn"] * 12}
    async with new_page(browser, PHONE, base_url=server.url) as page:
        await page.goto("/solo/canfield")
        for content, shown in (
            (b"X\x07\0\0\0PySolFCq\0.", "This is not a record"),
            (b"\xff" * 200_000, "too large to be one game"),
            (json.dumps(saved).encode(), "12 moves"),
        ):
            await button(page, "Menu").click()
            file = {"name": "saved", "mimeType": "application/octet-stream", "buffer": content}
            await page.get_by_label("Import a game").set_input_files(file)
            await sees(page, shown)
        await button(page, "Hint").click()
        await sees(page, "The coach sees no way on.")
        await assert_covers_no_pile(page, ".coach")
        await page.locator(".coach").get_by_text("Where did it go wrong?").click()
        await sees(page, "this deal could never be won")


@pytest.mark.long
async def test_a_long_wait_for_a_hint_is_explained(browser, server):
    def lose_hints(page_end):
        server_end = page_end.connect_to_server()
        page_end.on_message(lambda data: b"\xa4hint" in data or server_end.send(data))

    async with new_page(browser, PHONE, base_url=server.url) as page:
        await page.route_web_socket("**/ws", lose_hints)
        await page.goto("/solo/canfield")
        await button(page, "Hint").click()
        await sees(page, "The first answer after an install can take half a minute.")
