"""The sessions at a party: taking each to its table, and sending it the party's view."""

from collections.abc import Container
from dataclasses import dataclass

from demon_protocol.codec import encode_notice
from demon_protocol.party import PartyNotice
from demon_server.features.party.model.state import Guest
from demon_server.features.party.model.views import narrowed
from demon_server.live.live_table import LiveTable
from demon_server.session.session import Session


@dataclass(slots=True, eq=False)
class PartySession:
    session: Session
    #: A big screen or a spectator, and so no guest.
    watcher: bool
    #: The table that they asked for, which they get if they can.
    wanted: str
    #: Where the party last took them.
    live: LiveTable | None = None
    closed: bool = False
    last_sent: PartyNotice | None = None

    async def go_to(self, code: str, *, watch: bool) -> None:
        await self.session.go_to(code, watch=watch)
        self.live = self.session.live
        if self.closed:
            self.session.release()

    def is_at_none_of(self, codes: Container[str]) -> bool:
        """False for whoever has just walked away or hung up, since they are not to be moved."""
        live = self.session.live
        return live is not None and live is self.live and live.code not in codes

    def send_view(self, view: PartyNotice, guest: Guest | None) -> None:
        playing = bool(self.session.seat and self.live and not self.live.table.between_rounds)
        notice = narrowed(view, host=self.session.local, watcher=self.watcher, playing=playing)
        if guest:
            notice["you"] = guest.number
        if notice != self.last_sent:
            self.last_sent = notice
            self.session.send(encode_notice(notice))


class PartySessions:
    def __init__(self) -> None:
        self._by_session: dict[Session, PartySession] = {}

    @property
    def all(self) -> list[PartySession]:
        return list(self._by_session.values())

    @property
    def players(self) -> set[str]:
        guests = (each.session for each in self.all if not each.watcher)
        return {session.player for session in guests if not session.silent}

    def add(self, member: PartySession) -> None:
        session = member.session
        if session not in self._by_session:
            session.on_close.append(lambda: self._on_close(session))
        self._by_session[session] = member

    async def dismiss(self, member: PartySession, reason: str) -> None:
        async with member.session.departing():
            self._by_session.pop(member.session, None)
            member.session.dismiss(reason)

    def drop_leavers(self) -> set[str]:
        """Forgets those who have walked away from their table, and returns their players."""
        leavers = [each for each in self.all if each.session.live is not each.live]
        for each in leavers:
            del self._by_session[each.session]
        return {each.session.player for each in leavers if not each.watcher}

    def _on_close(self, session: Session) -> None:
        if member := self._by_session.pop(session, None):
            member.closed = True
