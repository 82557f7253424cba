"""The longest name, on a narrow phone."""

import pytest

from demon_server.table import seating
from tests.support.pages import assert_text_fits, button, close_dialog, from_menu, open_table, sees
from tests.support.room_page import RoomPage
from tests.support.scenes import go_away, named_room, score_round

pytestmark = pytest.mark.asyncio(loop_scope="session")

LONGEST = "W" * 32


@pytest.mark.long
async def test_it_fits_the_players_own_pages(phone):
    await open_table(phone)
    await phone.get_by_label("Your name").fill(LONGEST)
    await button(phone, "Save name").click()
    await sees(phone, LONGEST)
    await assert_text_fits(phone)
    await phone.goto("/me")
    await sees(phone, "Playing as")
    await assert_text_fits(phone)
    await phone.get_by_label("Code from another device").fill("ABCD")
    await button(phone, "Use").click()
    await sees(phone, "Become the other player?")
    await assert_text_fits(phone)


@pytest.mark.long
async def test_it_fits_a_match_from_its_lobby_to_its_result(phone):
    room = named_room("nerts rounds=2", "bob ann")
    room.names["bob"] = LONGEST
    room.commit(seating.rename(room.table, "bob"))
    await RoomPage(phone, room, "ann").open()
    await sees(phone, LONGEST)
    await assert_text_fits(phone)
    room.start()
    room.arrange({"r": "9C"}, {"r": "9C 9D"})
    await from_menu(phone, "Players and invitations")
    await assert_text_fits(phone)
    await close_dialog(phone)
    score_round(room)
    go_away(room, "bob")
    await sees(phone, "No deal while")
    await assert_text_fits(phone)
    await button(phone, "Deal now").click()
    await sees(phone, "Deal without them?")
    await assert_text_fits(phone)
    await close_dialog(phone)
    room.arrive("bob")
    room.start()
    score_round(room)
    await sees(phone, "won the match")
    await assert_text_fits(phone)
