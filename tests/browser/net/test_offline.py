"""With no connection, the page shows a screen of its own, and then returns by itself."""

import asyncio
import shutil
from pathlib import Path

import pytest
import pytest_asyncio
from playwright.async_api import expect

import demon_client
from tests.support.board_play import play_moves
from tests.support.browser import LAN_HOST, PHONE, new_page
from tests.support.caddy import Caddy
from tests.support.network import BadNetwork
from tests.support.pages import (
    assert_accessible,
    assert_text_fits,
    button,
    from_menu,
    link,
    open_table,
    sees,
)
from tests.support.servers import GameServer
from tests.support.waiting import eventually

pytestmark = pytest.mark.asyncio(loop_scope="session")

CADDYFILE = Path(__file__).parents[3] / "deploy" / "Caddyfile"
#: The text of each file that is kept, by its path.
KEPT = """async () => {
  const kept = {};
  for (const name of await caches.keys()) {
    const cache = await caches.open(name);
    for (const request of await cache.keys())
      kept[request.url.replace(origin, "")] = await (await cache.match(request)).text();
  }
  return kept;
}"""


@pytest_asyncio.fixture(loop_scope="session")
async def network(server):
    async with BadNetwork(server) as opened:
        yield opened


def page_with_worker(browser, url, **options):
    return new_page(browser, PHONE, base_url=url, service_workers="allow", **options)


async def worker_is_ready(page):
    await page.evaluate("navigator.serviceWorker.ready.then(() => {})")


async def sees_the_screen(page):
    await expect(page.get_by_role("heading", name="No connection")).to_be_visible()


async def test_a_reload_returns_to_the_same_table_and_nothing_of_it_is_kept(browser, network):
    async with page_with_worker(browser, network.url, color_scheme="dark") as page:
        path = await open_table(page)
        await worker_is_ready(page)
        await page.reload()
        await sees(page, "Your table")
        network.cut(stay_down=True)
        # The browser's own cache may be emptied at any time.
        await (await page.context.new_cdp_session(page)).send("Network.clearBrowserCache")
        response = await page.reload()
        assert "default-src 'self'" in response.headers["content-security-policy"]
        await sees_the_screen(page)
        await expect(page.locator("html")).to_have_attribute("data-theme", "dark")
        await page.get_by_role("alert").locator("img").evaluate("(mark) => mark.decode()")
        await assert_accessible(page)
        network.down = False
        await sees(page, "Your table")
        assert page.url == network.url + path

        kept = await page.evaluate(KEPT)
        others = {name for name in kept if not name.startswith("/edition/")}
        assert others == {"/offline.html", "/mark.svg"}
        for secret in (
            path.removeprefix("/t/"),
            await page.evaluate("localStorage['demon.token']"),
        ):
            assert secret not in str(kept)


@pytest.mark.long
async def test_an_installed_page_starts_in_the_chosen_language(browser, network):
    async with page_with_worker(browser, network.url) as page:
        await page.goto("/")
        await worker_is_ready(page)
        await page.evaluate("document.cookie = 'language=en-XA'")
        await page.reload()

        async def is_renewed():
            kept = await page.evaluate(KEPT)
            return all("_en_XA/" in name for name in kept if name.startswith("/edition/"))

        await eventually(is_renewed)
        await page.goto("about:blank")
        network.cut(stay_down=True)
        await page.goto("/")
        heading = page.get_by_role("alert").get_by_role("heading")
        await expect(heading).not_to_have_text("No connection")
        await expect(page.locator("html")).to_have_attribute("lang", "en-XA")
        await assert_text_fits(page)
        network.down = False
        await expect(page.locator(".masthead")).to_be_visible()


@pytest.mark.long
async def test_an_upgrade_behind_a_proxy_leaves_nothing_stale(browser, tmp_path):
    client = tmp_path / "demon_client"
    shutil.copytree(Path(demon_client.__file__).parent, client)
    # A command that is run with `-m` looks first in its own folder.
    with GameServer(cwd=tmp_path) as server, Caddy(CADDYFILE, tls=False) as proxy:
        proxy.start(NODES=f"127.0.0.1:{server.port}")
        async with page_with_worker(browser, proxy.url) as page:
            await page.goto("/solo/canfield")
            await play_moves(page, ["turn"])
            await worker_is_ready(page)
            old = await page.evaluate(KEPT)
            await asyncio.to_thread(server.stop)
            await page.reload()
            await sees_the_screen(page)
            theme = client / "web/theme.css"
            theme.write_text(theme.read_text() + ":root { --release: 2 }")
            await asyncio.to_thread(server.start)
            await sees(page, "1 move")
            release = "getComputedStyle(document.body).getPropertyValue('--release')"
            assert await page.evaluate(release) == "2"

            async def is_renewed():
                kept = await page.evaluate(KEPT)
                return kept.keys() & old.keys() == {"/offline.html", "/mark.svg"}

            await eventually(is_renewed)


@pytest.mark.long
async def test_a_network_that_never_answers_is_no_connection(browser, network):
    async with page_with_worker(browser, network.url) as page:
        await page.goto("/offline.html")
        await expect(link(page, "Play solo")).to_be_visible()
        await worker_is_ready(page)
        network.loses_requests = True
        await page.reload()
        await sees_the_screen(page)
        network.cut()
        await expect(link(page, "Play solo")).to_be_visible()


@pytest.mark.long
async def test_over_plain_http_an_open_page_never_leaves_for_the_browsers_error(browser, network):
    lan = network.url.replace("127.0.0.1", LAN_HOST)
    async with page_with_worker(browser, lan) as page:
        await page.goto("/")
        await page.wait_for_load_state("networkidle")
        network.cut(stay_down=True)
        await link(page, "Play solo").tap()
        await sees_the_screen(page)
        network.down = False
        await play_moves(page, ["turn"])

        await from_menu(page, "Settings")
        network.cut(stay_down=True)
        async with page.expect_event("requestfailed", lambda request: request.method == "HEAD"):
            await page.get_by_label("Language").select_option("en")
        await expect(button(page, "Close")).to_be_visible()
        async with page.expect_event("load"):
            network.down = False
        await sees(page, "1 move")
