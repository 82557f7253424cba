"""The screens of challenges, clubs and tournaments fit a phone in the longest languages."""

from contextlib import asynccontextmanager

import pytest

from tests.support.browser import PHONE, chromium, new_page
from tests.support.challenges import end_round, score_today
from tests.support.fit import LONG_LANGUAGES
from tests.support.pages import close_dialog, link
from tests.support.racing import PATIENCE_S, playing
from tests.support.reader import Reader
from tests.support.seasons import play_weeks

pytestmark = [
    pytest.mark.long,
    pytest.mark.parametrize("site", ["embedded"], indirect=True),
    pytest.mark.parametrize("language", LONG_LANGUAGES),
]

LONGEST_NAME = "W" * 32
PLAN = {"party-plan-rounds": "1", "party-plan-finals": "1", "party-plan-break": "300"}
TELEVISION = {"width": 1280, "height": 720}


class ClubReader(Reader):
    async def follow(self, id):
        await link(self.page, self.said(id)).first.click()

    async def look(self, *selectors):
        for selector in selectors:
            await self.page.wait_for_selector(selector)
        await self.check()

    async def look_at_dialog(self, id, **arguments):
        await self.press(id, **arguments)
        await self.look("dialog:modal")
        await close_dialog(self.page)

    async def end_round(self):
        await self.page.get_by_role("button", name=self.said("race-stuck")).click()
        await self.page.get_by_role("button", name=self.said("race-vote-end")).click()


@asynccontextmanager
async def reader_of(site, language):
    options = {"base_url": site.url, "locale": language, "reduced_motion": "reduce"}
    async with chromium() as browser, new_page(browser, PHONE, **options) as page:
        yield ClubReader(page, language)


async def test_a_challenge_and_the_daily_race(site, language):
    bob = await site.person("bob")
    await bob.rename(LONGEST_NAME)
    await score_today(site, "bob", 21)
    code = await bob.create(rules={"penalty": 1}, bots=1, start=True)
    async with reader_of(site, language) as reader:
        page = reader.page
        await page.goto("/daily-race")
        await reader.look(".challenge-rows")
        await end_round(bob)
        await page.goto(f"/challenge/{await bob.make_challenge(code, 1)}")
        await reader.look(".side-by-side")
        await reader.press("challenge-deal")
        await reader.end_round()
        await reader.look(".results .side-by-side .won")
        await reader.follow("challenge-open")
        await reader.look(".challenge-hero", ".challenge-rows")
        await page.goto("/daily-race")
        await reader.look(".challenge-list")


async def test_a_club_and_its_tournament(site, language):
    async with reader_of(site, language) as reader:
        page = reader.page
        await page.goto("/club")
        await page.locator("[name=club]").fill(LONGEST_NAME)
        await page.locator("[name=player]").fill("Ada")
        await reader.look()
        await reader.press("club-start")
        await reader.look(".no-matches")
        code = page.url.rsplit("/", 1)[1]
        guests = [await site.person(name) for name in ("bob", "cy", "di", "ed")]
        await guests[0].rename(LONGEST_NAME)
        for guest in guests:
            await guest.join(code)
        await play_weeks(site.store, code, 3)
        await page.reload()
        await reader.look(".club-rows .first")
        await reader.look_at_dialog("club-replace-link")
        await reader.look_at_dialog("club-leave")

        await reader.follow("club-tab-season")
        await page.locator(".evening summary").first.click()
        await reader.look(".club-match")
        await page.locator(".club-rows button").first.click()
        await reader.look("dialog li")
        await close_dialog(page)
        await reader.press("season-close")
        await reader.look("dialog:modal")
        await reader.press("season-close-yes")
        await reader.look(".champion")

        await reader.follow("club-tab-members")
        await reader.look(".member-grid")
        await page.locator(".member-grid button").last.click()
        await reader.press("club-make-link")
        await reader.look("dialog .invite")
        await close_dialog(page)

        await reader.follow("club-tab-club")
        await reader.press("party-start-tournament")
        for choice, value in PLAN.items():
            await page.get_by_label(reader.said(choice)).select_option(value)
        await reader.look("dialog select")
        await reader.press("party-plan-start")
        await reader.look(".tournament-break")
        await reader.look_at_dialog("party-guests")
        await reader.look_at_dialog("party-leave", party=False)
        television = ClubReader(await page.context.new_page(), language)
        await television.page.set_viewport_size(TELEVISION)
        await television.page.goto(f"/c/{code}/tv")
        for column in ("points", "final"):
            last = guests[0].view["table"]["code"]
            await reader.press("party-deal-now")
            await guests[0].until(lambda view, last=last: view["table"]["code"] != last, PATIENCE_S)
            await playing(guests[0])
            await guests[0].turn()
            await reader.look(".table-screen .pile")
            await television.look(".at-cards .guest-list .reserve b")
            await television.press("party-end-round")
            await television.press("party-end-round-yes")
            await television.look(f".stage .guest-list .{column}")
            await reader.look(f".tournament-break .{column}")
        await television.page.set_viewport_size(PHONE["viewport"])
        await television.look(".victory")


async def test_a_strangers_ways_in(site, language):
    bob = await site.person("bob")
    await bob.rename(LONGEST_NAME)
    old = await bob.start_club(LONGEST_NAME)
    code = await bob.replace_link(old)
    await (await site.person("cy")).join_club(code)
    secret = (await bob.offer_place(code, 2))["secret"]
    table = await bob.create()
    await site.nodes[0].clubs.open_party(LONGEST_NAME)
    async with reader_of(site, language) as reader:
        for path, selector in {
            f"/c/{old}": ".message-page h1",
            f"/c/{code}": ".club-notice input",
            f"/place/{secret}": ".message-page strong",
            f"/t/{table}": ".message-page input",
            "/tv": ".empty-room",
            "/party": ".message-page input",
        }.items():
            await reader.page.goto(path)
            await reader.look(selector)
