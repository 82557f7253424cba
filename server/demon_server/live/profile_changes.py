"""Carries a change in a player's profile to their tables and sessions, on every node.

The stored profile is the truth, and a message between nodes says only whose to read again. Messages
can be lost, so a table is also checked before anyone joins it, and everything now and then.
"""

import asyncio
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Final, Protocol

from demon_protocol.refusal import Refusal
from demon_server.live.live_table import LiveTable
from demon_server.process.batches import in_batches
from demon_server.process.tasks import Tasks
from demon_server.profiles import Profile, read_profile, read_profiles, shown_name
from demon_server.store.interface import Head, Store, Unavailable
from demon_server.table import seating
from demon_server.table.events import Events
from demon_server.table.state import Table

#: Nothing is written to this log. Players' ids are relayed to its listeners.
_CHANNEL: Final = "players"
#: It reads the profile of everyone on the node, and finds something only if a message was lost.
CHECK_ALL_EVERY_S: Final = 60


class Follower(Protocol):
    """A session, as far as it follows its player's profile."""

    async def follow(self, profile: Profile) -> None: ...


class ProfileChanges:
    def __init__(
        self,
        store: Store,
        tables: Mapping[str, LiveTable],
        tasks: Tasks,
    ) -> None:
        self._store, self._tables, self._tasks = store, tables, tasks
        self._followers: dict[str, list[Follower]] = {}
        #: Each is told whose profile has changed or, with `None`, that anyone's may have.
        self.watchers: list[Callable[[str | None], None]] = []
        self._listening = False
        self._check_needed = asyncio.Event()

    @property
    def players(self) -> list[str]:
        """Everyone who is connected to this node."""
        return list(self._followers)

    def add(self, player: str, follower: Follower) -> None:
        self._followers.setdefault(player, []).append(follower)

    def remove(self, player: str, follower: Follower) -> None:
        self._followers[player].remove(follower)
        if not self._followers[player]:
            del self._followers[player]

    async def announce(self, player: str) -> None:
        """Call it after changing a profile. It returns once this node shows the change."""
        with suppress(Unavailable):
            await self._store.relay(_CHANNEL, player.encode())
        await self._check_player(player)

    async def check_table(self, live: LiveTable) -> None:
        """Corrects its names, and gives up the seats of players who are erased or banned."""
        if not live.table.code:
            await live.perform(lambda table, now: [])  # It may have yet to load.
        profiles = await read_profiles(self._store, live.table.named_players)

        renamed = [
            player
            for player, profile in profiles.items()
            if live.replica.names.get(player) != shown_name(player, profile, live.table.club)
        ]
        gone = [player for player, profile in profiles.items() if profile.erased or profile.banned]
        for player in gone:
            live.chat.forget(player)

        def leavers(table: Table) -> list[str]:
            seated = {seat.player for seat in table.people.values() if not table.patience}
            return [player for player in gone if player in seated]

        def correct(table: Table, now: int) -> Events:
            if table.closed or table.log_is_full:
                return []
            return [
                *(event for player in renamed for event in seating.rename(table, player)),
                *(e for player in leavers(table) for e in seating.leave_for_good(table, player)),
            ]

        if renamed or leavers(live.table):
            await live.perform(correct)

    async def watch(self) -> None:
        """Waits until a message may have been lost, and checks everything. Call it in a loop."""
        if not self._listening:
            await self._store.listen(_CHANNEL, self)
            self._listening = True
        else:
            with suppress(TimeoutError):
                async with asyncio.timeout(CHECK_ALL_EVERY_S):
                    await self._check_needed.wait()
        self._check_needed.clear()
        await in_batches(list(self._followers), self._check_followers)
        await self._check_tables([live for live in self._tables.values() if live.table.code])

    def on_relay(self, data: bytes) -> None:
        self._tasks.spawn(self._check_player(data.decode()))

    def on_commit(self, head: Head | None) -> None:
        self._check_needed.set()
        for watcher in self.watchers:
            watcher(None)

    async def _check_player(self, player: str) -> None:
        for watcher in self.watchers:
            watcher(player)
        theirs = [
            live
            for live in self._tables.values()
            if player in live.replica.names or player in live.table.visits
        ]
        with self._trying_again_later():
            # Lines of chat carry the name under which they were said.
            if theirs and not (profile := await read_profile(self._store, player)).name:
                for live in theirs:
                    name = shown_name(player, profile, live.table.club)
                    live.chat.forget(player, unless_named=name)
        await self._check_followers(player)
        await self._check_tables(theirs)

    async def _check_followers(self, player: str) -> None:
        if player in self._followers:
            with self._trying_again_later():
                profile = await read_profile(self._store, player)
                for follower in list(self._followers.get(player, ())):
                    await follower.follow(profile)

    async def _check_tables(self, tables: list[LiveTable]) -> None:
        async def check(live: LiveTable) -> None:
            if not live.ended:
                with self._trying_again_later():
                    await self.check_table(live)

        await in_batches(tables, check)

    @contextmanager
    def _trying_again_later(self) -> Iterator[None]:
        try:
            yield
        except (Unavailable, Refusal):
            self._check_needed.set()
