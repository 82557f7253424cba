"""A club, from the terminal."""

import pytest

from demon_client import Client
from demon_client.terminal.screens.club_standings import season_lines
from demon_protocol.clubs import JoinClub, OfferPlace
from tests.support.racing import play_round


@pytest.mark.long
async def test_a_link_seats_a_member_whose_match_is_in_the_standings(server, opened):
    async with Client(server.url, name="[b]Bo") as founder:
        code = await founder.start_club("Tuesdays", rules={"rounds": 1, "reserve": 5})
        await founder.join(code)
        async with opened(f"{server.url}/c/{code}/season", "Ada") as screen:
            await screen.shows("2 seats taken", f"/c/{code}", "Nerts · Tuesdays")
            await founder.start()
            await play_round(founder)
            await screen.at_table("escape")
            await screen.answer("The season’s standings", "s")
            await screen.shows("Standings of Season 1", "1  [b]Bo", "2  Ada", "100.0")
        async with opened() as screen:
            await screen.answer("1 here now", "1")
            await screen.answer("Sit down", "t")
            await screen.answer("2  Ada", "escape")
            await screen.answer("Tuesdays", "1")
            await screen.answer("Sit down", "s")
            await screen.shows("esc Menu", "Ada")


@pytest.mark.long
async def test_a_one_time_link_gives_a_member_their_place(server, opened):
    async with Client(server.url, name="Bo") as founder, Client(server.url, name="Ada") as old:
        code = await founder.start_club("Tuesdays")
        await old.request(JoinClub(club=code))
        offer = await founder.request(OfferPlace(club=code, member=2))
        async with opened(f"{server.url}/place/{offer['secret']}") as screen:
            await screen.answer("that of Ada in Tuesdays", "y")
            await screen.shows("1 seat taken", "Ada")
            assert screen.app.client.party["you"] == 2
        assert await old.clubs() == []


def test_the_standings_tell_namesakes_apart_and_give_no_place_to_a_newcomer():
    def row(member, name, **place):
        return {"member": member, "name": name, "average": 50, "matches": 3, "wins": 1, **place}

    rows = [row(4, "W" * 32, place=1), row(7, "w" * 32, place=1), row(9, "Cy")]
    lines = season_lines({"standings": rows, "method": ""}, 9)
    assert [line.plain[:37].rstrip() for line in lines[1:4]] == [
        f"  1  {'W' * 28}… #4",
        f"  1  {'w' * 28}… #7",
        "  -  Cy",
    ]
