"""Keeps a table's log in line with who is connected to this node."""

import asyncio
from collections import Counter
from typing import Final

from demon_protocol.codec import encode_notice
from demon_protocol.limits import MAX_SPECTATORS
from demon_protocol.notices import Waiting
from demon_protocol.phrase import Phrase
from demon_protocol.refusal import Refusal
from demon_server.live.broadcast import Session
from demon_server.live.live_table import Decision, LiveTable
from demon_server.table import clock, seating
from demon_server.table.events import Events
from demon_server.table.race import visitors
from demon_server.table.state import Table

#: A reload, or a move to another node, takes less than this, and nobody else should notice it.
GRACE_MS: Final = 3000
#: The races at which one player sits at a time, on one node. Each may keep eleven bots busy.
MAX_TABLES: Final = 10


class Presence:
    def __init__(self, node: str) -> None:
        self._node = node
        #: By table and player: connections that are arriving, or within their grace.
        self._expected: Counter[tuple[str, str]] = Counter()
        #: By player: the races at which they have a connection, or are within their grace.
        self._seated_at: dict[str, tuple[LiveTable, ...]] = {}

    def require_room(self, player: str, wanted: LiveTable | None = None) -> None:
        """Refuses a player who has too many tables, besides the one that is wanted."""
        running = [
            live
            for live in self._seated_at.get(player, ())
            if player in live.broadcast.sessions.values()
            or not (live.table.between_rounds or clock.is_halted(live.table))
        ]
        if len(running) >= MAX_TABLES and wanted not in running:
            raise Refusal("too_fast", Phrase("table-too-many-tables", tables=MAX_TABLES))

    async def admit(
        self, live: LiveTable, session: Session, *, watch: bool, first: Decision | None = None
    ) -> None:
        """Makes any `first` decision, seats the player if it can, and sends the snapshot."""
        player, program = session.player, session.program

        def arrive(table: Table, now: int) -> Events:
            seating.require_welcome(table, player, program=program and not watch)
            return seating.arrive(table, player, self._node, now, watch=watch)

        def declare(table: Table, now: int) -> Events:
            confirmed_ms = session.confirmed_ms
            return seating.declare(table, player, program=program, confirmed_ms=confirmed_ms)

        self._expected[live.code, player] += 1
        try:
            if first:
                await live.perform(first)
            if not (watch or live.table.patience):
                self.require_room(player, live)
            await live.perform(arrive)
            if not watch and declare(live.table, live.table.now):
                await live.perform(declare)
            if player in live.table.removed:  # The host has been quicker than this arrival.
                raise Refusal("locked", Phrase("table-removed"))
            seated = not watch and live.table.seat_of(player) is not None
            everyone = sum(live.table.spectators.values()) + live.broadcast.spectators
            if not seated and everyone - live.table.spectators.get(self._node, 0) >= MAX_SPECTATORS:
                raise Refusal("full", Phrase("table-spectators-full", spectators=MAX_SPECTATORS))
            live.broadcast.admit(session, player if seated else None, live.table, live.now())
            if seated and not live.table.patience:
                self._seated_at[player] = tuple({*self._seated_at.get(player, ()), live})
            live.chat.recall_for(session, live.table)
            if live.waiting:
                session.send(encode_notice(Waiting(type="waiting", waiting=True)))
        finally:
            self._expect_no_longer(live, player)

    def remove(self, live: LiveTable, session: Session) -> None:
        player = live.broadcast.sessions.get(session)
        live.broadcast.remove(session)
        if player is None or live.table.patience:
            self.review(live)
            return
        self._expected[live.code, player] += 1
        asyncio.get_running_loop().call_later(GRACE_MS / 1000, self._expect_no_longer, live, player)

    def review(self, live: LiveTable) -> None:
        """Commits any difference between who is connected and what the log says."""

        def decide(table: Table, now: int) -> Events:
            expected = {
                seat.player
                for seat in table.seats.values()
                if seat.player and (live.code, seat.player) in self._expected
                if self._node in seat.nodes
            }
            here = live.broadcast.players | expected
            watching = {each.player for each, sits in live.broadcast.sessions.items() if not sits}
            return [
                *seating.sync_presence(table, self._node, here, live.broadcast.spectators, now),
                *visitors.sync_watchers(table, self._node, watching),
            ]

        if decide(live.table, live.table.now):
            live.note(decide)

    def _expect_no_longer(self, live: LiveTable, player: str) -> None:
        self._expected[live.code, player] -= 1
        if not self._expected[live.code, player]:
            del self._expected[live.code, player]
            if player in self._seated_at and player not in live.broadcast.sessions.values():
                others = [each for each in self._seated_at.pop(player) if each.code != live.code]
                if others:
                    self._seated_at[player] = tuple(others)
        self.review(live)
