"""The screens between rounds, which are fetched after a race has begun."""

import pytest
from playwright.async_api import expect

from tests.support.board_play import settled
from tests.support.room_page import RoomPage
from tests.support.scenes import named_room, score_round, touch_cards

pytestmark = [pytest.mark.asyncio(loop_scope="session"), pytest.mark.long]


async def test_a_score_sheet_that_cannot_be_fetched_is_one_tap_away(phone):
    await phone.route("**/race/between-rounds.js", lambda route: route.abort())
    room = named_room("nerts", "ann bob").start()
    await RoomPage(phone, room, "ann").open()
    await settled(phone)
    score_round(touch_cards(room))
    await expect(phone.get_by_role("heading", name="Not loaded")).to_be_visible()
    await phone.unroute("**/race/between-rounds.js")
    await phone.get_by_role("button", name="Try again").click()
    await expect(phone.get_by_role("heading", name="Score sheet")).to_be_visible()
