"""What a party's pages tell their guests and their host."""

import re
from contextlib import AsyncExitStack

import pytest
from playwright.async_api import expect

from demon_client import Refusal
from demon_protocol import party as pt
from demon_protocol import requests as rq
from demon_protocol.ranking import EraseIdentity
from tests.support.browser import DESKTOP, PHONE, chromium, new_page
from tests.support.fit import assert_nothing_cut_off
from tests.support.pages import assert_accessible, assert_text_fits
from tests.support.parties import PATIENCE_S
from tests.support.venue import GUESTS_ADDRESS, open_venue

LONGEST_NAME = "W" * 32

#: As Safari does, it grants a lock only once the page has been tapped.
FUSSY_WAKE_LOCK = """
window.locks = [];
let tapped = false;
addEventListener("pointerdown", () => (tapped = true), true);
navigator.wakeLock.request = async () => {
  locks.push(tapped);
  if (!tapped) throw new DOMException("No tap yet", "NotAllowedError");
  return { released: false, release() {} };
};
"""


@pytest.fixture
async def venue(tmp_path):
    async with open_venue(tmp_path) as venue:
        yield venue


@pytest.fixture
async def pages(venue):
    async with AsyncExitStack() as stack:
        yield Pages(venue, stack, await stack.enter_async_context(chromium()))


class Pages:
    def __init__(self, venue, stack, browser):
        self._venue, self._stack, self._browser = venue, stack, browser

    async def phone(self, name):
        page = await self._stack.enter_async_context(new_page(self._browser, PHONE))
        await page.goto(f"http://{GUESTS_ADDRESS}:{self._venue.port}/party")
        await page.get_by_label("Your name").fill(name)
        await page.keyboard.press("Enter")
        await expect(page.locator(".bar")).to_be_visible()
        return page

    async def big_screen(self, script=""):
        page = await self._stack.enter_async_context(new_page(self._browser, DESKTOP))
        await page.add_init_script(script)
        await page.goto(f"http://127.0.0.1:{self._venue.port}/tv")
        await expect(page.locator(".big-screen")).to_be_visible()
        return page


async def press(page, *buttons):
    for name in buttons:
        await page.get_by_role("button", name=name, exact=True).last.click()


async def play_round(host, number, players=()):
    await host.request(pt.Hurry(round=number, phase="break"))
    for player in players:
        await player.reaches(number, "playing")
        await player.until(lambda view: view["table"]["phase"] == "playing", PATIENCE_S)
        await player.turn()
    await host.request(pt.Hurry(round=number, phase="playing"))
    await host.reaches(number + 1, "break")


@pytest.mark.long
async def test_a_latecomer_and_a_finalist_are_told_what_will_happen(venue, pages):
    host, ada, _ = await venue.screen(), await pages.phone("Ada"), await venue.guests("B")
    await host.request(pt.StartTournament(rounds=1, finals=2, break_s=600))
    await host.request(pt.Hurry(round=1, phase="break"))
    await press(ada, "Leave the table")
    await expect(ada.get_by_role("dialog")).to_contain_text("unless you are back before it ends")
    await press(ada, "Stay")

    late = await pages.phone("Late")
    await expect(late.locator(".callout")).to_contain_text("last round has been dealt without you")
    await host.request(pt.Hurry(round=1, phase="playing"))
    await host.reaches(2, "break")
    await play_round(host, 2)
    await expect(late.locator(".callout")).to_have_text("The best 2 are playing the final.")
    await expect(late.locator(".headings .cell")).to_have_text(["Points", "Final"])
    await expect(late.locator(".guest-list bdi")).to_have_count(2)
    await press(ada, "Leave the party")
    await expect(ada.get_by_role("dialog")).to_contain_text("You are dealt in all the same")


@pytest.mark.long
async def test_the_host_tells_namesakes_apart_and_undoes_a_removal(venue, pages):
    await venue.guests(["Sam"])
    second, screen = await pages.phone("sam"), await pages.big_screen()
    await expect(screen.locator(".guest-list .aside")).to_have_text(["#1", "#2"])
    await press(screen, "Guests", "Remove sam #2")
    await expect(screen.get_by_role("dialog").last).to_contain_text("cannot come back")
    await press(screen, "Remove")
    await expect(second.get_by_text("The host has removed you")).to_be_visible()
    await assert_accessible(screen)
    await press(screen, "Readmit sam #2")
    await expect(screen.get_by_role("dialog")).to_contain_text("sam can join again")
    await press(second, "Try again")
    await expect(second.get_by_role("region", name="Players")).to_contain_text("Sam")


@pytest.mark.long
async def test_a_round_of_free_play_stays_on_the_phones_until_the_host_insists(venue, pages):
    (bo,), ada, screen = await venue.guests("B"), await pages.phone("A"), await pages.big_screen()
    await bo.request(rq.AddBot(level=1))
    await bo.start()
    await expect(screen.locator(".guest-list .aside")).to_contain_text(["bot"])
    await press(screen, "Start a tournament")
    await expect(screen.get_by_role("dialog")).to_contain_text("are finished first")
    await press(screen, "Start")
    await expect(ada.get_by_text("A tournament starts after this round")).to_be_visible()
    await expect(ada.locator(".board")).to_be_visible()
    await press(screen, "Deal now")
    await expect(screen.get_by_role("dialog")).to_contain_text("in the middle of a round")
    await press(screen, "Deal")
    await expect(ada.locator(".table-screen h1")).to_have_text("Table 1")


@pytest.mark.long
async def test_a_guest_in_the_guided_round_is_called_to_the_tournament(venue, pages):
    host, _, ada = await venue.screen(), await venue.guests("B"), await pages.phone("Ada")
    await ada.get_by_role("link", name="Learn in a minute").click()
    await press(ada, "Deal me in")
    await expect(ada.locator(".guide")).to_be_visible()
    await host.hears(lambda party: party["guests"][1]["away"])
    await host.request(pt.StartTournament(break_s=600))
    await press(ada, "Join it")
    await expect(ada.get_by_role("heading", name="Round 1 of 4")).to_be_visible()


async def test_the_big_screen_asks_again_for_a_wake_lock_at_the_next_tap(pages):
    screen = await pages.big_screen(FUSSY_WAKE_LOCK)
    await expect(screen.get_by_text("0 guests")).to_be_visible()
    for _ in range(2):
        await screen.get_by_role("heading").click()
    assert await screen.evaluate("locks") == [False, True]


@pytest.mark.long
async def test_the_big_screen_says_that_its_table_is_paused(venue, pages):
    (bo,), ada, screen = await venue.guests("B"), await pages.phone("A"), await pages.big_screen()
    await bo.start()
    await bo.request(rq.Pause())
    await expect(screen.get_by_role("heading", name="Paused")).to_be_visible()
    await press(screen, "Start a tournament", "Start")
    await expect(screen.get_by_text("for a paused game")).to_be_visible()
    await expect(ada.get_by_text("This round ends if it stays paused")).to_be_visible()
    await bo.request(rq.Pause(paused=False))
    await expect(screen.get_by_text("Starts after the cards in play")).to_be_visible()
    await expect(screen.get_by_role("heading", name="Paused")).to_have_count(0)


@pytest.mark.long
async def test_a_phone_counts_a_deal_down_and_warns_near_its_end(venue, pages):
    host, ada, (bo,) = await venue.screen(), await pages.phone("Ada"), await venue.guests("B")
    await host.request(pt.StartTournament(round_s=33, break_s=600))
    await host.request(pt.Hurry(round=1, phase="break"))
    await expect(ada.get_by_role("timer")).to_have_text(re.compile(r"0:[12]\d left"))
    await expect(ada.get_by_role("status").first).to_have_text("Time is nearly up.")
    assert "left_s" not in bo.party["tournament"]


@pytest.mark.long
async def test_the_winner_stays_the_winner_until_their_name_is_erased(venue, pages):
    host, screen = await venue.screen(), await pages.big_screen()
    (winner,), ada = await venue.guests([LONGEST_NAME]), await pages.phone("Ada")
    await host.request(pt.StartTournament(rounds=1, finals=1, break_s=600))
    await play_round(host, 1, [winner])
    await expect(ada.locator(".callout")).to_contain_text("has been away for five minutes")
    await host.request(pt.Hurry(round=2, phase="break"))
    await host.request(pt.Hurry(round=2, phase="playing"))
    await expect(ada.get_by_role("heading", level=1)).to_have_text(f"{LONGEST_NAME} won")
    await assert_text_fits(ada)

    late = await pages.phone("Late")
    await expect(late.locator(".callout")).to_have_text("It ended without you.")
    await press(screen, "Guests", f"Remove {LONGEST_NAME}")
    await assert_text_fits(screen)
    await press(screen, "Remove")
    await expect(screen.get_by_role("dialog", name="2 guests")).to_be_visible()
    await press(screen, "Close")
    await expect(screen.locator(".guest-list bdi")).to_have_text([LONGEST_NAME, "Ada"])
    await expect(screen.get_by_role("heading")).to_have_text(f"{LONGEST_NAME} won")
    await assert_nothing_cut_off(screen)
    eraser = await venue.connect(token=winner.token)
    await eraser.request(EraseIdentity(token=winner.token))
    await expect(screen.get_by_text(LONGEST_NAME)).to_have_count(0)
    await expect(screen.locator(".guest-list .place")).to_have_text(["1", "2"])


@pytest.mark.long
async def test_the_big_screen_has_room_to_say_that_the_longest_name_won_a_match(venue, pages):
    (winner,), screen = await venue.guests([LONGEST_NAME]), await pages.big_screen()
    await winner.request(rq.Configure(rules={"rounds": 1}))
    await winner.start()
    await winner.until(lambda view: view["table"]["phase"] == "playing", PATIENCE_S)
    await winner.request(rq.Vote(round=1, choice="end"))
    await expect(screen.locator(".won")).to_have_text(f"{LONGEST_NAME} won")
    await assert_nothing_cut_off(screen)


@pytest.mark.long
async def test_the_host_silences_from_the_big_screen_and_a_racer_reports_in_a_tournament(
    venue, pages
):
    screen, ann = await pages.big_screen(), await pages.phone("Ann")
    await venue.guests(["Bob"])
    rude = await (await venue.connect("Rude")).attend(watch=True)
    await press(screen, "Spectators", "Options: Rude")
    await screen.get_by_role("switch", name="Silence").click()
    await expect(screen.get_by_role("switch", name="Silence")).to_be_checked()
    with pytest.raises(Refusal, match="silenced you at this party"):
        await rude.chat("boo")

    host = await (await venue.connect(host="127.0.0.1")).attend(watch=True)
    await host.request(pt.StartTournament(rounds=2))
    await host.request(pt.Hurry(round=1, phase="break"))
    await expect(ann.get_by_role("heading", name="Table 1")).to_be_visible()
    await press(ann, "Chat", "Mute, block or report", "Options: Bob", "Report")
    await ann.get_by_label("Anything to add?").fill("Too quick")
    await host.request(pt.Hurry(round=1, phase="playing"))
    await expect(ann.locator(".table-screen")).to_have_count(0)
    await press(ann, "Send the report")
    await expect(ann.get_by_text("Your report has gone").filter(visible=True)).to_be_visible()
