"""A club through the library, at a real server."""

import asyncio

import pytest

from demon_client import parse_link
from demon_protocol.clubs import OfferPlace, ReplaceLink
from tests.support.parties import PATIENCE_S, Partygoer
from tests.support.servers import GameServer
from tests.support.venue import open_venue
from tests.support.waiting import eventually


@pytest.mark.parametrize("path", ["/c/KQ7XWZ2345/tv", "/place/KQ7XWZ2345KQ7XWZ2345KQ7XWZ23"])
def test_a_screens_link_and_a_one_time_link_are_read_whole(path):
    assert parse_link(f"<http://cards.example{path}>.").page_url == f"http://cards.example{path}"


async def test_a_club_is_joined_by_its_link_and_followed_across_reconnects(tmp_path):
    async with open_venue(tmp_path) as venue:
        ann, screen = await venue.connect("Ann"), await venue.connect()
        code = await ann.start_club("Tuesdays", rules={"rounds": 3})
        await ann.join(code)
        await screen.join(code, watch=True)
        assert (await screen.follow_club(code))["rules"] == {"rounds": 3}
        before = screen.club
        screen.reconnect()
        await eventually(lambda: screen.club is not before)
        async with Partygoer(ann.invitation, name="Bob") as bob:
            assert await bob.join() == code
            await eventually(lambda: len(screen.club["members"]) == len(screen.view["seats"]) == 2)
        offer = await ann.request(OfferPlace(club=code, member=2))
        link = await ann.request(ReplaceLink(club=code))
        await eventually(lambda: not (screen.club or screen.at_table))
        async with Partygoer(f"{ann.link.server}/place/{offer['secret']}") as phone:
            assert await phone.claim_place() == link["code"]
            assert (phone.name, [club["name"] for club in await phone.clubs()]) == (
                "Bob",
                ["Tuesdays"],
            )
            assert (await phone.season(code))["matches"] == 0
            assert (await phone.export_season(code)).startswith('"place"')


@pytest.mark.long
async def test_members_on_two_nodes_of_one_redis_play_a_match_into_the_standings(redis):
    with GameServer(redis=redis.url) as one, GameServer(redis=redis.url) as other:
        async with Partygoer(one.url, name="Ann") as ann, Partygoer(other.url, name="Bob") as bob:
            code = await ann.start_club("Tuesdays", rules={"rounds": 1, "reserve": 2, "draw": 1})
            await bob.follow_club(code)
            for player in (ann, bob):
                await player.join(code)
            await eventually(
                lambda: [row.get("here") for row in bob.club["members"]] == ["table"] * 2
            )
            await ann.start()
            playing = asyncio.create_task(ann.keep_playing(0.02))
            await bob.until(lambda view: view["table"]["phase"] == "finished", PATIENCE_S)
            playing.cancel()
            await eventually(lambda: bob.club["seasons"][0]["matches"] == 1)
            assert [row["name"] for row in (await bob.season(code))["standings"]] == ["Ann", "Bob"]
