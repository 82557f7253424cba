"""The operator's page, in a real browser: a phone in the dark theme and a desktop in the light."""

import time

import pytest
from playwright.async_api import expect

from demon_client import Refusal
from demon_server.features.admin.handlers import Admin
from demon_server.live.packing import rounds_log
from demon_server.store import droppable
from demon_server.store.interface import START, Unavailable
from tests.support.browser import DESKTOP, LAN_HOST, PHONE, chromium, new_page
from tests.support.matches import id_of
from tests.support.pages import (
    assert_accessible,
    assert_text_fits,
    button,
    dialog,
    link,
    panel,
    sees,
)
from tests.support.people import MARKUP, gather, heard, operate, who
from tests.support.waiting import eventually

pytestmark = [pytest.mark.long, pytest.mark.parametrize("site", ["embedded"], indirect=True)]

LINE = "<script>alert(1)</script>" + "W" * 200
REPLAY = rounds_log("AAAAAA", 1)


async def sign_in(page, code):
    await page.get_by_label("Code").fill(code)
    await button(page, "Sign in").click()


@pytest.mark.parametrize("device", [PHONE | {"color_scheme": "dark"}, DESKTOP], ids=["phone", "pc"])
async def test_an_operator_signs_in_and_follows_up_a_report(site, device):
    ann, _, rude = await gather(site, "ann bob", "rude")
    await ann.start()
    await rude.rename(MARKUP)
    await rude.chat(LINE)
    await heard(ann, LINE)
    await ann.report(await who(ann, MARKUP), "chat", "<h1>Help</h1>")
    await site.nodes[0].reports.file("scripted", id_of("bob"), "cheating")
    address = site.url.replace("127.0.0.1", LAN_HOST)
    async with chromium() as browser, new_page(browser, device, base_url=address) as page:
        fetched = []
        page.on("request", lambda request: fetched.append(request.url))
        await page.goto("/")
        await sees(page, "Race the bots")
        assert not [url for url in fetched if "/admin/" in url or "/people/" in url]

        await page.goto("/admin")
        await sign_in(page, "a guess")
        await sees(page, "wrong, used or out of date")
        await assert_accessible(page)
        await sign_in(page, code := await operate(site, "sign-in"))
        tallies = page.locator(".tallies dd")
        await expect(tallies).to_contain_text(["4", "1", "2", "%"])
        await page.reload()
        report = page.get_by_role("article", name=f"Report about {MARKUP}")
        await expect(report.locator("mark")).to_have_text(f"{MARKUP} {LINE}")
        await sees(report, "<h1>Help</h1>")
        await sees(page, "Filed by the server")
        replay = f"/replay/{ann.view['table']['code']}/1?operator=1"
        await expect(link(report, "Replay the round")).to_have_attribute("href", replay)
        await assert_accessible(page)
        await assert_text_fits(page)

        await button(report, f"Options: {MARKUP}").click()
        await page.get_by_label("Mute for").select_option(label="1 week")
        await assert_accessible(page)
        await button(page, "Mute").click()
        await sees(panel(page, "Banned and muted"), "Muted until")
        with pytest.raises(Refusal, match="7 more days"):
            await rude.chat("boo")
        await button(report, "Close report").click()
        await expect(report).to_have_count(0)
        await button(page, "Show closed").click()
        await expect(report).to_be_visible()

        await rude.close()
        await page.get_by_label("Part of a name").fill("rude")
        await button(page, "Find").click()
        await button(panel(page, "Find a player"), f"Options: {MARKUP}").click()
        await button(page, "Ban").click()
        await button(dialog(page, "Ban this player?"), "Ban").click()
        await sees(panel(page, "Banned and muted"), "Banned · Muted")
        await button(panel(page, "Banned and muted"), f"Options: {MARKUP}").click()
        await button(page, "Lift the ban").click()
        await sees(page, "may play again")
        assert "banned" not in (await operate(site, "bans"))[0]

        await page.get_by_role("switch", name="Chat").click()
        await eventually(lambda: site.nodes[0].switches.off == ["chat"])
        await button(page, "List them").click()
        await panel(page, "Tables").get_by_text("2 people").click()
        await button(page, "Close the table").click()
        await button(page, "Close it").click()
        await eventually(lambda: not ann.at_table)

        key = await page.evaluate("localStorage['operator-key']")
        assert not [url for url in [*fetched, page.url] if key in url or code in url]
        assert await page.context.cookies() == []
        await (button(page, "Sign out").click() if device is DESKTOP else operate(site, "sign-out"))
        await expect(button(page, "Sign in")).to_be_visible()
        await expect(page.get_by_role("article")).to_have_count(0)


async def test_an_operator_sees_what_takes_the_space_and_drops_replays(site):
    await store_rounds(site.store)
    async with chromium() as browser, new_page(browser, PHONE, base_url=site.url) as page:
        await page.goto("/admin")
        await sign_in(page, await operate(site, "sign-in"))
        await button(page, "See what takes it").click()
        await sees(panel(page, "Space"), "replays")
        await assert_accessible(page)
        await assert_text_fits(page)
        await page.get_by_label("Replays to drop").select_option(label="All of them")
        await button(page, "Drop them…").click()
        await button(dialog(page, "Drop these replays?"), "Drop").click()
        await sees(page, "Dropped 6 kB")
        assert await site.store.read(REPLAY, START) == []


async def test_an_outage_is_shown_and_closes_no_dialog(site, monkeypatch):
    failed = set()

    async def fail(self, request):
        failed.add(request.action)
        raise Unavailable

    await site.person("bob")
    await site.nodes[0].reports.file("scripted", id_of("bob"), "cheating")
    async with chromium() as browser, new_page(browser, base_url=site.url, locale="de") as page:
        await page.goto("/admin")
        await sign_in(page, await operate(site, "sign-in"))
        await sees(page, "Cheating")  # The page is English in any browser.
        await button(page, "Options: Bob").click()
        with monkeypatch.context() as outage:
            outage.setattr(Admin, "operate", fail)
            await eventually(lambda: "reports" in failed)
            await expect(page.locator(".callout.fault")).to_be_visible()
        await expect(page.locator(".tallies")).to_be_visible()
        await button(dialog(page, "Bob"), "Mute").click()
        await sees(page, "Bob is muted for 1 hour.")


async def store_rounds(store):
    await store.replace(REPLAY, bytes(8), bytes(5000))
    await droppable.add(store, REPLAY, int(time.time()) - 60, 5000)
