"""The first page's list of what a player has going."""

import pytest
from playwright.async_api import expect

from demon_client import Client
from tests.support.board_play import play_moves, settled, tap
from tests.support.browser import new_page
from tests.support.pages import assert_accessible, assert_text_fits, button, dialog, link, sees
from tests.support.servers import GameServer

pytestmark = [pytest.mark.asyncio(loop_scope="session"), pytest.mark.long]


def carry_on(page):
    return page.get_by_role("navigation", name="Carry on")


async def test_a_match_outlasts_a_bot_race_and_a_solo_game_and_goes_when_it_is_left(phone, server):
    await phone.goto("/")
    await expect(link(phone, "New here?")).to_be_visible()
    newcomers_box = await link(phone, "Race the bots").bounding_box()
    async with Client(server.socket_url, name="W" * 32) as host:
        await phone.goto(f"/t/{await host.create()}")
        await phone.get_by_label("Your name").fill("Bea")
        await button(phone, "Sit down").tap()
        await host.until(lambda view: len(view["seats"]) == 2)
        await host.start()
        await phone.goto("/race")
        await settled(phone)
        await phone.goto("/solo/canfield")
        await settled(phone)
        await tap(phone, "s")
        await settled(phone)

        await phone.goto("/")
        links = carry_on(phone).get_by_role("link")
        await expect(links).to_contain_text(["WWW", "Nerts with 3 bots"])
        assert await link(phone, "Race the bots").bounding_box() == newcomers_box
        await assert_accessible(phone)
        await assert_text_fits(phone)
        await button(phone, "1 more").tap()
        await expect(link(dialog(phone, "Carry on"), "Canfield")).to_contain_text("1 move made")

        await link(dialog(phone, "Carry on"), "WWW").tap()
        await button(phone, "Leave the table").tap()
        await button(phone, "Leave").tap()
        await expect(links).to_contain_text(["Nerts with 3 bots", "Canfield"])
        await expect(link(phone, "WWW")).to_have_count(0)


async def test_the_list_and_the_calendar_stay_up_through_an_outage(browser, redis):
    with GameServer(redis=redis.url) as server:
        async with new_page(browser, base_url=server.url) as home:
            await home.goto("/solo/canfield")
            await play_moves(home, ["turn"])
            await home.goto("/")
            await sees(home, "1 move made")
            calendar = await home.context.new_page()
            async with calendar.expect_websocket() as opening:
                await calendar.goto("/calendar")
            await sees(calendar, "Days won")
            redis.kill()
            socket = await opening.value
            await socket.wait_for_event("framereceived", lambda data: b"unavailable" in data)
            await sees(home, "The server cannot reach its storage")
            assert await link(carry_on(home), "1 move made").is_visible()
            assert await calendar.get_by_text("Days won").is_visible()
