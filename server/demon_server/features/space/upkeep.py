"""A node's share of keeping the store small: it prunes all the time, and sweeps now and then."""

import logging
from typing import Final

from demon_server.cluster.clock import Clock
from demon_server.cluster.loaded_tables import LoadedTables
from demon_server.features.space.pruning import prune
from demon_server.features.space.sweeping import sweep
from demon_server.settings import DAY_MS, MEGABYTE, Settings
from demon_server.store.interface import Store, Unavailable

log = logging.getLogger(__name__)

#: In this time the busiest node stores far less than the room that pruning leaves free.
UPKEEP_EVERY_MS: Final = 2000
_SWEEP_EVERY_MS: Final = 3600 * 1000
#: The board on which nodes note when the last sweep ended, so that one sweep does for them all.
_SWEEPS: Final = "sweeps"


class Upkeep:
    def __init__(
        self, store: Store, clock: Clock, loaded_tables: LoadedTables, settings: Settings
    ) -> None:
        self._store, self._clock, self._loaded_tables = store, clock, loaded_tables
        self._age_ms = settings.replay_days * DAY_MS
        self._budget_bytes = settings.replay_megabytes * MEGABYTE
        self._sweep_at_ms = 0.0

    async def step(self) -> None:
        """Sweeping comes first, so that no replay is dropped for room that packing would free."""
        if self._clock.steady_ms() >= self._sweep_at_ms:
            self._sweep_at_ms = self._clock.steady_ms() + _SWEEP_EVERY_MS
            try:
                await self._sweep()
            except Unavailable as error:
                log.info("The store could not be swept, so that will be tried later. %s", error)
                self._sweep_at_ms = self._clock.steady_ms() + _SWEEP_EVERY_MS / 60
        await prune(self._store, self._clock.now(), self._age_ms, self._budget_bytes)

    async def _sweep(self) -> None:
        (swept_at_ms,) = await self._store.scores(_SWEEPS, ["last"])
        if swept_at_ms is None or abs(self._clock.now() - swept_at_ms) >= _SWEEP_EVERY_MS:
            await sweep(self._store, await self._loaded_tables.all_codes())
            await self._store.set_score(_SWEEPS, "last", self._clock.now())
