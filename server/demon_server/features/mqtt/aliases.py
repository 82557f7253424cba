"""The ids under which tables and results are published, the same on every node."""

import hmac
from random import Random
from typing import Final

from demon_server.store.interface import Store
from demon_server.table.state import MatchResult, Table

_DOCUMENT: Final = "feed-key"


class Aliases:
    """Makes the ids with a secret key from the store, since a plain hash would give codes away."""

    def __init__(self, store: Store, rng: Random) -> None:
        self._store = store
        self._rng = rng
        self._key = b""

    async def load(self) -> None:
        """Comes before any id is asked for. Only the first call that succeeds reads the store."""
        while not self._key:
            if document := (await self._store.get([_DOCUMENT]))[0]:
                self._key = document.data
            else:
                await self._store.put(_DOCUMENT, 0, self._rng.randbytes(32))

    def of_table(self, table: Table) -> str:
        return self._alias(f"{table.code}.{table.opened_at}")

    def of_result(self, result: MatchResult) -> str:
        return self._alias(result.id)

    def _alias(self, name: str) -> str:
        assert self._key
        return hmac.digest(self._key, name.encode(), "sha256")[:8].hex()
