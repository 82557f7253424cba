"""A link for spectators, pasted where a table's code goes."""

import pytest
from playwright.async_api import expect

from tests.support.pages import button, open_table, sees

pytestmark = pytest.mark.asyncio(loop_scope="session")


@pytest.mark.long
async def test_it_leads_to_watching(desktop, phone, site):
    path = await open_table(desktop)
    await phone.goto("/")
    await phone.get_by_label("Table code").fill(f"See {site}{path}/watch!")
    await button(phone, "Join").click()
    await sees(phone, "Take a seat")
    await expect(phone).to_have_url(f"{path}/watch")
