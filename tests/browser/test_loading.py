"""What a browser has to fetch before it can play."""

import pytest
from playwright.async_api import expect

pytestmark = pytest.mark.asyncio(loop_scope="session")

_MODULES = """() => performance.getEntriesByType("resource")
  .filter(({name}) => name.endsWith(".js"))
  .map(({name, transferSize}) => [name, transferSize])"""
_PRELOADED = "() => [...document.querySelectorAll('[rel=modulepreload]')].map(link => link.href)"


async def bytes_fetched_for_a_deal(page, server):
    await page.goto(f"{server.url}/solo/canfield")
    await expect(page.locator(".board[data-phase=playing] .own[data-size]").first).to_be_attached()
    return dict(await page.evaluate(_MODULES))


@pytest.mark.long
async def test_the_page_names_every_module_of_a_game_and_a_later_visit_fetches_none(
    desktop, server
):
    first = await bytes_fetched_for_a_deal(desktop, server)
    assert first.keys() <= set(await desktop.evaluate(_PRELOADED))
    assert any(first.values())
    await desktop.goto("about:blank")
    later = await bytes_fetched_for_a_deal(desktop, server)
    assert {later[module] for module in later.keys() & first.keys()} == {0}
