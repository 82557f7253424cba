"""A party in the store. It is one document, which only the node that holds the party writes."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from copy import deepcopy
from functools import cache
from typing import Any, Final

from pydantic import TypeAdapter

from demon_protocol.refusal import Refusal
from demon_server.cluster.clock import Clock
from demon_server.features.party.model import clock
from demon_server.features.party.model.state import Party
from demon_server.format import NewerFormat, pack, unpack
from demon_server.store.interface import Store

_KEY: Final = "party"
#: A party in which nothing has happened for this long was yesterday's, and is not resumed.
OVER_AFTER_MS: Final = 12 * 3600 * 1000


class StoredParty:
    def __init__(self, store: Store, store_clock: Clock) -> None:
        self.party = Party()
        #: The party's time, which may have run on since it was stored.
        self.now = 0
        self._store, self._clock = store, store_clock
        self._stepped_at_ms = int(self._clock.steady_ms())

    async def load(self) -> None:
        (document,) = await self._store.get([_KEY])
        if document:
            try:
                stored = _adapter().validate_python(_migrated(unpack(document.data)[0]))
            except NewerFormat as error:
                raise Refusal("version", f"A newer version stored this party. {error}") from None
            if self._clock.now() - stored.changed_at < OVER_AFTER_MS:
                self.party, self.now = stored, stored.now

    def note_step(self) -> None:
        """Call it after each step that has reached the store. Only this advances the clock."""
        at_ms = int(self._clock.steady_ms())
        self.now = clock.advanced(self.party, self.now, at_ms - self._stepped_at_ms)
        self._stepped_at_ms = at_ms

    @asynccontextmanager
    async def changing(self) -> AsyncIterator[Party]:
        """A copy, which becomes the party once it is stored. A failure leaves no trace."""
        draft = deepcopy(self.party)
        yield draft
        if draft != self.party or clock.needs_storing(draft, self.now):
            draft.changed_at, draft.now = self._clock.now(), self.now
            store, data = self._store, pack(_adapter().dump_python(draft))
            written = False
            while not written:
                (document,) = await store.get([_KEY])
                written = await store.put(_KEY, document.version if document else 0, data)
            self.party = draft


@cache
def _adapter() -> TypeAdapter[Party]:
    """It is slow to build, and most servers never hold a party."""
    return TypeAdapter(Party)


def _migrated(fields: dict[str, Any]) -> dict[str, Any]:
    """Format 1 timed a party by the store's clock.

    It kept neither the numbers of removed guests nor who had a place when a tournament ended.
    """
    if "now" in fields:
        return fields
    if (tournament := fields["tournament"]) and tournament["phase"] == "finished":
        played = {player for results in tournament["results"] for player in results}
        placed = [player for player in fields["guests"] if player in played]
        fields = fields | {"tournament": tournament | {"placed": placed}}
    removed = {player: n for n, player in enumerate(fields["removed"], fields["arrivals"] + 1)}
    arrivals = fields["arrivals"] + len(removed)
    return fields | {"now": fields["changed_at"], "removed": removed, "arrivals": arrivals}
