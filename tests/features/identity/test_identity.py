"""Carrying an identity to another device, and erasing it."""

import asyncio

import pytest

from demon_client import Refusal
from demon_protocol import ranking as rq
from demon_protocol.languages.erased import ERASED_NAME
from demon_protocol.requests import GetReplay
from demon_server.features.identity import erasure, transfer
from demon_server.features.ratings import careers
from demon_server.profiles import Profile, read_profile, solo_code
from demon_server.session.session import Session
from demon_server.store.interface import START
from tests.support.matches import PATIENCE_S, history_with, id_of, start_match, token_of


async def offer(client):
    return (await client.request(rq.OfferIdentity(token=client.token)))["code"]


async def claim(client, code):
    try:
        return (await client.request(rq.ClaimIdentity(code=code)))["token"]
    except Refusal as refusal:
        return refusal.code


async def test_a_code_works_once_and_the_store_holds_neither_it_nor_the_token(site, caplog):
    caplog.set_level("DEBUG", "demon_server")
    ann = await site.person("ann")
    code = await offer(ann)
    phones = [await site.person(f"phone{n}") for n in range(3)]
    typed = code.lower().replace("-", " ")
    answers = await asyncio.gather(*(claim(phone, typed) for phone in phones))
    assert sorted(answers) == [ann.token, "locked", "locked"]
    # Its answer may have been lost, so the winner can ask again.
    assert await claim(phones[answers.index(ann.token)], code) == ann.token
    kept = site.stored() + caplog.text.encode()
    assert b"Ann" in kept
    for secret in (ann.token, code, code.replace("-", "")):
        assert secret.encode() not in kept


async def test_a_code_goes_out_of_date(site, monkeypatch):
    monkeypatch.setattr(transfer, "LASTS_MS", 1)
    code = await offer(await site.person("ann"))
    await asyncio.sleep(0.05)
    assert await claim(await site.person("phone"), code) == "locked"


@pytest.mark.parametrize("site", ["embedded"], indirect=True)
async def test_guesses_are_limited_though_the_guesser_reconnects(site, monkeypatch):
    monkeypatch.setattr(transfer, "TRIES_AT_ONCE", 3)
    monkeypatch.setattr(transfer, "TRIES_A_SECOND", 0)
    code = await offer(await site.person("ann"))
    guesses = ["BCDF", "BCDF-BCDF-BCDF", "\uff42" * 12, code]
    answers = [
        await claim(await site.person(f"guesser{n}"), each) for n, each in enumerate(guesses)
    ]
    assert answers == ["malformed", "locked", "locked", "too_fast"]


async def test_only_ones_own_token_can_be_offered(site):
    with pytest.raises(Refusal, match="not the token"):
        await (await site.person("ann")).request(rq.OfferIdentity(token=token_of("bob")))


async def test_erasing_leaves_nothing_and_forfeits_the_match_under_way(site):
    ann, bob = await site.person("ann", named=False), await site.person("bob")
    await ann.rename("Annabel")
    await ann.solo("canfield")
    await ann.turn()
    await ann.solo("canfield", fresh=True, abandon=True)
    assert (await ann.profile())["statistics"]
    await start_match(ann, bob)
    await bob.leave()
    await history_with(bob, 1)
    code = await start_match(ann, bob)
    await ann.close()

    phone = await site.person("ann", named=False)
    await phone.request(rq.EraseIdentity(token=phone.token))

    await bob.until(lambda view: view["table"]["phase"] == "finished", PATIENCE_S)
    history = await history_with(bob, 2)
    assert history["matches"][0]["change"] > 0
    replay = await bob.request(GetReplay(code=code, round=1))
    board = await bob.request(rq.GetLeaderboard())
    for shown in (history, replay, bob.view):
        assert ERASED_NAME in repr(shown)
        assert "Annabel" not in repr(shown)
    assert [row["name"] for row in board["top"]] == ["Bob"]
    assert await read_profile(site.store, id_of("ann")) == Profile(erased=True)
    assert await careers.read_career(site.store, id_of("ann")) == careers.Career(erased=True)
    assert await site.store.read(solo_code(id_of("ann"), "canfield"), START) == []

    again = [await site.person("ann", named=False) for _ in range(2)]
    assert again[0].token == again[1].token != token_of("ann")
    assert not again[0].named
    assert (await again[0].request(rq.GetHistory()))["matches"] == []


async def test_another_device_cannot_write_for_an_erased_player(site):
    ann, phone = await site.person("ann", named=False), await site.person("ann", named=False)
    await phone.solo("canfield")
    await ann.request(rq.EraseIdentity(token=ann.token))
    await phone.rename("Someone new")
    await phone.solo("canfield")
    assert phone.token != token_of("ann")
    assert await read_profile(site.store, id_of("ann")) == Profile(erased=True)
    assert await site.store.read(solo_code(id_of("ann"), "canfield"), START) == []


async def test_a_game_that_another_device_opens_during_the_erasure_goes_too(site, monkeypatch):
    ann, phone = await site.person("ann"), await site.person("ann")
    erase_profile = erasure.erase_profile

    async def just_after_a_deal(store, player):
        await phone.solo("canfield")
        await erase_profile(store, player)

    monkeypatch.setattr(erasure, "erase_profile", just_after_a_deal)
    await ann.request(rq.EraseIdentity(token=ann.token))
    assert await site.store.read(solo_code(id_of("ann"), "canfield"), START) == []


@pytest.mark.interpreted
async def test_a_deal_that_lands_just_after_the_erasure_goes_too(site, monkeypatch):
    ann, phone = await site.person("ann"), await site.person("ann")
    identify, erased = Session.identify, []

    async def overtaken(session, player):
        profile = await identify(session, player)
        if not erased:
            erased.append(ann.send(rq.EraseIdentity(token=ann.token)))
            await erased[0]
        return profile

    monkeypatch.setattr(Session, "identify", overtaken)
    await phone.solo("canfield")
    assert erased
    assert await site.store.read(solo_code(id_of("ann"), "canfield"), START) == []
