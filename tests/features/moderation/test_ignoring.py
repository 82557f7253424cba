"""Muting and blocking."""

from random import Random

import pytest

from demon_client import Refusal
from demon_protocol.ranking import EraseIdentity, QuickMatch
from demon_protocol.requests import React
from demon_server.features.matchmaking.pool import GATHER_MS, Ticket, tables
from demon_server.features.moderation.handlers import MAX_IGNORED
from demon_server.profiles import change_profile, player_id
from tests.support.matches import id_of, token_of
from tests.support.people import gather, heard, lists, person, who
from tests.support.waiting import eventually


async def make_noise(client):
    await client.reach("r")
    await client.request(React(emoji="😈"))
    await client.chat("rude")


@pytest.mark.parametrize("how", ["muted", pytest.param("blocked", marks=pytest.mark.long)])
async def test_nothing_from_an_ignored_person_arrives_now_or_on_return(site, how):
    ann, bob, cy, di = await gather(site, "ann bob cy di")
    for listener in (ann, di):  # On Redis, one shares Bob's node and the other does not.
        await listener.ignore(await who(listener, "Bob"), how)
    await make_noise(bob)
    await bob.chat("over")
    assert await heard(cy, "over") == ["r", "😈", "rude"]
    await cy.chat("hello")
    await cy.chat("bye")
    assert await heard(ann, "bye") == await heard(di, "bye") == ["hello"]

    other_device = await site.person("ann")
    await other_device.join(ann.view["table"]["code"])
    assert await heard(other_device, "bye") == ["hello"]

    (listed,) = await ann.ignored()
    assert (listed["name"], listed["ignored"]) == ("Bob", how)
    for _ in range(2):
        await ann.ignore(listed["who"], None)
    await bob.chat("sorry")
    assert await heard(ann, "sorry") == await ann.ignored() == []


async def test_a_mute_lasts_at_other_tables_where_the_alias_differs(site):
    ann, bob = await gather(site, "ann", "bob")
    first = await who(ann, "Bob")
    await ann.ignore(first)
    await bob.join(await ann.create())
    await lists(ann, 1)
    again = await person(ann, "Bob")
    assert again["ignored"] == "muted"
    assert len({first, again["who"], (await ann.ignored())[0]["who"]}) == 3
    shown = repr([again, await ann.ignored(), await ann.profile()])
    assert id_of("bob")[:8] not in shown
    assert token_of("bob") not in shown


@pytest.mark.long
async def test_only_another_person_from_this_table_can_be_ignored(site):
    ann, bob = await gather(site, "ann bob")
    for wrong, reason in [(await who(bob, "Ann"), "yourself"), (id_of("bob"), "not at this table")]:
        with pytest.raises(Refusal, match=reason):
            await ann.ignore(wrong)
    assert await ann.ignored() == []


@pytest.mark.long
async def test_a_full_list_refuses_more_until_someone_on_it_is_erased(site):
    ann, bob, _ = await gather(site, "ann bob cy")
    many = dict.fromkeys((player_id(str(n)) for n in range(MAX_IGNORED - 1)), "muted")
    await change_profile(site.store, id_of("ann"), lambda profile: profile.ignoring.update(many))
    await ann.ignore(await who(ann, "Bob"))
    await ann.ignore(await who(ann, "Bob"), "blocked")
    with pytest.raises(Refusal, match="200 people"):
        await ann.ignore(await who(ann, "Cy"))
    assert len(await ann.ignored()) == MAX_IGNORED
    await bob.request(EraseIdentity(token=bob.token))
    await ann.ignore(await who(ann, "Cy"))


@pytest.mark.long
async def test_quick_match_keeps_a_blocked_pair_apart(site):
    ann, bob = await gather(site, "ann bob")
    await ann.ignore(await who(ann, "Bob"), "blocked")
    codes = {}

    async def search(*clients):
        for client in clients:
            if client not in codes and (code := (await client.request(QuickMatch())).get("code")):
                codes[client] = code
        return len(codes) >= 2

    for _ in range(4):
        assert not await search(ann, bob)
    cy = await site.person("cy")
    await eventually(lambda: search(ann, bob, cy))
    assert cy in codes
    assert len(codes) == 2


def test_no_table_holds_a_blocked_pair_and_a_block_strands_nobody_else():
    for seed in range(200):
        rng = Random(seed)
        players = [str(n) for n in range(rng.randint(2, 12))]
        waiting = {
            player: Ticket(1000, 0, None, tuple(rng.sample(players, rng.randrange(3))))
            for player in players
        }
        apart = {frozenset((a, b)) for a in players for b in waiting[a].blocked}
        made = list(tables(waiting, GATHER_MS))
        seated = [player for table in made for player in table]
        left = set(players) - set(seated)
        assert len(seated) == len(set(seated))
        assert not any({a, b} in apart for table in made for a in table for b in table if a != b)
        assert all({a, b} in apart for a in left for b in left if a != b)
