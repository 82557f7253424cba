"""A club's pages that are opened while the store is down."""

import pytest
from playwright.async_api import expect

from demon_server.features.clubs.clubs import Clubs
from demon_server.store.interface import Unavailable
from tests.support.browser import chromium, new_page
from tests.support.pages import button, link, sees

pytestmark = [pytest.mark.long, pytest.mark.parametrize("site", ["embedded"], indirect=True)]


async def fail(*arguments):
    raise Unavailable


async def test_an_outage_is_not_taken_for_a_bad_link_and_a_big_screen_comes_back(site, monkeypatch):
    ann = await site.person("ann")
    code = await ann.start_club("Tuesdays")
    secret = (await ann.offer_place(code, 1))["secret"]

    async with chromium() as browser, new_page(browser, base_url=site.url) as page:
        heading = page.get_by_role("heading", level=1)
        with monkeypatch.context() as outage:
            outage.setattr(Clubs, "read", fail)
            for path in (f"/c/{code}", f"/place/{secret}"):
                await page.goto(path)
                await expect(button(page, "Try again")).to_be_visible()
                await expect(heading).to_have_text("No cards here")
            await page.goto(f"/c/{code}/tv")
            await expect(button(page, "Try again")).to_be_visible()
            await page.wait_for_timeout(500)  # It asks once more at once.
        await expect(heading).to_have_text("Tuesdays")


async def test_a_tab_that_is_opened_in_an_outage_fills_in_afterwards(site, monkeypatch):
    code = await (await site.person("ann")).start_club("Tuesdays")
    async with chromium() as browser, new_page(browser, base_url=site.url) as page:
        await page.goto(f"/c/{code}/members")
        await sees(page, "1 member")
        with monkeypatch.context() as outage:
            outage.setattr(Clubs, "read", fail)
            await link(page, "Season").click()
            await expect(page.locator("p[aria-busy=false]")).to_be_visible()
        await expect(page.locator(".no-matches")).to_be_visible()
