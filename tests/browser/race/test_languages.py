"""The screens of a race, on a narrow phone, in the languages with the longest words."""

import asyncio

import pytest
import pytest_asyncio
from playwright.async_api import expect

from demon_client import Client
from demon_protocol import requests as rq
from demon_protocol.limits import MAX_SEATS
from demon_server.table import events as ev
from demon_server.table import seating
from demon_server.table.race import rated
from tests.support import fit
from tests.support.board_play import settled
from tests.support.browser import PHONE, new_page
from tests.support.matches import start_match
from tests.support.pages import button, close_dialog, panel, sees
from tests.support.reader import Reader
from tests.support.room_page import RoomPage
from tests.support.scenes import (
    go_away,
    named_room,
    play_for,
    rated_room,
    score_round,
    tied_deal,
    watch,
)

pytestmark = [pytest.mark.asyncio(loop_scope="session"), pytest.mark.long]

LONGEST = "W" * 32


@pytest_asyncio.fixture(loop_scope="session", params=fit.LONG_LANGUAGES)
async def reader(request, browser, site):
    options = {"base_url": site, "locale": request.param, "reduced_motion": "reduce"}
    async with new_page(browser, PHONE, **options) as page:
        yield Reader(page, request.param)


def give_name(room, person, name):
    room.names[person] = name
    room.commit(seating.rename(room.table, person))


async def test_a_hosts_match_from_its_lobby_to_a_tie(reader):
    page, room = reader.page, named_room("nerts handicap=auto", "ann bob cy", bots=[2, 6])
    give_name(room, "bob", LONGEST)
    room.lag(bob=150)
    watch(room, "wes")
    room.send("cy", rq.Ready())
    await RoomPage(page, room, "ann").open()
    await reader.check("lobby-your-table")
    invite, players = (panel(page, reader.said(id)) for id in ("lobby-invite", "lobby-players"))
    assert (await invite.bounding_box())["y"] < (await players.bounding_box())["y"]
    await reader.press("lobby-seat-options", name=room.views["ann"]["seats"]["4"]["name"])
    await reader.check("lobby-seat-note")
    await close_dialog(page)
    await reader.press("lobby-change-rules")
    await reader.check("lobby-use-rules")
    await close_dialog(page)

    room.start()
    play_for(room, -20, -20, -22, -24, -26)
    go_away(room, "bob", "cy")
    await reader.check("sheet-for-host")
    assert await page.locator(".figures").evaluate("(all) => all.scrollWidth <= all.clientWidth")
    await reader.check_dialog("lobby-deal-now")
    await reader.check_dialog("sheet-adjourn")
    room.arrive("bob")
    room.arrive("cy")
    room.start()
    room.send("bob", "vote end")
    await settled(page)
    await reader.check("race-stuck")
    await page.keyboard.press("v")
    await reader.check("race-vote-explained")
    await close_dialog(page)
    await reader.check_dialog("board-menu")
    for entry in ("race-score-sheet", "race-rulings", "race-players-and-invitations"):
        await reader.check_dialog("board-menu", entry)
    await reader.check_dialog("board-menu", "board-how-to-play")
    await reader.check_dialog("race-leave-table")
    room.send("ann", rq.Pause())
    await reader.check("board-paused")
    room.send("ann", rq.Adjourn(round=room.table.dealt.id))
    await reader.check("sheet-adjourned")
    room.send("ann", rq.EndMatch(round=room.table.dealt.id))
    await reader.check("sheet-ended-by-host")


async def test_a_spectator_of_a_full_table(reader):
    room = named_room("colour-blitz", "ann", bots=[1] * (MAX_SEATS - 1))
    await RoomPage(reader.page, room, "zed").open()
    await expect(reader.page.locator(".ready-bar")).to_be_visible()
    await reader.check()
    room.start()
    await expect(reader.page.locator(".board")).to_be_visible()
    await reader.check()
    room.send("ann", rq.Remove(seat="2"))
    score_round(room)
    room.start()
    room.drop("ann")
    await reader.check("race-halted")


async def test_a_rated_match_that_is_forfeited(reader):
    room = rated_room()
    give_name(room, "bob", LONGEST)
    await RoomPage(reader.page, room, "ann").open()
    await settled(reader.page)
    room.commit([ev.Warned("1")])
    room.drop("bob")
    await expect(reader.page.locator(".forfeiting")).to_be_visible()
    await reader.check()
    room.wait(rated.AWAY_MS)
    await reader.check("lobby-rivals-left")


async def test_a_newcomer_is_invited_reports_the_host_and_takes_the_lesson(reader, server):
    page = reader.page
    async with Client(server.socket_url, name=LONGEST, program=False) as host:
        code = await host.create("racing-demon", public=True)
        await page.goto("/")
        await sees(page, LONGEST)
        await reader.check()
        await reader.press("home-set-up")
        await reader.check("setup-house-rules")
        await page.goto(f"/t/{code}")
        await reader.check("race-invited-name")
        await page.get_by_role("textbox").fill("Ann")
        await reader.press("race-sit-down")
        await reader.check("lesson-offer")
        await host.chat("Hello")
        await reader.check_dialog("race-chat")
        await page.get_by_role("log").get_by_role("button").press("Enter")
        await reader.check("people-mute-hint")
        await reader.press("people-report")
        await reader.check("people-report-explained")
        await page.goto(f"/learn?from={code}")
    await reader.check("lesson-intro")
    await reader.press("lesson-begin")
    for key in "rrr4rswr":
        await settled(page)
        await reader.check()
        await page.keyboard.press(key)
    await reader.check("lesson-call-text")
    await reader.press("board-call")
    await reader.check("lesson-real-race")


async def test_a_quick_match_its_replay_and_the_leaderboard(reader, server):
    page = reader.page
    await page.goto("/quick")
    await reader.check("queue-ask-name")
    await page.get_by_role("textbox").fill("Ann")
    await reader.press("queue-find")
    await reader.check("queue-about")
    await reader.press("queue-race-bots")
    await settled(page)
    await page.reload()  # It keeps both the race and the place in the queue.
    await expect(page.locator(".table-screen")).to_be_visible()
    await reader.check("queue-leave")
    async with Client(server.socket_url, name=LONGEST, program=False) as rival:
        matching = asyncio.create_task(start_match(rival))
        await reader.check("queue-accept")
        await button(page, reader.said("queue-accept")).click()
        code = await matching
        await rival.until(lambda view: view["table"]["phase"] == "playing")
        await rival.vote("end")
        await page.keyboard.press("v")
        await page.locator(".vote-choice").last.press("Enter")
        await reader.check("sheet-nobody-out")
        await rival.leave()
    await expect(page.locator(".banner [role=status] strong")).to_be_visible()
    await reader.check("sheet-walkover")
    await page.goto(f"/replay/{code}/1?seat=1")
    await expect(page.get_by_role("slider")).to_be_visible()
    await reader.check()
    await reader.check_dialog("page-share")
    await page.goto("/leaderboard")
    await sees(page, LONGEST)
    await reader.check()
    await page.goto("/replay")
    await reader.check("saved-replay-lead")


async def test_right_to_left_names_keep_their_places_in_a_sentence(desktop):
    room = tied_deal()
    for person, name in {"ann": "שרה", "bob": "علي"}.items():
        give_name(room, person, name)
    await RoomPage(desktop, room, "cy").open()
    heading = desktop.get_by_role("heading", level=1)
    await expect(heading).to_have_text("\u2068שרה\u2069 and \u2068علي\u2069 share first place")
    give_name(room, "cy", "שרה")
    await expect(panel(desktop, "Players").locator(".avatar")).to_have_text(["ש", "ع", "ש"])
