"""The terminal's search for rivals."""

import pytest

from demon_protocol.ranking import QuickMatch
from demon_server.store.interface import Unavailable
from tests.support.faults import failing
from tests.support.matches import find_table
from tests.support.terminal import terminal
from tests.support.waiting import eventually


@pytest.mark.parametrize("site", ["embedded"], indirect=True)
async def test_a_search_that_begins_in_an_outage_waits_for_its_end(site, tmp_path_factory):
    async with terminal(site.url, tmp_path_factory.mktemp("keyring"), "Ada") as screen:
        with failing(site.nodes[0], QuickMatch, Unavailable("The store is down.")) as failed:
            await screen.answer("Quick match", "m")
            await eventually(failed.is_set)
        await screen.shows(f"table {await find_table(await site.person('bob'))}")
