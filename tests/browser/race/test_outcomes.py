"""What the page says of a shared first place and of a match that nobody is playing."""

import json
import re

import pytest
from playwright.async_api import expect

from demon_server.table import events as ev
from tests.support.board_play import settled
from tests.support.pages import assert_accessible, downloaded, sees
from tests.support.room_page import RoomPage
from tests.support.scenes import rated_room, tied_deal

pytestmark = pytest.mark.asyncio(loop_scope="session")


@pytest.mark.long
async def test_a_shared_first_place_has_no_sole_winner(phone):
    await RoomPage(phone, tied_deal(), "bob").open()
    await expect(phone.get_by_role("heading", level=1)).to_have_text(
        re.compile(r"You and Ann\s+share first place")
    )
    exported = await downloaded(phone, phone.get_by_role("button", name="JSON"))
    assert json.loads(exported.read_text("utf-8"))["winner"] is None


async def test_an_idle_rival_forfeits_only_to_someone_who_plays(phone):
    room = rated_room()
    await RoomPage(phone, room, "ann").open()
    await settled(phone)
    room.commit([ev.Warned("1"), ev.Warned("2")])
    await expect(phone.locator(".forfeiting")).to_contain_text("Called off in")
    await sees(phone, "If nobody plays, it is called off.")
    await assert_accessible(phone)
    room.wait(25_000)
    room.send("ann", "turn")
    await expect(phone.locator(".forfeiting")).to_contain_text("Forfeits in")
