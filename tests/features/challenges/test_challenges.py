"""Racing a round's cards again, and challenging a friend with them."""

import asyncio

import pytest

from demon_protocol.ranking import EraseIdentity
from demon_server.features.challenges import storage
from demon_server.features.challenges.challenges import KEPT_DAYS
from demon_server.live.packing import pack_log, rounds_log
from demon_server.settings import DAY_MS
from tests.support.challenges import cards_at, end_round, move_date, refused
from tests.support.matches import id_of, token_of


@pytest.mark.long
async def test_a_friend_races_the_same_cards_after_the_replay_has_gone(site):
    ann, bob = await site.person("ann"), await site.person("bob")
    code = await ann.create("nerts", {"rounds": 1, "draw": 1}, bots=2, level=1, start=True)
    cards = cards_at(site, code)
    await refused("no_table", ann.make_challenge(code, 1))
    await end_round(ann)
    await refused("not_seated", bob.make_challenge(code, 1))
    made = await ann.make_challenge(code, 1)
    assert await (await site.person("ann")).make_challenge(code.lower(), 1) == made

    await ann.leave()
    await pack_log(site.store, code, resting=True)
    await site.store.expire(rounds_log(code, 1), 0)
    await refused("no_table", ann.replay(code, 1))

    offer = await bob.challenge(f" {made.lower()}\n")
    assert (offer["by"], offer["bots"], offer["state"]) == ("Ann", [1, 1], "open")
    assert (offer["challenger"]["points"], len(offer["house_rules"])) == (-26, 1)
    assert "code" not in offer["challenger"]
    await refused("out_of_turn", ann.race_challenge(made))
    attempt = await bob.race_challenge(made)
    assert cards_at(site, attempt) == cards
    await end_round(bob)
    assert await bob.make_challenge(attempt, 1) == made
    await asyncio.gather(*(node.registry.finish_hooks() for node in site.nodes))
    (listed,) = await ann.challenges()
    assert {row["name"] for row in listed["rows"]} == {"Ann", "Bob"}
    assert cards_at(site, await ann.race_challenge(made, practice=True)) == cards

    await ann.request(EraseIdentity(token=token_of("ann")))
    left = await bob.challenge(made)
    assert (left["by"], left["players"], "challenger" in left) == ("Former player", 1, False)
    move_date(site, KEPT_DAYS * DAY_MS)
    await refused("no_table", bob.challenge(made))
    await site.nodes[0].challenges.sweep()
    assert await storage.read_challenge(site.store, made) is None
    assert await site.store.count_scores(storage.list_of(id_of("bob"))) == 0


@pytest.mark.parametrize("site", ["embedded"], indirect=True)
async def test_a_round_against_people_is_raced_again_against_bots_and_sets_no_score(site):
    ann, bob = await site.person("ann"), await site.person("bob")
    code = await ann.create(bots=1, level=5)
    await bob.join(code)
    await ann.start()
    cards = cards_at(site, code)
    await end_round(ann, bob)

    made = await bob.challenge(await bob.make_challenge(code, 1))
    assert (made["state"], made["rows"], made["bots"]) == ("open", [], [3, 5])
    assert cards_at(site, await bob.race_again(code, 1)) == cards
    assert (bob.view["you"]["seat"], bob.view["table"]["attempt"]) == ("3", "practice")
    assert [seat["person"] for seat in bob.view["seats"].values()] == [False, False, True]
    await ann.race_challenge(made["id"])
    assert (await storage.read_entry(site.store, made["id"], id_of("ann"))).seen


@pytest.mark.long
@pytest.mark.parametrize("site", ["embedded"], indirect=True)
async def test_a_partner_races_a_voided_round_again_with_a_bot_beside_them(site):
    ann, bob = await site.person("ann"), await site.person("bob")
    await bob.join(code := await ann.create(bots=1))
    seat, team = bob.view["you"]["seat"], ann.view["seats"][ann.view["you"]["seat"]]["team"]
    await ann.set_seat(seat, team=team)
    await ann.start()
    cards = cards_at(site, code)
    await end_round(ann, bob)
    await ann.void()
    assert cards_at(site, await bob.race_again(code, 1)) == cards
    partners = [each["person"] for each in bob.view["seats"].values() if each["team"] == team]
    assert sorted(partners) == [False, True]
