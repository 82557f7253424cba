"""One node's sessions at a club: those at its tables, and those that follow its page."""

from collections.abc import Callable, Container
from dataclasses import dataclass

from demon_protocol.clubs import ClubNotice
from demon_protocol.party import PartyNotice
from demon_protocol.phrase import Text
from demon_server.features.clubs.evening.state import Where
from demon_server.features.clubs.model.access import Visitor
from demon_server.live.live_table import LiveTable
from demon_server.session.session import Session


@dataclass(slots=True, eq=False)
class Follower:
    """A session that is sent a view whenever that changes."""

    session: Session
    visitor: Visitor
    last_sent: ClubNotice | PartyNotice | None = None

    def send(self, notice: ClubNotice | PartyNotice) -> None:
        if notice != self.last_sent:
            self.last_sent = notice
            self.session.notify(notice)


@dataclass(slots=True, eq=False)
class Attendee(Follower):
    """A session that the club takes from table to table."""

    #: A big screen or a spectator, and so no guest.
    watcher: bool = False
    #: The table that they asked for, which they get if they can.
    wanted: str = ""
    #: Where the club last took them.
    live: LiveTable | None = None
    closed: bool = False

    async def go_to(self, code: str, *, watch: bool) -> None:
        await self.session.go_to(code, watch=watch)
        self.live = self.session.live
        if self.closed:
            self.session.release()

    def is_at_none_of(self, codes: Container[str]) -> bool:
        """False for whoever has just walked away or hung up, since they are not to be moved."""
        live = self.session.live
        return live is not None and live is self.live and live.code not in codes

    @property
    def is_playing(self) -> bool:
        return bool(self.session.seat and self.live and not self.live.table.between_rounds)


class ClubSessions:
    """`changed` is called when a connection closes."""

    def __init__(self, changed: Callable[[], None]) -> None:
        self.attendees: dict[Session, Attendee] = {}
        self.followers: dict[Session, Follower] = {}
        self._changed = changed

    def __bool__(self) -> bool:
        return bool(self.attendees or self.followers)

    @property
    def present(self) -> dict[str, Where]:
        """By player."""
        guests = [each.session for each in self.attendees.values() if not each.watcher]
        on_page: dict[str, Where] = {s.player: "page" for s in self.followers if not s.silent}
        return on_page | {session.player: "table" for session in guests if not session.silent}

    def attend(self, attendee: Attendee) -> None:
        self.attendees[attendee.session] = attendee
        self._watch(attendee.session)

    def follow(self, follower: Follower) -> None:
        self.followers[follower.session] = follower
        self._watch(follower.session)

    def unfollow(self, session: Session) -> None:
        if self.followers.pop(session, None):
            self._unwatch(session)

    async def dismiss(self, attendee: Attendee, reason: Text) -> None:
        session = attendee.session
        async with session.departing():
            if self.attendees.pop(session, None):
                self._unwatch(session)
            if session.live is attendee.live:
                session.dismiss(reason)

    def drop_leavers(self) -> set[str]:
        """Forgets those who have walked away from their table, and returns their players."""
        leavers = [each for each in self.attendees.values() if each.session.live is not each.live]
        for each in leavers:
            del self.attendees[each.session]
            self._unwatch(each.session)
        return {each.session.player for each in leavers if not each.watcher}

    def _watch(self, session: Session) -> None:
        if self._closed not in session.on_close:
            session.on_close.append(self._closed)

    def _closed(self, session: Session) -> None:
        self.followers.pop(session, None)
        if attendee := self.attendees.pop(session, None):
            attendee.closed = True
        self._changed()

    def _unwatch(self, session: Session) -> None:
        if session not in self.attendees and session not in self.followers:
            session.on_close.remove(self._closed)
        self._changed()
