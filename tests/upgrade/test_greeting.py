"""Today's client greets the earlier release, which knows no languages."""

import pytest

from demon_client import Client
from tests.support.servers import GameServer


@pytest.mark.long
async def test_a_client_with_a_language_still_plays(old, old_tree):
    with GameServer(env=old, cwd=old_tree) as server:
        async with Client(server.url, name="Ann", program=False, language="de") as ann:
            await ann.solo("rainbow")
            assert ann.view["table"]["title"] == "Rainbow"
