"""The list of public tables, kept in the store so that every node can show it."""

from typing import Final

from demon_protocol.limits import MAX_SEATS
from demon_protocol.results import TableListing
from demon_server.node.live_table import LiveTable
from demon_server.store.interface import Store
from demon_server.table.encoding import pack, unpack

_INDEX: Final = "public"
#: Nobody reads further down a list than this.
MAX_LISTED: Final = 100


async def publish_listing(store: Store, live: LiveTable) -> None:
    """A public table is listed while it is unlocked and has a host."""
    view = live.audience.public_view
    table, seats = view["table"], [seat for seat in view["seats"].values() if not seat["left"]]
    listing = None
    if table["public"] and not table["locked"] and "host" in table:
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
    if listing != live.listed or (table["public"] and listing is None):
        await store.set_in_index(_INDEX, live.code, listing and pack(listing))
        live.listed = listing


async def read_listings(store: Store) -> list[TableListing]:
    """Tables that are about to start and have room come first."""
    listings: list[TableListing] = [
        unpack(data)[0] for data in (await store.index(_INDEX)).values()
    ]
    listings.sort(
        key=lambda t: (t["people"] + t["bots"] == MAX_SEATS, t["phase"] != "lobby", -t["people"])
    )
    return listings[:MAX_LISTED]
