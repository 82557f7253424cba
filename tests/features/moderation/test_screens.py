"""Players' and hosts' actions, in a browser and in the terminal."""

import pytest
from playwright.async_api import expect

from demon_client import Refusal
from demon_server.features.moderation import handlers
from demon_server.store.interface import Unavailable
from tests.support.browser import PHONE, chromium, new_page
from tests.support.fit import LONG_LANGUAGES
from tests.support.pages import (
    assert_accessible,
    button,
    close_dialog,
    dialog,
    open_table,
    sees,
    sit_down,
)
from tests.support.people import MARKUP, operate
from tests.support.reader import Reader
from tests.support.terminal import terminal
from tests.support.waiting import eventually

pytestmark = [pytest.mark.long, pytest.mark.parametrize("site", ["embedded"], indirect=True)]


async def rude_spectator(site, code):
    rude = await site.person("rude")
    await rude.rename(MARKUP)
    await rude.join(code, watch=True)
    await rude.chat("[b]boo")
    return rude


async def test_a_host_deals_with_a_spectator_in_the_page(site):
    async with chromium() as browser, new_page(browser, PHONE, base_url=site.url) as page:
        rude = await rude_spectator(site, (await open_table(page))[3:])
        await button(page, f"{MARKUP} (watching)").click()
        about = dialog(page, MARKUP)
        await about.get_by_role("switch", name="Block").click()
        await expect(about.get_by_role("switch", name="Mute")).to_be_checked()
        await expect(page.get_by_text("[b]boo")).to_have_count(0)
        await about.get_by_role("switch", name="Silence").click()
        await eventually(
            lambda: site.nodes[0].registry.tables[rude.view["table"]["code"]].table.silenced
        )
        with pytest.raises(Refusal, match="silenced"):
            await rude.chat("boo")
        await assert_accessible(page)

        await button(about, "Report").click()
        await page.get_by_label("Anything to add?").fill("All evening")
        await assert_accessible(page)
        await button(page, "Send the report").click()
        await sees(page, "with 1 line of chat")
        (report,) = (await operate(site, "reports"))["reports"]
        assert (report["note"], report["chat"][0]["text"]) == ("All evening", "[b]boo")
        await button(about, "Done").click()

        await button(page, "See who is watching").click()
        await sees(page, "Watching · Silenced · Blocked")
        await button(page, f"Options: {MARKUP}").click()
        await button(about, "Remove").click()
        await button(dialog(page, "Remove this person?"), "Remove").click()
        await sees(about, "Removed")
        await eventually(lambda: not rude.at_table)
        await button(about, "Done").click()
        await sees(dialog(page, "People"), "Removed")
        await close_dialog(page)

        message = page.get_by_label("Message", exact=True)
        await message.fill("Sorry about that")
        await operate(site, "switch-off", "chat")
        await sees(page, "switched off chat")
        await expect(message).to_have_count(0)
        await operate(site, "switch-on", "chat")
        await expect(message).to_have_value("Sorry about that")
        for switch in ("chat", "public-tables"):
            await operate(site, "switch-off", switch)
        await page.reload()
        await sees(page, "switched off chat")

        await page.goto("/")
        await sees(page, "switched off public tables")
        await button(page, "Settings").click()
        await button(page, "Muted and blocked people").click()
        await button(page, f"Unblock: {MARKUP}").click()
        await sees(page, "There is nobody.")


async def test_a_host_deals_with_a_spectator_in_the_terminal(site, tmp_path):
    async with terminal(site.url, tmp_path / "terminal", "Ann") as screen:
        rude = await rude_spectator(site, await screen.app.client.create())
        await screen.shows(f"{MARKUP}: [b]boo")

        async def choose(key):
            await screen.answer("/ Chat", "q")
            await screen.answer("silence or remove", "p")
            await screen.answer("Who?", "enter")
            await screen.answer("to the operator", key)

        await choose("r")
        await screen.answer("What is wrong?", "c")
        await screen.answer("Add a note", "a")
        await screen.type("Your note", "All evening")
        await screen.shows("with 1 line of chat")
        assert (await operate(site, "reports"))["reports"][0]["note"] == "All evening"
        await choose("b")
        await screen.shows(f"{MARKUP} is", "blocked.")
        assert screen.app.chat == []
        screen.app.clear_notifications()
        await choose("s")
        await screen.shows("silenced.")
        await choose("x")
        await screen.answer("cannot come back", "y")
        await eventually(lambda: not rude.at_table)

        screen.app.clear_notifications()
        await operate(site, "switch-off", "chat")
        await eventually(lambda: screen.app.client.switched_off)
        await screen.answer("/ Chat", "slash")
        await screen.shows("operator has switched")

        screen.app.clear_notifications()
        await screen.app.leave()
        await screen.answer("Muted and blocked", "u")
        await screen.answer("let back", "enter")
        await screen.shows("longer blocked.")
        assert await screen.app.client.ignored() == []


async def test_a_deal_loses_neither_a_report_nor_a_line_that_is_being_written(site):
    ann = await site.person("ann")
    code = await ann.create()
    async with chromium() as browser, new_page(browser, PHONE, base_url=site.url) as page:
        await sit_down(page, f"/t/{code}", "Bob")
        await page.get_by_label("Message", exact=True).fill("Half a")
        await ann.chat("boo")
        await button(page.get_by_role("log"), "Ann").click()
        await button(page, "Report").click()
        await page.get_by_label("Anything to add?").fill("All evening")
        await ann.start()
        await expect(page.locator(".table-screen")).to_be_attached()
        await button(page, "Send the report").click()
        await sees(page, "with 1 line of chat")
        assert (await operate(site, "reports"))["reports"][0]["note"] == "All evening"
        await expect(page.get_by_role("dialog")).to_have_count(0)
        await button(page, "Chat").click()
        await expect(page.get_by_label("Message", exact=True)).to_have_value("Half a")


async def test_an_outage_does_not_say_that_a_person_has_left(site, monkeypatch):
    failures = []

    async def fail(*arguments):
        failures.append(arguments)
        raise Unavailable

    async with chromium() as browser, new_page(browser, PHONE, base_url=site.url) as page:
        await rude_spectator(site, (await open_table(page))[3:])
        await button(page, f"{MARKUP} (watching)").click()
        await sees(dialog(page, MARKUP), "Watching")
        monkeypatch.setattr(handlers, "read_profiles", fail)
        await eventually(lambda: len(failures) > 1)
        assert await dialog(page, MARKUP).locator(".eyebrow").text_content() == "Watching"


@pytest.mark.parametrize("language", LONG_LANGUAGES)
async def test_the_dialogs_about_people_fit_a_phone(site, language):
    name, options = "W" * 32, {"base_url": site.url, "locale": language, "reduced_motion": "reduce"}
    async with chromium() as browser, new_page(browser, PHONE, **options) as page:
        reader, rude = Reader(page, language), await site.person("rude")
        await rude.rename(name)
        await rude.join((await open_table(page))[3:])
        await reader.press("race-chat-people")
        await reader.check("people-options")
        await reader.press("people-action", action=reader.said("people-options"), name=name)
        for switch in (1, 2):
            await page.get_by_role("dialog").get_by_role("switch").nth(switch).click()
        await reader.check("people-block-hint")
        await reader.press("people-report")
        await reader.check("people-report-explained")
        await reader.press("people-report-send")
        await reader.check("people-report-sent", lines=0)
        await reader.press("lobby-remove")
        await reader.check("people-remove-question")
        await reader.press("lobby-remove")
        await reader.press("common-done")
        await reader.check("people-removed")
        await page.goto("/about")
        await reader.check("site-erasing-backups")
