"""A solo page stays true when another tab changes the game, the balance or the player."""

import pytest
from playwright.async_api import expect

from tests.support.board_play import play_moves, settled
from tests.support.pages import button, dialog, from_menu, sees, set_hidden

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def another_tab(page, address):
    other = await page.context.new_page()
    await other.goto(address)
    return other


async def ask_then_replace(page, entry):
    """Opens a question about a standard game, which another tab replaces with a casino game."""
    await page.goto("/solo/canfield?deal=5")
    await play_moves(page, ["turn"])
    await from_menu(page, entry)
    await expect(page.locator("dialog[open] .primary")).to_be_visible()
    other = await another_tab(page, "/solo/canfield?deal=262&casino=52")
    await button(other, "Give it up").click()
    await sees(other, "Deal 262")
    await play_moves(other, ["turn", "turn"])
    return other


@pytest.mark.long
async def test_giving_up_ends_only_the_game_that_the_question_named(desktop):
    other = await ask_then_replace(desktop, "New deal")
    await button(desktop, "Give it up").click()
    await sees(desktop, "cost you $47. That game is deal 262, with 2 moves made.")
    await sees(other, "2 moves · Deal 262")
    await desktop.wait_for_timeout(600)  # Or the second answer would be a double tap.
    await button(desktop, "Give it up").click()
    await sees(other, "0 moves")


@pytest.mark.long
@pytest.mark.parametrize(
    ("entry", "yes"),
    [
        ("Restart this deal", "Restart"),
        ("Show me the win", "Show me the win"),
        ("Export this game", "Export it"),
    ],
)
async def test_a_question_about_a_replaced_game_is_put_anew(desktop, entry, yes):
    other = await ask_then_replace(desktop, entry)
    await button(desktop.get_by_role("dialog"), yes).click()
    await sees(desktop, "The game has changed since you asked.")
    await sees(other, "2 moves · Deal 262 · 1 house rule")


@pytest.mark.long
async def test_the_balance_follows_a_game_that_another_tab_gives_up(desktop):
    await desktop.goto("/solo/rainbow?casino=52")
    await sees(desktop, "Balance $0")
    other = await another_tab(desktop, "/solo/canfield?deal=262&casino=52")
    await play_moves(other, ["turn"])
    await from_menu(other, "New deal")
    await button(other, "Give it up").click()
    await sees(desktop, "Balance −$47")


@pytest.mark.long
async def test_a_hidden_tab_goes_to_the_first_page_when_the_player_changes(desktop, site):
    await desktop.goto("/solo/canfield")
    await settled(desktop)
    await set_hidden(desktop, True)
    other = await another_tab(desktop, "/me")
    await button(other, "Erase everything…").click()
    await button(dialog(other, "Erase everything?"), "Erase for good").click()
    await expect(desktop).to_have_url(f"{site}/")
