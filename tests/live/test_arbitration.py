"""Server processes that share nothing but a Redis."""

import asyncio
from collections import Counter
from contextlib import AsyncExitStack
from random import SystemRandom

import pytest

from demon_client import Client
from demon_protocol import requests as rq
from demon_protocol.cards import CARDS
from demon_server.store.redis import open_redis
from tests.support.contests import deal_stocks, lands
from tests.support.racing import play_round, playing

CONTESTS = 1000
ACES = tuple((card,) for card in CARDS if card[0] == "A")
#: In the order in which they go up.
CONTESTED = [card for card in CARDS if card[0] != "A"]


@pytest.mark.long
async def test_of_twelve_cards_for_one_pile_exactly_one_lands_a_thousand_times(redis, nodes):
    async with AsyncExitStack() as stack:
        store = await open_redis(redis.url)
        stack.push_async_callback(store.close)
        clients = [await stack.enter_async_context(Client(nodes[i % 2].url)) for i in range(12)]
        code = await clients[0].create("nerts", {"draw": 1})
        for client in clients[1:]:
            await client.join(code)

        wins = Counter()
        while wins.total() < CONTESTS:
            round_id = await deal_stocks(store, code, [CONTESTED] * 12, ACES)
            cards = CONTESTED[: CONTESTS - wins.total()]
            for card in cards:
                await asyncio.gather(*(c.send(rq.Turn(round=round_id)) for c in clients))
                move = rq.Move(round=round_id, card=card, source="w", target="f")
                SystemRandom().shuffle(clients)
                outcomes = await asyncio.gather(*[lands(c.send(move)) for c in clients])
                assert sum(outcomes) == 1
                wins[clients[outcomes.index(True)].link.server] += 1

            def shows_them_all(view, cards=cards):
                sizes = [pile["size"] for pile in view["foundations"].values()]
                return sum(sizes) == len(ACES) + len(cards)

            views = [await client.until(shows_them_all, 30) for client in clients]
            assert all(view["foundations"] == views[0]["foundations"] for view in views)
        assert len(wins) == 2, "Both processes must really have contended."


async def test_people_on_two_nodes_and_a_bot_play_a_match_and_a_rematch(nodes):
    async with Client(nodes[0].url, name="Ann") as ann, Client(nodes[1].url, name="Bob") as bob:
        await bob.join(await ann.create("nerts", {"reserve": 2, "rounds": 2}, bots=1, level=5))
        while ann.view["table"]["phase"] != "finished":
            await asyncio.gather(ann.ready(), bob.ready())
            await asyncio.gather(play_round(ann), play_round(bob))
        sheet, seats = bob.view["sheet"], bob.view["seats"]
        assert sheet == ann.view["sheet"]
        assert len(sheet) >= 2
        assert (seats["1"]["name"], seats["3"]["name"]) == ("Ann", "Bob")
        totals = {team: sum(row["scores"][team]["score"] for row in sheet) for team in seats}
        assert bob.view["table"]["winner"] == max(totals, key=totals.get)

        replay = await bob.request(rq.GetReplay(code=bob.view["table"]["code"], round=1))
        assert replay["view"]["seats"]["1"]["name"] == "Ann"
        assert replay["frames"][-1]["patch"]["sheet"] == sheet[:1]

        await asyncio.gather(ann.ready(), bob.ready())
        assert (await playing(bob))["sheet"] == []


async def test_chat_hands_names_and_listings_cross_between_nodes(nodes):
    async with Client(nodes[0].url, name="Ann") as ann, Client(nodes[1].url) as bob:
        await bob.join(code := await ann.create(public=True))
        await ann.until(lambda view: len(view["seats"]) == 2, 30)
        await bob.rename("Bøb 🃏")
        await bob.reach("f2")
        await bob.chat("<b>hi</b>\x1b[2J")
        heard = []
        async for notice in ann.notices():
            heard.append(notice)
            if notice["type"] == "said":
                break
        said = {"type": "said", "name": "Bøb 🃏", "seat": "2", "text": "<b>hi</b> [2J"}
        assert heard[-1].items() >= said.items()
        assert {"type": "reached", "seat": "2", "pile": "f2"} in heard
        await ann.until(lambda view: view["seats"]["2"]["name"] == "Bøb 🃏", 30)
        assert [(t["code"], t["host"]) for t in await bob.tables()] == [(code, "Ann")]
