"""The limits on challenges, clubs and lists, each just below its value and just past it."""

import asyncio

import pytest

from demon_protocol import clubs as pc
from demon_server.features.admin.players import MAX_FOUND
from demon_server.features.challenges import storage
from demon_server.features.challenges.attempts import MAX_CHALLENGES, MAX_ENTRANTS
from demon_server.features.clubs.model import members
from demon_server.features.clubs.model.state import Club
from demon_server.features.clubs.storage import CLUBS, PLAYERS_CLUBS, PlayersClubs
from demon_server.features.ongoing.listings import MAX_WITH_PEOPLE
from demon_server.profiles import change_profile
from tests.support.challenges import end_round, refused
from tests.support.matches import id_of
from tests.support.people import operate

pytestmark = [pytest.mark.long, pytest.mark.parametrize("site", ["embedded"], indirect=True)]


async def fill_board(store, board, count):
    await asyncio.gather(*(store.set_score(board, id_of(n), 0) for n in range(count)))


async def test_a_challenge_takes_its_last_entrant_and_a_player_their_last_challenge(site):
    ann, bob, cy = [await site.person(name) for name in ("ann", "bob", "cy")]
    code = await ann.create("nerts", {"rounds": 1}, bots=1, level=1, start=True)
    await end_round(ann)
    await fill_board(site.store, own := storage.list_of(id_of("ann")), MAX_CHALLENGES)
    await refused("full", ann.make_challenge(code, 1))
    await site.store.set_score(own, id_of(0), None)
    made = await ann.make_challenge(code, 1)

    await fill_board(site.store, storage.board_of(made), MAX_ENTRANTS - 2)
    attempt = await bob.race_challenge(made)
    await refused("full", cy.race_challenge(made))
    assert await bob.race_challenge(made) == attempt


@pytest.mark.parametrize(
    ("count", "still_in"), [(pc.MAX_CLUBS - 1, True), (4 * pc.MAX_CLUBS - 1, False)]
)
async def test_a_player_joins_their_last_club_and_no_more(site, count, still_in):
    ann, bob = await site.person("ann"), await site.person("bob")
    earlier = [Club(id=f"CLUB{n}") for n in range(count)]
    for club in earlier:
        if still_in:
            members.join(club, id_of("ann"), (), 0)
            await CLUBS.change(site.store, club.id, lambda _, club=club: club)
    ids = PlayersClubs([club.id for club in earlier])
    await PLAYERS_CLUBS.change(site.store, id_of("ann"), lambda _: ids)
    last, further = [await bob.start_club(name) for name in ("Last", "Further")]
    await ann.join_club(last)
    await refused("full", ann.join_club(further))
    await refused("full", ann.start_club("My own"))
    await ann.leave_club(last)
    await ann.join_club(further if still_in else last)


async def test_only_the_latest_matches_with_people_are_listed(site):
    ann, bob, codes = await site.person("ann"), await site.person("bob"), []
    for _ in range(MAX_WITH_PEOPLE + 1):
        codes.insert(0, await bob.create())
        await ann.join(codes[0])
        await site.nodes[0].registry.finish_hooks()
        listed = {match["code"] for match in (await ann.ongoing())["matches"]}
        assert listed == set(codes[:MAX_WITH_PEOPLE])


async def test_a_search_finds_fifty_players_and_no_more(site):
    def name_and_ban(profile):
        profile.name, profile.banned = "Namesake", True

    for n in range(MAX_FOUND + 1):
        await change_profile(site.store, id_of(n), name_and_ban)
        await operate(site, "ban", id_of(n))
        if n + 1 >= MAX_FOUND:
            assert len(await operate(site, "find", "namesake")) == MAX_FOUND
