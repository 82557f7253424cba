"""Who a connection is, and which table it is at."""

from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Final

from demon_protocol.codec import encode_notice
from demon_protocol.notices import Renamed
from demon_protocol.refusal import Refusal
from demon_server.node import profiles
from demon_server.node.addresses import Address
from demon_server.node.allowance import Allowance
from demon_server.node.audience import Send
from demon_server.node.live_table import Decision, LiveTable
from demon_server.node.node import Node
from demon_server.table import race
from demon_server.table.events import Events
from demon_server.table.state import Table

#: Quick enough for a conversation, and too slow to bury the table under it.
_SAYINGS_A_SECOND: Final = 1
_SAYINGS_AT_ONCE: Final = 8
_BANNED: Final = "The operator of this server has banned you from it."


class Visitor(ABC):
    def __init__(self, node: Node, address: Address, send: Send, *, local: bool) -> None:
        self.send = send
        self.node = node
        self.address = address
        self.local = local
        #: Both are empty until the hello.
        self.player = ""
        self.instance = ""
        self.name = ""
        self.named = False
        self.terse = False
        self.live: LiveTable | None = None
        #: What to undo when the connection closes.
        self.farewells: list[Callable[[], None]] = []
        self.sayings = Allowance(_SAYINGS_A_SECOND, _SAYINGS_AT_ONCE)
        self._departures = 0
        self._following = False

    @abstractmethod
    def dismiss(self, reason: str) -> None: ...

    @abstractmethod
    def reconnect(self) -> None: ...

    @property
    def seat(self) -> str | None:
        seated = self.live and self.live.audience.viewers.get(self)
        return self.live.table.seat_of(self.player) if self.live and seated else None

    async def identify(self, player: str) -> profiles.Profile:
        """Reads the profile afresh, in case news of a change to it was lost."""
        profile = await profiles.read_profile(self.node.store, player)
        if profile.banned:
            raise Refusal("banned", _BANNED)
        if profile.erased:
            self.reconnect()
            raise Refusal("unavailable", "This player has been erased. Connect again.")
        self._take_name(player, profile)
        self.player = player
        if not self._following:
            self._following = True
            self.node.players.add(player, self)
            self.farewells.append(self._stop_following)
        return profile

    async def follow(self, profile: profiles.Profile) -> None:
        """Acts on the player's profile, which may have been changed by anyone."""
        if profile.erased:
            self.reconnect()
        elif profile.banned:
            async with self.departing():
                if self.live:
                    self.dismiss(_BANNED)
                self.go_away()
        else:
            self._take_name(self.player, profile)

    def _take_name(self, player: str, profile: profiles.Profile) -> None:
        name, named = profiles.shown_name(player, profile), profile.name is not None
        if self.player and (name, named) != (self.name, self.named):
            self.send(encode_notice(Renamed(type="renamed", name=name, named=named)))
        self.name, self.named = name, named

    def _stop_following(self) -> None:
        self._following = False
        self.node.players.remove(self.player, self)

    def may_create(self) -> None:
        """Call it before adding a table or a profile to the store."""
        if not self.address.creations.spend(self.node.clock.steady_ms()):
            self.address.report("tables")
            raise Refusal("too_fast", "Your address has opened too many tables. Wait a little.")

    def may_guess(self) -> None:
        """Call it before trying a code, and charge `address.wrong_codes` if that was wrong."""
        if not self.address.wrong_codes.has(self.node.clock.steady_ms()):
            self.address.report("wrong codes")
            raise Refusal("too_fast", "Your address has tried too many wrong codes. Wait a little.")

    def at_table(self) -> LiveTable:
        if self.live is None:
            raise Refusal("no_table", "You are not at a table. Create or join one first.")
        return self.live

    def seated_at(self) -> LiveTable:
        live = self.at_table()
        if self._departures:
            raise Refusal("out_of_turn", "You are being taken from this table.")
        if not live.audience.viewers.get(self):
            raise Refusal("not_seated", "You are watching, and have no seat at this table.")
        return live

    async def go_to(self, code: str, *, watch: bool = False, first: Decision | None = None) -> None:
        """If that is refused, the visitor stays where they were."""
        async with self.departing():
            await self.identify(self.player)
            await self.node.players.check_table(self.node.table(code))
            live = self.node.table(code)
            await self.node.attendance.admit(live, self, watch=watch, first=first)
        if live is not self.live:
            self.leave_table()
        self.live = live

    @asynccontextmanager
    async def departing(self) -> AsyncIterator[None]:
        """A table answers only its viewers, so none may leave it with a command under way."""
        self._departures += 1
        try:
            await self.hear_answers()
            yield
        finally:
            self._departures -= 1

    async def hear_answers(self) -> None:
        """Waits for the commands that were sent before now, even those held as claims."""

        def after_claims(table: Table, now: int) -> Events:
            if name := table.seat_of(self.player):
                race.require_settled(table, table.seats[name].team)
            return []

        if (live := self.live) and (
            live.has_work or (live.table.round and live.table.round.claims)
        ):
            await live.perform(after_claims)

    def go_away(self) -> None:
        self.leave_table()
        while self.farewells:
            self.farewells.pop()()

    def leave_table(self) -> None:
        """Stops viewing it. Any seat waits for them."""
        if live := self.live:
            self.live = None
            self.node.attendance.remove(live, self)
