"""Takes the manual's pictures in Chromium: a real match, and a club with a made-up season."""

import asyncio
import base64
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.async_api import Browser, Page

from demon_client import Client
from demon_protocol.clubs import JoinClub
from tests.support.board_play import play_move, play_moves, play_round, race_move, settled
from tests.support.browser import LAN_HOST, PHONE, chromium, new_page
from tests.support.pages import button, open_table, panel, sit_down
from tests.support.seasons import own_node, play_weeks
from tests.support.servers import GameServer

IMAGES = Path(__file__).parents[1] / "docs/images"
TALL_PHONE = PHONE | {"viewport": {"width": 390, "height": 760}}
#: How many cards are on the foundations when a round looks well under way.
MID_ROUND_CARDS = 30

FRAME = """<body style="margin:0;width:1640px;height:840px">
<img src="{}" style="position:absolute;left:20px;top:20px;width:1250px;border-radius:16px;
  border:8px solid #101614">
<img src="{}" style="position:absolute;right:20px;bottom:10px;width:340px;border-radius:38px;
  border:10px solid #101614;box-shadow:0 0 0 2px #59625e">"""


async def play_into_the_round(page: Page) -> None:
    """Stops in mid-round, or as soon as this player could end it."""
    sizes = "(piles) => piles.reduce((sum, pile) => sum + Number(pile.dataset.size), 0)"
    while await page.locator(".pile.shared").evaluate_all(sizes) < MID_ROUND_CARDS:
        table = await settled(page)
        if table["can_call"]:
            return
        await play_move(page, race_move(table))
        await asyncio.sleep(1.2)


async def side_by_side(browser: Browser, name: str, desktop: Page, phone: Page) -> None:
    shots = await asyncio.gather(desktop.screenshot(), phone.screenshot())
    sources = [f"data:image/png;base64,{base64.b64encode(shot).decode()}" for shot in shots]
    async with new_page(browser, {"viewport": {"width": 1640, "height": 840}}) as page:
        await page.set_content(FRAME.format(*sources))
        await page.screenshot(path=IMAGES / name, omit_background=True)


async def photograph(browser: Browser, desktop: Page, phone: Page) -> None:
    await desktop.goto("/solo/canfield?deal=262")
    await play_moves(desktop, ["3S t2 t4", "4H t4 t2", "3S t2 f", "turn", "turn"])
    await desktop.screenshot(path=IMAGES / "solo.png")

    path = await open_table(desktop)
    await desktop.get_by_label("Your name").fill("Ada")
    await button(desktop, "Save name").click()
    await sit_down(phone, path, "Bea")
    for _ in range(2):
        await button(desktop, "Add a bot").click()
    await button(phone, "I’m ready").click()
    await button(desktop, "Start the race").click()
    await asyncio.gather(settled(desktop), settled(phone))
    await asyncio.gather(play_into_the_round(desktop), play_into_the_round(phone))
    await side_by_side(browser, "race.png", desktop, phone)

    await asyncio.gather(play_round(desktop), play_round(phone))
    for page in (desktop, phone):
        await button(page, "Next round").click()
    # At a person's pace to begin with, or the bots would score nothing.
    await asyncio.gather(settled(desktop), settled(phone))
    await asyncio.gather(play_into_the_round(desktop), play_into_the_round(phone))
    await asyncio.gather(play_round(desktop), play_round(phone))
    await panel(desktop, "Score sheet").wait_for()
    await desktop.screenshot(path=IMAGES / "scores.png")


@asynccontextmanager
async def devices(browser: Browser, port: int) -> AsyncIterator[tuple[Page, Page]]:
    # With no card in flight, none is caught half way.
    options = {"base_url": f"http://{LAN_HOST}:{port}", "reduced_motion": "reduce"}
    async with (
        new_page(browser, **options) as desktop,
        new_page(
            browser, TALL_PHONE, color_scheme="dark", device_scale_factor=2, **options
        ) as phone,
    ):
        yield desktop, phone


async def photograph_club(browser: Browser) -> None:
    async with AsyncExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        store, port = await stack.enter_async_context(own_node(folder))
        desktop, phone = await stack.enter_async_context(devices(browser, port))
        members = [
            await stack.enter_async_context(
                Client(f"http://127.0.0.1:{port}", name=name, program=False)
            )
            for name in ("Cyrus", "Grandpa Joe", "Dot", "Ezra")
        ]
        code = await members[0].start_club("Friday Nerts")
        for page, name in ((desktop, "Ada"), (phone, "Bea")):
            await page.goto(f"/c/{code}")
            await page.get_by_label("Your name").fill(name)
            await button(page, "Join the club").click()
            await button(page, "Leave the club").wait_for()
        for member in members[1:]:
            await member.request(JoinClub(club=code))
        await play_weeks(store, code, 10)
        await members[1].follow_club(code)
        await phone.goto(f"/c/{code}")
        await desktop.goto(f"/c/{code}/season")
        await panel(desktop, "Form").wait_for()
        await button(phone, "Whole season").wait_for()
        await desktop.evaluate("scrollTo(0, 64)")
        await side_by_side(browser, "club.png", desktop, phone)


async def main() -> None:
    async with chromium() as browser:
        with GameServer() as server:
            async with devices(browser, server.port) as (desktop, phone):
                await photograph(browser, desktop, phone)
        await photograph_club(browser)


if __name__ == "__main__":
    asyncio.run(main())
