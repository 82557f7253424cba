"""Every request about a club, in any order, through two nodes that lose messages and die."""

import asyncio
from random import Random
from typing import get_args

import pytest

from demon_protocol import clubs as pc
from demon_protocol import party as pt
from demon_protocol import requests as rq
from demon_server.features.clubs.model import succession
from demon_server.features.clubs.storage import LINKS
from tests.simulation.network import Weather
from tests.support.clubs import simulated, sit, town_of
from tests.support.requests import likely_command, random_request

KINDS = [
    *get_args(pc.ClubRequest),
    *get_args(pt.TournamentOrder),
    *(pt.RemoveGuest, pt.ReadmitGuest, pt.GetCall, rq.Leave, rq.Start, rq.AddBot),
    *[rq.Join, rq.Vote] * 8,
    *[pc.FollowClub, pt.StartTournament, pt.Hurry, pc.OfferPlace, pc.ClaimPlace],
]


def any_request(device, town, code, rng):
    if device.view and rng.random() < 0.3:
        return likely_command(device.view, rng)
    kind = rng.choice(KINDS)
    results = [answer.get("result") for each in town.devices for answer in each.answers.values()]
    secrets = [each["secret"] for each in results if isinstance(each, dict) and "secret" in each]
    codes = [each.party["club"] for each in town.devices if each.party]
    more = {"round": [1, 2]} if kind is pt.Hurry else {}
    more |= {"rules": [{}], "game": ["nerts"]} if kind is pt.StartTournament else {}
    return random_request(
        kind,
        device.view,
        rng,
        club=[code, *codes],
        code=[code, *codes, *device.codes[-1:]],
        secret=secrets[-2:] or ["NONE"],
        name=["Al"],
        member=[1, 2, 3, 4, 5, 6],
        guest=[2, 3, 4],
        phase=["break", "playing"],
        rounds=[1],
        finals=[1],
        round_s=[3],
        break_s=[0],
        **more,
    )


@pytest.mark.long
@pytest.mark.parametrize("seed", range(6))
@simulated
async def test_no_node_fails_and_all_come_to_agree(seed):
    rng = Random(seed)
    async with town_of(2, seed) as town:
        code, devices = await town.club("ABCDE")
        await sit(code, devices)
        town.cluster.hub.weather = Weather(0.005, rng.choice([0, 0.01]), rng.choice([0, 0.3]))
        for _ in range(300):
            device = rng.choice([devices[0], *devices])
            if not device.pipe.is_open:
                device.connect()
            device.send(any_request(device, town, code, rng))
            if rng.random() < 0.005:
                await town.crash(rng.choice(town.nodes))
            await asyncio.sleep(rng.choice([0, 0.02, 0.3, 1]))
        town.cluster.hub.weather = Weather()
        await asyncio.sleep(70)

        clubs = town.nodes[0].clubs
        stored = await clubs.read((await LINKS.read(clubs.store, code)).club)
        club, evening = stored.club.value, stored.evening.value
        players = [member.player for member in club.members.values()]
        assert len(set(players)) == len(players)
        assert club.closed or succession.organisers(club)
        for player, guest in evening.guests.items():
            assert club.active_number_of(player) == guest.number
        for device in devices:
            if device.pipe.is_open:
                assert not device.owed
                if device.session.seat and device.session.live.table.club == club.id:
                    assert device.player in evening.guests
                    assert device.table["code"] in evening.tables
            device.pipe.close()
        await asyncio.sleep(10)
        assert not any(node.clubs.directors for node in town.nodes)
        await stored.refresh()
        assert not stored.evening.value.present.keys() & {node.id for node in town.nodes}
