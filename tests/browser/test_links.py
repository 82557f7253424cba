"""Links and codes, as they arrive from messages and other keyboards."""

import pytest
from playwright.async_api import expect

from tests.support.browser import new_page
from tests.support.keyboards import full_width
from tests.support.pages import button, open_table, sees

pytestmark = pytest.mark.asyncio(loop_scope="session")


@pytest.mark.long
@pytest.mark.parametrize(
    ("address", "shown"),
    [
        ("/solo/canfield?deal=5&igshid=x", "Deal 5"),
        ("/solo/canfield?deal=5.", "Deal 5"),
        ("/solo/canfield?deal=5).&_ga=1", "Deal 5"),
        ("/solo/Demon?si=x&deal=ms5&Draw=1”", "Deal 5 · 1 house rule"),
        (f"/solo/canfield?deal=5&trk={'x' * 500}", "Deal 5"),
        ("/solo/canfield?draw=9&igshid=x", "The option draw takes a number from 1 to 7, not '9'."),
        ("/solo/nothing?draw=1", "There is no game called 'nothing'."),
        ("/rules/canfield?ref=x&draw=1!", "Cards in a turn: 1"),
        ("/new?mibextid=x&target=50.", "Points to win: 50"),
        ("/race?game=nerts&draw=9&si=x", "The option draw takes"),
        ("/Solo/Canfield?Deal=5", "Deal 5"),
        ("/solo/canfield?deal=6&amp;draw=1", "Deal 6 · 1 house rule"),
        ("/solo/canfield?deal=#ms617&draw=1", "Deal 617 · 1 house rule"),
        ("/solo/canfield?deal=5#top", "Deal 5"),
        ("/games。", "Storehouse"),
        ("/solo/%E3%80", "There is no game called"),
    ],
)
async def test_a_link_leads_where_its_writer_meant(desktop, address, shown):
    await desktop.goto(address)
    await sees(desktop, shown)


@pytest.mark.long
async def test_a_table_is_found_by_a_full_width_code_or_a_link_in_a_sentence(
    desktop, browser, site
):
    path = await open_table(desktop)
    code = path.removeprefix("/t/")
    async with new_page(browser, base_url=site) as guest:
        for typed in [full_width(f"{code[:3]}-{code[3:]}".lower()), f"Come to {site}{path}."]:
            await guest.goto("/")
            await guest.get_by_label("Table code").fill(typed)
            await button(guest, "Join").click()
            await expect(button(guest, "Sit down")).to_be_visible()
            await expect(guest).to_have_url(path)
        await guest.goto(f"/t/{full_width(code)}/watch).")
        await sees(guest, "Take a seat")
        await expect(guest).to_have_url(f"{path}/watch")


@pytest.mark.long
async def test_a_link_to_set_cards_can_be_pasted_in_place_of_a_code(desktop, site):
    for path, shown in [
        ("/daily-race", "Deal my cards"),
        ("/daily/2999-01-01", "That day has not come yet"),
        ("/challenge/KQ7XWZ23456", "There is no challenge with that link"),
    ]:
        await desktop.goto("/")
        await desktop.get_by_label("Table code").fill(f"Beat this: {site}{path}.")
        await button(desktop, "Join").click()
        await sees(desktop, shown)
