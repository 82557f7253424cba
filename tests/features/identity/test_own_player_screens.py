"""Tabs and devices act on the player that they name, in a real browser."""

import re

import pytest
from playwright.async_api import expect

from demon_protocol import ranking as rq
from demon_protocol.refusal import Refusal
from tests.support.browser import PHONE, chromium, new_page
from tests.support.faults import failing
from tests.support.matches import count, result, token_of
from tests.support.pages import assert_accessible, button, dialog, panel, sees

pytestmark = pytest.mark.parametrize("site", ["embedded"], indirect=True)


@pytest.fixture
async def page(site):
    """It is Ann's."""
    await site.person("ann")
    async with chromium() as browser, new_page(browser, PHONE, base_url=site.url) as page:
        await page.goto("/games")
        await page.wait_for_function("() => localStorage['demon.token']")
        await page.evaluate("(token) => localStorage['demon.token'] = token", token_of("ann"))
        await page.goto("/me")
        await sees(page, "Playing as Ann")
        yield page


async def another_tab(page, path):
    tab = await page.context.new_page()
    await tab.goto(path)
    return tab


async def become(page, other):
    offer = await other.request(rq.OfferIdentity(token=other.token))
    await page.get_by_label("Code from another device").fill(offer["code"])
    await button(page, "Use").click()
    await sees(page, "This browser will stop being Ann.")
    await button(page, "Use the code").click()
    await sees(page, f"Playing as {other.name}")


@pytest.mark.long
async def test_every_tab_follows_a_code_and_no_question_outlives_its_player(site, page):
    quinn, bob = await site.person("quinn"), await site.person("bob")
    erasing = await another_tab(page, "/me")
    await button(erasing, "Erase everything…").click()
    await expect(dialog(erasing, "Erase everything?")).to_contain_text("erases the player Ann.")
    await assert_accessible(erasing)
    seated = await another_tab(page, f"/t/{await bob.create()}")
    await expect(button(seated, "Leave the table")).to_be_visible()

    await become(page, quinn)
    await sees(erasing, "Playing as Quinn")
    await expect(erasing.get_by_role("dialog")).to_have_count(0)
    await seated.wait_for_url(f"{site.url}/")
    await bob.games()
    assert [seat["name"] for seat in bob.view["seats"].values()] == ["Bob", "Ann"]
    await button(erasing, "Erase everything…").click()
    await expect(dialog(erasing, "Erase everything?")).to_contain_text("erases the player Quinn.")


@pytest.mark.long
async def test_a_tab_that_has_missed_the_change_erases_only_the_player_that_it_names(site, page):
    quinn = await site.person("quinn")
    # A tab is not told of its own writes to the storage.
    await page.evaluate("(token) => localStorage['demon.token'] = token", quinn.token)
    await button(page, "Erase everything…").click()
    await button(page, "Erase for good").click()
    await sees(page, "Playing as Quinn")
    assert (await quinn.profile())["name"] == "Quinn"
    assert not (await site.person("ann", named=False)).named


async def test_an_open_page_follows_a_rename_and_an_erasure_on_another_device(site, page):
    phone = await site.person("ann")
    await phone.rename("Annabel")
    await sees(page, "Playing as Annabel")
    await phone.request(rq.EraseIdentity(token=phone.token))
    await sees(page, "Everything is erased")
    await sees(page, "Playing as")
    await expect(page.get_by_text("Annabel")).to_have_count(0)


@pytest.mark.long
async def test_a_code_ignores_the_devices_date_and_ends_when_it_is_used(site, page):
    await button(page, "Get a code").click()
    shown = dialog(page, "Your code")
    code = await shown.get_by_text(re.compile(r"^\w{4}-")).inner_text()
    await page.evaluate("() => { const now = Date.now; Date.now = () => now() + 3600e3; }")
    await expect(shown.get_by_role("timer")).not_to_have_text(
        await shown.get_by_role("timer").inner_text()
    )
    await expect(shown.get_by_role("timer")).to_have_text(re.compile(r"^[34]:\d\d$"))
    await (await site.person("phone")).request(rq.ClaimIdentity(code=code))
    await sees(shown, "The code has been used")
    await expect(shown.get_by_role("timer")).to_have_count(0)


async def test_an_unrated_win_is_counted_and_namesakes_are_told_apart(site, page):
    await (await site.person("bob")).rename("Ann")
    await count(site.store, result(ann=100, bob=40, rated=False))
    await page.reload()
    await expect(page.locator(".tallies")).to_have_text(re.compile("Played1Won1Rated0"))
    await page.get_by_text("Won · Nerts").click()
    rows = panel(page, "History").get_by_role("listitem")
    await expect(rows).to_contain_text(["Ann (seat 1)", "Ann (seat 2)"])


@pytest.mark.long
@pytest.mark.parametrize(
    ("path", "request_type", "loaded"),
    [
        ("/leaderboard", rq.GetLeaderboard, "The quickest hands"),
        ("/me", rq.GetHistory, "Playing as Ann"),
        ("/quick", rq.QuickMatch, "no rival yet"),
    ],
)
async def test_a_screen_that_is_refused_offers_to_try_again(site, page, path, request_type, loaded):
    with failing(site.nodes[0], request_type, Refusal("too_fast", "Not just now.")):
        await page.goto(path)
        await sees(page, "Not just now.")
    await button(page, "Try again").click()
    await sees(page, loaded)
