"""The list of what a player has going holds all of that, and nothing else."""

import asyncio

import pytest

from demon_protocol.ranking import EraseIdentity
from demon_protocol.requests import Adjourn, Create, EndMatch, Remove
from demon_server.features.ongoing.listings import MAX_ALONE, read_listings, save_listing
from demon_server.table import seating
from tests.support.matches import id_of, token_of
from tests.support.racing import PATIENCE_S, playing


async def ongoing(site, client):
    await asyncio.gather(*(node.registry.finish_hooks() for node in site.nodes))
    return await client.ongoing()


async def codes(site, client):
    return [match["code"] for match in (await ongoing(site, client))["matches"]]


async def test_a_match_is_listed_on_every_device_however_many_bot_races_follow(site):
    ann, bob = await site.person("ann"), await site.person("bob")
    evening = await ann.create(bots=1)
    await bob.join(evening)
    await ann.start()
    races = []
    for _ in range(MAX_ALONE + 2):
        races.append(await ann.create(bots=2))
        await asyncio.sleep(0.01)
    await bob.rename("Robert")

    phone = await site.person("ann")
    first, *others = (await ongoing(site, phone))["matches"]
    assert first | {"used_at": 0} == {
        "code": evening,
        "title": "Nerts",
        "round": 1,
        "adjourned": False,
        "others": ["Robert"],
        "bots": 1,
        "used_at": 0,
    }
    assert {match["code"] for match in others} == set(races[-MAX_ALONE:])
    assert await codes(site, bob) == [evening]


async def test_a_table_goes_when_it_is_left_closed_or_dropped_or_its_player_removed(site):
    ann, bob, cy = [await site.person(name) for name in ("ann", "bob", "cy")]
    code = await ann.create()
    await bob.join(code)
    await cy.join(code, watch=True)
    assert [await codes(site, each) for each in (ann, bob, cy)] == [[code], [code], []]
    await bob.leave()
    assert await codes(site, bob) == []
    await bob.join(code)
    assert await codes(site, bob) == [code]
    await ann.request(Remove(seat=bob.view["you"]["seat"]))
    assert await codes(site, bob) == []
    await site.nodes[0].registry.table(code).perform(lambda table, now: seating.close(table))
    assert await codes(site, ann) == []

    dropped = await ann.create()
    await ann.request(Create(lesson=True))
    assert await codes(site, ann) == [dropped]
    await site.store.expire(dropped, 0)
    assert await codes(site, ann) == []
    assert await read_listings(site.store, id_of("ann")) == []


async def test_a_listing_that_a_dead_node_left_behind_is_not_believed(site):
    ann = await site.person("ann")
    code = await ann.create()
    assert await codes(site, ann) == [code]
    (listing,) = await read_listings(site.store, id_of("ann"))
    await ann.leave()
    assert await codes(site, ann) == []
    await save_listing(site.store, id_of("ann"), listing)
    assert await codes(site, ann) == []


async def test_a_solo_game_is_listed_from_its_first_move_until_it_is_given_up(site):
    ann = await site.person("ann")
    await ann.solo()
    assert (await ongoing(site, ann))["solo"] == []
    await ann.turn()
    await ann.turn()
    await ann.leave()
    (game,) = (await ongoing(site, await site.person("ann")))["solo"]
    assert (game["game"], game["title"], game["moves"]) == ("canfield", "Canfield", 2)
    await ann.solo(fresh=True, abandon=True)
    assert (await ongoing(site, ann))["solo"] == []


async def test_an_erased_player_has_no_list_even_if_a_node_was_about_to_add_to_it(site):
    ann, bob = await site.person("ann"), await site.person("bob")
    code = await bob.create()
    await ann.join(code)
    await ann.solo()
    await ann.turn()
    assert await codes(site, ann) == [code]
    listing, _ = await read_listings(site.store, id_of("ann"))
    await ann.request(EraseIdentity(token=token_of("ann")))
    assert await read_listings(site.store, id_of("ann")) == []
    await save_listing(site.store, id_of("ann"), listing)
    assert await read_listings(site.store, id_of("ann")) == []
    assert "Ann" not in (await ongoing(site, bob))["matches"][0]["others"]


@pytest.mark.long
async def test_an_adjourned_match_stays_when_its_players_go_home_until_it_is_ended(site):
    ann = await site.person("ann")
    code = await ann.create(rules={"reserve": 5}, bots=1, level=1, start=True)
    await playing(ann)
    await ann.vote("end")
    await ann.until(lambda view: view["table"]["phase"] == "scored", PATIENCE_S)
    await ann.request(Adjourn(round=ann.round))
    await ann.leave()
    (match,) = (await ongoing(site, ann))["matches"]
    assert (match["adjourned"], match["round"]) == (True, 2)
    await ann.join(code)
    await ann.request(EndMatch(round=ann.round))
    assert await codes(site, ann) == []
