"""A club that has met for weeks, made to order in the store of a node in this process."""

import time
from contextlib import asynccontextmanager
from random import Random

from demon_server.app import serving
from demon_server.features.clubs import ledger
from demon_server.features.clubs.model.state import DAY_MS
from demon_server.features.clubs.seasons.scoring import from_result
from demon_server.features.clubs.storage import CLUBS, LINKS, StoredClub
from demon_server.settings import Settings
from demon_server.store.embedded import open_embedded
from demon_server.table.state import Finisher, MatchResult, Tally
from tests.support.servers import listen

_ROUNDS = 6
_MATCH_MS = 25 * 60 * 1000


@asynccontextmanager
async def own_node(folder):
    """Gives the node's store and its port."""
    store = await open_embedded(folder)
    async with serving(store, Settings()) as node:
        yield store, await listen(node)


async def play_weeks(store, code, weeks, *, matches=3, seats=6, ago=0, seed=1):
    """The members meet weekly until `ago` weeks ago. Those who joined first tend to win."""
    rng, club_id = Random(seed), (await LINKS.read(store, code)).club
    start = int(time.time() * 1000) - (weeks + ago) * 7 * DAY_MS

    def backdated(club):
        club.started_at = min(club.started_at, start)
        return club

    numbers = (await CLUBS.change(store, club_id, backdated)).numbers()
    stored = StoredClub(store, club_id)
    for week in range(weeks):
        came = rng.sample(list(numbers), max(2, len(numbers) * 5 // 6))
        for number in range(matches):
            players = rng.sample(came, min(seats, len(came)))
            totals = {
                one: round(rng.gauss(80 - 30 * numbers[one] / len(numbers), 18)) for one in players
            }
            result = _result(totals, start + week * 7 * DAY_MS + number * _MATCH_MS, rng)
            await ledger.count(store, stored, from_result(result, numbers, came), {})


def _result(totals, at, rng):
    ranked = sorted(totals, key=totals.get, reverse=True)
    finishers = tuple(
        Finisher(player, str(team), totals[player], False, str(team))
        for team, player in enumerate(ranked, 1)
    )
    tallies = tuple(
        Tally(each.team, _ROUNDS, rng.randint(15, 38), rng.randint(52_000, 150_000), 0)
        for each in finishers
    )
    return MatchResult(str(at), "nerts", True, at, _ROUNDS, "1", finishers, tallies=tallies)
