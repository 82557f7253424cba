"""The review, its replay and the charts, in a real browser."""

import json
import re

import pytest
from playwright.async_api import expect

from demon_server.features.progress import handlers as progress
from demon_server.features.replays import handlers as replays
from demon_server.store.interface import Unavailable
from tests.support.browser import DESKTOP, PHONE, chromium, new_page
from tests.support.lapses import CODE, store_career, store_planted_round
from tests.support.matches import token_of
from tests.support.pages import assert_accessible, button, link, panel, sees

pytestmark = [pytest.mark.long, pytest.mark.parametrize("site", ["embedded"], indirect=True)]


async def test_from_a_review_to_its_moment_and_on_to_a_friend(site):
    await site.person("ann")
    await store_planted_round(site.store)
    async with (
        chromium() as browser,
        new_page(browser, PHONE, base_url=site.url, color_scheme="dark") as phone,
        new_page(browser, DESKTOP, base_url=site.url) as friend,
    ):
        token = json.dumps(token_of("ann"))
        await phone.add_init_script(f"localStorage.setItem('demon.token', {token})")
        await phone.goto(f"/review/{CODE.lower()}/1")
        await expect(panel(phone, "Where your time went")).to_contain_text("Thinking")
        await assert_accessible(phone)
        await link(phone, "A reserve card waited").first.click()
        await expect(panel(phone, "Review")).to_contain_text("could have gone up for")
        card = re.search(r"move=(\w\w)", phone.url)[1]
        await expect(phone.locator(".board .pointed")).to_have_attribute("data-card", card)
        await expect(phone.get_by_role("heading", level=1)).to_have_text("Replay of Nerts, round 1")
        await expect(phone.get_by_role("navigation").get_by_role("link")).to_have_count(4)
        await assert_accessible(phone)
        await button(phone, "Share").click()

        await friend.goto(await phone.get_by_label("This moment").input_value())
        await expect(friend.locator(".board .pointed")).to_have_attribute("data-card", card)
        await expect(link(friend, "Your review")).to_have_count(0)
        await friend.get_by_role("slider").press("End")
        await expect(friend.locator(".board .pointed")).to_have_count(0)
        await friend.goto(f"/review/{CODE}/1")
        await sees(friend, "you were not in that deal")


async def test_a_name_on_the_leaderboard_opens_its_charts(site):
    await site.person("ann")
    await store_career(site.store)
    async with chromium() as browser, new_page(browser, PHONE, base_url=site.url) as page:
        await page.goto("/progress")
        await sees(page, "your charts will start here")
        await page.goto("/leaderboard")
        await link(page, "Ann").click()
        await expect(page.get_by_role("img", name="oldest first")).to_have_count(5)
        await assert_accessible(page)


async def test_an_outage_is_not_taken_for_a_missing_review_replay_or_record(site, monkeypatch):
    await site.person("ann")
    await store_planted_round(site.store)
    await store_career(site.store)

    async def fail(*arguments):
        raise Unavailable

    async with chromium() as browser, new_page(browser, base_url=site.url) as page:
        await page.goto("/leaderboard")
        record = await link(page, "Ann").get_attribute("href")
        with monkeypatch.context() as outage:
            outage.setattr(replays, "read_replay", fail)
            outage.setattr(replays, "read_reviews", fail)
            outage.setattr(progress, "_read_progress", fail)
            for path in (record, f"/review/{CODE}/1", f"/replay/{CODE}/1"):
                await page.goto(path)
                await expect(button(page, "Try again")).to_be_visible()
                await expect(page.get_by_role("heading", level=1)).to_have_text("No cards here")
        await button(page, "Try again").click()
        await expect(page.get_by_role("slider")).to_be_visible()
