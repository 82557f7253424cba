"""An erased name leaves the topics that the broker keeps for later subscribers."""

import pytest

from demon_client import Client
from demon_protocol.ranking import EraseIdentity
from tests.features.mqtt import matches
from tests.support.servers import GameServer
from tests.support.waiting import eventually


@pytest.mark.long
async def test_a_later_subscriber_does_not_get_an_erased_name(broker):
    async def names_are(there, gone):
        kept = repr(await broker.retained())
        return all(name in kept for name in there) and gone not in kept

    with GameServer("--mqtt", broker.url) as server:
        async with Client(server.url, name="Bob") as bob:
            async with Client(server.url, name="Annabel") as ann:
                await matches.seat(ann, bob, public=True)
                await matches.start(ann, bob)
                await matches.finish(ann, bob)
                await eventually(lambda: names_are(["Annabel", "Bob"], "Former player"))
            async with Client(server.url, ann.token) as phone:
                await phone.request(EraseIdentity(token=phone.token))
            await eventually(lambda: names_are(["Former player", "Bob"], "Annabel"))
