"""The retained topics of the open tables, for the length of one connection to the broker.

Of the nodes that have someone at a table, the one with the lowest id publishes it. It first records
itself as the table's publisher in an index in the store, so that any node can clear up after its
death. Whoever clears a table's topics then removes that entry, and a node that finds its entry gone
publishes again. So however their messages cross, the broker ends up with the truth.

A broker that crashes can bring back what was cleared. So each connection begins by asking what it
retains, and clears whatever is not in the index.
"""

import asyncio
from collections.abc import Collection, Iterable, Mapping
from typing import Final, NamedTuple

from demon_protocol.results import TableListing
from demon_server.cluster.clock import Clock
from demon_server.features.mqtt.aliases import Aliases
from demon_server.features.mqtt.broker import Broker
from demon_server.features.mqtt.payloads import listing_payload, scores_payload
from demon_server.live.live_table import LiveTable
from demon_server.live.presence import GRACE_MS
from demon_server.store.interface import Head, Store

_INDEX: Final = "feed-tables"
_FOLDERS: Final = ("tables", "scores")
#: A scan reads the whole index, so one more refresh passes between scans for each so many tables.
TABLES_A_REFRESH: Final = 500


class _Published(NamedTuple):
    """What the broker has of a table, and the state that it was made from."""

    state: tuple[Head, TableListing | None]
    payloads: dict[str, bytes]


class RetainedTopics:
    def __init__(
        self,
        node: str,
        store: Store,
        clock: Clock,
        tables: Mapping[str, LiveTable],
        public_url: str | None,
        aliases: Aliases,
        broker: Broker,
        *,
        public_only: bool,
    ) -> None:
        self._node, self._store, self._clock = node, store, clock
        self._tables, self._public_url = tables, public_url
        self._aliases = aliases
        self._broker = broker
        self._public_only = public_only
        self._published: dict[str, _Published] = {}
        #: Since when each table in the index has had no living publisher, on the steady clock.
        self._abandoned_at_ms: dict[str, float] = {}
        self._mine: dict[str, LiveTable] = {}
        self._refreshes_until_scan = 0
        #: The tables that the broker had at first, until they have been checked.
        self._inherited: set[str] = set()

    async def read_retained(self) -> None:
        self._inherited = await self._broker.retained_under(_FOLDERS)

    async def refresh(self, publishers: frozenset[str]) -> None:
        """`publishers` are the nodes that are connected to the broker."""
        if self._refreshes_until_scan:
            self._refreshes_until_scan -= 1
        else:
            await self._scan(publishers)
        changes = (change for item in self._mine.items() for change in self._changes(*item))
        await self._broker.publish(changes, retain=True)

    async def clear_all(self) -> None:
        await self._clear(self._inherited.union(await self._store.index(_INDEX)))

    async def _scan(self, publishers: frozenset[str]) -> None:
        """Finds which tables are this node's to publish, and clears those that have closed."""
        await self._aliases.load()
        index = {key: by.decode() for key, by in (await self._store.index(_INDEX)).items()}
        me, tables = self._node, self._open_tables()
        mine = {
            alias: live
            for alias, live in tables.items()
            if min(live.table.nodes & publishers, default=me) == me
        }
        # Our last message may have arrived after the new publisher's first. This has it resent.
        await self._set_publisher(
            self._published.keys() & (tables.keys() - mine.keys()), me.encode()
        )
        indexed = {alias for alias, by in index.items() if by == me}
        unowned = self._abandoned(index, publishers) | (self._inherited - index.keys())
        await self._clear((indexed | self._published.keys() | unowned) - tables.keys())
        self._inherited = set()
        self._published = {
            alias: self._published[alias] for alias in self._published.keys() & indexed & {*mine}
        }
        await self._set_publisher(mine.keys() - indexed, me.encode())
        self._mine = mine
        self._refreshes_until_scan = max(len(index), len(tables)) // TABLES_A_REFRESH

    def _open_tables(self) -> dict[str, LiveTable]:
        return {
            self._aliases.of_table(live.table): live
            for live in self._tables.values()
            if self._is_open(live)
        }

    def _is_open(self, live: LiveTable) -> bool:
        table = live.table
        wanted = table.game.kind == "race" and (table.public or not self._public_only)
        return wanted and bool(table.nodes) and not (table.closed or live.ended)

    def _abandoned(self, index: dict[str, str], publishers: frozenset[str]) -> set[str]:
        """Tables whose node has gone, and whose players have had time to move to another."""
        now_ms = self._clock.steady_ms()
        self._abandoned_at_ms = {
            alias: self._abandoned_at_ms.get(alias, now_ms)
            for alias, by in index.items()
            if by not in publishers
        }
        return {
            alias for alias, at_ms in self._abandoned_at_ms.items() if now_ms - at_ms > GRACE_MS
        }

    async def _set_publisher(self, aliases: Iterable[str], by: bytes | None) -> None:
        store = self._store
        await asyncio.gather(*(store.set_in_index(_INDEX, alias, by) for alias in aliases))

    async def _clear(self, aliases: Collection[str]) -> None:
        blanks = (blank for alias in aliases for blank in _topics(alias, b"", b"").items())
        await self._broker.publish(blanks, retain=True)
        self._published = {
            alias: published for alias, published in self._published.items() if alias not in aliases
        }
        await self._set_publisher(aliases, None)

    def _changes(self, alias: str, live: LiveTable) -> Iterable[tuple[str, bytes]]:
        # The list of public tables lags a moment behind a table that has just been made private.
        listing = live.listed if live.table.public else None
        state, before = (live.replica.head, listing), self._published.get(alias)
        if (before and before.state == state) or not self._is_open(live):
            return ()
        payloads = _topics(
            alias,
            listing_payload(alias, listing, self._public_url) if listing else b"",
            scores_payload(alias, live.table, live.replica.names),
        )
        self._published[alias] = _Published(state, payloads)
        return payloads.items() - (before.payloads.items() if before else ())


def _topics(alias: str, listing: bytes, scores: bytes) -> dict[str, bytes]:
    return {f"{name}/{alias}": news for name, news in zip(_FOLDERS, (listing, scores), strict=True)}
