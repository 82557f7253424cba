"""Over HTTPS, a cookie keeps a spare copy of the token of whoever the browser now plays as."""

import asyncio
import time
from pathlib import Path

import pytest
import pytest_asyncio

from demon_client import Client
from tests.support.board_play import play_moves
from tests.support.browser import new_page
from tests.support.caddy import Caddy
from tests.support.pages import button, sees
from tests.support.waiting import eventually

pytestmark = pytest.mark.asyncio(loop_scope="session")

CADDYFILE = Path(__file__).parents[2] / "deploy" / "Caddyfile"
YEAR_S = 365 * 24 * 3600


@pytest.fixture(scope="module")
def proxy(server):
    with Caddy(CADDYFILE) as started:
        started.start(NODES=f"127.0.0.1:{server.port}")
        yield started


@pytest_asyncio.fixture(loop_scope="session")
async def page(browser, proxy):
    async with new_page(browser, base_url=proxy.url, ignore_https_errors=True) as opened:
        yield opened


async def stored_token(page):
    return await eventually(lambda: page.evaluate("localStorage['demon.token']"))


async def lasting_cookie(page, token):
    """Waits for the cookie to have this token, and the long life that only the server gives it."""

    async def found():
        for cookie in await page.context.cookies():
            if cookie["value"] == token and cookie["expires"] > time.time() + YEAR_S:
                return cookie
        return None

    return await eventually(found)


async def clear_storage(page):
    await page.evaluate("localStorage.clear()")
    await page.reload()


async def become_quinn(page, server):
    """Returns Quinn's token."""
    async with Client(server.url) as quinn:
        await quinn.rename("Quinn")
        offer = await quinn.offer_identity()
        await page.get_by_label("Code from another device").fill(offer["code"])
        await button(page, "Use").click()
        await button(page, "Use the code").click()
        await sees(page, "Playing as Quinn")
        return quinn.token


async def erase(page, server):
    """Returns the new player's token."""
    erased = await stored_token(page)
    await button(page, "Erase everything…").click()
    await button(page, "Erase for good").click()
    await sees(page, "Everything is erased")
    token = await stored_token(page)
    assert token != erased
    return token


async def test_a_player_outlasts_all_that_scripts_have_stored(page):
    async with page.expect_response("**/keep-token") as renewal:
        await page.goto("/solo/canfield")
    assert (await renewal.value).headers["cache-control"] == "no-store"
    await play_moves(page, ["turn"])
    cookie = await lasting_cookie(page, await stored_token(page))
    # Safari hides a strict cookie from a page that was opened by a friend's link.
    assert (cookie["secure"], cookie["sameSite"]) == (True, "Lax")
    await clear_storage(page)
    await sees(page, "1 move")


@pytest.mark.long
@pytest.mark.parametrize("change", [become_quinn, erase])
@pytest.mark.parametrize("late", [False, True], ids=["prompt", "late"])
async def test_the_cookie_follows_a_change_of_player(page, server, change, late):
    """Even if the renewal of the last player's cookie is answered only afterwards."""
    changed, answered = asyncio.Event(), asyncio.Event()

    async def hold(route):
        answer = await route.fetch()
        if late:
            await changed.wait()
        await route.fulfill(response=answer)
        answered.set()

    await page.route("**/keep-token", hold, times=1)
    await page.goto("/me")
    await sees(page, "Playing as")
    token = await change(page, server)
    await lasting_cookie(page, token)
    changed.set()
    await answered.wait()
    await page.wait_for_function(
        "() => performance.getEntriesByName(`${origin}/keep-token`).length > 1"
    )
    assert [await lasting_cookie(page, token)] == await page.context.cookies()
    await clear_storage(page)
    await sees(page, "Playing as")
    assert await stored_token(page) == token


@pytest.mark.long
async def test_a_cookie_does_not_bring_back_a_player_who_was_erased_elsewhere(page, server):
    await page.goto("/me")
    erased = await become_quinn(page, server)
    await lasting_cookie(page, erased)
    await page.evaluate("localStorage.clear()")
    await page.goto("/healthz")
    async with Client(server.url, token=erased) as quinn:
        await quinn.erase_identity()
    await page.goto("/me")
    await sees(page, "Playing as")
    assert "Quinn" not in await page.locator("main").inner_text()
    token = await stored_token(page)
    assert token != erased
    await lasting_cookie(page, token)


@pytest.mark.long
async def test_a_visit_whose_renewal_fails_leaves_the_cookie_its_life(page):
    await page.goto("/me")
    cookie = await lasting_cookie(page, await stored_token(page))
    await page.route("**/keep-token", lambda route: route.abort())
    async with page.expect_event("requestfailed"):
        await page.reload()
    assert await page.context.cookies() == [cookie]
