"""A node's clubs. It has a director for each that is in use there, and nothing for any other."""

import asyncio
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, suppress
from typing import Final

from demon_protocol.clubs import MAX_SEASON_MATCHES
from demon_protocol.party import PARTY_CODE
from demon_protocol.text import plain_code
from demon_server.cluster.clock import Clock
from demon_server.cluster.heartbeat import Heartbeat
from demon_server.features.clubs import ledger, party
from demon_server.features.clubs.director import Director, Parts
from demon_server.features.clubs.model import access
from demon_server.features.clubs.model.access import Visitor
from demon_server.features.clubs.reports import Reports
from demon_server.features.clubs.seasons import scoring
from demon_server.features.clubs.seasons.state import Match
from demon_server.features.clubs.storage import LINKS, StoredClub
from demon_server.live.live_table import LiveTable
from demon_server.live.registry import Registry
from demon_server.process.tasks import Tasks
from demon_server.session.session import Session
from demon_server.store.interface import Head, Store, Unavailable
from demon_server.table.state import MatchResult

#: Nothing is written to this log. The ids of clubs that have changed are relayed to its listeners.
_CHANNEL: Final = "clubs"


class Clubs:
    def __init__(
        self,
        node: str,
        store: Store,
        clock: Clock,
        heartbeat: Heartbeat,
        registry: Registry,
        tasks: Tasks,
    ) -> None:
        self.store, self.clock, self.heartbeat, self.registry = store, clock, heartbeat, registry
        self.reports = Reports(store)
        #: By the club's id.
        self.directors: dict[str, Director] = {}
        #: Until then, the party's code leads nowhere.
        self.holds_party = False
        #: Whether anyone has come to the party from another machine.
        self.party_reached = False
        self._parts = Parts(node, store, clock, heartbeat, registry, self._announce, self._count)
        self._tasks = tasks
        self._opening_party = asyncio.Lock()
        self._listening = False

    async def open_party(self, name: str) -> None:
        # This comes before any wait, since after a restart pages are already reconnecting.
        self.holds_party = True
        async with self._opening_party:
            await party.open_party(self.store, self.registry, name, self.clock.now())
        await self.changed(PARTY_CODE)

    async def read(self, club_id: str) -> StoredClub:
        if club_id == PARTY_CODE:
            async with self._opening_party:
                pass
        stored = StoredClub(self.store, club_id)
        await stored.refresh()
        return stored

    async def find(self, session: Session, text: str) -> tuple[StoredClub, Visitor]:
        """The club with this code, if the session may see it."""
        code = plain_code(text)
        if code == PARTY_CODE:
            club_id = code if self.holds_party else ""
        else:
            club_id = (await LINKS.read(self.store, code)).club
        stored, visitor = await self.read(club_id), Visitor(session.player, code, session.local)
        club = stored.club.value
        # One's own club is no guess, so a prankster cannot keep a household out of it.
        if not (club.is_party or club.active_number_of(session.player)):
            session.may_guess()
        if not club.id:
            session.limits.wrong_codes.charge()
        access.require_access(club, visitor)
        return stored, visitor

    @asynccontextmanager
    async def directing(self, club_id: str) -> AsyncIterator[Director]:
        """The club's director, up to date and locked. A step follows, whatever happens."""
        if not self._listening:
            await self.store.listen(_CHANNEL, self)
            self._listening = True
        if (director := self.directors.get(club_id)) is None:
            director = self.directors[club_id] = Director(self._parts, club_id)
            self._tasks.spawn(self._run(director))
        director.requests += 1
        try:
            async with director.lock:
                await director.stored.refresh()
                yield director
        except Unavailable:
            director.wake(stale=True)  # A write may have been stored all the same.
            raise
        finally:
            director.requests -= 1
            director.wake()

    async def changed(self, club_id: str) -> None:
        """Call it after changing a club's documents. Those at the club are soon shown that."""
        self.on_relay(club_id.encode())
        await self._announce(club_id)

    async def settle(self, club_id: str) -> None:
        """As `changed`, but returns once the club's tables and this node's sessions show it."""
        await self._announce(club_id)
        async with self.directing(club_id) as director:
            await director.step()

    async def on_table_change(self, live: LiveTable) -> None:
        """The hook that follows a table's commits."""
        if director := self.directors.get(live.table.club):
            director.wake()

    async def count_result(self, live: LiveTable, result: MatchResult) -> None:
        """The sink for finished matches. A tournament counts as a whole, and not by its deals."""
        if not live.table.club or live.table.directed_by:
            return
        stored = await self.read(live.table.club)
        numbers = stored.club.value.numbers()
        if match := scoring.from_result(result, numbers, stored.evening.value.came):
            form = {
                numbers[each.player]: each.form
                for each in result.finishers
                if each.player in numbers and each.form is not None
            }
            await self._count(stored, match, form)

    def on_profile_change(self, player: str | None) -> None:
        for director in self.directors.values():
            director.forget_profile(player)

    def on_relay(self, data: bytes) -> None:
        if director := self.directors.get(data.decode()):
            director.wake(stale=True)

    def on_commit(self, head: Head | None) -> None:
        """Word of changes may have been missed."""
        for director in self.directors.values():
            director.wake(stale=True)

    async def _run(self, director: Director) -> None:
        try:
            await director.run()
        finally:
            del self.directors[director.stored.id]

    async def _announce(self, club_id: str) -> None:
        with suppress(Unavailable):
            await self.store.relay(_CHANNEL, club_id.encode())

    async def _count(
        self, stored: StoredClub, match: Match, form: Mapping[int, float] | None = None
    ) -> None:
        await ledger.count(self.store, stored, match, form or {})
        seasons = stored.ledger.value.seasons
        if seasons[-1].count >= MAX_SEASON_MATCHES:
            await self.reports.close(stored, len(seasons), None, self.clock.now())
        await self.changed(stored.id)
