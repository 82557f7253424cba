"""An attempt whose player drops out, whose node dies, or whose people erase themselves."""

import asyncio

import pytest

from demon_protocol import challenges as pc
from demon_protocol import requests as rq
from demon_protocol.ranking import EraseIdentity, GetHistory
from tests.support.clubs import simulated, soon, town_of

pytestmark = pytest.mark.long


async def begin(device, challenge=pc.DAILY, **more):
    """Returns the table's code, once play has begun."""
    code = (await device.ask(pc.RaceChallenge(id=challenge, **more)))["code"]
    await soon(lambda: device.table["code"] == code and device.table["phase"] == "playing")
    return code


async def give_up(device):
    await device.ask(rq.Vote(round=device.view["round"]["id"], choice="end"))
    await soon(lambda: device.view["sheet"])


@simulated
async def test_an_attempt_outlives_its_node_and_is_scored_while_its_player_is_away_for_days():
    async with town_of() as town:
        ann, bob = await town.device("Ann"), await town.device("Bob")
        day, code = (await ann.ask(pc.GetChallenge()))["id"], await begin(ann)
        await town.crash(ann.node)
        await asyncio.sleep(5)
        assert (await ann.ask(pc.GetChallenge()))["state"] == "racing"
        assert await begin(ann) == code
        ann.pipe.close()
        await asyncio.sleep(600)
        assert [row["name"] for row in (await bob.ask(pc.GetChallenge(id=day)))["rows"]] == ["Ann"]
        await town.days_pass(5)
        board = await ann.ask(pc.GetChallenge(id=day))
        assert (board["state"], board["own"]["rank"], board["own"]["left"]) == ("raced", 1, 13)
        assert len((await ann.ask(GetHistory()))["matches"]) == 1


@simulated
async def test_a_challenge_goes_on_without_those_who_erase_themselves():
    async with town_of() as town:
        ann, bob, cy = [await town.device(name) for name in ("Ann", "Bob", "Cy")]
        code = (await ann.ask(rq.Create(bots=1, start=True)))["code"]
        await soon(lambda: ann.table["phase"] == "playing")
        await give_up(ann)
        challenge = await ann.ask(pc.MakeChallenge(code=code, round=1))
        await begin(bob, challenge)
        await begin(cy, challenge)
        for device in (ann, cy):
            device.send(EraseIdentity(token=device.token))
        await asyncio.sleep(2)
        await give_up(bob)
        await asyncio.sleep(600)
        board = await bob.ask(pc.GetChallenge(id=challenge))
        assert [row["name"] for row in board["rows"]] == ["Bob"]
        assert (board["by"], board["players"]) == ("Former player", 1)
        assert "challenger" not in board
