"""The list of public tables, kept in the store so that every node can show it.

A sorted set orders the tables' codes, and listings are kept apart, so only the best are read.
"""

import asyncio
from typing import Final, cast

from demon_protocol.limits import MAX_SEATS
from demon_protocol.phrase import restored, stored
from demon_protocol.results import TableListing
from demon_server.cluster.clock import Clock
from demon_server.format import pack, unpack
from demon_server.live.live_table import LiveTable
from demon_server.live.registry import Registry
from demon_server.profiles import read_names
from demon_server.store.interface import Store

_BOARD: Final = "public"
#: Nobody reads further down a list than this.
MAX_LISTED: Final = 100
#: Every open first page keeps asking. The list is cached for longer the more it cost, up to 1 s.
_CACHED_MS_A_TABLE: Final = 10


async def publish_listing(store: Store, live: LiveTable) -> None:
    """A public table is listed while it is unlocked and one of its people is there."""
    view = live.broadcast.public_view
    table, seats = view["table"], [seat for seat in view["seats"].values() if not seat["left"]]
    listing = None
    attended = "host" in table and any(seat["person"] and not seat["away"] for seat in seats)
    if table["public"] and not table["locked"] and attended:
        people = sum(seat["person"] for seat in seats)
        listing = TableListing(
            code=table["code"],
            title=table["title"],
            host=view["seats"][table["host"]]["name"],
            phase=table["phase"],
            people=people,
            bots=len(seats) - people,
            house_rules=table["house_rules"],
        )
    host = live.table.seats[table["host"]].player if listing else None
    if (listing, host) != (live.listed, live.listed_host) or (table["public"] and listing is None):
        await set_listing(store, live.code, listing, host)
        live.listed, live.listed_host = listing, host


async def set_listing(
    store: Store, code: str, listing: TableListing | None, host: str | None = None
) -> None:
    """The host is kept by id, since their name may be erased while no node has the table."""
    await asyncio.gather(
        store.set_in_index(_index_of(code), code, listing and pack(_stored(listing), host)),
        store.set_score(_BOARD, code, listing and _sort_score(listing)),
    )


async def load_or_unlist(store: Store, registry: Registry, code: str) -> None:
    """Loads a dead node's table, whose log may have expired while no node was running."""
    if not (await registry.loaded(code)).table.code:
        await set_listing(store, code, None)


class Lobby:
    """One node's cache of the list."""

    def __init__(self, store: Store, clock: Clock) -> None:
        self._store, self._clock = store, clock
        self._listings: list[TableListing] = []
        self._stale_at_ms = 0.0
        self._reading = asyncio.Lock()

    async def listings(self) -> list[TableListing]:
        async with self._reading:
            if self._clock.steady_ms() >= self._stale_at_ms:
                codes = await self._store.top_scores(_BOARD, MAX_LISTED)
                indexes = await asyncio.gather(*map(self._store.index, map(_index_of, codes)))
                kept = [unpack(data) for index in indexes for data in index.values()]
                # Format 1 kept the host's name in the listing, and no id.
                names = await read_names(self._store, [host[0] for _, *host in kept if host])
                self._listings = [
                    _restored(listing | {"host": names[host[0]]} if host else listing)
                    for listing, *host in kept
                ]
                self._stale_at_ms = self._clock.steady_ms() + len(codes) * _CACHED_MS_A_TABLE
            return self._listings


def _stored(listing: TableListing) -> dict[str, object]:
    return {name: stored(value) for name, value in listing.items()} | {"host": ""}


def _restored(fields: dict[str, object]) -> TableListing:
    return cast(TableListing, {name: restored(value) for name, value in fields.items()})


def _sort_score(listing: TableListing) -> int:
    """Tables with room come first, then those that are about to start, then the fullest."""
    has_room = listing["people"] + listing["bots"] < MAX_SEATS
    return (2 * has_room + (listing["phase"] == "lobby")) * (MAX_SEATS + 1) + listing["people"]


def _index_of(code: str) -> str:
    """Each listing has an index to itself, since a document cannot be removed."""
    return f"public/{code}"
