"""The page's daily deal and past games, and its call to a player who is racing bots."""

import asyncio

import pytest
from playwright.async_api import expect

from demon_server.features.solo import daily
from tests.support.board_play import play_moves
from tests.support.browser import PHONE, chromium, new_page
from tests.support.matches import find_table
from tests.support.pages import assert_accessible, button, dialog, link, sees
from tests.support.solo_games import WINNING_DEAL, WINNING_MOVES

pytestmark = [pytest.mark.long, pytest.mark.parametrize("site", ["embedded"], indirect=True)]


@pytest.fixture
async def page(site):
    async with chromium() as browser, new_page(browser, PHONE, base_url=site.url) as opened:
        yield opened


async def test_winning_the_daily_deal_leaves_its_trace(page, monkeypatch):
    monkeypatch.setattr(daily, "daily_number", lambda game, day: WINNING_DEAL)
    await page.goto("/")
    await link(page, "Daily deal").click()
    await play_moves(page, WINNING_MOVES)
    await button(page, "Finish it").click()
    await sees(page, "You have won the daily deal")
    assert "unaided" in await page.get_by_label("Your result").input_value()
    await link(page, "Calendar").click()
    await expect(button(page, "Earlier month")).to_be_enabled()
    await expect(page.locator(".month .streak")).to_have_count(1)
    await assert_accessible(page)
    await page.goto("/")
    await sees(page, "Won today")
    await sees(page, "1 day in a row")
    await page.goto("/statistics")
    await sees(page, "Canfield: won")
    await assert_accessible(page)
    await button(page, "Reset solo statistics").click()
    await button(page, "Reset them").click()
    await expect(page.get_by_text("Canfield: won")).to_have_count(0)


async def test_a_player_who_races_bots_is_called_and_seated_once_they_answer(site, page):
    await page.goto("/quick")
    await page.get_by_label("Your name").fill("Ann")
    await button(page, "Find rivals").click()
    await button(page, "Race bots meanwhile").click()
    await sees(page, "In the queue")
    await play_moves(page, ["turn"])
    finding = asyncio.create_task(find_table(bob := await site.person("bob")))
    call = dialog(page, "A rival is here")
    await expect(call).to_be_visible()
    await page.keyboard.press("Escape")
    await expect(button(call, "Play them")).to_be_enabled()
    assert not finding.done()
    await button(call, "Play them").click()
    await page.wait_for_url(f"**/t/{await finding}")
    await bob.join(await finding)
    await bob.until(lambda view: "round" in view, timeout=10)
