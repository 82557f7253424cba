"""Each game keeps its options until the player changes them."""

import pytest
from playwright.async_api import expect

from tests.support.board_play import settled
from tests.support.pages import button, from_menu, sees

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def keep_options_then_open(page, address):
    await page.goto("/solo/canfield?draw=1&casino=52")
    await sees(page, "2 house rules")
    await page.goto(address)
    await settled(page)
    await expect(page.locator(".progress")).not_to_contain_text("house rule")


@pytest.mark.long
@pytest.mark.parametrize("address", ["/solo/rainbow", "/daily"])
async def test_the_options_dialog_starts_from_the_chosen_games_own(desktop, address):
    await keep_options_then_open(desktop, address)
    await from_menu(desktop, "Game and options")
    await desktop.get_by_label("Game", exact=True).select_option(label="Canfield")
    await expect(desktop.locator(".changed")).to_have_count(2)
    await button(desktop, "Deal").click()
    await sees(desktop, "2 house rules")


async def test_a_link_to_the_standard_rules_is_for_one_deal(desktop):
    await keep_options_then_open(desktop, "/solo/canfield?standard")
    await button(desktop, "New deal").click()
    await sees(desktop, "2 house rules")


@pytest.mark.long
async def test_standard_rules_chosen_in_the_dialog_are_kept(desktop):
    await keep_options_then_open(desktop, "/daily")
    await from_menu(desktop, "Game and options")
    await expect(desktop.locator(".changed")).to_have_count(2)
    await button(desktop, "Standard rules").click()
    await button(desktop, "Deal").click()
    await expect(desktop.locator(".progress")).not_to_contain_text("Daily")
    await from_menu(desktop, "Game and options")
    await expect(desktop.get_by_label("Cards in a turn")).to_have_value("3")
