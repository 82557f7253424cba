"""A client's session: who its player is, and which table it is at. Handlers act on this."""

from collections.abc import Callable
from typing import Final

from mypy_extensions import mypyc_attr

from demon_protocol.languages.catalogue import ENGLISH
from demon_protocol.languages.encoding import encoder
from demon_protocol.notices import Dismissed, Notice, Renamed, Routed
from demon_protocol.phrase import Phrase, Text
from demon_protocol.refusal import Refusal
from demon_protocol.requests import Command, Ready, Start
from demon_server import profiles
from demon_server.cluster.clock import Clock
from demon_server.cluster.switches import Switches
from demon_server.limits.ip_limits import IpLimits
from demon_server.limits.rate_limit import RateLimit
from demon_server.live.broadcast import Recipient
from demon_server.live.live_table import Decision, LiveTable
from demon_server.live.profile_changes import ProfileChanges
from demon_server.live.registry import Registry
from demon_server.store.interface import Store
from demon_server.table.events import Events
from demon_server.table.race import claims
from demon_server.table.state import Table

#: Quick enough for a conversation, and too slow to bury the table under it.
_CHAT_A_SECOND: Final = 1
_CHAT_AT_ONCE: Final = 8
#: A solo game's own cost to its address covers this many moves, which few games reach.
_USUAL_SOLO_MOVES: Final = 500
_BANNED: Final = Phrase("session-banned")
#: Sessions share it, since each empty set would take 200 bytes.
_NOBODY: Final[frozenset[str]] = frozenset()
#: The WebSocket close code that asks a client to reconnect.
SERVICE_RESTART: Final = 1012


@mypyc_attr(allow_interpreted_subclasses=True)
class Link(Recipient):
    """What a session needs of its connection."""

    __slots__ = ("limits", "local")

    #: Whether it comes from this machine, by a name for this machine.
    local: bool
    limits: IpLimits

    def close(self, code: int, reason: str) -> None:
        raise NotImplementedError


class Session:
    def __init__(
        self,
        connection: Link,
        store: Store,
        clock: Clock,
        registry: Registry,
        profile_changes: ProfileChanges,
        switches: Switches,
    ) -> None:
        self.limits, self.local = connection.limits, connection.local
        self.connection, self._store, self._clock = connection, store, clock
        self._registry, self._profile_changes = registry, profile_changes
        self.switches = switches
        #: Both are empty until the hello.
        self.player = ""
        self.instance = ""
        self.name = ""
        self.named = False
        #: The players whom this one has muted or blocked, and those of them who are blocked.
        self.ignored = _NOBODY
        self.blocked: tuple[str, ...] = ()
        self.terse = False
        self.program = False
        self.language = ENGLISH
        #: The round trip that its pongs show, and the one that the kernel or a proxy confirms.
        self.round_trip_ms = self.confirmed_ms = 0
        #: The connection is open, but nothing is getting through it.
        self.silent = False
        self.live: LiveTable | None = None
        #: It came to that table for a seat, and has one.
        self._is_seated = False
        #: What to undo when the connection closes. Each is given the session.
        self.on_close: list[Callable[[Session], None]] = []
        self.chat_limit = RateLimit(_CHAT_A_SECOND, _CHAT_AT_ONCE)
        #: The player has no profile in the store.
        self._is_new = True
        #: How many `departing` blocks are under way.
        self.departures = 0
        self._following = False

    def send(self, data: bytes, soon: bool = False) -> None:
        self.connection.send(data, soon)

    def notify(self, notice: Notice) -> None:
        self.send(encoder(self.language)(notice))

    def dismiss(self, reason: Text) -> None:
        """Takes the client away from its table, and tells it why."""
        self.leave_table()
        self.notify(Dismissed(type="dismissed", reason=reason))

    def set_silent(self, silent: bool) -> None:
        self.silent = silent
        if self.live:
            self._registry.presence.review(self.live)

    def reconnect(self) -> None:
        self.connection.close(SERVICE_RESTART, "Reconnect to carry on.")

    @property
    def seat(self) -> str | None:
        return self.live.table.seat_of(self.player) if self.live and self._is_seated else None

    async def identify(self, player: str) -> profiles.Profile:
        """Sets the session's player. It reads the profile afresh, in case a change was missed."""
        profile = await profiles.read_profile(self._store, player)
        if profile.banned:
            raise Refusal("banned", _BANNED)
        if profile.erased:
            self.reconnect()
            raise Refusal("unavailable", Phrase("session-erased"))
        self._take_profile(player, profile)
        self.player = player
        if not self._following:
            self._following = True
            self._profile_changes.add(player, self)
        return profile

    async def follow(self, profile: profiles.Profile) -> None:
        """Acts on the player's profile, which may have been changed by anyone."""
        if profile.erased:
            self.reconnect()
        elif profile.banned:
            async with self.departing():
                if self.live:
                    self.dismiss(_BANNED)
                self.release()
        else:
            self._take_profile(self.player, profile)

    def _take_profile(self, player: str, profile: profiles.Profile) -> None:
        name, named = profiles.shown_name(player, profile), profile.name is not None
        if self.player and (name, named) != (self.name, self.named):
            self.notify(Renamed(type="renamed", name=name, named=named))
        self.name, self.named, self._is_new = name, named, profile == profiles.Profile()
        self.ignored = frozenset(profile.ignoring) or _NOBODY
        self.blocked = tuple(each for each, how in profile.ignoring.items() if how == "blocked")

    def require_local(self) -> None:
        if not self.local:
            raise Refusal("not_host", Phrase("session-not-local"))

    def may_open_table(self, count: int = 1) -> None:
        """Call it before opening race tables, or looking for one."""
        self._registry.presence.require_room(self.player)
        self.may_stay()
        self._spend(self.limits.tables, count, "tables", Phrase("session-too-many-tables"))

    def may_begin_match(self, command: Command) -> None:
        """Call it for a command between matches. A match stays in each player's history."""
        if isinstance(command, Start) or (isinstance(command, Ready) and command.ready):
            people = len(self.at_table().table.people) if isinstance(command, Start) else 1
            self._spend(self.limits.matches, people, "matches", Phrase("session-too-many-matches"))

    def may_keep(self) -> None:
        """Call it before adding something to the store for good, such as a solo game."""
        self._spend(self.limits.kept, 1, "players", Phrase("session-too-many-players"))

    def may_stay(self) -> None:
        """Call it before the player leaves any trace in the store. A new player counts once."""
        if self._is_new and self.player not in self.limits.new_players:
            self.may_keep()
            self.limits.new_players.add(self.player)

    def may_import(self, moves: int) -> None:
        self._spend(self.limits.solo_moves, moves, "imports", Phrase("session-too-many-imports"))

    def may_move(self, made: int) -> None:
        """Call it for a move in a solo game that has this many, all of which are kept for good."""
        if made >= _USUAL_SOLO_MOVES:
            self._spend(self.limits.solo_moves, 1, "solo moves", Phrase("session-too-many-moves"))

    def _spend(self, allowance: RateLimit, cost: int, limit: str, excess: Phrase) -> None:
        if not allowance.spend(self._clock.steady_ms(), cost):
            self.limits.report(limit)
            raise Refusal("too_fast", excess)

    def may_guess(self) -> None:
        """Call it before trying a code, and charge `limits.wrong_codes` if that was wrong."""
        if not self.limits.wrong_codes.has(self._clock.steady_ms()):
            self.limits.report("wrong codes")
            raise Refusal("too_fast", Phrase("session-too-many-codes"))

    def at_table(self) -> LiveTable:
        if self.live is None:
            raise Refusal("no_table", Phrase("session-no-table"))
        return self.live

    def seated_at(self) -> LiveTable:
        live = self.at_table()
        if self.departures:
            raise Refusal("out_of_turn", Phrase("session-departing"))
        if not self._is_seated:
            raise Refusal("not_seated", Phrase("session-watching"))
        return live

    async def go_to(self, code: str, *, watch: bool = False, first: Decision | None = None) -> None:
        """Moves the session to a table. If that is refused, it stays where it was."""
        async with self.departing():
            await self.identify(self.player)
            await self._profile_changes.check_table(self._registry.table(code))
            live = self._registry.table(code)
            await self._registry.presence.admit(live, self, watch=watch, first=first)
        if live is not self.live:
            self.leave_table()
        self.live, self._is_seated = live, live.broadcast.sessions.get(self) is not None
        if (route := self._registry.route(live)) is not None:
            self.notify(Routed(type="route", route=route))

    def departing(self) -> "_Departure":
        return _Departure(self)

    async def wait_for_answers(self) -> None:
        """Waits for the commands that were sent before now, even those held as claims."""

        def after_claims(table: Table, now: int) -> Events:
            if name := table.seat_of(self.player):
                claims.require_settled(table, table.seats[name].team)
            return []

        if (live := self.live) and (
            live.has_work or (live.table.round and live.table.round.claims)
        ):
            await live.perform(after_claims)

    def release(self) -> None:
        """Lets go of all that the session holds, as when its connection has closed."""
        self.leave_table()
        while self.on_close:
            self.on_close.pop()(self)
        if self._following:
            self._following = False
            self._profile_changes.remove(self.player, self)

    def leave_table(self) -> None:
        """Takes the session away from its table. The player keeps any seat."""
        if live := self.live:
            self.live = None
            self._registry.presence.remove(live, self)


class _Departure:
    """Waits for answers and refuses new commands, since a table answers only those at it."""

    def __init__(self, session: Session) -> None:
        self._session = session

    async def __aenter__(self) -> None:
        self._session.departures += 1
        try:
            await self._session.wait_for_answers()
        except BaseException:
            self._session.departures -= 1
            raise

    async def __aexit__(self, *_: object) -> None:
        self._session.departures -= 1
