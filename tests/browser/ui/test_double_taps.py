"""The second tap of a double tap."""

import pytest
from playwright.async_api import expect

from demon_protocol import requests as rq
from tests.support.board_play import pile, play_moves, settled
from tests.support.browser import DESKTOP, PHONE, new_page
from tests.support.coaching import SPOILING, SPOILT_DEAL
from tests.support.fingers import Finger
from tests.support.pages import button, dialog, from_menu, link, open_table, sees, sit_down
from tests.support.room_page import RoomPage
from tests.support.scenes import named_room, play_for

pytestmark = pytest.mark.asyncio(loop_scope="session")


@pytest.mark.long
async def test_a_double_tap_on_resume_does_not_redo_the_losing_move(phone):
    await phone.goto(f"/solo/canfield?deal={SPOILT_DEAL}")
    await play_moves(phone, SPOILING)
    await from_menu(phone, "Where did it go wrong?")
    finger = await Finger.on(button(phone, "Resume from there"))
    await finger.tap()
    await sees(phone, "4 moves")
    await expect(phone.locator(".coach")).to_have_count(0)
    await finger.tap()
    await settled(phone)
    await sees(phone, "4 moves")


@pytest.mark.parametrize("touch", [True, False])
@pytest.mark.long
async def test_a_dialog_does_not_take_the_tap_that_follows_its_opening(browser, site, touch):
    async with new_page(browser, PHONE if touch else DESKTOP, base_url=site) as page:
        await page.goto("/solo/canfield")
        finger = await Finger.on(button(page, "Menu"), touch)
        await finger.tap()
        await expect(dialog(page, "Menu")).to_be_visible()
        await finger.tap()
        await settled(page)
        await expect(dialog(page, "Menu")).to_be_visible()
        await finger.tap(after_s=1)
        await expect(dialog(page, "Menu")).to_have_count(0)


@pytest.mark.parametrize("touch", [True, False])
@pytest.mark.long
async def test_the_stock_and_undo_take_every_tap(browser, site, touch):
    async with new_page(browser, PHONE if touch else DESKTOP, base_url=site) as page:
        await page.goto("/solo/canfield")
        await settled(page)
        for control, moves in [(pile(page, "s"), "4 moves"), (button(page, "Undo"), "0 moves")]:
            finger = await Finger.on(control, touch)
            for _ in range(4):
                await finger.tap()
            await sees(page, moves)


async def test_a_button_that_appears_over_the_stock_waits_for_the_tapping_to_stop(phone):
    await phone.goto("/solo/canfield")
    await settled(phone)
    finger = await Finger.on(pile(phone, "s"))
    await finger.tap()
    await phone.evaluate("""() => {
      const cover = document.body.appendChild(document.createElement("button"));
      Object.assign(cover.style, { position: "fixed", inset: 0, zIndex: 9999 });
      cover.onclick = () => (window.presses += 1);
      window.presses = 0;
    }""")
    for _ in range(4):
        await finger.tap(after_s=0.5)
    await finger.tap(after_s=1)
    assert await phone.evaluate("presses") == 1


@pytest.mark.long
async def test_a_double_click_on_ready_is_one_press(desktop, browser, site):
    path = await open_table(desktop)
    async with new_page(browser, base_url=site) as guest:
        await sit_down(guest, path, "Bo")
        mouse = await Finger.on(button(desktop, "I’m ready"), touch=False)
        await mouse.tap()
        await expect(button(desktop, "Wait for me")).to_be_visible()
        await mouse.tap()
        await guest.locator(".ready-bar .primary").click()
        await expect(desktop.locator(".board")).to_be_visible()


@pytest.mark.long
async def test_a_double_click_takes_back_being_ready_and_opens_one_review(desktop):
    room = named_room("nerts", "ann bob")
    play_for(room, -2, -4)
    room.send("bob", rq.Ready())
    await RoomPage(desktop, room, "bob").open()
    await desktop.evaluate("""() => {
      window.presses = [];
      document.addEventListener("click", (event) => {
        presses.push(event.target.closest("a, button").localName);
        event.preventDefault();
      });
    }""")
    mouse = await Finger.on(button(desktop, "Wait for me"), touch=False)
    await mouse.tap()
    await expect(button(desktop, "Next round")).to_be_visible()
    await mouse.tap()
    mouse = await Finger.on(link(desktop, "Review"), touch=False)
    await mouse.tap()
    await mouse.tap()
    assert await desktop.evaluate("presses") == ["button", "a"]
    assert not room.table.seats["2"].ready
