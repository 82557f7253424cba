"""A finished match's sheet, exports and replays stay as it was played."""

import csv
import json

import pytest
from playwright.async_api import expect

from demon_client import Client
from demon_protocol import requests as rq
from tests.support.pages import assert_accessible, button, downloaded, panel, sees
from tests.support.room_page import RoomPage
from tests.support.scenes import named_room, rearrange, score_round, won_by_the_runner_up

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def record_on(page):
    shown = page.locator(".banner, .standings, .figures, [aria-label='The match']")
    files = [await downloaded(page, button(page, f"Export as {kind}")) for kind in ("JSON", "CSV")]
    return await shown.all_text_contents(), *(f.read_text(encoding="utf-8-sig") for f in files)


@pytest.mark.long
async def test_the_sheet_and_its_exports_outlast_new_rules_seats_and_teams(desktop):
    room = won_by_the_runner_up()
    await RoomPage(desktop, room, "ann2").open()
    await sees(desktop, "Ann (seat 1) won the match")
    order = ["Ann (seat 1)", "Ann (seat 3)", "Pixie", "Bob"]
    await expect(desktop.locator(".standings strong")).to_have_text(order)
    await expect(desktop.locator(".standings .avatar")).to_have_text(["1", "2", "3", "4"])
    await expect(desktop.locator(".standings .own")).to_contain_text("Ann (seat 3)")
    before = await record_on(desktop)

    rearrange(room)
    await sees(panel(desktop, "Players"), "Dee")
    await sees(panel(desktop, "Rules of the next match"), "Colour Blitz")
    await assert_accessible(desktop)
    assert await record_on(desktop) == before
    _, as_json, as_csv = before
    exported = json.loads(as_json)
    assert (exported["game"], exported["winner"]) == ("nerts", "Ann (seat 1)")
    assert [team["team"] for team in exported["standings"]] == order
    lines = [(row["seat"], row["place"]) for row in csv.DictReader(as_csv.splitlines())]
    assert lines == [("1", "1"), ("2", "4"), ("3", "2"), ("4", "3")]


async def test_a_newcomer_in_the_winners_seat_has_not_won_and_has_no_round_to_review(desktop):
    room = named_room("nerts rounds=1", "ann", bots=[1]).arrange({"r": "9C 9D"}, {"r": "9C"})
    score_round(room)
    room.send("ann", rq.Remove(seat="2"))
    await RoomPage(desktop, room, "dee").open()
    await sees(desktop, "Sprite won the match")
    assert room.table.seat_of("dee") == "2"
    await expect(desktop.locator(".standings .own")).to_have_count(0)
    links = await desktop.locator(".results a").evaluate_all("all => all.map(each => each.href)")
    assert [each.partition("/replay")[2] for each in links] == ["/TABLE/1"]


async def test_a_round_that_a_struck_bot_ended_still_has_its_sheet(desktop):
    room = named_room("nerts", "ann", bots=[5] * 11)
    room.arrange({"r": "9C 9D"}, {"r": "AC"}, *[{"r": "9C"}] * 10)
    room.wait(15_000)
    assert room.table.sheet[0]["out"] == "2"
    room.send("ann", rq.Remove(seat="2"))
    await RoomPage(desktop, room, "dee").open()
    await sees(desktop, "A bot went out")
    await sees(desktop, "Not dealt in yet: Player 2.")
    assert len(json.loads((await record_on(desktop))[1])["scores"]) == 11


@pytest.mark.long
async def test_a_replay_is_as_long_as_its_round_without_the_pause(desktop, server):
    async with Client(server.socket_url) as ann:
        code = await ann.create(start=True)
        for paused in (True, False):
            await ann.until(lambda view: view["table"]["phase"] in ("playing", "paused"))
            await ann.request(rq.Pause(paused=paused))
        await ann.until(lambda view: view["table"]["phase"] == "playing")
        await ann.turn()
        await ann.vote("end")
        (row,) = (await ann.until(lambda view: view["sheet"]))["sheet"]
    await desktop.goto(f"/replay/{code}/1")
    scrubber = desktop.get_by_role("slider")
    assert int(await scrubber.get_attribute("max")) * 100 == pytest.approx(
        row["duration_ms"], abs=200
    )
    await scrubber.press("End")
    await expect(desktop.locator(".board")).to_have_attribute("data-phase", "scored")
