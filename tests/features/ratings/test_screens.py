"""The screens, in a real browser: a phone in the dark theme and a desktop in the light."""

import itertools
import re

import pytest
from playwright.async_api import expect

from demon_client import Client
from demon_server.features.matchmaking import handlers
from demon_server.features.ratings import careers
from demon_server.features.ratings import handlers as ratings
from demon_server.rules import scoring
from demon_server.store.interface import Unavailable
from demon_server.table import events as ev
from demon_server.table.race import rated
from tests.support.browser import DESKTOP, PHONE, chromium, new_page
from tests.support.matches import PATIENCE_S, count, find_table, result, start_match, token_of
from tests.support.pages import assert_accessible, button, close_dialog, dialog, link, panel, sees

pytestmark = pytest.mark.parametrize("site", ["embedded"], indirect=True)

HOSTILE_NAME = "<b>Bob</b> & " + "W" * 19


@pytest.fixture
async def browser():
    async with chromium() as launched:
        yield launched


@pytest.mark.long
async def test_from_the_first_page_to_the_leaderboard(site, browser, monkeypatch):
    monkeypatch.setattr(handlers, "OFFER_BOTS_MS", 0)
    bob = await site.person("bob")
    await bob.rename(HOSTILE_NAME)
    async with new_page(browser, PHONE, base_url=site.url, color_scheme="dark") as page:
        await page.goto("/")
        await link(page, "Quick match").click()
        await page.get_by_label("Your name").fill("Ann")
        await button(page, "Find rivals").click()
        await sees(page, "called when a rival comes")
        await assert_accessible(page)

        await start_match(bob)
        await page.wait_for_url("**/t/*")
        table = page.url
        await expect(page.locator(".board")).to_be_visible()
        await page.evaluate("history.back()")
        await sees(page, "leaving counts as a loss")
        await button(page, "Stay").click()
        assert page.url == table
        await bob.leave()
        await sees(page, "Everyone else left")
        await sees(page, re.compile(r"Rating \d+"))
        await assert_accessible(page)

        await page.goto("/leaderboard")
        await expect(page.get_by_role("listitem")).to_contain_text(["Ann", HOSTILE_NAME])
        await assert_accessible(page)
        await link(page, "Your matches").click()
        await page.get_by_text("Won · Nerts").click()
        await sees(page, HOSTILE_NAME)
        await assert_accessible(page)


@pytest.mark.long
async def test_the_sheet_says_why_a_match_with_a_script_cost_nothing(site, browser):
    sly = await site.person("sly")
    async with new_page(browser, PHONE, base_url=site.url) as page:
        await page.goto("/quick")
        await page.get_by_label("Your name").fill("Ann")
        await button(page, "Find rivals").click()
        code, seat = await start_match(sly), sly.view["you"]["seat"]
        await site.nodes[0].registry.table(code).perform(lambda table, now: [ev.Flagged(seat)])
        await sly.leave()
        await sees(page, "played faster than hands can")
        await assert_accessible(page)


@pytest.mark.long
async def test_a_rating_that_an_outage_kept_off_the_sheet_comes_afterwards(
    site, browser, monkeypatch
):
    read_history = ratings.read_history

    async def fail_once(*arguments):
        monkeypatch.setattr(ratings, "read_history", read_history)
        raise Unavailable

    bob = await site.person("bob")
    async with new_page(browser, PHONE, base_url=site.url) as page:
        await page.goto("/quick")
        await page.get_by_role("button", name="Play as").click()
        await start_match(bob)
        monkeypatch.setattr(ratings, "read_history", fail_once)
        await bob.leave()
        await sees(page, re.compile(r"Rating \d+"))
        assert ratings.read_history is read_history


@pytest.mark.long
async def test_a_program_is_labelled_in_the_lobby_and_on_the_board(site, browser):
    async with (
        Client(site.url, name="Tortoise") as program,
        new_page(browser, PHONE, base_url=site.url) as page,
    ):
        code = await program.create("nerts")
        await page.goto(f"/t/{code}")
        await page.get_by_label("Your name").fill("Ann")
        await page.get_by_label("Your name").press("Enter")
        await expect(panel(page, "Players")).to_contain_text("Program")
        await program.start()
        await sees(page, "Tortoise (program)")


@pytest.mark.long
async def test_an_identity_moves_to_another_device_and_is_erased(site, browser, monkeypatch):
    monkeypatch.setattr(careers, "PAGE_SIZE", 1)
    await site.person("ann")
    await count(site.store, result(ann=100, bob=0), result(ann=0, bob=100))
    async with (
        new_page(browser, DESKTOP, base_url=site.url) as desktop,
        new_page(browser, PHONE, base_url=site.url) as phone,
    ):
        await desktop.add_init_script(f"localStorage['demon.token'] = `{token_of('ann')}`")
        await desktop.goto("/me")
        await button(desktop, "Get a code").click()
        code = await dialog(desktop, "Your code").get_by_text(re.compile(r"^\w{4}-")).inner_text()
        await assert_accessible(desktop)
        await close_dialog(desktop)

        await phone.goto("/me")
        await phone.get_by_label("Code from another device").fill(code)
        await button(phone, "Use").click()
        await button(phone, "Use the code").click()
        await sees(phone, "Playing as Ann")
        await button(phone, "Earlier matches").click()
        await expect(panel(phone, "History").get_by_role("group")).to_have_count(2)

        await button(phone, "Erase everything…").click()
        await button(phone, "Erase for good").click()
        await sees(phone, "Each race that you finish")
        await expect(phone.get_by_text("Playing as Ann")).to_have_count(0)


@pytest.mark.long
async def test_a_rival_never_comes_and_the_next_match_is_played_out(site, browser, monkeypatch):
    bob, cy = await site.person("bob"), await site.person("cy")
    async with new_page(browser, DESKTOP, base_url=site.url) as page:
        await page.goto("/leaderboard")
        await link(page, "Quick match").click()
        await page.get_by_role("button", name="Play as").click()
        await find_table(bob)
        await sees(page, "Rivals found")
        await assert_accessible(page)
        await page.wait_for_url("**/quick", timeout=10 * rated.ARRIVAL_MS)
        await page.go_back()
        await sees(page, "The quickest hands")
        await link(page, "Quick match").click()

        await start_match(cy)
        await cy.until(lambda view: view["table"]["phase"] == "playing", PATIENCE_S)
        await cy.vote("end")
        await cy.until(lambda view: view["table"]["phase"] == "scored", PATIENCE_S)
        await sees(page, "Next round in")
        await assert_accessible(page)

        points = itertools.count(200)
        monkeypatch.setattr(scoring, "points", lambda *game, **cards: next(points))
        await cy.until(lambda view: view["table"]["phase"] == "playing", PATIENCE_S)
        await cy.vote("end")
        await sees(page, "after 2 rounds")
        await sees(page, re.compile(r"Rating \d+"))
        await assert_accessible(page)
        await cy.ready()
        await button(page, "Unrated rematch").click()
        await cy.until(lambda view: "rated" not in view["table"], PATIENCE_S)


@pytest.mark.long
async def test_a_past_match_is_placed_among_teams_and_a_tie_is_no_plain_win(site, browser):
    await site.person("ann")
    pairs = result(bob=9, cy=9, ann=0, dee=0, rated=False)
    partners = (
        each._replace(team=team) for each, team in zip(pairs.finishers, "1122", strict=True)
    )
    tie = result(bob=5, ann=5, cy=0, rated=False)
    await count(site.store, pairs._replace(finishers=tuple(partners)), tie)
    async with new_page(browser, PHONE, base_url=site.url) as page:
        await page.add_init_script(f"localStorage['demon.token'] = `{token_of('ann')}`")
        await page.goto("/me")
        await expect(page.locator(".past-match strong")).to_have_text(
            ["Joint 1st of 3 · Nerts", "2nd of 2 · Nerts"]
        )
        # These matches ended in 1970.
        await page.locator(".past-match summary").first.click()
        await expect(page.get_by_text("no longer kept").first).to_be_visible()
