"""A host's rulings and the automatic handicap, as the page shows them."""

import csv
import json

import pytest
from playwright.async_api import expect

from demon_protocol import requests as rq
from tests.support.board_play import settled
from tests.support.pages import assert_accessible, button, downloaded, sees
from tests.support.room_page import RoomPage
from tests.support.scenes import named_room, play_for, score_round, touch_cards

pytestmark = [pytest.mark.asyncio(loop_scope="session"), pytest.mark.long]


async def choose(page, label):
    await page.get_by_role("button", name=label).click()
    await page.get_by_role("dialog", name=f"{label}?").get_by_role("button", name=label).click()


async def test_a_host_handicaps_voids_adjourns_and_ends_a_match(phone):
    room = named_room("nerts", "ann bob")
    play_for(room, -2, -8)
    await RoomPage(phone, room, "ann").open()
    headline = phone.get_by_role("heading", level=1)
    await phone.get_by_role("switch", name="Automatic handicap").click()
    await sees(phone, "Allowance\u00a0+32")
    for _ in range(2):
        score_round(touch_cards(room.start()))
    await choose(phone, "Void round 3")
    await expect(headline).to_have_text("Round 3 was voided")
    await expect(phone.locator(".standings .allowance")).to_contain_text(["+32", "+22"])
    await choose(phone, "Adjourn the match")
    await expect(headline).to_have_text("The match is adjourned")
    await assert_accessible(phone)
    await choose(phone, "End the match")
    await expect(headline).to_contain_text("Bob won the match")

    sheet = await downloaded(phone, phone.get_by_role("button", name="CSV"))
    *_, last = csv.DictReader(sheet.read_text("utf-8-sig").splitlines())
    assert (last["round"], last["score"], last["allowance"]) == ("2", "-26", "32")
    exported = await downloaded(phone, phone.get_by_role("button", name="JSON"))
    kinds = [each["kind"] for each in json.loads(exported.read_text("utf-8"))["rulings"]]
    assert kinds == ["handicap", "voided", "adjourned", "ended"]


async def test_a_player_whose_first_round_is_voided_is_told_why_the_cards_went(phone):
    room = named_room("nerts", "ann bob cy dee eve flo").start()
    await RoomPage(phone, room, "bob").open()
    await settled(phone)
    room.send("ann", rq.Void(round=1))
    await expect(phone.get_by_label("What the host has done")).to_have_text("Ann voided round 1.")
    await sees(phone, "Best score over 8 rounds · about 20 minutes")


async def test_a_host_who_makes_a_paused_table_public_can_still_play_on(phone):
    room = named_room("nerts", "ann bob").start()
    room.send("ann", rq.Pause())
    room.send("ann", rq.Configure(public=True))
    await RoomPage(phone, room, "ann").open()
    await button(phone, "Play on").click()
    await expect(phone.locator(".paused-overlay")).to_have_count(0)
    assert room.table.phase == "countdown"
