"""Runs a club on one node, for as long as a session there needs it.

Each step compares the stored club with its tables and sessions, and does whatever is outstanding.
So a step that was cut short is simply finished by the next, on this node or any other. Steps follow
changes, and come by the clock only while something is being timed or a big screen shows play.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Collection
from contextlib import suppress
from typing import Final, NamedTuple

from demon_protocol.clubs import ClubLost
from demon_protocol.refusal import Refusal
from demon_server.cluster.clock import Clock
from demon_server.cluster.heartbeat import Heartbeat
from demon_server.features.clubs import page
from demon_server.features.clubs.evening import guests, views
from demon_server.features.clubs.evening.state import Evening
from demon_server.features.clubs.model import access
from demon_server.features.clubs.model.names import MemberNames
from demon_server.features.clubs.progress import Progress
from demon_server.features.clubs.seasons.state import Match
from demon_server.features.clubs.sessions import Attendee, ClubSessions, Follower
from demon_server.features.clubs.storage import StoredClub, read_members
from demon_server.features.clubs.tables import ClubTables
from demon_server.live.registry import POLL_MS, Registry
from demon_server.profiles import Profile
from demon_server.store.interface import Store, Unavailable
from demon_server.table.state import Table

log = logging.getLogger(__name__)

#: The least time between steps. It is short enough that the reserves on a big screen look live.
_STEP_S: Final = 0.25
#: Word of another node's change can be lost, so an open page's club is read again this often.
_PAGE_POLL_S: Final = 60


class Parts(NamedTuple):
    """What every director on a node uses."""

    node: str
    store: Store
    clock: Clock
    heartbeat: Heartbeat
    registry: Registry
    #: Tells the other nodes that the club with this id has changed.
    announce: Callable[[str], Awaitable[None]]
    count_match: Callable[[StoredClub, Match], Awaitable[None]]


class Director:
    def __init__(self, parts: Parts, club_id: str) -> None:
        self.stored = StoredClub(parts.store, club_id)
        self.sessions = ClubSessions(self.wake)
        self.tables = ClubTables(parts.registry, self.stored, self.sessions)
        self.progress = Progress(
            parts.node, parts.clock, parts.heartbeat, parts.registry.rng, self.stored, self.tables
        )
        #: Hold it to call any method that waits.
        self.lock = asyncio.Lock()
        #: The requests that hold the lock or wait for it.
        self.requests = 0
        self._parts = parts
        self._woken = asyncio.Event()
        self._stale = True
        self._shows_play = False
        self._profiles: dict[str, Profile] = {}
        #: The players who have walked away since the last step.
        self._leavers: set[str] = set()
        #: How the tables stood when other nodes were last told.
        self._announced: list[object] = []

    def wake(self, *, stale: bool = False) -> None:
        """Asks for a step. `stale` says that the club's documents may have changed."""
        self._stale |= stale
        self._woken.set()

    def forget_profile(self, player: str | None) -> None:
        """A player's profile has changed or, with `None`, anyone's may have."""
        if player is None or player in self._profiles or self.lock.locked():
            known = self._profiles.items() if player else ()
            self._profiles = {other: each for other, each in known if other != player}
            self.wake()

    async def run(self) -> None:
        """Returns once it has nothing more to do, with no wait after finding that out."""
        while True:
            woken = await self._wait()
            async with self.lock:
                await self._try_step(woken)
                # Until the store says that nobody is here, other nodes would show them as here.
                unsettled = self._stale or self.progress.names_this_node
                if not (self.sessions or self.requests or unsettled):
                    return
            await asyncio.sleep(_STEP_S)

    async def admit(self, attendee: Attendee) -> None:
        """A guest must be a member already."""
        player = attendee.session.player
        if not attendee.watcher:

            def sit(evening: Evening) -> None:
                club = self.stored.club.value
                if (number := club.active_number_of(player)) is None:
                    raise Refusal("locked", access.why_gone(club, player))
                guests.admit(evening, player, number, self.progress.now)

            await self.progress.advance(self.sessions.present | {player: "table"}, (), sit)
        else:
            await self.progress.advance(self.sessions.present, ())
        await self.tables.deal(self.progress.now)
        try:
            await self.tables.place(attendee)
        finally:
            if attendee.live:  # Even if the rest has failed, they are at one of our tables.
                self.sessions.attend(attendee)
        await self._parts.announce(self.stored.id)
        await self._send_evening([attendee])

    async def follow(self, follower: Follower) -> None:
        self._profiles = {}  # So that loading the page again mends any name whose change was lost.
        self.sessions.follow(follower)
        await self.step()

    async def step(self, order: Callable[[Evening], None] | None = None) -> None:
        """`order` is a request's change to the evening. If it is refused, nothing is done."""
        stored, sessions, versions = self.stored, self.sessions, self.stored.versions
        self._leavers |= sessions.drop_leavers() | await self._banned_guests()
        await self.progress.advance(sessions.present, self._leavers, order)
        self._leavers = set()
        for match in stored.evening.value.uncounted:
            await self._parts.count_match(stored, match)
            await self.progress.forget_counted(match.id)
        await self._turn_away()
        await self.tables.deal(self.progress.now)
        for attendee in list(sessions.attendees.values()):
            if attendee.is_at_none_of([table.code for table in await self.tables.in_use()]):
                await self.tables.try_to_move(attendee, self.tables.place(attendee))
        tables = await self.tables.in_use()
        outline = list(map(_outline, tables)) if sessions.attendees else self._announced
        if (stored.versions, outline) != (versions, self._announced):
            self._announced = outline
            await self._parts.announce(stored.id)
        await self._send_evening(list(sessions.attendees.values()))
        await self._send_page()
        watched = any(attendee.watcher for attendee in sessions.attendees.values())
        self._shows_play = watched and any(map(_is_being_played, tables))
        self.progress.note_step(attended=bool(sessions.attendees))

    async def _wait(self) -> bool:
        """Whether a step is due. If not, it is time to read the club again."""
        if not (self._shows_play or self.progress.is_timing):
            with suppress(TimeoutError):
                async with asyncio.timeout(
                    POLL_MS / 1000 if self.sessions.attendees else _PAGE_POLL_S
                ):
                    await self._woken.wait()
            self._stale |= not self._woken.is_set()
        due = self._woken.is_set() or bool(self.sessions.attendees)
        self._woken.clear()
        return due

    async def _try_step(self, due: bool) -> None:
        try:
            versions = self.stored.versions
            if self._stale:
                self._stale = False
                await self.stored.refresh()
            if due or versions != self.stored.versions or self.progress.names_a_dead_node:
                await self.step()
        except (Unavailable, Refusal) as error:
            # The tables tell their players that they are waiting.
            if self.sessions or isinstance(error, Unavailable):
                self.wake(stale=True)
        except Exception:
            log.exception("A step of a club has failed.")

    async def _banned_guests(self) -> set[str]:
        """The absent guests who are not coming back."""
        evening = self.stored.evening.value
        expected = evening.expected(self.progress.now)
        absent = [player for player in expected if evening.guests[player].away_since is not None]
        return {player for player, each in (await self._read(absent)).items() if each.banned}

    async def _turn_away(self) -> None:
        """Sends away whoever may no longer be here."""
        club = self.stored.club.value
        for session, follower in list(self.sessions.followers.items()):
            if refusal := access.why_barred(club, follower.visitor):
                self.sessions.unfollow(session)
                session.notify(ClubLost(type="club_lost", reason=refusal.text))
        for attendee in list(self.sessions.attendees.values()):
            player, refusal = attendee.session.player, access.why_barred(club, attendee.visitor)
            if not (club.closed or attendee.watcher or player in self.stored.evening.value.guests):
                if club.active_number_of(player):
                    attendee.session.reconnect()  # It has been silent since another evening.
                else:
                    await self.sessions.dismiss(attendee, access.why_gone(club, player))
            elif refusal:
                await self.sessions.dismiss(attendee, refusal.text)

    async def _send_evening(self, attendees: Collection[Attendee]) -> None:
        if not attendees:
            return
        tables = await self.tables.in_use()
        club, evening = self.stored.club.value, self.stored.evening.value
        numbers = evening.came | {m.player: n for n, m in club.members.items() if m.removed}
        members = await self._names(numbers.values())
        names = {player: members.name(number) for player, number in numbers.items()}
        for table in tables:
            names = {**self._parts.registry.table(table.code).replica.names, **names}
        times = self.tables.times(tables)
        view = views.party_view(evening, club, tables, times, names, self.progress.now)
        for each in attendees:
            host = access.is_organiser(club, each.visitor)
            notice = views.narrowed(view, host=host, watcher=each.watcher, playing=each.is_playing)
            if not each.watcher and (guest := evening.guests.get(each.session.player)):
                notice["you"] = guest.number
            each.send(notice)

    async def _send_page(self) -> None:
        if self.sessions.followers:
            tables = [*await self.tables.in_use(), *await self.tables.shelved()]
            club = self.stored.club.value
            names = await self._names(club.members)
            view = page.page_view(self.stored, tables, names, self._parts.clock.now())
            for follower in self.sessions.followers.values():
                follower.send(page.narrowed(view, club, follower.visitor))

    async def _names(self, numbers: Collection[int]) -> MemberNames:
        club = self.stored.club.value
        merged = club.merged()
        wanted = (club.members.get(merged.get(number, number)) for number in numbers)
        profiles = await self._read([member.player for member in wanted if member])
        return MemberNames(club, profiles)

    async def _read(self, players: list[str]) -> dict[str, Profile]:
        """Each profile is read once, and again only when it has changed."""
        known = self._profiles
        # If one changes during this read, `known` is replaced, and what is read here is not kept.
        known |= await read_members(self._parts.store, [p for p in players if p not in known])
        return {player: known[player] for player in players}


def _outline(table: Table) -> object:
    """What the club's page shows of a table."""
    seats = [(seat.player, seat.present, seat.left) for seat in table.seats.values()]
    return table.code, table.between_rounds, table.between_matches, len(table.sheet), seats


def _is_being_played(table: Table) -> bool:
    return table.phase == "playing" and any(seat.present for seat in table.people.values())
