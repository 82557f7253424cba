"""A season of many evenings, on a phone."""

import re

import pytest
from playwright.async_api import expect

from demon_client import Client
from demon_protocol.clubs import JoinClub
from tests.support.browser import PHONE, new_page
from tests.support.pages import assert_accessible, assert_text_fits, button, panel
from tests.support.seasons import own_node, play_weeks

pytestmark = [pytest.mark.asyncio(loop_scope="session"), pytest.mark.long]


async def test_form_is_the_mean_of_three_evenings_and_earlier_ones_can_be_shown(browser, tmp_path):
    async with own_node(tmp_path) as (store, port):
        url = f"http://127.0.0.1:{port}"
        async with Client(url, name="Ada") as ada, Client(url, name="W" * 32) as rival:
            code = await ada.start_club("W" * 32)
            await rival.request(JoinClub(club=code))
            await play_weeks(store, code, 8)
            standings = (await ada.season(code))["standings"]
        (row,) = [row for row in standings if row["name"] == "Ada"]
        last_three = round(sum(average for _, average in row["form"][-3:]) / 3)

        async with new_page(browser, PHONE) as page:
            await page.goto(f"{url}/c/{code}/season")
            chart = panel(page, "Form").get_by_role("img")
            await expect(chart).to_have_accessible_name(
                re.compile(rf"Ada: (\d+, ){{7}}{last_three}\b")
            )
            await expect(chart.locator("circle")).to_have_count(16)
            await expect(page.locator(".evening")).to_have_count(6)
            await button(page, "Earlier evenings").tap()
            await expect(page.locator(".evening")).to_have_count(8)
            await assert_accessible(page)
            await assert_text_fits(page)
