"""The cards stay right through what a screen, a browser or a network does to a page."""

import asyncio
import base64

import pytest
import pytest_asyncio
from playwright.async_api import expect

from demon_client import Client
from tests.support.board_paint import at_rest, picture
from tests.support.board_play import pile, settled
from tests.support.board_room import open_bare_page, race_room, show, solo_room
from tests.support.browser import PHONE, chromium, new_page
from tests.support.room import Room
from tests.support.waiting import eventually

pytestmark = pytest.mark.asyncio(loop_scope="session")

ORNAMENT = """async () => {
  const card = (await import("/board/art/card.js")).cardElement("QH", {});
  card.style.cssText = "--card-width: 50px; position: fixed; z-index: 1";
  document.body.append(card);
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  return card.firstChild;
}"""
COLOURS = """async (png) => {
  const bytes = Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0));
  const image = await createImageBitmap(new Blob([bytes]));
  const ctx = new OffscreenCanvas(image.width, image.height).getContext("2d");
  ctx.drawImage(image, 0, 0);
  const dots = new Uint32Array(ctx.getImageData(0, 0, image.width, image.height).data.buffer);
  return [...new Set(dots)].map((dot) => [...new Uint8Array(Uint32Array.of(dot).buffer, 0, 3)]);
}"""
WHITE, PAPER, DEEP_FELT = [0xFF, 0xFF, 0xFF], [0xFF, 0xFA, 0xF0], [0x0F, 0x3F, 0x33]


@pytest_asyncio.fixture(loop_scope="session")
async def page(browser):
    async with new_page(browser, PHONE) as opened:
        await open_bare_page(opened)
        yield opened


async def colours_on_screen(page, **clip):
    shot = await page.screenshot(clip=clip)
    return await page.evaluate(COLOURS, base64.b64encode(shot).decode())


async def test_tiles_meet_without_a_seam_or_a_blur_on_a_screen_of_odd_density():
    # An emulated density is laid out in whole CSS pixels and then stretched, unlike a real one.
    async with (
        chromium("--force-device-scale-factor=2.625", "--window-size=600,800") as browser,
        new_page(browser, {"no_viewport": True}) as page,
    ):
        await open_bare_page(page)
        await show(page, solo_room("canfield").views["ann"])
        await at_rest(page)
        stripe = """(tiles) => tiles.map((tile) => tile.getContext("2d")).forEach((ctx) => {
          for (let i = 0; i < 999; i++) {
            ctx.fillStyle = i % 2 ? "black" : "white";
            ctx.fillRect(0, i, 999, 1);
          }
        })"""
        await page.locator(".tiles canvas").evaluate_all(stripe)
        colours = await colours_on_screen(page, x=200, y=250, width=100, height=100)
        assert sorted(colours) == [[0, 0, 0], WHITE]


async def test_cards_are_painted_afresh_when_the_window_moves_to_a_denser_screen(page):
    await show(page, solo_room("canfield").views["ann"])
    await at_rest(page)
    ornament = await page.evaluate_handle(ORNAMENT)
    devtools = await page.context.new_cdp_session(page)
    for density, motion in [(2, "reduce"), (3, "no-preference")]:
        screen = PHONE["viewport"] | {"deviceScaleFactor": density, "mobile": True}
        await devtools.send("Emulation.setDeviceMetricsOverride", screen)
        # An emulated density reaches media queries only when something else has them looked at.
        await page.emulate_media(reduced_motion=motion)
        await page.wait_for_function(
            """([ornament, density]) => [ornament, document.querySelector(".tiles canvas")].every(
              (canvas) => canvas.width === canvas.clientWidth * density,
            )""",
            arg=[ornament, density],
        )


async def test_cards_come_back_after_the_browser_has_lost_its_canvases(browser, page):
    await show(page, solo_room("canfield", moves=10).views["ann"])
    before = await picture(page)
    ornament = await page.evaluate_handle(ORNAMENT)
    await page.evaluate(
        """() => {
          window.lost = new Set(document.querySelectorAll("canvas"));
          document.addEventListener("contextrestored", ({ target }) => lost.delete(target), true);
        }"""
    )
    devtools = await browser.new_browser_cdp_session()
    await devtools.send("Browser.crashGpuProcess")
    await page.wait_for_function("!lost.size")
    assert await picture(page) == before
    ink = "(canvas) => canvas.getContext('2d').getImageData(25, 25, 1, 1).data[3]"
    assert await ornament.evaluate(ink) == 255


async def test_a_board_with_no_room_does_no_harm(page):
    for view in (race_room("nerts", 12).views["ann"], solo_room("duchess").views["ann"]):
        await show(page, view)
        before = await picture(page)
        # The second is a phone held sideways, with its keyboard up.
        for width, height in [(30, 400), (640, 120), (600, 50), (360, 640)]:
            await page.set_viewport_size({"width": width, "height": height})
            await page.evaluate("new Promise(requestAnimationFrame)")
            await at_rest(page)
        assert await picture(page) == before


async def test_cards_keep_their_paper_and_their_felt_in_forced_colours(page):
    await page.emulate_media(forced_colors="active")
    await show(page, race_room("nerts", 2).views["ann"])
    await at_rest(page)
    assert await colours_on_screen(page, x=0, y=200, width=2, height=2) == [DEEP_FELT]
    ornament = await (await page.evaluate_handle(ORNAMENT)).as_element().bounding_box()
    assert PAPER in await colours_on_screen(page, **ornament)


async def test_a_hints_frame_does_not_cross_out_the_reserves_count(page):
    await page.emulate_media(reduced_motion="reduce")
    view = race_room("nerts", 2).views["ann"]
    await show(page, view)
    await at_rest(page)
    box = await pile(page, "r").bounding_box()
    count = {"x": box["x"] + box["width"] / 2 - 8, "y": box["y"] + box["height"]}
    before = await colours_on_screen(page, **count, width=16, height=6)
    card = view["layouts"]["1"]["piles"]["r"][1][-1]
    await page.evaluate("(card) => board.point({ card, source: 'r', target: 'f' })", card)
    await page.wait_for_selector(".pointed")
    assert await colours_on_screen(page, **count, width=16, height=6) == before


async def test_a_large_print_reserve_has_its_suit_where_its_count_cannot_cover_it(page):
    layout = {"r": "9C 5H", "t": "6H | KS | QS | JS"}
    room = Room("nerts").arrange(layout, layout)
    await show(page, room.views["ann"], largePrint=True)
    await at_rest(page)
    red_corner = """(reserve) => {
      const { right, y, width } = reserve.getBoundingClientRect();
      const corner = { x: right - width * 0.24, y: y + width * 0.28, width: 1, height: 1 };
      return [...eyes.pixels(corner)];
    }"""
    assert await pile(page, "r").evaluate(red_corner) == [0xC2, 0x2A, 0x1D, 0xFF]


async def test_an_invitation_fits_a_phone_held_sideways(phone, server):
    await phone.set_viewport_size({"width": 640, "height": 360})
    async with Client(server.socket_url, name="Ada") as host:
        await phone.goto(f"/t/{await host.create()}")
        await expect(phone.get_by_label("Your name")).to_be_visible()
        assert await phone.evaluate("document.documentElement.scrollHeight") == 360


async def test_counts_take_a_late_typeface_though_the_emblem_never_comes(phone):
    sent = asyncio.Event()

    async def delay(route):
        await sent.wait()
        await route.continue_()

    await phone.route("**/*.woff2", delay)
    await phone.route("**/mark.svg", lambda route: route.abort())
    await phone.goto("/solo/canfield?deal=1", wait_until="commit")
    await settled(phone)
    before = await picture(phone)
    sent.set()
    await eventually(lambda: phone.evaluate("(was) => eyes.picture('.board') !== was", before))
