"""One browser and one server for each file. Its tests need `asyncio(loop_scope="session")`."""

import pytest
import pytest_asyncio

from tests.support.browser import DESKTOP, LAN_HOST, PHONE, chromium, new_page
from tests.support.servers import GameServer


@pytest_asyncio.fixture(scope="module", loop_scope="session")
async def browser():
    async with chromium() as launched:
        yield launched


@pytest.fixture(scope="module")
def server():
    with GameServer() as started:
        yield started


@pytest.fixture(scope="module")
def site(server):
    """The server as a guest on a LAN meets it: plain HTTP, and not localhost."""
    return f"http://{LAN_HOST}:{server.port}"


@pytest_asyncio.fixture(loop_scope="session")
async def desktop(browser, site):
    async with new_page(browser, DESKTOP, base_url=site) as page:
        yield page


@pytest_asyncio.fixture(loop_scope="session")
async def phone(browser, site):
    """In the dark theme, so that both themes are checked."""
    async with new_page(browser, PHONE, base_url=site, color_scheme="dark") as page:
        yield page
