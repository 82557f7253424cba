"""The solo page deals the rules that it shows, and says what a choice costs before and after."""

import pytest
from playwright.async_api import expect

from tests.support.board_play import play_moves
from tests.support.pages import button, close_dialog, dialog, from_menu, link, sees
from tests.support.solo_games import WINNING_MOVES

pytestmark = pytest.mark.asyncio(loop_scope="session")


def caption(page):
    return page.locator(".progress")


@pytest.mark.long
async def test_play_on_a_rules_page_deals_that_pages_rules(desktop):
    await desktop.goto("/rules/canfield?casino=52&draw=1")
    await link(desktop, "Play").click()
    await sees(desktop, "2 house rules")
    await desktop.goto("/rules/canfield")
    await link(desktop, "Play").click()
    await sees(desktop, "0 moves")
    await expect(caption(desktop)).not_to_contain_text("house rule")
    await expect(caption(desktop)).not_to_contain_text("$")


@pytest.mark.long
async def test_the_deal_after_the_daily_one_has_the_players_options(desktop):
    await desktop.goto("/solo/canfield?draw=1")
    await sees(desktop, "1 house rule")
    await desktop.goto("/daily")
    await sees(desktop, "Daily deal")
    await expect(caption(desktop)).not_to_contain_text("house rule")
    await button(desktop, "New deal").click()
    await sees(desktop, "1 house rule")


@pytest.mark.long
async def test_switching_game_names_the_one_it_would_end_and_leads_back_to_it(desktop):
    await desktop.goto("/solo/canfield?deal=262&casino=52")
    await play_moves(desktop, ["turn"])
    await desktop.goto("/solo/rainbow")

    async def switch():
        await from_menu(desktop, "Game and options")
        await desktop.get_by_label("Game", exact=True).select_option(label="Canfield")
        await button(desktop, "Deal").click()
        await sees(desktop, "your game of Canfield, which would count as lost and cost you $47.")

    await switch()
    await close_dialog(desktop)
    await play_moves(desktop, ["turn"])
    await expect(desktop.get_by_role("heading", level=1)).to_have_text("Rainbow")
    await switch()
    await button(desktop, "Go back to that game").click()
    await sees(desktop, "1 move · Deal 262 · 1 house rule · Balance $0")


@pytest.mark.long
async def test_show_me_the_win_says_its_cost_first_and_then_charges_it(desktop):
    await desktop.goto("/solo/canfield?deal=262&casino=52")
    await play_moves(desktop, ["turn"])
    await from_menu(desktop, "Show me the win")
    await sees(desktop, "it counts as lost here, at −$47, which ends any streak")
    await button(desktop, "Keep trying").click()
    await desktop.reload()
    await sees(desktop, "−$47 · 1 move · Deal 262 · 1 house rule · Balance $0")
    await from_menu(desktop, "Show me the win")
    await button(dialog(desktop, "Give up and see the win?"), "Show me the win").click()
    await sees(desktop, "Does not count · 1 house rule · Balance −$47")


@pytest.mark.long
async def test_a_win_under_house_rules_is_counted_apart_and_its_deal_only_once(desktop):
    async def win():
        await desktop.goto("/solo/canfield?deal=262&passes=99")
        await play_moves(desktop, WINNING_MOVES)
        await button(desktop, "Finish it").click()

    await win()
    await sees(dialog(desktop, "You won!"), "1 of 1 game of Canfield under house rules.")
    await win()
    await sees(dialog(desktop, "Played out"), "you had seen its cards before")
    await link(dialog(desktop, "Played out"), "Statistics").click()
    await expect(desktop.get_by_role("rowheader")).to_have_text(["Canfield, house rules"])
    await sees(desktop, "1 (100%)")


@pytest.mark.long
async def test_restart_asks_first_and_one_redo_reverses_it(desktop):
    await desktop.goto("/solo/canfield?deal=262")
    await play_moves(desktop, WINNING_MOVES[:6])
    clock = desktop.get_by_role("button", name="Pause at")
    await expect(clock).not_to_contain_text("0:00")
    await desktop.keyboard.press("Backspace")
    await button(desktop, "Keep playing").click()
    await play_moves(desktop, ["turn"])
    await sees(desktop, "7 moves")
    await desktop.keyboard.press("Backspace")
    await button(dialog(desktop, "Restart this deal?"), "Restart").click()
    await sees(desktop, "0 moves")
    await desktop.wait_for_timeout(1500)
    assert "0:00" in await clock.inner_text()
    await button(desktop, "Redo").click()
    await sees(desktop, "7 moves")
    assert "0:00" not in await clock.inner_text()
