"""The first page, and the screens that need no table."""

import re

import pytest
from playwright.async_api import expect

from demon_protocol.languages.catalogue import catalogue
from tests.support.board_play import settled
from tests.support.browser import PHONE, new_page
from tests.support.fit import assert_nothing_cut_off
from tests.support.pages import assert_accessible, button, close_dialog, dialog, link, sees

pytestmark = pytest.mark.asyncio(loop_scope="session")

FIRST_LOAD_BYTES = 200_000
HEADLINE_CLEARS_THE_CARDS = """() => {
  const [headline, card] = ["h1", ".fan > *"].map((each) => document.querySelector(each));
  return headline.getBoundingClientRect().right < card.getBoundingClientRect().left;
}"""


async def bytes_fetched(requests):
    responses = {each.url: await each.response() for each in requests}
    assert {response.status for response in responses.values()} <= {200, 304}
    return sum(int(response.headers.get("content-length", 0)) for response in responses.values())


async def test_one_click_starts_a_race_from_a_small_load_off_one_host(phone, site):
    requests = []
    phone.on("request", lambda request: requests.append(request))
    await phone.goto("/")
    assert not await phone.evaluate("isSecureContext")
    for way in ("Race the bots", "Play with friends", "Play solo"):
        await expect(link(phone, way)).to_be_in_viewport(ratio=1)
    await assert_accessible(phone)

    await link(phone, "Race the bots").tap()
    await expect(phone.locator(".rival-panel")).to_have_count(3)
    await expect(phone).to_have_url(re.compile(r"/t/\w{6}$"))

    assert [each.url for each in requests if not each.url.startswith(f"{site}/")] == []
    assert FIRST_LOAD_BYTES / 4 < await bytes_fetched(requests) < FIRST_LOAD_BYTES


@pytest.mark.parametrize("language", catalogue().translations)
async def test_the_first_page_is_as_small_and_as_calm_in_every_language(browser, site, language):
    async with new_page(
        browser, PHONE, base_url=site, locale=language, reduced_motion="reduce"
    ) as page:
        requests = []
        page.on("request", lambda request: requests.append(request))
        await page.goto("/")
        ways = page.locator(".home-links").get_by_role("link")
        await expect(ways).to_have_count(3)
        for way in await ways.all():
            await expect(way).to_be_in_viewport(ratio=1)
        await assert_nothing_cut_off(page)
        assert await page.evaluate(HEADLINE_CLEARS_THE_CARDS)
        await ways.first.tap()
        await expect(page.locator(".rival-panel")).to_have_count(3)
        assert await bytes_fetched(requests) < FIRST_LOAD_BYTES


@pytest.mark.long
async def test_a_race_against_bots_is_set_up_once_and_remembered(desktop):
    await desktop.goto("/")
    await assert_accessible(desktop)
    await button(desktop, "Set up a race").click()
    await desktop.get_by_label("Game", exact=True).select_option(label="Colour Blitz")
    await desktop.get_by_label("Bots").select_option("1")
    await desktop.get_by_label("Their level").select_option(label="Demon")
    await assert_accessible(desktop)
    await button(desktop, "Race").click()
    await expect(desktop.get_by_role("heading", name="Colour Blitz")).to_be_visible()
    await expect(desktop.locator(".rival-panel")).to_have_count(1)

    await button(desktop, "Leave the table").click()
    await button(desktop, "Leave").click()
    await expect(link(desktop, "Race the bots")).to_contain_text("1 demon bot")


@pytest.mark.long
async def test_every_game_is_listed_and_its_rules_follow_its_options(phone):
    await phone.goto("/games")
    await expect(link(phone, "Rules of")).to_have_count(16)
    await assert_accessible(phone)
    await link(phone, "Rules of Storehouse").click()
    await button(phone, "Change rules").click()
    await phone.get_by_label("Base rank", exact=True).select_option("none")
    await expect(phone.get_by_role("alert")).to_contain_text("only sets of four can win")
    await expect(button(phone, "Show these rules")).to_be_disabled()
    await button(phone, "Standard rules").click()
    await phone.get_by_label("Passes through the stock").select_option("3")
    await button(phone, "Show these rules").click()
    await expect(phone.get_by_label("House rules")).to_have_text("Passes through the stock: 3")
    await assert_accessible(phone)
    await link(phone, "Play").click()
    await sees(phone, "Pass 1 of 3")


@pytest.mark.long
async def test_settings_take_effect_at_once_and_outlast_a_reload(desktop):
    await desktop.goto("/solo/canfield")
    await settled(desktop)
    stock = desktop.locator('[data-pile="s"]')
    assert (await stock.bounding_box())["x"] > 640

    await button(desktop, "Menu").click()
    await button(desktop, "Settings").click()
    await desktop.get_by_label("Your name").fill("Ada")
    await button(desktop, "Save name").click()
    await sees(dialog(desktop, "Settings"), "Your name is saved.")
    await desktop.get_by_label("Theme").select_option("dark")
    await desktop.get_by_label("Left-handed layout").check()
    await desktop.get_by_label("Sound").uncheck()
    await assert_accessible(desktop)
    await close_dialog(desktop)
    await settled(desktop)
    assert (await stock.bounding_box())["x"] < 640

    await desktop.goto("/")
    await expect(desktop.locator("html")).to_have_attribute("data-theme", "dark")
    await button(desktop, "Settings").click()
    await expect(desktop.get_by_label("Your name")).to_have_value("Ada")
    await expect(desktop.get_by_label("Sound")).not_to_be_checked()


@pytest.mark.long
async def test_a_wrong_address_says_what_is_wrong(desktop):
    for path, reason in {
        "/nowhere": "There is no page at this address.",
        "/t/BBBBBB": "There is no table with that code.",
        "/replay/BBBBBB/1": "That replay is no longer kept, or its round has not finished.",
        "/solo/canfield?draw=99": "The option draw takes",
    }.items():
        await desktop.goto(path)
        await sees(desktop, reason)
    await assert_accessible(desktop)


@pytest.mark.long
async def test_a_secure_page_can_be_installed_and_moves_nothing_when_asked_not_to(browser, server):
    async with new_page(browser, reduced_motion="reduce") as page:
        await page.goto(server.url)
        await expect(page.locator(".fan > *").first).to_have_css("animation-name", "none")
        tools = await page.context.new_cdp_session(page)
        manifest = await tools.send("Page.getAppManifest")
        assert (manifest["errors"], manifest["manifest"]["name"]) == ([], "Racing Demon")
        errors = (await tools.send("Page.getInstallabilityErrors"))["installabilityErrors"]
        assert {error["errorId"] for error in errors} <= {"in-incognito"}


@pytest.mark.long
async def test_the_last_solo_game_is_named_in_a_newly_chosen_language(desktop):
    await desktop.goto("/solo/rainbow")
    await settled(desktop)
    await button(desktop, "Home").click()
    await button(desktop, "Settings").click()
    await desktop.get_by_label("Language").select_option("de")
    await expect(desktop.locator('.home-links [href="/solo/rainbow"]')).to_contain_text(
        "Regenbogen"
    )


@pytest.mark.long
async def test_a_dialog_that_cannot_be_fetched_asks_for_a_reload_only_when_that_would_work(desktop):
    await desktop.goto("/")
    await desktop.wait_for_load_state("networkidle")
    await desktop.context.set_offline(True)
    await button(desktop, "Settings").click()
    await sees(desktop, "Your device is offline")
    await expect(desktop.get_by_role("dialog")).to_have_count(0)
    await desktop.route("**/settings-form.js", lambda route: route.abort(), times=1)
    await desktop.context.set_offline(False)
    await button(desktop, "Settings").click()
    await expect(dialog(desktop, "Reload the page?")).to_be_visible()
    await desktop.unroute("**/settings-form.js")
    async with desktop.expect_event("load"):
        await button(desktop, "Reload").click()
    await button(desktop, "Settings").click()
    await expect(desktop.get_by_label("Language")).to_be_visible()
