"""The connections at a party: taking each to its table, and telling it the news."""

from collections.abc import Container
from dataclasses import dataclass

from demon_protocol.codec import encode_notice
from demon_protocol.party import PartyNotice
from demon_server.node.live_table import LiveTable
from demon_server.node.visitor import Visitor
from demon_server.party.state import Guest
from demon_server.party.views import narrowed


@dataclass(slots=True, eq=False)
class Attendee:
    visitor: Visitor
    #: A big screen or a spectator, and so no guest.
    watcher: bool
    #: The table that they asked for, which they get if they can.
    wanted: str
    #: Where the party last took them.
    live: LiveTable | None = None
    closed: bool = False
    told: PartyNotice | None = None

    async def go_to(self, code: str, *, watch: bool) -> None:
        await self.visitor.go_to(code, watch=watch)
        self.live = self.visitor.live
        if self.closed:
            self.visitor.go_away()

    def is_at_none_of(self, codes: Container[str]) -> bool:
        """False for whoever has just walked away or hung up, since they are not to be moved."""
        live = self.visitor.live
        return live is not None and live is self.live and live.code not in codes

    def tell(self, view: PartyNotice, guest: Guest | None) -> None:
        playing = bool(self.visitor.seat and self.live and not self.live.table.between_rounds)
        notice = narrowed(view, host=self.visitor.local, watcher=self.watcher, playing=playing)
        if guest:
            notice["you"] = guest.number
        if notice != self.told:
            self.told = notice
            self.visitor.send(encode_notice(notice))


class Attendees:
    def __init__(self) -> None:
        self._by_visitor: dict[Visitor, Attendee] = {}

    @property
    def all(self) -> list[Attendee]:
        return list(self._by_visitor.values())

    @property
    def players(self) -> set[str]:
        return {each.visitor.player for each in self.all if not each.watcher}

    def add(self, attendee: Attendee) -> None:
        visitor = attendee.visitor
        if visitor not in self._by_visitor:
            visitor.farewells.append(lambda: self._hung_up(visitor))
        self._by_visitor[visitor] = attendee

    async def dismiss(self, attendee: Attendee, reason: str) -> None:
        async with attendee.visitor.departing():
            self._by_visitor.pop(attendee.visitor, None)
            attendee.visitor.dismiss(reason)

    def drop_leavers(self) -> set[str]:
        """Forgets those who have walked away from their table, and returns their players."""
        leavers = [each for each in self.all if each.visitor.live is not each.live]
        for each in leavers:
            del self._by_visitor[each.visitor]
        return {each.visitor.player for each in leavers if not each.watcher}

    def _hung_up(self, visitor: Visitor) -> None:
        if attendee := self._by_visitor.pop(visitor, None):
            attendee.closed = True
