import asyncio
from contextlib import aclosing

from demon_client.discovery import Party, watch_parties
from tests.support.announcer import LOOPBACK, announced


async def test_a_party_is_listed_from_its_announcement_until_it_ends(server):
    party = Party("Zoë's 🎉", f"{server.url}/party")
    async with asyncio.timeout(60), aclosing(watch_parties(LOOPBACK)) as changes:
        async with announced(party.name, server.port, "/party"):
            while party not in await anext(changes):
                pass
        while party in await anext(changes):
            pass
