"""The page's copy of the table's clock, and the snapshot that comes when that clock is set."""

import asyncio
import signal

import pytest
from playwright.async_api import expect

from demon_protocol.codec import decode_notice
from demon_server.table.clock import TICK_MS, TOLERANCE_MS
from tests.support.board_play import Drag, settled, tap
from tests.support.pages import button, dialog, sees
from tests.support.waiting import eventually

pytestmark = pytest.mark.asyncio(loop_scope="session")

_NOW = """async () => {
  const loaded = performance.getEntriesByType("resource").map(({ name }) => name);
  const { connection } = await import(loaded.find((url) => url.includes("/net/connection")));
  return connection.session.now();
}"""


def snapshots_to(page):
    """A list that grows by each snapshot that the page is sent."""
    snapshots = []

    def note(data):
        if isinstance(notice := decode_notice(data), dict) and notice["type"] == "snapshot":
            snapshots.append(notice)

    page.on("websocket", lambda socket: socket.on("framereceived", note))
    return snapshots


async def outage(server, snapshots):
    """Freezes the server for long enough that it sets the table's clock."""
    before = len(snapshots)
    server.process.send_signal(signal.SIGSTOP)
    try:
        await asyncio.sleep((TICK_MS + TOLERANCE_MS) / 1000 + 0.5)
    finally:
        server.process.send_signal(signal.SIGCONT)
    await eventually(lambda: len(snapshots) > before)


@pytest.mark.long
async def test_the_clock_ignores_the_date_and_stands_still_without_the_server(desktop):
    await desktop.goto("/race")
    await settled(desktop)
    before = await desktop.evaluate(_NOW)
    await desktop.evaluate("() => { const date = Date.now; Date.now = () => date() + 86400000 }")
    assert 0 < await desktop.evaluate(_NOW) - before < 3_600_000

    await desktop.context.set_offline(True)
    await sees(desktop, "No connection to the server")
    stopped = await desktop.evaluate(_NOW)
    await asyncio.sleep(0.1)
    assert await desktop.evaluate(_NOW) == stopped
    await desktop.context.set_offline(False)
    await expect(desktop.locator(".trouble")).to_have_count(0)
    running = await desktop.evaluate(_NOW)
    await asyncio.sleep(0.1)
    assert await desktop.evaluate(_NOW) > running


@pytest.mark.long
async def test_a_drag_outlasts_the_setting_of_the_clock(desktop, server):
    snapshots = snapshots_to(desktop)
    await desktop.goto("/learn")
    await button(desktop, "Deal me in").click()
    await settled(desktop)
    await tap(desktop, "r")
    await settled(desktop)
    async with Drag(desktop, "r", "8H") as held:
        await held.over("t2")
        await outage(server, snapshots)
        await held.over("t1")
    assert (await settled(desktop))["piles"]["t1"] == ["9S", "8H"]


@pytest.mark.long
async def test_a_dialog_and_its_scroll_outlast_the_setting_of_the_clock(phone, server):
    snapshots = snapshots_to(phone)
    await phone.goto("/race")
    await settled(phone)
    await phone.keyboard.press("?")
    rules = dialog(phone, "How to play Nerts")
    await sees(rules, "Scoring")
    await rules.get_by_text("Vote when stuck").scroll_into_view_if_needed()
    await outage(server, snapshots)
    await settled(phone)
    await expect(rules.get_by_text("Vote when stuck")).to_be_in_viewport()
