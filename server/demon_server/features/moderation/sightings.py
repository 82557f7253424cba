"""Who has lately been at a table or taken a name, so that the operator can find them by name.

The entries are spread over 256 indexes by the start of a player's id, so no read of one is long.
"""

from collections.abc import Sequence
from contextlib import suppress
from heapq import nlargest
from typing import Final, NamedTuple

from demon_server.cluster.clock import Clock
from demon_server.format import pack, unpack
from demon_server.live.live_table import LiveTable
from demon_server.profiles import Profile, name_letters, read_profiles, shown_name
from demon_server.store.interface import Store, Unavailable

KEPT_MS: Final = 90 * 24 * 3600 * 1000
#: A player who stays at one table is noted again about this often.
NOTE_AGAIN_MS: Final = 10 * 60_000

_INDEXES: Final = [f"seen/{start:02x}" for start in range(256)]


class Sighting(NamedTuple):
    at: int
    #: Empty if they were at none, and `None` if they were not seen, but only found in the store.
    table: str | None
    #: Their names, the latest first, as `_searchable` gives them.
    names: list[str]


class Sightings:
    def __init__(self, node: str, store: Store, clock: Clock) -> None:
        self._node, self._store, self._clock = node, store, clock
        #: Pairs of a player and a table's code.
        self._noted: set[tuple[str, str]] = set()
        self._next_index = int(node, 16)

    async def note_table(self, live: LiveTable) -> None:
        """A hook. It notes the people who have come to a race through this node."""
        table = live.table
        if table.patience:
            return
        here = [seat.player for seat in table.seats.values() if self._node in seat.nodes]
        here += table.watchers.get(self._node, [])
        if new := [player for player in here if player and (player, live.code) not in self._noted]:
            with suppress(Unavailable):
                await self.note(new, live.code)
                self._noted.update((player, live.code) for player in new)

    async def note(self, players: Sequence[str], code: str | None) -> None:
        for player, profile in (await read_profiles(self._store, players)).items():
            if not profile.erased:
                names = map(_searchable, [shown_name(player, profile), *profile.earlier_names])
                sighting = Sighting(self._clock.now(), code, list(names))
                await self._store.set_in_index(_index_of(player), player, pack(*sighting))

    async def note_unseen(self, players: Sequence[str]) -> None:
        indexes = {_index_of(player) for player in players}
        seen = {player for index in indexes for player in await self._store.index(index)}
        await self.note([player for player in players if player not in seen], None)

    async def of(self, player: str) -> Sighting | None:
        return (await self._read(_index_of(player))).get(player)

    async def search(self, text: str, count: int) -> dict[str, Sighting]:
        """The players with the text in a name: whole matches first, and then the latest seen."""
        wanted, found = _searchable(text), list[tuple[str, Sighting]]()
        for index in _INDEXES:
            found += [
                (player, sighting)
                for player, sighting in (await self._read(index)).items()
                if any(wanted in name for name in sighting.names)
            ]
            found = nlargest(count, found, key=lambda each: (wanted in each[1].names, each[1].at))
        return dict(found)

    async def forget_names(self, player: str) -> None:
        if sighting := await self.of(player):
            names = [_searchable(shown_name(player, Profile()))]
            data = pack(*sighting._replace(names=names))
            await self._store.set_in_index(_index_of(player), player, data)

    async def drop_expired(self) -> None:
        """Call it every `NOTE_AGAIN_MS`. It takes the indexes in turn, so all within two days."""
        self._noted.clear()
        self._next_index += 1
        index = _INDEXES[self._next_index % len(_INDEXES)]
        for player in (await self._store.index(index)).keys() - await self._read(index):
            await self._store.set_in_index(index, player, None)

    async def _read(self, index: str) -> dict[str, Sighting]:
        stored, since = await self._store.index(index), self._clock.now() - KEPT_MS
        sightings = {player: Sighting(*unpack(data)) for player, data in stored.items()}
        return {player: each for player, each in sightings.items() if each.at > since}


async def forget_sighting(store: Store, player: str) -> None:
    await store.set_in_index(_index_of(player), player, None)


def is_match(text: str, name: str) -> bool:
    return _searchable(text) in _searchable(name)


def _searchable(name: str) -> str:
    """Whatever its case, accents, spaces and look-alike letters. A name of signs stays as it is."""
    return name_letters(name) or name.strip()


def _index_of(player: str) -> str:
    return f"seen/{player[:2]}"
