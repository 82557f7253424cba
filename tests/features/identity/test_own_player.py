"""A request acts on the connection's own player, and on no player who is gone."""

import asyncio

import pytest

from demon_client import Refusal
from demon_protocol import ranking as rq
from demon_protocol.requests import Rename
from demon_server.cluster.clock import Clock
from demon_server.features.ratings import careers
from demon_server.features.ratings.history import read_history
from demon_server.profiles import looks_erased
from tests.support.matches import PATIENCE_S, count, id_of, result
from tests.support.waiting import eventually

embedded_only = pytest.mark.parametrize("site", ["embedded"], indirect=True)


async def test_nobody_can_erase_another_player_even_with_their_token(site):
    ann, bob = await site.person("ann"), await site.person("bob")
    with pytest.raises(Refusal, match="not the token"):
        await ann.request(rq.EraseIdentity(token=bob.token))
    assert [(await each.profile())["name"] for each in (ann, bob)] == ["Ann", "Bob"]


@embedded_only
async def test_an_erasure_that_is_sent_again_spares_the_new_player(site):
    ann = await site.person("ann")
    erasure = rq.EraseIdentity(token=ann.token)
    await ann.request(erasure)
    await ann.rename("Anew")
    await ann.request(erasure)
    assert (await ann.profile())["name"] == "Anew"


async def test_other_devices_follow_a_rename_and_an_erasure(site):
    ann, phone, bob = [await site.person(name) for name in ("ann", "ann", "bob")]
    await ann.join(await bob.create())
    await phone.rename("Annabel")
    assert phone.name == "Annabel"
    await eventually(lambda: ann.name == "Annabel")
    await bob.until(lambda view: view["seats"]["2"]["name"] == "Annabel", PATIENCE_S)

    await phone.request(rq.EraseIdentity(token=phone.token))
    await eventually(lambda: ann.connected and not ann.named)
    await bob.until(lambda view: len(view["seats"]) == 1, PATIENCE_S)
    assert not ann.at_table


async def test_a_code_dies_with_its_player(site):
    ann, bob = await site.person("ann"), await site.person("bob")
    offer = await ann.request(rq.OfferIdentity(token=ann.token))
    await ann.request(rq.EraseIdentity(token=ann.token))
    with pytest.raises(Refusal, match="has been erased"):
        await bob.request(rq.ClaimIdentity(code=offer["code"]))


async def test_the_maker_of_a_code_can_tell_when_it_has_been_used(site):
    ann, bob = await site.person("ann"), await site.person("bob")
    offer = await ann.request(rq.OfferIdentity(token=ann.token))
    check = rq.CheckOffer(id=offer["id"])
    state = await ann.request(check)
    assert not state["used"]
    assert 0 < state["lasts_ms"] <= offer["lasts_ms"]
    await bob.request(rq.ClaimIdentity(code=offer["code"]))
    assert await ann.request(check) == {"used": True, "lasts_ms": 0}
    assert await ann.request(rq.CheckOffer(id="0" * 32)) == {"used": False, "lasts_ms": 0}


@embedded_only
@pytest.mark.interpreted
async def test_setting_the_clock_back_does_not_lengthen_a_code(site, monkeypatch):
    ann, bob = await site.person("ann"), await site.person("bob")
    offer = await ann.request(rq.OfferIdentity(token=ann.token))
    now = Clock.now
    monkeypatch.setattr(Clock, "now", lambda clock: now(clock) - 3600 * 1000)
    with pytest.raises(Refusal, match="out of date"):
        await bob.request(rq.ClaimIdentity(code=offer["code"]))


@pytest.mark.parametrize(
    "name",
    [
        "Former player",
        " FORMER   PLAYER.",
        "formerplayer",
        "".join(chr(ord(letter) + 0xFEE0) for letter in "Former-player"),
        "For\u200bmer\u3164player",
        "Fórmer player",
        "F\u043erm\u0435r pIayer",
    ],
)
def test_look_alikes_of_the_reserved_name_are_known(name):
    assert looks_erased(Rename(name=name).name)


@pytest.mark.parametrize("name", ["Farmer player", "Former player Ann", "Player", "🐢"])
def test_other_names_are_not_taken_for_it(name):
    assert not looks_erased(name)


@embedded_only
async def test_the_reserved_name_is_refused(site):
    ann = await site.person("ann")
    with pytest.raises(Refusal, match="kept for erased players"):
        await ann.rename("former Player")
    assert (await ann.profile())["name"] == "Ann"


async def test_every_match_in_the_history_is_counted_rated_or_not(store):
    async def figures():
        history = await read_history(store, id_of("ann"), None, 0)
        return [history[each] for each in ("all_played", "all_won", "played", "won")]

    await count(store, result(ann=100, bot=0, rated=False))
    assert await figures() == [1, 1, 0, 0]
    await count(store, result(ann=100, bob=0), result(ann=100, bot=0, left="ann", rated=False))
    assert await figures() == [3, 2, 1, 1]
    for batch in (1, 2):
        pairs = [(100, 0), (0, 100)] * careers.PAGE_SIZE
        await count(store, *(result(ann=own, bot=bot, rated=False) for own, bot in pairs))
        expected = [3 + batch * len(pairs), 2 + batch * careers.PAGE_SIZE, 1, 1]
        assert await asyncio.gather(figures(), figures()) == [expected] * 2
        assert await figures() == expected
    # Practice is listed, but is not counted, even once it has moved to a page.
    for _ in (1, 2):
        practice = (result(ann=own, bot=bot, rated=False, attempt="practice") for own, bot in pairs)
        await count(store, *practice)
        assert [await figures(), await figures()] == [expected] * 2
    await count(store, result(ann=100, bot=0, rated=False, attempt="daily"))
    assert await figures() == [expected[0] + 1, expected[1] + 1, 1, 1]
