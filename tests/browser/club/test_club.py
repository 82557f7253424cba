"""A club in the browser, from its first evening to its first champion."""

import asyncio
import csv
import re

import pytest
from playwright.async_api import expect

from demon_client import Client
from demon_protocol.clubs import JoinClub
from tests.support.browser import PHONE, new_page
from tests.support.pages import (
    assert_accessible,
    assert_text_fits,
    button,
    close_dialog,
    dialog,
    downloaded,
    from_menu,
    link,
    panel,
    sees,
)
from tests.support.racing import PATIENCE_S, play_round, playing

pytestmark = pytest.mark.asyncio(loop_scope="session")

AWKWARD_NAME = "=<b>Zoë</b> WWWWWWWWWWWWWWWWWWWW"


async def start_club(page, name="Friday Nerts"):
    """Returns the club's code. Its founder is Ada."""
    await page.goto("/")
    await link(page, "Start a club").click()
    await page.get_by_label("The club’s name").fill(name)
    await page.get_by_label("Your name").fill("Ada")
    await button(page, "Start the club").click()
    await expect(page.get_by_role("heading", level=1)).to_have_text(name)
    return page.url.rsplit("/", 1)[1]


def tab(page, name):
    return page.get_by_role("navigation", name="The club’s pages").get_by_role("link", name=name)


async def open_member(page, name):
    await tab(page, "Members").click()
    await page.get_by_role("button", name=re.compile(f"^{name}")).click()


async def change_rules(page, **choices):
    await button(page, "Change rules").click()
    for label, value in choices.items():
        await page.get_by_label(re.compile(f"^{label}")).select_option(value)
    await button(page, "Use these rules").click()
    await expect(page.get_by_role("dialog")).to_have_count(0)


async def test_a_club_is_started_and_its_link_seats_a_friend(desktop, phone, site):
    code = await start_club(desktop)
    await expect(desktop.get_by_label("Link to this club")).to_have_value(f"{site}/c/{code}")

    await phone.goto(f"/c/{code.lower()}.")
    await sees(phone, re.compile("Ada.? is here"))
    await link(phone, "Join and sit down").tap()
    await phone.get_by_label("Your name").fill("Bea")
    await button(phone, "Sit down").tap()
    await expect(phone.get_by_label("Link to this club")).to_have_value(f"{site}/c/{code}")
    await sees(desktop, re.compile("Bea.? is at the table"))

    await button(phone, "Leave the table").tap()
    await expect(phone.get_by_role("heading", level=1)).to_have_text("Friday Nerts")
    await link(phone, "Racing Demon").tap()
    await expect(link(phone, "Friday Nerts")).to_contain_text("1 here now")


@pytest.mark.long
async def test_a_match_goes_into_the_season_which_is_exported_and_closed(phone, server):
    code = await start_club(phone)
    await change_rules(phone, **{"Cards in the reserve": "5", "Rounds": "1"})
    await link(phone, "Sit down").tap()
    async with Client(server.socket_url, name=AWKWARD_NAME) as rival:
        await expect(panel(phone, "Players")).to_be_visible()
        await rival.join(code)
        await rival.ready()
        await button(phone, "Start the race").tap()
        await play_round(rival)
    await expect(panel(phone, "Score sheet")).to_be_visible()
    await from_menu(phone, "The season’s standings")
    rows = phone.get_by_role("list", name="Standings of").get_by_role("listitem")
    await expect(rows).to_contain_text([AWKWARD_NAME, "Ada"])
    await close_dialog(phone)
    await button(phone, "Leave the table").tap()

    await tab(phone, "Season").tap()
    await expect(rows.locator(".figure")).to_contain_text(["100.0", "0.0"])
    await panel(phone, "Evenings").get_by_text("1 match · 2 players").tap()
    await expect(phone.get_by_role("rowheader")).to_have_text([AWKWARD_NAME, "Ada"])
    await assert_accessible(phone)
    await assert_text_fits(phone)
    await rows.nth(1).get_by_role("button").tap()
    await expect(dialog(phone, "Ada").get_by_label("0 ahead, 1 behind")).to_be_visible()
    await assert_accessible(phone)
    await close_dialog(phone)

    file = await downloaded(phone, button(phone, "Standings (CSV)"))
    _, first, second = csv.reader(file.read_text("utf-8-sig").splitlines())
    assert f"'{AWKWARD_NAME}" in first
    assert "Ada" in second

    await button(phone, "Close the season").tap()
    await phone.get_by_label("The season’s name").fill("Winter")
    await button(phone, "Close it").tap()
    await expect(panel(phone, "Champion")).to_contain_text(AWKWARD_NAME)
    await phone.reload()
    await expect(panel(phone, "Champion")).to_contain_text("Winter")
    await assert_accessible(phone)
    await assert_text_fits(phone)
    await panel(phone, "All seasons").get_by_role("button", name="under way").tap()
    await sees(phone, "The standings begin when")


@pytest.mark.long
async def test_a_match_that_everyone_leaves_waits_on_the_page_and_carries_on(desktop, server):
    code = await start_club(desktop)
    await change_rules(desktop, **{"Cards in the reserve": "5"})
    await link(desktop, "Sit down").click()
    async with Client(server.socket_url, name="Bo") as rival:
        await expect(panel(desktop, "Players")).to_be_visible()
        await rival.join(code)
        await rival.ready()
        await button(desktop, "Start the race").click()
        await play_round(rival)
        total = rival.view["seats"][rival.view["you"]["seat"]]["total"]
        await rival.leave()
    await expect(panel(desktop, "Score sheet")).to_be_visible()
    await button(desktop, "Leave the table").click()
    await sees(desktop, "the match is kept")
    await button(desktop, "Leave").click()
    waiting = panel(desktop, "Unfinished match")
    await expect(waiting).to_contain_text("after 1 round")
    await expect(waiting.locator(".figure")).to_have_text(
        [str(score).replace("-", "\N{MINUS SIGN}") for score in (total, -10)]
    )
    await link(desktop, "Sit down").click()
    await expect(panel(desktop, "Score sheet")).to_contain_text("Bo")
    await button(desktop, "Adjourn the match").click()
    await button(desktop.get_by_role("dialog"), "Adjourn the match").click()
    await sees(desktop, "The match is adjourned")
    await desktop.goto(f"/c/{code}/tv")
    await sees(desktop, "Adjourned after round 1")


@pytest.mark.long
async def test_an_organiser_moves_a_place_to_a_new_phone_and_shuts_a_stranger_out(
    desktop, phone, browser, site, server
):
    code = await start_club(desktop)
    async with Client(server.socket_url, name="Granny") as old_phone:
        await old_phone.request(JoinClub(club=code))
    await open_member(desktop, "Granny")
    await desktop.get_by_label("Name in the club").fill("Bea")
    await button(desktop, "Rename").click()
    await button(dialog(desktop, "Bea"), "Make a one-time link").click()
    one_time = await desktop.get_by_label("One-time link", exact=True).input_value()
    await assert_accessible(desktop)
    await close_dialog(desktop)

    await phone.goto(one_time)
    await button(phone, "Take my place").tap()
    await tab(phone, "Members").tap()
    await expect(panel(phone, "2 members").locator(".own")).to_contain_text("Bea")

    async with new_page(browser, PHONE, base_url=site) as stranger:
        await stranger.goto(one_time)
        await sees(stranger, "This link has been used")
        await stranger.goto(f"/c/{code}")
        await stranger.get_by_label("Your name").fill("Mallory")
        await button(stranger, "Join the club").tap()
        await open_member(desktop, "Mallory")
        await button(desktop, "Remove from the club").click()
        await button(desktop, "Remove").click()
        await sees(stranger, "Not in this club")
        await expect(button(desktop, "Readmit Mallory")).to_be_visible()
    await tab(desktop, "Club").click()
    await button(desktop, "Replace the link").click()
    await button(desktop, "Replace it").click()
    await expect(phone).to_have_url(re.compile(f"/c/(?!{code})\\w+/members$"))
    async with new_page(browser, PHONE, base_url=site) as stranger:
        await stranger.goto(f"/c/{code}")
        await sees(stranger, "only for members")


@pytest.mark.long
async def test_a_tournament_is_started_from_the_page_and_run_from_a_big_screen(desktop, server):
    code, url = await start_club(desktop), server.socket_url
    await sees(desktop, "once two have sat down")
    async with Client(url, name="Bo") as rival, Client(url, name="Cy") as other:
        await rival.join(code)
        await other.join(code)
        await button(desktop, "Start a tournament").click()
        await desktop.get_by_label("Rounds before the final").select_option("1")
        await desktop.get_by_label("Deals in the final").select_option("1")
        await desktop.get_by_label("Break between rounds").select_option("300")
        await button(desktop, "Start").click()
        await button(desktop, "Leave the tournament").click()
        await button(desktop, "Leave").click()
        await link(desktop, "Big screen").click()
        await expect(desktop.get_by_role("heading", name="Round 1 of 1")).to_be_visible()
        for players in ([rival, other], [rival]):
            last = rival.view["table"]["code"]
            await button(desktop, "Deal now").click()
            await rival.until(lambda view, last=last: view["table"]["code"] != last, PATIENCE_S)
            for player in players:
                await playing(player)
                await player.turn()
            await expect(desktop.locator(".board")).to_be_visible()
            await button(desktop, "End round").click()
            await button(desktop, "End it").click()
        await expect(desktop.get_by_role("heading", level=1)).to_have_text("Bo won")
        await expect(panel(desktop, "The season").get_by_role("listitem").first).to_contain_text(
            "Bo"
        )
        await assert_accessible(desktop)
        await desktop.goto(f"/c/{code}")
        await sees(desktop, "Its deal in the tournament is over.")


@pytest.mark.long
async def test_the_page_follows_the_club_again_after_the_server_restarts(desktop, server):
    code = await start_club(desktop)
    await asyncio.to_thread(server.stop)
    await asyncio.to_thread(server.start)
    async with Client(server.socket_url, name="Bo") as rival:
        await rival.join(code)
        await sees(desktop, re.compile("Bo.? is at the table"))
