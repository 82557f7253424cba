"""Each player's list of the tables where they have a game going, kept in the store.

A listing holds a table's summary as of one commit. It is written when the player's game begins
and removed when that ends, so no play touches it. Whoever reads it checks it against the log.
"""

import asyncio
from typing import Final, NamedTuple
from weakref import WeakKeyDictionary

from demon_server.features.ongoing.summaries import Summary, players_at, summary_of
from demon_server.format import pack, unpack
from demon_server.live.live_table import LiveTable
from demon_server.profiles import read_profile
from demon_server.store.interface import Head, Store

#: Each kind has its own limit, so that races against bots never displace a match with people.
#: Solo games need none, since a player has one table for each game.
MAX_WITH_PEOPLE: Final = 20
MAX_ALONE: Final = 5


class Listing(NamedTuple):
    code: str
    head: Head
    summary: Summary


class Lister:
    def __init__(self, store: Store) -> None:
        self._store = store
        #: The players for whom this node has listed each table.
        self._listed: WeakKeyDictionary[LiveTable, tuple[str, ...]] = WeakKeyDictionary()

    async def update(self, live: LiveTable) -> None:
        """The hook that lists a table for its players, and unlists it for those who are done."""
        before, players = self._listed.get(live, ()), players_at(live.table)
        if players == before:
            return
        store, listing = self._store, Listing(live.code, live.replica.head, summary_of(live.table))
        # With company or without, the table counts against the other limit.
        still = before if (len(before) > 1) == (len(players) > 1) else ()
        await asyncio.gather(
            *(_add(store, player, listing) for player in players if player not in still),
            *(unlist(store, player, live.code) for player in before if player not in players),
        )
        self._listed[live] = players


async def read_listings(store: Store, player: str) -> list[Listing]:
    """The last to be used comes first."""
    listings = [_decode(*each) for each in (await store.index(_index_of(player))).items()]
    return sorted(listings, key=lambda listing: -listing.summary.used_at)


async def save_listing(store: Store, player: str, listing: Listing) -> None:
    await store.set_in_index(_index_of(player), listing.code, pack(*listing.head, *listing.summary))
    # The player's erasure may have run just before that write.
    if (await read_profile(store, player)).erased:
        await unlist(store, player, listing.code)


async def unlist(store: Store, player: str, code: str) -> None:
    await store.set_in_index(_index_of(player), code, None)


async def erase_listings(store: Store, player: str) -> None:
    for code in await store.index(_index_of(player)):
        await unlist(store, player, code)


async def _add(store: Store, player: str, listing: Listing) -> None:
    await save_listing(store, player, listing)
    if listing.summary.is_solo:
        return
    matches = [each for each in await read_listings(store, player) if not each.summary.is_solo]
    with_people = [each for each in matches if len(each.summary.people) > 1]
    alone = [each for each in matches if len(each.summary.people) == 1]
    for oldest in with_people[MAX_WITH_PEOPLE:] + alone[MAX_ALONE:]:
        await unlist(store, player, oldest.code)


def _decode(code: str, data: bytes) -> Listing:
    number, commit_id, *summary = unpack(data)
    return Listing(code, Head(number, commit_id), Summary(*summary))


def _index_of(player: str) -> str:
    return f"ongoing/{player}"
