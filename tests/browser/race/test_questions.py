"""A question or a dialog goes away once the table has made it untrue, and stays away."""

import pytest
from playwright.async_api import expect

from demon_protocol import requests as rq
from tests.support.board_play import settled
from tests.support.pages import button, dialog, from_menu, panel, sees
from tests.support.room_page import RoomPage
from tests.support.scenes import go_away, name, named_room, play_for, rated_room, score_round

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


async def test_a_seats_options_do_not_open_for_the_next_to_sit_there(phone):
    room = named_room("nerts", "ann bob")
    await RoomPage(phone, room, "ann").open()
    await button(phone, "Options for Bob").press("Enter")
    await expect(dialog(phone, "Bob")).to_be_visible()
    room.leave("bob")
    await expect(phone.get_by_role("dialog")).to_have_count(0)
    room.arrive("cy")
    name(room, "cy")
    await sees(panel(phone, "Players"), "Cy")
    await expect(phone.get_by_role("dialog")).to_have_count(0)


async def test_the_rules_do_not_open_again_for_a_returning_stand_in_host(phone):
    room = named_room("nerts", "ann bob")
    go_away(room, "ann")
    await RoomPage(phone, room, "bob").open()
    await button(phone, "Change rules").press("Enter")
    await expect(dialog(phone, "Change rules")).to_be_visible()
    room.arrive("ann")
    await expect(phone.get_by_role("dialog")).to_have_count(0)
    go_away(room, "ann")
    await sees(phone, "Standing in as host")
    await expect(phone.get_by_role("dialog")).to_have_count(0)


async def test_a_vote_does_not_cover_the_cards_again_after_a_pause(phone):
    room = named_room("nerts", "ann bob").start()
    await RoomPage(phone, room, "bob").open()
    await settled(phone)
    await button(phone, "Stuck?").press("Enter")
    await expect(dialog(phone, "Stuck?")).to_be_visible()
    room.send("ann", rq.Pause())
    await expect(phone.get_by_role("dialog")).to_have_count(0)
    room.send("ann", rq.Pause(paused=False))
    room.wait(3000)
    await expect(button(phone, "Stuck?")).to_be_visible()
    await expect(phone.get_by_role("dialog")).to_have_count(0)
