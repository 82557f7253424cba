"""Results on their way to the broker. They wait in the store, so any node can send them.

A result's key is `ENDED_AT PLAYER PLAYER…/ALIAS`. Its names are read as it leaves, since one may be
erased while it waits.
"""

import logging
from collections.abc import Sequence
from typing import Final

from demon_server.features.mqtt.aliases import Aliases
from demon_server.features.mqtt.broker import IN_FLIGHT, Broker
from demon_server.features.mqtt.payloads import people_in, result_payload, with_names
from demon_server.live.live_table import LiveTable
from demon_server.profiles import read_names
from demon_server.store.interface import Store
from demon_server.table.state import MatchResult

log = logging.getLogger(__name__)

_INDEX: Final = "feed-results"
#: About 2 MB, which a node can read at one go. Beyond it, the oldest are dropped.
MAX_WAITING: Final = 5000
#: Counting means reading them all, so a node does it once in this many results.
COUNT_EVERY: Final = 100


class Outbox:
    def __init__(self, store: Store, aliases: Aliases, *, public_only: bool) -> None:
        self._store = store
        self._aliases = aliases
        self._public_only = public_only
        self._added = 0

    async def take(self, live: LiveTable, result: MatchResult) -> None:
        await self._aliases.load()
        if (table := live.table).public or not self._public_only:
            alias, table_alias = self._aliases.of_result(result), self._aliases.of_table(table)
            payload = result_payload(alias, table_alias, result, table)
            await self.add(alias, result.ended_at, payload, people_in(result))

    async def add(
        self, alias: str, ended_at: int, payload: bytes, people: Sequence[str] = ()
    ) -> None:
        key = " ".join([f"{ended_at:015}", *people]) + f"/{alias}"
        await self._store.set_in_index(_INDEX, key, payload)
        self._added += 1
        if self._added % COUNT_EVERY == 1:
            await self._drop_oldest()

    async def send(self, broker: Broker) -> None:
        """Oldest first. A result leaves the store only after the broker has acknowledged it."""
        waiting = sorted((await self._store.index(_INDEX)).items())
        for start in range(0, len(waiting), IN_FLIGHT):
            batch = waiting[start : start + IN_FLIGHT]
            messages = [await self._message(key, payload) for key, payload in batch]
            await broker.publish(messages, retain=False)
            for key, _ in batch:
                await self._store.set_in_index(_INDEX, key, None)

    async def _message(self, key: str, payload: bytes) -> tuple[str, bytes]:
        heading, _, alias = key.partition("/")
        if people := heading.split()[1:]:
            names = await read_names(self._store, people)
            payload = with_names(payload, [names[player] for player in people])
        return f"results/{alias}", payload

    async def _drop_oldest(self) -> None:
        if surplus := sorted(await self._store.index(_INDEX))[:-MAX_WAITING]:
            log.warning("The MQTT outbox is full.", extra={"dropped_results": len(surplus)})
        for key in surplus:
            await self._store.set_in_index(_INDEX, key, None)
