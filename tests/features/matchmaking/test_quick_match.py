"""Quick match, over real sockets."""

import asyncio
from collections import Counter

import pytest

from demon_client import Client, Refusal
from demon_protocol.ranking import GetLeaderboard, QuickMatch, StopSearch
from demon_server.features.matchmaking import handlers, pool
from demon_server.table.race import rated
from tests.support.matches import PATIENCE_S, count, find_table, history_with, result, start_match
from tests.support.servers import GameServer


async def until_others(client, others):
    async with asyncio.timeout(PATIENCE_S):
        while (found := await client.request(QuickMatch()))["others"] != others:
            assert "code" not in found


async def test_leaving_is_a_loss_and_the_other_wins_at_once(site):
    ann, bob = await site.person("ann"), await site.person("bob")
    code = await start_match(ann, bob)
    assert ann.view["table"]["rated"]
    await bob.leave()
    await ann.until(lambda view: view["table"]["phase"] == "finished", PATIENCE_S)
    (won,), (lost,) = [(await history_with(each, 1))["matches"] for each in (ann, bob)]
    assert won["change"] > 0 > lost["change"]
    assert [(p["place"], p["name"], p["left"], p["you"]) for p in lost["placings"]] == [
        (1, "Ann", False, False),
        (2, "Bob", True, True),
    ]
    board = await ann.request(GetLeaderboard())
    assert ([row["name"] for row in board["top"]], board["own"]["rank"]) == (["Ann", "Bob"], 1)
    assert await start_match(ann, bob) != code


async def test_a_player_in_a_match_is_sent_back_to_it(site, monkeypatch):
    code = await start_match(await site.person("ann"), await site.person("bob"))
    monkeypatch.setattr(pool, "BOOKING_MS", 0)  # So it is not the booking that leads back.
    assert await find_table(await site.person("ann")) == code


async def test_a_crowd_with_two_tabs_each_is_seated_once_each(site, monkeypatch):
    monkeypatch.setattr(pool, "GATHER_MS", 10**9)
    tabs = [await site.person(f"guest{n // 2}") for n in range(48)]
    codes = await asyncio.gather(*map(find_table, tabs))
    assert codes[::2] == codes[1::2]
    assert list(Counter(codes[::2]).values()) == [4] * 6


async def test_players_are_paired_by_their_stored_ratings(site, monkeypatch):
    monkeypatch.setattr(pool, "GAP_A_SECOND", 0)
    await count(site.store, *(result(**{a: 100, b: 0}) for a, b in [("a", "y"), ("b", "z")] * 3))
    a, y, z, b = await asyncio.gather(*[find_table(await site.person(name)) for name in "aybz"])
    assert a == z != y == b


@pytest.mark.parametrize("how", ["stops", "hangs up", "stops asking"])
async def test_whoever_has_gone_leaves_the_pool(site, monkeypatch, how):
    monkeypatch.setattr(pool, "GATHER_MS", 10**9)
    monkeypatch.setattr(handlers, "LAPSE_MS", 10**9)
    ann, bob = await site.person("ann"), await site.person("bob")
    await bob.request(QuickMatch())
    await until_others(ann, 1)
    if how == "stops asking":
        monkeypatch.setattr(handlers, "LAPSE_MS", 500)
    else:
        await (bob.request(StopSearch()) if how == "stops" else bob.close())
    await until_others(ann, 0)


async def test_bots_are_offered_after_a_wait(site, monkeypatch):
    ann = await site.person("ann")
    monkeypatch.setattr(handlers, "OFFER_BOTS_MS", 10**9)
    assert not (await ann.request(QuickMatch()))["offer_bots"]
    monkeypatch.setattr(handlers, "OFFER_BOTS_MS", 150)
    assert (await ann.request(QuickMatch()))["offer_bots"]


@pytest.mark.parametrize("site", ["two nodes on Redis"], indirect=True)
async def test_closing_the_tab_is_a_loss(site, monkeypatch):
    monkeypatch.setattr(rated, "AWAY_MS", 100)
    monkeypatch.setattr("demon_server.live.presence.GRACE_MS", 0)
    ann, bob, cy = [await site.person(name) for name in ("ann", "bob", "cy")]
    monkeypatch.setattr(pool, "GATHER_MS", 10**9)
    monkeypatch.setattr(pool, "TABLE_SIZE", 3)
    code = await start_match(ann, bob, cy)
    await bob.close()
    await ann.until(lambda view: any(seat["left"] for seat in view["seats"].values()), PATIENCE_S)
    bob = await site.person("bob")
    with pytest.raises(Refusal, match="counts as a loss"):
        await bob.join(code)
    await cy.close()
    assert (await history_with(bob, 1))["matches"][0]["change"] < 0


@pytest.mark.long
async def test_a_search_and_a_forfeit_outlive_their_nodes(redis):
    with GameServer(redis=redis.url) as doomed, GameServer(redis=redis.url) as lasting:
        async with (
            Client([doomed.url, lasting.url], program=False) as ann,
            Client(lasting.url, program=False) as bob,
        ):
            await ann.request(QuickMatch())
            doomed.kill()
            code = await start_match(ann, bob)
            doomed.start()
            await bob.close()
            lasting.kill()
            await ann.until(lambda view: view["table"]["phase"] == "finished", 3 * PATIENCE_S)
            (match,) = (await history_with(ann, 1))["matches"]
            assert (match["code"], match["change"] > 0) == (code, True)
