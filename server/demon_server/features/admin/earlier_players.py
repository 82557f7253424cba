"""Lists the bans and names of a store from before they were listed. It reads the store once."""

import asyncio
from typing import Final

from demon_server.features.moderation.sightings import Sightings
from demon_server.process.batches import batches
from demon_server.profiles import PROFILE_PREFIX, read_profiles
from demon_server.store.interface import Store

#: Everyone who is banned or muted, and perhaps some who no longer are. The profile is the truth.
BANS_INDEX: Final = "bans"
_DONE_INDEX: Final = "earlier-players"


class EarlierPlayers:
    def __init__(self, store: Store, sightings: Sightings) -> None:
        self._store, self._sightings = store, sightings
        self._listing, self._done = asyncio.Lock(), False

    async def list_once(self) -> None:
        """It is safe to repeat, to interrupt, and to run on several nodes."""
        async with self._listing:
            # A store with no players is left empty, so that a backup can be restored into it.
            if not (self._done or await self._store.index(_DONE_INDEX)) and await self._list():
                await self._store.set_in_index(_DONE_INDEX, "listed", b"1")
            self._done = True

    async def _list(self) -> bool:
        players, cursor = set[str](), ""
        while True:
            items, cursor = await self._store.survey(cursor)
            names = (item.name for item in items if item.kind == "document")
            players.update(
                n.removeprefix(PROFILE_PREFIX) for n in names if n.startswith(PROFILE_PREFIX)
            )
            if not cursor:
                break
        for batch in batches(sorted(players)):
            profiles = await read_profiles(self._store, batch)
            for player in (each for each in batch if profiles[each].banned):
                await self._store.set_in_index(BANS_INDEX, player, b"0")
            await self._sightings.note_unseen([each for each in batch if profiles[each].name])
        return bool(players)
