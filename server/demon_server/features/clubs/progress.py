"""Moves a club's stored evening on: who is there, its tournament's next round, and its end."""

from collections.abc import Callable, Container, Mapping
from functools import partial
from random import Random

from demon_server.cluster.clock import Clock
from demon_server.cluster.heartbeat import Heartbeat
from demon_server.features.clubs.evening import clock as evening_clock
from demon_server.features.clubs.evening import dealer, guests, presence, standings, tournament
from demon_server.features.clubs.evening.state import Evening, Where
from demon_server.features.clubs.model import members
from demon_server.features.clubs.storage import StoredClub
from demon_server.features.clubs.tables import ClubTables, is_open


class Progress:
    def __init__(
        self,
        node: str,
        clock: Clock,
        heartbeat: Heartbeat,
        rng: Random,
        stored: StoredClub,
        tables: ClubTables,
    ) -> None:
        self._node, self._clock, self._heartbeat, self._rng = node, clock, heartbeat, rng
        self._stored, self._tables = stored, tables
        #: The evening's time, which may have run on since it was stored.
        self.now = 0
        #: On the steady clock, the last step, if the evening's clock has been running since.
        self._stepped_at_ms: int | None = None

    @property
    def is_timing(self) -> bool:
        return self._stepped_at_ms is not None

    @property
    def names_this_node(self) -> bool:
        return self._node in self._stored.evening.value.present

    @property
    def names_a_dead_node(self) -> bool:
        return bool(self._stored.evening.value.present.keys() - self._heartbeat.alive)

    def note_step(self, *, attended: bool) -> None:
        """Call it after each step that has reached the store. Only this advances the clock."""
        at_ms = int(self._clock.steady_ms())
        # It is asked before the clock moves, so that one more step shows whatever has run out.
        running = attended and evening_clock.is_running(self._stored.evening.value, self.now)
        if self._stepped_at_ms is not None:
            self.now = evening_clock.advanced(self.now, at_ms - self._stepped_at_ms)
        # Each node with somebody at the tables keeps the time, and follows any that is ahead.
        self.now = max(self.now, self._stored.evening.value.now)
        self._stepped_at_ms = at_ms if running else None

    async def advance(
        self,
        own: Mapping[str, Where],
        leavers: Container[str],
        order: Callable[[Evening], None] | None = None,
    ) -> None:
        """Stores all that is due in one write, with an `order`. `own` are this node's players."""
        await self._note_long_visits()
        copy = self._stored.evening
        while True:
            evening = copy.draft()
            if evening.now > self.now:
                self.now = evening.now
                self._stepped_at_ms = self._stepped_at_ms and int(self._clock.steady_ms())
            await self._tidy(evening)
            active = {member.player for member in self._stored.club.value.active.values()}
            here = {player: where for player, where in own.items() if player in active}
            presence.note(evening, self._node, here, self._heartbeat.alive)
            guests.note_absences(evening, presence.at_tables(evening), leavers, self.now)
            if order:
                order(evening)
            if evening.tournament:
                await self._advance_tournament(evening)
            tables = await self._tables.load([*evening.tables, *evening.shelved])
            evening.unfinished = any(table.kept_for_good for table in tables)
            if evening == copy.value and not evening_clock.needs_storing(evening, self.now):
                return
            evening.now = self.now
            if presence.at_tables(evening) or self._was_attended(copy.value):
                evening.attended_at = self._clock.now()
            if await copy.replace(evening):
                return
            await self._stored.refresh()

    async def forget_counted(self, match_id: str) -> None:
        await self._stored.evening.change(partial(_drop_match, match_id))

    async def _note_long_visits(self) -> None:
        """A page may stay open for weeks, and its member has been there all that time."""
        players, date = self._stored.evening.value.present.get(self._node, {}), self._clock.now()
        if members.visits_due(self._stored.club.value, players, date):
            await self._stored.club.change(lambda club: members.note_visits(club, players, date))

    def _was_attended(self, evening: Evening) -> bool:
        return "table" in presence.here(evening, self._heartbeat.alive).values()

    async def _tidy(self, evening: Evening) -> None:
        """Catches up with the club's own document, and with the days since anyone came."""
        if evening.present.keys() - self._heartbeat.alive:
            await self._heartbeat.refresh()  # That node may be newer than our last heartbeat.
        copy = self._stored.club
        if evening.club_version > copy.version:
            await copy.refresh()
        club = copy.value
        over = presence.is_over(evening, self._clock.now(), party=club.is_party)
        if over and not self._was_attended(evening):
            presence.close(evening, await self._tables.load(evening.tables))
        if evening.club_version != copy.version:
            guests.follow_members(evening, club, self.now)
            evening.club_version = copy.version
            if evening.rules not in (None, (club.game, club.rules)):
                evening.outdated = [*evening.tables, *evening.shelved]
            evening.rules = (club.game, club.rules)
        if evening.outdated:
            codes = [code for code in evening.outdated if code in evening.tables + evening.shelved]
            tables, game = await self._tables.load(codes), dealer.game_of(club)
            evening.outdated = [table.code for table in tables if table.game != game]

    async def _advance_tournament(self, evening: Evening) -> None:
        assert evening.tournament
        tables, now = await self._tables.load(evening.tables), self.now
        tournament.finish_free_play(evening, list(filter(is_open, tables)), now)
        if evening.tournament.phase == "playing":
            # A table that was deserted before the deal, or closed in it, has no score to wait for.
            dealt = [t for t in tables if t.directed_by and t.seats and (t.sheet or is_open(t))]
            tournament.score_round(evening, dealt, now)
            if match := standings.as_match(evening, self._clock.now()):
                evening.uncounted.append(match)
            evening.tournament.too_few = bool(evening.tournament.placed) and not match
        elif groups := tournament.next_tables(evening, now, self._rng):
            game = tournament.game_of(evening.tournament)
            opened = {await self._tables.open(game, each, directed=True): each for each in groups}
            tournament.shelve(evening, tables)
            tournament.begin_round(evening, opened, now)


def _drop_match(match_id: str, evening: Evening) -> None:
    evening.uncounted = [match for match in evening.uncounted if match.id != match_id]
