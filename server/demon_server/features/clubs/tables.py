"""A club's tables on one node: opening them, dealing at them, and taking sessions to them."""

from collections.abc import Awaitable, Sequence
from functools import partial
from typing import Final

from demon_protocol.phrase import Phrase
from demon_protocol.refusal import Refusal
from demon_server.features.clubs.evening import dealer, free_play, waiting
from demon_server.features.clubs.evening.state import Evening
from demon_server.features.clubs.sessions import Attendee, ClubSessions
from demon_server.features.clubs.storage import StoredClub
from demon_server.live.opening import open_race
from demon_server.live.registry import Registry
from demon_server.rules.game import Game
from demon_server.table.events import Directed, Events, Supervised
from demon_server.table.race import handicap
from demon_server.table.state import Table

#: Sixty guests fill five. The rest are for unfinished matches whose players are away.
MAX_TABLES: Final = 20


class ClubTables:
    def __init__(self, registry: Registry, stored: StoredClub, sessions: ClubSessions) -> None:
        self._registry, self._stored, self._sessions = registry, stored, sessions

    async def load(self, codes: Sequence[str]) -> list[Table]:
        """Without any that has expired, whose code may be another table's by now."""
        lives = [self._registry.table(code) for code in codes]
        for live in lives:
            if not live.table.code:
                await live.perform(lambda table, now: [])  # It has yet to load.
        return [live.table for live in lives if live.table.club == self._stored.id]

    async def in_use(self) -> list[Table]:
        return list(filter(is_open, await self.load(self._stored.evening.value.tables)))

    async def shelved(self) -> list[Table]:
        return list(filter(is_open, await self.load(self._stored.evening.value.shelved)))

    def times(self, tables: Sequence[Table]) -> dict[str, int]:
        return {table.code: self._registry.table(table.code).now() for table in tables}

    async def open(self, game: Game, players: list[str], *, directed: bool) -> str:
        """If the evening then does not take it up, it is never dealt, and expires."""
        code = await open_race(self._registry, game, players, [])
        events: Events = [Supervised(self._stored.id), *[Directed()] * directed]
        await self._registry.table(code).perform(lambda table, now: events)
        return code

    async def deal(self, now: int) -> None:
        """Brings each table into line with the club. `now` is on the evening's clock."""
        for table in [*await self.in_use(), *await self.shelved()]:
            decide = partial(self._next_events, await self._is_overdue(now))
            if decide(table, self._registry.table(table.code).now()):
                # Nobody loses a seat on the strength of a stale copy.
                await self._stored.refresh()
                decide = partial(self._next_events, await self._is_overdue(now))
                await self._registry.table(table.code).perform(decide)

    async def place(self, attendee: Attendee) -> None:
        """Takes a session to its player's seat, or else to a table to watch."""
        while not await self._try_to_place(attendee):
            pass

    async def try_to_move(self, attendee: Attendee, move: Awaitable[None]) -> None:
        """One who cannot be moved, being banned for instance, must not hold up the others."""
        try:
            await move
        except Refusal as refusal:
            if refusal.code != "unavailable":
                await self._sessions.dismiss(attendee, refusal.text)

    async def _is_overdue(self, now: int) -> bool:
        tables, evening = await self.in_use(), self._stored.evening.value
        if not evening.tournament:
            return False
        wait = waiting.for_round(evening, tables, self.times(tables), now)
        return wait.deserted and not wait.left_ms

    def _next_events(self, overdue: bool, table: Table, now: int) -> Events:
        club, evening = self._stored.club.value, self._stored.evening.value
        events = dealer.next_events(club, evening, self._registry.rng, table, now, overdue=overdue)
        # A table that has just ended a match knows its players' form better than the club does.
        if events or table.directed_by or table.unfiled_matches:
            return events
        played = self._stored.ledger.value.played
        form = {player: own.value for player, n in evening.came.items() if (own := played.get(n))}
        return handicap.give_form(table, form)

    async def _try_to_place(self, attendee: Attendee) -> bool:
        """False if another node has changed the tables first."""
        player, tables = attendee.session.player, await self.in_use()
        in_free_play = self._stored.evening.value.in_free_play
        if attendee.watcher:
            seat_at = None
        elif in_free_play:
            seat_at = free_play.table_for(tables, player, attendee.wanted)
            if seat_at is None:
                return await self._add_table(attendee, tables)
        else:
            seat_at = next((table for table in tables if table.seat_of(player)), None)
        if not tables:
            await self._open_free_table([], [])
            return False
        table = seat_at or free_play.table_to_watch(tables, player, attendee.wanted)
        if table is None:
            raise Refusal("locked", Phrase("club-barred"))
        await attendee.go_to(table.code, watch=seat_at is None)
        return seat_at is None or attendee.closed or seat_at.seat_of(player) is not None

    async def _add_table(self, opener: Attendee, tables: list[Table]) -> bool:
        """Opens a table for a guest who found no seat. Some move too, so that nobody is alone."""
        ours = {each.session.player for each in self._sessions.attendees.values()}
        company = [p for p in free_play.company(tables, opener.session.player) if p in ours]
        code = await self._open_free_table(tables, company)
        if code is None:
            return False
        for each in list(self._sessions.attendees.values()):
            if not each.watcher and each.session.player in company:
                await self.try_to_move(each, each.go_to(code, watch=False))
        await opener.go_to(code, watch=False)
        for player in company:
            if old := free_play.own_table(tables, player):
                await self._registry.table(old.code).perform(partial(dealer.unseat, player))
        return True

    async def _open_free_table(self, tables: list[Table], players: list[str]) -> str | None:
        """It takes the place of any that nobody is using. `None` if another node was first."""
        before, in_use = self._stored.evening.value, list(filter(free_play.in_use, tables))
        if len(in_use) >= MAX_TABLES:
            raise Refusal("full", Phrase("club-too-many-tables", most=MAX_TABLES))
        like_others = tables and tables[0].code not in before.outdated
        game = tables[0].game if like_others else dealer.game_of(self._stored.club.value)
        code = await self.open(game, players, directed=False)

        def take_up(evening: Evening) -> None:
            if evening.tables == before.tables:
                evening.tables = [*(table.code for table in in_use), code]

        await self._stored.evening.change(take_up)
        return code if code in self._stored.evening.value.tables else None


def is_open(table: Table) -> bool:
    return not (table.closed or table.log_is_full)
