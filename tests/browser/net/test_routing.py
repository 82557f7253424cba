"""The page moves to its table's worker, and goes back there after a reconnect."""

import pytest
from playwright.async_api import expect

from demon_server.cluster.routing import route_of
from tests.support.board_play import settled, tap
from tests.support.browser import LAN_HOST, new_page
from tests.support.pages import button, open_table, sees, sit_down
from tests.support.routing import lookout
from tests.support.servers import GameServer
from tests.support.waiting import eventually

pytestmark = [pytest.mark.asyncio(loop_scope="session"), pytest.mark.long]

_NOTE_TROUBLE = """new MutationObserver(() => {
  window.troubled ||= !!document.querySelector(".trouble");
}).observe(document, { childList: true, subtree: true })"""


async def sockets_of(page):
    sockets = []
    page.on("websocket", lambda socket: sockets.append(socket))
    await page.add_init_script(_NOTE_TROUBLE)
    return lambda: [each.url.partition("/ws")[2] for each in sockets if not each.is_closed()]


async def test_pages_gather_on_their_tables_worker_unnoticed(browser, redis):
    with GameServer("--workers=2", redis=redis.url) as server:
        site = f"http://{LAN_HOST}:{server.port}"
        async with (
            lookout(redis) as store,
            new_page(browser, base_url=site) as host,
            new_page(browser, base_url=site) as guest,
        ):
            hosts, guests = await sockets_of(host), await sockets_of(guest)
            path = await open_table(host)
            code = path.removeprefix("/t/")
            routed = [f"?route={route_of(code)}"]
            await sit_down(guest, path, "Bo")
            await button(guest, "🔥").click()
            await eventually(lambda: hosts() == guests() == routed)
            await store.one_node(code)
            await button(host, "🐢").click()
            await expect(guest.get_by_role("log").get_by_text("🐢")).to_have_count(1)
            await expect(host.get_by_role("log").get_by_text("🔥")).to_have_count(1)
            assert [await page.evaluate("window.troubled") for page in (host, guest)] == [False] * 2

            # A race that is dealt at once moves during its countdown.
            await guest.goto("/race")
            await settled(guest)
            code = guest.url.rsplit("/", 1)[1]
            await eventually(lambda: guests()[-1] == f"?route={route_of(code)}")
            await tap(guest, "s")

            async def has_turned():
                return (await store.table(code)).dealt.layouts["1"]["w"]

            await eventually(has_turned)
            await host.context.set_offline(True)
            await sees(host, "No connection to the server")
            await host.context.set_offline(False)
            await eventually(lambda: hosts() == routed)
            await expect(host.locator(".trouble")).to_have_count(0)
