"""A question goes away once the table has made it untrue."""

import pytest
from playwright.async_api import expect

from demon_protocol import requests as rq
from tests.support.pages import button, dialog, from_menu, sees
from tests.support.room_page import RoomPage
from tests.support.scenes import name, named_room, play_for, rated_room, score_round

pytestmark = [pytest.mark.asyncio(loop_scope="session"), pytest.mark.long]


async def test_ending_a_match_when_another_round_has_been_scored(phone):
    room = named_room("nerts", "ann bob")
    play_for(room, -2, -8)
    await RoomPage(phone, room.start(), "ann").open()
    await from_menu(phone, "Void, adjourn or end")
    await button(phone, "End the match").press("Enter")
    room.send("bob", rq.Turn(round=room.table.dealt.id))
    await sees(phone, "Whoever leads after round 1 wins")
    score_round(room)
    await expect(phone.get_by_role("dialog")).to_have_count(0)
    assert room.table.phase == "scored"


async def test_removing_a_player_whose_seat_another_has_taken(phone):
    room = named_room("nerts", "ann bob")
    await RoomPage(phone, room, "ann").open()
    await button(phone, "Options for Bob").press("Enter")
    await button(phone, "Remove from the table").press("Enter")
    await sees(phone, "Bob cannot come back")
    room.leave("bob")
    room.arrive("cy")
    name(room, "cy")
    await expect(phone.get_by_role("dialog")).to_have_count(0)
    assert room.table.seat_of("cy") == "2"


async def test_leaving_a_rated_match_that_has_just_been_won(phone):
    room = rated_room()
    await RoomPage(phone, room, "ann").open()
    await button(phone, "Leave the table").press("Enter")
    await sees(dialog(phone, "Leave the table?"), "counts as a loss")
    room.leave("bob")
    room.wait()
    await sees(phone, "You won the match")
    await expect(phone.get_by_role("dialog")).to_have_count(0)
