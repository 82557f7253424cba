"""The screens, in a real browser and in the terminal."""

import asyncio

import pytest
from playwright.async_api import expect

from demon_client import Client
from demon_server.features.challenges import handlers
from demon_server.features.challenges.challenges import Challenges
from demon_server.store.interface import Unavailable
from tests.support.browser import DESKTOP, PHONE, chromium, new_page
from tests.support.challenges import end_round, score_today
from tests.support.pages import assert_accessible, button, link, panel, sees
from tests.support.racing import playing
from tests.support.terminal import terminal
from tests.support.waiting import eventually

pytestmark = [pytest.mark.long, pytest.mark.parametrize("site", ["embedded"], indirect=True)]


async def vote_to_end(page):
    await page.get_by_role("button", name="Stuck").click()
    await page.get_by_role("button", name="End the round").click()


async def test_the_daily_race_on_a_phone_and_on_a_clubs_page(site):
    bob = await site.person("bob")
    await bob.rename("<b>Bob</b> " + "W" * 19)
    club = await bob.start_club("Tuesdays")
    await score_today(site, "bob", 21)
    async with chromium() as browser, new_page(browser, PHONE, base_url=site.url) as page:
        await page.goto(f"/c/{club}")
        await sees(panel(page, "Daily race"), "<b>Bob</b>")
        await link(page, "Race now").click()
        await sees(page, "Your first attempt counts")
        await assert_accessible(page)
        await button(page, "Deal my cards").click()
        await page.wait_for_url("**/t/*")
        await page.goto("/")
        await link(page, "Daily race").click()
        await button(page, "Back to your race").click()
        await vote_to_end(page)
        await expect(panel(page, "The day’s board").get_by_role("listitem")).to_have_count(2)
        await assert_accessible(page)
        await link(page, "Whole board").click()
        await sees(page, "You scored −26 points, and rank 2 of 2.")
        await button(page, "Race for practice").click()
        await sees(page.locator(".caption"), "Practice")


async def test_a_challenge_goes_from_a_score_sheet_to_a_friend(site):
    async with (
        chromium() as browser,
        new_page(browser, DESKTOP, base_url=site.url, color_scheme="dark") as ann,
        new_page(browser, PHONE, base_url=site.url) as bob,
    ):
        await ann.goto("/race")
        await vote_to_end(ann)
        await ann.goto(await link(ann, "Challenge a friend").get_attribute("href"))
        await ann.get_by_label("Your name").fill("Ann")
        await button(ann, "Save").click()
        await expect(button(ann, "Save")).to_have_count(0)
        await sees(panel(ann, "Challenge a friend"), "This link works on this machine only.")
        await assert_accessible(ann)

        await bob.goto(await ann.get_by_label("The challenge’s link").input_value() + ".")
        await sees(bob, "Can you beat −26 points?")
        await button(bob, "Deal my cards").click()
        await vote_to_end(bob)
        await expect(panel(bob, "Side by side").get_by_text("−26")).to_have_count(2)
        await link(bob, "Race again").click()
        await sees(bob.locator(".caption"), "Practice")
        await ann.goto("/me")
        await sees(panel(ann, "Your challenges"), "of 2.")


async def test_two_tabs_share_one_attempt_and_an_outage_leaves_its_board_up(site, monkeypatch):
    failed = asyncio.Event()

    async def fail(*arguments):
        failed.set()
        raise Unavailable

    async with chromium() as browser, new_page(browser, PHONE, base_url=site.url) as first:
        await first.goto("/daily-race")
        await expect(button(first, "Deal my cards")).to_be_visible()
        second = await first.context.new_page()
        await second.goto("/daily-race")
        await button(first, "Deal my cards").dblclick()
        await first.wait_for_url("**/t/*")
        await second.locator(".challenge-hero button").click()
        await expect(second).to_have_url(first.url)
        await vote_to_end(second)
        rows = panel(second, "The day’s board").get_by_role("listitem")
        await expect(rows).to_have_count(1)

        monkeypatch.setattr(handlers, "read_board", fail)
        await second.get_by_label("Your name").fill("Ann")
        await button(second, "Save").click()
        await failed.wait()
        await asyncio.sleep(0.5)  # For the refusal to be drawn, if it is.
        assert await rows.count() == 1


async def test_a_learner_comes_back_to_the_challenge(site):
    bob = await site.person("bob")
    code = await bob.create(bots=1, start=True)
    await end_round(bob)
    async with chromium() as browser, new_page(browser, PHONE, base_url=site.url) as page:
        await page.goto(f"/challenge/{await bob.make_challenge(code, 1)}")
        await link(page, "Learn first").click()
        await page.locator(".message-page .primary").click()
        await page.wait_for_url("**/t/*")
        await link(page, "Skip").click()
        await sees(page, "Can you beat −26 points?")


async def test_practice_is_not_blamed_for_what_kept_the_attempt_off_the_board(site):
    async with chromium() as browser, new_page(browser, PHONE, base_url=site.url) as page:
        await page.goto("/daily-race")
        await expect(button(page, "Deal my cards")).to_be_visible()
        token = await page.evaluate("import('/net/token.js').then((module) => module.ownToken())")
        async with Client(site.url, token) as program:
            await program.race_challenge()
            await end_round(program)
        await page.reload()
        await sees(page, "A program played this race")
        await button(page, "Race for practice").click()
        await vote_to_end(page)
        await expect(panel(page, "The day’s board").get_by_role("listitem")).to_have_count(1)
        await expect(page.get_by_text("A program played this race")).to_have_count(0)


async def test_a_page_left_open_on_a_dead_link_uses_up_no_more_wrong_codes(site, monkeypatch):
    asked, read = [], Challenges.read

    async def noting(self, text):
        asked.append(text)
        return await read(self, text)

    monkeypatch.setattr(Challenges, "read", noting)
    async with chromium() as browser, new_page(browser, PHONE, base_url=site.url) as dead:
        await dead.clock.install()
        await dead.goto("/challenge/gone")
        await sees(dead, "There is no challenge with that link.")
        living = await dead.context.new_page()
        await living.goto("/daily-race")
        await expect(button(living, "Deal my cards")).to_be_visible()
        for refreshes in (2, 3):
            await dead.clock.fast_forward(15_000)
            await eventually(lambda refreshes=refreshes: asked.count("daily") >= refreshes)
        assert asked.count("gone") == 1


async def test_the_daily_race_in_the_terminal(site, tmp_path):
    await (await site.person("bob")).rename("[red]Bob")
    await score_today(site, "bob", 21)
    async with terminal(site.url, tmp_path / "terminal", "Ann") as screen:
        await screen.answer("Daily games", "d")
        await screen.answer("Daily race", "r")
        await screen.answer("Deal my cards", "r")
        await screen.shows("space Turn")
        await end_round(screen.app.client)
        await screen.answer("Press enter for the board", "enter")
        await screen.answer("You scored -26 points, and rank 2 of 2.")
        await screen.shows("[red]Bob")
        screen.press("escape")
        await screen.answer("n Race again", "n")
        await screen.until(lambda view: view["table"]["attempt"] == "practice")
        await playing(screen.app.client)
        await screen.at_table("p")
        await screen.shows("Paused")


async def test_the_terminal_opens_a_friends_challenge(site, tmp_path):
    bob = await site.person("bob")
    await bob.rename("[red]Bob")
    code = await bob.create(rules={"penalty": 1}, bots=1, start=True)
    await end_round(bob)
    challenge = await bob.make_challenge(code, 1)
    async with terminal(f"{site.url}/challenge/{challenge}", tmp_path, "Ann") as screen:
        await screen.shows("A challenge from [red]Bob")
        await screen.shows("House rules")
        await screen.answer("[red]Bob scored -13 points.", "r")
        await screen.until(lambda view: view["table"]["challenge"] == challenge)
