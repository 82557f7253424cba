"""Rated matches for tests: results made to order, and real ones over sockets."""

import asyncio
import itertools

from demon_protocol.ranking import GetHistory, QuickMatch
from demon_server.features.ratings.handlers import count_match
from demon_server.profiles import player_id
from demon_server.table.state import Finisher, MatchResult

PATIENCE_S = 60
_NUMBERS = itertools.count(1)


def token_of(name):
    return f"{name}'s secret token"


def id_of(name):
    return player_id(token_of(name))


def result(*, left="", **totals_and_fields):
    """`result(ann=100, bob=40, left="bob", rated=False)`. The name `bot` is a bot."""
    fields = {k: totals_and_fields.pop(k) for k in MatchResult._fields if k in totals_and_fields}
    finishers = tuple(
        Finisher(None if name == "bot" else id_of(name), str(team), total, name in left.split())
        for team, (name, total) in enumerate(totals_and_fields.items(), 1)
    )
    winner = max(finishers, key=lambda each: (not each.left, each.total)).team
    match_id = f"TABLE2.{next(_NUMBERS)}.3"
    return MatchResult(match_id, "nerts", True, 0, 3, winner, finishers, True)._replace(**fields)


async def count(store, *results):
    for each in results:
        await count_match(store, each)


async def find_table(client):
    async with asyncio.timeout(PATIENCE_S):
        while "code" not in (search := await client.request(QuickMatch())):
            pass
    return search["code"]


async def start_match(*clients):
    """Returns the table's code once its cards are dealt."""
    (code,) = set(await asyncio.gather(*map(find_table, clients)))
    await asyncio.gather(*(client.join(code) for client in clients))
    for client in clients:
        await client.until(lambda view: "round" in view, PATIENCE_S)
    return code


async def history_with(client, matches):
    async with asyncio.timeout(PATIENCE_S):
        while True:
            history = await client.request(GetHistory())
            if len(history["matches"]) >= matches:
                return history
            await asyncio.sleep(0.1)
