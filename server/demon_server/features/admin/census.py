"""Counts the players who are online and the matches under way, over all nodes.

Each node lists its own in the store. A player or a table can be on several nodes, so the lists are
joined, and not added up.
"""

import asyncio
from collections.abc import Mapping
from typing import Final, NamedTuple, TypeAlias

from demon_server.cluster.heartbeat import Heartbeat
from demon_server.format import pack, unpack
from demon_server.live.live_table import LiveTable
from demon_server.live.profile_changes import ProfileChanges
from demon_server.process.metrics import Metrics
from demon_server.store.interface import Store
from demon_server.table import solo
from demon_server.table.state import Table

COUNT_EVERY_MS: Final = 5000

_INDEX: Final = "online"
#: Enough of an id to tell 100,000 players apart.
_ID_LENGTH: Final = 10

#: What one node adds to each figure of a `Count`.
_Lists: TypeAlias = tuple[list[str], list[str], list[str]]


class Count(NamedTuple):
    players: int
    matches: int
    #: The people who are at a game that is under way, solo or race.
    playing: int


class Census:
    def __init__(
        self,
        node: str,
        store: Store,
        heartbeat: Heartbeat,
        tables: Mapping[str, LiveTable],
        connected: ProfileChanges,
        metrics: Metrics,
    ) -> None:
        self._node, self._store, self._heartbeat = node, store, heartbeat
        self._tables, self._connected, self._metrics = tables, connected, metrics

    async def count(self) -> Count:
        """It writes nothing, so it works on a full store."""
        return await self._joined(await self._store.index(_INDEX), self._own())

    async def count_playing(self) -> int:
        return (await self.count()).playing

    async def publish(self) -> None:
        """Sets the metrics, and lists this node's players and matches for the other nodes."""
        fullness, stored = await self._store.fullness(), await self._store.index(_INDEX)
        own = self._own()
        count = await self._joined(stored, own)
        self._metrics.counted(
            count.players, count.matches, fullness.used_bytes, fullness.limit_bytes
        )
        if self._heartbeat.settled:
            for dead in stored.keys() - self._heartbeat.alive - {self._node}:
                await self._store.set_in_index(_INDEX, dead, None)
        wanted = pack(*own) if any(own) else None
        if wanted != stored.get(self._node):
            await self._store.set_in_index(_INDEX, self._node, wanted)

    def _own(self) -> _Lists:
        players = [player[:_ID_LENGTH] for player in self._connected.players]
        matches = [code for code, live in self._tables.items() if _is_match(live.table)]
        playing = [
            seat.player[:_ID_LENGTH]
            for live in self._tables.values()
            if solo.under_way(live.table) or _is_match(live.table)
            for seat in live.table.people.values()
            if seat.player and self._node in seat.nodes
        ]
        return players, matches, playing

    async def _joined(self, stored: dict[str, bytes], own: _Lists) -> Count:
        joined = [set(each) for each in own]
        for node in stored.keys() & self._heartbeat.alive - {self._node}:
            await asyncio.sleep(0)  # A busy node's list takes a millisecond, so plays go between.
            for every, theirs in zip(joined, unpack(stored[node]), strict=False):
                every.update(theirs)
        return Count(*map(len, joined))


def _is_match(table: Table) -> bool:
    """A race that has been dealt and is not over, with somebody there to play it."""
    under_way = not (table.patience or table.between_matches or table.closed)
    return under_way and any(seat.present for seat in table.seats.values())
