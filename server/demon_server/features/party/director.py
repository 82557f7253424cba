"""Runs a party: it opens the tables, deals each round, and keeps everyone where they belong.

Each step compares the stored party with its tables and does whatever is outstanding. So a step
that was cut short, by a restart for one, is simply finished by the next.
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable
from contextlib import asynccontextmanager
from functools import partial
from typing import Final

from demon_protocol.refusal import Refusal
from demon_server.cluster.clock import Clock
from demon_server.features.party.model import dealer, free_play, guests, tournament, waiting
from demon_server.features.party.model.state import Party
from demon_server.features.party.model.views import party_view
from demon_server.features.party.sessions import PartySession, PartySessions
from demon_server.features.party.storage import StoredParty
from demon_server.live.opening import open_race
from demon_server.live.registry import Registry
from demon_server.process.tasks import Tasks
from demon_server.profiles import read_names, read_profiles
from demon_server.store.interface import Store, Unavailable
from demon_server.table.events import Directed, Supervised
from demon_server.table.race.hosting import race_game
from demon_server.table.state import Table

log = logging.getLogger(__name__)

#: Often enough that the reserves on the big screen look live.
_STEP_S: Final = 0.25


class Director:
    def __init__(self, store: Store, clock: Clock, registry: Registry, tasks: Tasks) -> None:
        self._store, self._registry, self._tasks = store, registry, tasks
        #: Until then, the server holds no party.
        self.is_open = False
        self._name = ""
        #: Whether anyone has come from another machine.
        self.reached = False
        self._stored = StoredParty(store, clock)
        self._sessions = PartySessions()
        self._lock = asyncio.Lock()
        self._running = False

    async def open(self, name: str) -> None:
        # This comes before any wait, since after a restart pages are already reconnecting.
        self.is_open = True
        async with self._locked():
            self._name = name

    async def has_table(self, code: str) -> bool:
        async with self._locked():
            return code in self.party.tables or code in self.party.old_tables

    @property
    def party(self) -> Party:
        return self._stored.party

    @property
    def now(self) -> int:
        """The time on the party's own clock."""
        return self._stored.now

    @asynccontextmanager
    async def changing(self) -> AsyncIterator[Party]:
        """A draft of the party for a host's request. Everyone is sent the change afterwards."""
        async with self._locked():
            async with self._stored.changing() as party:
                yield party
            await self._step()

    async def admit(self, member: PartySession) -> None:
        async with self._locked():
            if not member.watcher:
                async with self._stored.changing() as party:
                    guests.admit(party, member.session.player, self.now)
            await self._run_tables()
            await self._place(member)
            self._sessions.add(member)
            self.reached |= not member.session.local
            await self._send_views([member])

    @asynccontextmanager
    async def _locked(self) -> AsyncIterator[None]:
        """Holds the party's lock. The first holder loads the stored party and starts its steps."""
        async with self._lock:
            if not self._running:
                await self._stored.load()
                self._running = True
                self._tasks.spawn(self._run())
            yield

    async def _run(self) -> None:
        while True:
            try:
                async with self._locked():
                    await self._step()
            except (Unavailable, Refusal):
                pass  # The tables tell their players that they are waiting.
            except Exception:
                log.exception("A step of the party has failed.")
            await asyncio.sleep(_STEP_S)

    async def _step(self) -> None:
        leavers = await self._gone_for_good() | self._sessions.drop_leavers()
        async with self._stored.changing() as party:
            guests.note_absences(party, self._sessions.players, leavers, self.now)
            await self._advance(party)
        for member in self._sessions.all:
            if not member.watcher and member.session.player not in self.party.guests:
                await self._sessions.dismiss(member, guests.REMOVED)
        tables = await self._run_tables()
        for member in self._sessions.all:
            if member.is_at_none_of([table.code for table in tables]):
                await self._try_to_move(member, self._place(member))
        await self._send_views(self._sessions.all)
        self._stored.note_step()

    async def _gone_for_good(self) -> set[str]:
        """The absent guests who have been erased or banned, and so are not coming back."""
        here = self._sessions.players
        absent = [player for player in self.party.expected(self.now) if player not in here]
        profiles = await read_profiles(self._store, absent)
        return {player for player, each in profiles.items() if each.erased or each.banned}

    async def _run_tables(self) -> list[Table]:
        """Brings each open table into line with the party. There is always one, for the screens."""
        if not await self.tables():
            await self._open_table([])
        tables, overdue = await self.tables(), False
        if self.party.tournament:
            wait = waiting.for_round(self.party, tables, self._times(tables), self.now)
            overdue = wait.deserted and not wait.left_ms
        decide = partial(dealer.next_events, self.party, self._registry.rng, overdue=overdue)
        for table in tables:
            live = self._registry.table(table.code)
            if decide(live.table, live.now()):
                await live.perform(decide)
        return tables

    async def _advance(self, party: Party) -> None:
        if party.tournament is None:
            return
        tournament.finish_free_play(party, await self.tables(), self.now)
        # A table that was deserted before the deal, or closed during it, has no score to wait for.
        tables = [
            table
            for table in await self._every_table()
            if table.directed_by and table.seats and (table.sheet or _is_open(table))
        ]
        if party.tournament.phase == "playing":
            tournament.score_round(party, tables, self.now)
        elif groups := tournament.next_tables(party, self.now, self._registry.rng):
            game = tournament.game_of(party.tournament)
            opened = {await open_race(self._registry, game, group, []): group for group in groups}
            for code in opened:
                await self._registry.table(code).perform(lambda table, now: [Directed()])
            tournament.begin_round(party, opened, self.now)

    async def _try_to_move(self, member: PartySession, move: Awaitable[None]) -> None:
        """One who cannot be moved, being banned for instance, must not hold up the others."""
        try:
            await move
        except Refusal as refusal:
            if refusal.code != "unavailable":
                await self._sessions.dismiss(member, refusal.reason)

    async def _place(self, member: PartySession) -> None:
        """Takes a session to its player's seat, or else to a table to watch."""
        player, tables = member.session.player, await self.tables()
        if member.watcher:
            seat_at = None
        elif self.party.in_free_play:
            seat_at = free_play.table_for(tables, player, member.wanted)
            if seat_at is None:
                return await self._add_table(member, free_play.company(tables, player))
        else:
            seat_at = next((table for table in tables if table.seat_of(player)), None)
        if table := seat_at or free_play.table_to_watch(tables, player, member.wanted):
            return await member.go_to(table.code, watch=seat_at is None)
        raise Refusal("locked", "You have been barred from the party's tables.")

    async def _add_table(self, opener: PartySession, company: list[str]) -> None:
        """Opens a table for a guest who found no seat. `company` moves too, so nobody is alone."""
        tables = await self.tables()
        code = await self._open_table(company)
        for member in self._sessions.all:
            if not member.watcher and member.session.player in company:
                await self._try_to_move(member, member.go_to(code, watch=False))
        await opener.go_to(code, watch=False)
        for player in company:
            if old := free_play.own_table(tables, player):
                await self._registry.table(old.code).perform(partial(dealer.unseat, player))

    async def _open_table(self, players: list[str]) -> str:
        """Opens a free-play table, in place of any that nobody is using."""
        tables = await self.tables()
        game = tables[0].game if tables else race_game("nerts", {})
        code = await open_race(self._registry, game, players, [])
        await self._registry.table(code).perform(lambda table, now: [Supervised()])
        async with self._stored.changing() as party:
            party.change_tables([*(t.code for t in tables if free_play.in_use(t)), code])
        return code

    def _times(self, tables: list[Table]) -> dict[str, int]:
        return {table.code: self._registry.table(table.code).now() for table in tables}

    async def tables(self) -> list[Table]:
        return [table for table in await self._every_table() if _is_open(table)]

    async def _every_table(self) -> list[Table]:
        lives = [self._registry.table(code) for code in self.party.tables]
        for live in lives:
            if not live.table.code:
                await live.perform(lambda table, now: [])  # It has yet to load.
        return [live.table for live in lives if live.table.code]

    async def _send_views(self, members: list[PartySession]) -> None:
        # From the store, since an operator may have removed one.
        names = await read_names(self._store, [*self.party.guests, *self.party.removed])
        tables = await self.tables()
        for table in tables:
            names = {**self._registry.table(table.code).replica.names, **names}
        view = party_view(self.party, self._name, tables, self._times(tables), names, self.now)
        for member in members:
            guest = None if member.watcher else self.party.guests[member.session.player]
            member.send_view(view, guest)


def _is_open(table: Table) -> bool:
    return not (table.closed or table.log_is_full)
