"""A refusal's reason is also the consent to give a solo game up, in whichever language it came."""

import pytest

from demon_client import Client
from demon_protocol import requests as rq
from demon_protocol.languages.catalogue import ENGLISH, PSEUDO, catalogue
from demon_protocol.refusal import Refusal


@pytest.mark.parametrize("language", [ENGLISH, PSEUDO, *catalogue().translations])
async def test_a_reason_gives_up_only_the_game_that_it_describes(server, language):
    async with Client(server.url, language=language) as ann:

        async def reason_after_a_turn(abandon):
            await ann.request(rq.Turn(round=ann.view["round"]["id"]))
            with pytest.raises(Refusal) as raised:
                await ann.solo(deal=2, abandon=abandon)
            assert raised.value.code == "unfinished"
            return raised.value.reason

        await ann.solo(rules={"casino": 52}, deal=1)
        outdated = await reason_after_a_turn(False)
        await ann.solo(deal=2, abandon=await reason_after_a_turn(outdated))
        assert ann.view["solo"]["deal"] == "2"
