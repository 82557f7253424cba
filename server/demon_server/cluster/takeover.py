"""Takes over the tables of dead nodes, so that their seats are marked and timers run."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Final

from demon_protocol.refusal import Refusal
from demon_server.cluster.clock import Clock
from demon_server.cluster.heartbeat import Heartbeat
from demon_server.cluster.loaded_tables import LoadedTables
from demon_server.process.batches import in_batches

#: Dead nodes are looked for when a heartbeat ends, and this often in case that was missed.
_SCAN_EVERY_MS: Final = 60_000


class Takeover:
    def __init__(
        self,
        clock: Clock,
        heartbeat: Heartbeat,
        loaded_tables: LoadedTables,
        load: Callable[[str], Awaitable[None]],
    ) -> None:
        self._clock, self._heartbeat = clock, heartbeat
        self._loaded_tables, self._load = loaded_tables, load
        self._scan_at_ms = 0.0
        self._deaths_handled = 0

    async def take_over_any(self) -> None:
        heartbeat, loaded_tables = self._heartbeat, self._loaded_tables
        steady_ms = self._clock.steady_ms()
        deaths = heartbeat.deaths
        due = deaths > self._deaths_handled or steady_ms >= self._scan_at_ms
        if not (due and heartbeat.settled):
            return
        nodes = await loaded_tables.nodes()
        await heartbeat.beat()
        for dead in [node for node in nodes if node not in heartbeat.alive]:
            await in_batches(await loaded_tables.codes_of(dead), partial(self._take_over, dead))
            await loaded_tables.deregister(dead)
        self._deaths_handled, self._scan_at_ms = deaths, steady_ms + _SCAN_EVERY_MS

    async def _take_over(self, dead: str, code: str) -> None:
        with suppress(Refusal):
            await self._load(code)
        await self._loaded_tables.take_over(code, dead)
