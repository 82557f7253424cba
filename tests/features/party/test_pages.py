"""A party's pages, over plain HTTP from another machine."""

import asyncio
import sys
from contextlib import AsyncExitStack

import pytest
from playwright.async_api import expect

from demon_protocol.party import Hurry, StartTournament
from tests.support.board_play import settled, tap
from tests.support.browser import DESKTOP, PHONE, chromium, new_page
from tests.support.pages import assert_accessible
from tests.support.parties import LAN_URL, OWN_URL, Command, Partygoer, living_room

TELEVISION = {"viewport": {"width": 1920, "height": 1080}}
AWKWARD_NAME = "<b>Zoë</b> 🎂"


@pytest.fixture
def room(tmp_path):
    with living_room() as (laptop, phones), Command(laptop, tmp_path, "party") as command:
        command.until()
        yield laptop, phones


@pytest.mark.long
async def test_a_guest_types_a_name_and_is_taken_through_a_tournament(room):
    laptop, phones = room
    async with AsyncExitStack() as stack:
        with laptop.entered():
            host = await stack.enter_async_context(Partygoer(OWN_URL, name="Host"))
        with phones.entered():
            browser = await stack.enter_async_context(chromium())
        screen = await stack.enter_async_context(new_page(browser, TELEVISION))
        phone = await stack.enter_async_context(new_page(browser, PHONE))
        await asyncio.gather(screen.goto(f"{LAN_URL}/tv"), phone.goto(f"{LAN_URL}/party"))
        assert not await phone.evaluate("isSecureContext")
        await phone.get_by_label("Your name").fill(AWKWARD_NAME)
        await phone.keyboard.press("Enter")
        await expect(phone.get_by_role("region", name="Players")).to_contain_text(AWKWARD_NAME)
        await expect(screen.get_by_role("list", name="Guests")).to_contain_text(AWKWARD_NAME)
        await expect(screen.get_by_role("button")).to_have_count(0)
        code = screen.get_by_alt_text("QR code")
        assert (
            await code.evaluate(
                "async (img) => (await img.decode(), new URL(img.src).searchParams.get('text'))"
            )
            == f"{LAN_URL}/party"
        )

        await host.attend()
        await phone.goto(f"{LAN_URL}/t/{host.code}", wait_until="commit")
        await expect(phone).to_have_url(f"{LAN_URL}/party")
        await host.request(StartTournament(rounds=1, finals=1, break_s=600))
        await expect(phone.get_by_role("heading", name="Round 1 of 1")).to_be_visible()
        await host.request(Hurry(round=1, phase="break"))
        await expect(screen.locator(".board")).to_be_visible()
        await expect(screen.locator(".guest-list .reserve b")).to_have_text(["13"] * 2)
        await settled(phone)
        await tap(phone, "s")
        await settled(phone)
        await host.request(Hurry(round=1, phase="playing"))
        await expect(phone.locator(".guest-list .own .points b")).to_have_text("100")
        await expect(screen.locator(".stage .points b")).to_have_text(["100", "0"])

        await asyncio.gather(assert_accessible(phone), assert_accessible(screen))

        await host.request(Hurry(round=2, phase="break"))
        await expect(phone.locator(".table-screen h1")).to_have_text("The final")
        await host.request(Hurry(round=2, phase="playing"))
        await expect(phone.get_by_role("heading", name="You won")).to_be_visible()
        await expect(screen.get_by_role("heading")).to_have_text(f"{AWKWARD_NAME} won")


@pytest.mark.long
async def test_a_television_outlives_the_table_that_it_shows(room, tmp_path):
    laptop, phones = room
    async with AsyncExitStack() as stack:
        with phones.entered():
            guest = await stack.enter_async_context(Partygoer(LAN_URL, name="Ada"))
            browser = await stack.enter_async_context(chromium())
        await guest.attend()
        screen = await stack.enter_async_context(new_page(browser, TELEVISION))
        await screen.goto(f"{LAN_URL}/tv")
        await expect(screen.get_by_role("list", name="Guests")).to_contain_text("Ada")
        close = ["admin", "close", guest.code, "--data", tmp_path / "data"]
        with laptop.entered():
            admin = await asyncio.create_subprocess_exec(
                sys.executable, "-m", "demon_server", *close
            )
        assert await admin.wait() == 0
        await guest.rename("Bo")
        await guest.attend()
        await expect(screen.get_by_role("list", name="Guests")).to_contain_text("Bo")


@pytest.mark.long
async def test_the_host_runs_the_party_from_the_big_screen(room):
    laptop, phones = room
    async with AsyncExitStack() as stack:
        with phones.entered():
            for name in ("Ada", "Bo", "Cy"):
                guest = await stack.enter_async_context(Partygoer(LAN_URL, name=name))
                await guest.attend()
        with laptop.entered():
            browser = await stack.enter_async_context(chromium())
        page = await stack.enter_async_context(new_page(browser, DESKTOP))

        async def press(*buttons):
            for name in buttons:
                await page.get_by_role("button", name=name, exact=True).last.click()

        await page.goto(f"{OWN_URL}/tv")
        await expect(page.locator(".party-invite")).to_contain_text(LAN_URL.removeprefix("http://"))
        await press("Guests", "Remove Ada", "Remove", "Close", "Start a tournament")
        await page.get_by_label("Rounds before the final").select_option("7")
        await expect(page.get_by_label("Automatic handicap")).to_have_count(0)
        await press("Start", "Wait for me")
        party = await guest.hears(lambda party: party.get("tournament", {}).get("held"))
        assert party["tournament"]["rounds"] == 7
        assert [row["name"] for row in party["guests"]] == ["Bo", "Cy"]
        await press("Deal now")
        await guest.reaches(1, "playing")
        await press("End tournament", "End it")
        await guest.hears(lambda party: "tournament" not in party)


@pytest.mark.long
async def test_the_owner_sees_that_the_game_is_open_and_closes_it(room):
    laptop, phones = room
    async with AsyncExitStack() as stack:
        with laptop.entered():
            own_browser = await stack.enter_async_context(chromium())
        with phones.entered():
            browser = await stack.enter_async_context(chromium())
        owner = await stack.enter_async_context(new_page(own_browser, DESKTOP))
        guest = await stack.enter_async_context(new_page(browser, PHONE))
        await asyncio.gather(owner.goto(OWN_URL), guest.goto(f"{LAN_URL}/new"))
        await expect(guest.get_by_role("region", name="Players")).to_be_visible()
        await owner.get_by_role("button", name="Close it to the network").click()
        await owner.get_by_role("button", name="Close it", exact=True).click()
        await expect(owner.get_by_text("can reach this game")).to_have_count(0)
        await expect(guest.get_by_text("has closed it to the network")).to_be_visible()
        await expect(guest.get_by_text("ask whoever runs the game")).to_be_visible()
