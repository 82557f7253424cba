"""The screens that look back on races, on a narrow phone, in the longest languages."""

import json

import pytest
from playwright.async_api import expect

from tests.support import fit
from tests.support.board_play import settled
from tests.support.browser import PHONE, chromium, new_page
from tests.support.lapses import CODE, store_career, store_planted_round
from tests.support.matches import count, result, token_of
from tests.support.reader import Reader

pytestmark = [pytest.mark.long, pytest.mark.parametrize("site", ["embedded"], indirect=True)]


@pytest.fixture(params=fit.LONG_LANGUAGES)
async def reader(request, site):
    ann = await site.person("ann")
    await ann.rename("W" * 32)
    options = {"base_url": site.url, "locale": request.param, "reduced_motion": "reduce"}
    async with chromium() as browser, new_page(browser, PHONE, **options) as page:
        await page.add_init_script(f"localStorage['demon.token'] = {json.dumps(token_of('ann'))}")
        yield Reader(page, request.param)


async def test_a_review_its_moments_and_the_same_cards_again(site, reader):
    page = reader.page
    await store_planted_round(site.store, level=2)
    await page.goto(f"/review/{CODE}/1")
    await reader.check("review-fair")
    moments = await page.locator(".moment").count()
    assert moments > 1
    await page.locator(".moment").first.click()
    heights = set()
    for place in range(1, moments + 1):
        await reader.check("review-place", place=place, count=moments)
        heights.add((await page.locator(".board").bounding_box())["height"])
        if place < moments:
            await reader.press("review-next")
    assert len(heights) == 1
    longest = reader.said("review-merge", card="10♥", column="4", seconds=12, until="ended")
    await page.locator(".moment-guide p:visible").evaluate("(p, to) => p.innerText = to", longest)
    await reader.check()

    await page.goto(f"/again/{CODE}/1")
    await settled(page)
    await reader.check("race-practice")
    await page.keyboard.press("v")
    await page.locator(".vote-choice").last.press("Enter")
    await reader.check("challenge-race-again")


# Portuguese has the longest dates.
@pytest.mark.parametrize("reader", [*fit.LONG_LANGUAGES, "pt"], indirect=True)
async def test_progress_past_matches_and_the_public_record(site, reader):
    page = reader.page
    await store_career(site.store)
    await count(site.store, result(ann=5, bob=5, cy=0, left="cy", rated=False, ended_early=True))
    await page.goto("/progress")
    await reader.check("progress-missed-hint")
    await page.goto("/leaderboard")
    await reader.check("ranking-your-rating")
    await page.locator(".row.own a").click()
    await reader.check("progress-rank")
    await page.goto("/me")
    await page.locator(".past-match summary").first.click()
    await reader.check("ranking-no-replays")
    await reader.press("ranking-get-code")
    await expect(page.locator(".transfer-code")).to_be_visible()
    await reader.check()
    await reader.press("common-close")
    await reader.check_dialog("ranking-erase-everything")
