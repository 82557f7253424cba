"""Whole races, played through the page alone."""

import asyncio
import csv
import json
import re

import pytest
from playwright.async_api import expect

from demon_client import Client
from tests.support.board_play import drag, play_round, settled, tap
from tests.support.pages import (
    assert_accessible,
    button,
    close_dialog,
    downloaded,
    from_menu,
    link,
    open_table,
    panel,
    sees,
    sit_down,
)

pytestmark = pytest.mark.asyncio(loop_scope="session")

FORMULA = '=HYPERLINK("x","<b>,y")'


@pytest.mark.long
async def test_two_people_and_a_bot_play_a_round_to_its_score_sheet(desktop, phone):
    await desktop.goto("/")
    await link(desktop, "Play with friends").click()
    await button(desktop, "Change rules").click()
    await desktop.get_by_label("Cards in the reserve").select_option("3")
    await desktop.get_by_label("Columns", exact=True).select_option("6")
    await desktop.get_by_label("Cards in a turn").select_option("1")
    # With credit, a call can outrank the last plays, and the replay would not end as it is scored.
    await desktop.get_by_label("Most credit").fill("0")
    await button(desktop, "Use these rules").click()
    await button(desktop, "Add a bot").click()
    await sit_down(phone, await desktop.get_by_label("Link to this table").input_value(), FORMULA)
    await button(phone, "I’m ready").tap()
    await button(desktop, "Start the race").click()
    await asyncio.gather(play_round(desktop), play_round(phone))

    totals = []
    for page in (desktop, phone):
        await expect(panel(page, "Score sheet").get_by_role("listitem")).to_have_count(3)
        await expect(page.get_by_role("img", name="Totals after each round")).to_be_visible()
        totals.append(await page.locator(".standings .total").all_text_contents())
        await assert_accessible(page)
    assert totals[0] == totals[1]

    saved = await downloaded(desktop, button(desktop, "Export as JSON"))
    scores = json.loads(saved.read_text(encoding="utf-8"))["scores"]
    shown = [int(text.removeprefix("Total").replace("−", "-")) for text in totals[0]]
    assert sorted((line["total"] for line in scores), reverse=True) == shown
    for line in scores:
        assert line["score"] == line["founded"] - 2 * line["left"]
        rate = line["founded"] * 60_000 / line["duration_ms"]
        assert line["cards_a_minute"] == pytest.approx(rate, abs=0.051)
    saved = await downloaded(desktop, button(desktop, "Export as CSV"))
    rows = list(csv.DictReader(saved.read_text(encoding="utf-8-sig").splitlines()))
    assert [int(row["total"]) for row in rows] == [line["total"] for line in scores]
    assert (scores[2]["player"], rows[2]["player"]) == (FORMULA, f"'{FORMULA}")

    replay = await link(desktop, "Replay round 1").get_attribute("href")
    await button(phone, "Next round").tap()
    await button(desktop, "Next round").click()
    await sees(phone, "Round 2")
    await from_menu(phone, "Score sheet")
    await expect(phone.locator("dialog .standings .total")).to_have_text(totals[1])

    await desktop.goto(replay.partition("?")[0])  # As a spectator, to whom all seats look alike.
    scrubber, reserves = desktop.get_by_role("slider"), desktop.locator(".nameplate")
    await scrubber.press("End")
    for place, line in enumerate(scores):
        left = re.compile(f": {line['left']} in the reserve")
        await expect(reserves.nth(place)).to_have_accessible_name(left)
    await scrubber.press("Home")
    await expect(desktop.get_by_role("img", name=": 3 in the reserve")).to_have_count(3)
    await assert_accessible(desktop)
    await button(desktop, "Play").click()
    await expect(scrubber).not_to_have_value("0")
    await scrubber.press("End")
    await expect(button(desktop, "Play")).to_be_visible()
    end = await scrubber.input_value()
    await scrubber.press("p")
    await expect(scrubber).not_to_have_value(end)


@pytest.mark.long
async def test_a_vote_ends_the_match_and_a_rematch_follows_from_the_keyboard(desktop):
    await open_table(desktop, "rounds=1")
    await sees(desktop, "Your table")
    await desktop.keyboard.press("?")
    await sees(desktop, "Turn the stock")
    await assert_accessible(desktop)
    await close_dialog(desktop)
    await button(desktop, "Start the race").press("Enter")
    await settled(desktop)
    await assert_accessible(desktop)
    await desktop.keyboard.press("/")
    await expect(desktop.get_by_label("Message", exact=True)).to_be_focused()
    await desktop.keyboard.type("vp?\n")
    await sees(desktop.get_by_role("status"), "vp?")

    await desktop.keyboard.press("v")
    await sees(desktop, "End the round")
    await assert_accessible(desktop)
    for key in ("Tab", "Tab", "Tab", "Enter"):
        await desktop.keyboard.press(key)
    await sees(desktop, "You won the match")
    await expect(desktop.locator(".standings .total")).to_contain_text("−26")
    await expect(button(desktop, "Rematch")).to_be_visible()
    await desktop.keyboard.press("n")
    await expect(desktop.locator(".board")).to_be_visible()
    await sees(desktop, "Round 1 of 1")


@pytest.mark.long
async def test_an_invited_newcomer_follows_the_guide_and_returns_to_their_seat(phone, server):
    async with Client(server.socket_url, name="Ada", program=False) as host:
        await host.create()
        await sit_down(phone, f"/t/{host.view['table']['code']}", "🇯🇵さくら")
        await expect(phone.locator(".avatar")).to_have_text(["A", "🇯🇵"])
        await sees(phone, "Waiting for you and Ada")
        await follow_the_guide(phone)
        assert len(host.view["seats"]) == 2
        await link(phone, "Back to your table").tap()
        await sees(phone, "Ada’s table")
        await expect(link(phone, "New here?")).to_have_count(0)
        await host.chat("Welcome back")
        await expect(phone.get_by_role("status").get_by_text("Welcome back")).to_be_in_viewport()


async def follow_the_guide(phone):
    await link(phone, "New here?").tap()
    await expect(button(phone, "Deal me in")).to_be_visible()
    await assert_accessible(phone)
    await button(phone, "Deal me in").tap()
    await settled(phone)
    await assert_accessible(phone)
    for lesson, source in [
        ("Aces go to the middle", "r"),
        ("Columns build down", "r"),
        ("Build up in suit", "r"),
        ("Make a gap", "t4"),
        ("Fill the gap", "r"),
        ("Turn the stock", "s"),
        ("Aces go to the middle", "w"),
        ("Build up in suit", "r"),
    ]:
        await expect(phone.get_by_role("heading")).to_have_text(lesson)
        pile = f'.own[data-pile="{source}"]'
        await expect(phone.locator(f"{pile}.pointed, {pile} .pointed").first).to_be_visible()
        await (
            drag(phone, "8H", "r", "t1") if lesson == "Columns build down" else tap(phone, source)
        )
        await settled(phone)
    await button(phone, "Call!").tap()
    await sees(phone, "You played 4 cards to the middle")
    await assert_accessible(phone)


@pytest.mark.long
async def test_the_guide_can_be_skipped_for_good(desktop):
    await desktop.goto("/")
    await link(desktop, "New here?").click()
    await button(desktop, "Deal me in").click()
    await expect(desktop.locator(".board")).to_be_visible()
    await link(desktop, "Skip").click()
    await expect(link(desktop, "Guided round")).to_be_visible()
    await expect(link(desktop, "New here?")).to_have_count(0)
    await expect(desktop.get_by_role("navigation", name="Carry on")).to_have_count(0)


@pytest.mark.long
async def test_the_call_is_made_for_a_player_who_wants_that(desktop):
    await desktop.goto("/")
    await button(desktop, "Settings").click()
    await desktop.get_by_label("Call for me").check()
    await desktop.goto("/learn")
    await button(desktop, "Deal me in").click()
    for key in "rrr4rswr":
        await settled(desktop)
        await desktop.keyboard.press(key)
    await sees(desktop, "You played 4 cards to the middle")
