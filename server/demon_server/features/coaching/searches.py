"""Each player's share of the workers: one search at a time, and only so many a minute."""

import asyncio
from collections.abc import Callable
from enum import IntEnum
from typing import Final

from demon_protocol.phrase import Phrase
from demon_protocol.refusal import Refusal
from demon_server.cluster.clock import Clock
from demon_server.features.coaching.jobs import get_ready
from demon_server.features.coaching.pool import Pool
from demon_server.features.coaching.worker import Job, Result
from demon_server.limits.rate_limit import RateLimit
from demon_server.process.tasks import Tasks
from demon_server.solver import is_installed, require_installed
from demon_server.solver.precompile import is_compiled


class Cost(IntEnum):
    HINT = 1
    DEAL = 5
    PEEK = 10
    REVIEW = 20


#: Enough to play a whole game by hints, or to peek every five seconds.
_COST_A_SECOND: Final = 2
COST_AT_ONCE: Final = 120
#: How soon a search that is no longer wanted is stopped.
_WATCH_S: Final = 0.05


def overtaken() -> Refusal:
    return Refusal("out_of_turn", Phrase("coach-overtaken"))


class Searches:
    def __init__(self, clock: Clock, tasks: Tasks) -> None:
        self._clock, self._pool = clock, Pool(tasks.spawn)
        self._limits: dict[str, RateLimit] = {}
        self._latest: dict[str, object] = {}
        self._expecting = False

    def expect(self) -> None:
        """Call it when a question may soon come. After an install, it has the solver compiled."""
        if not self._expecting and is_installed() and not is_compiled():
            # The pool logs a failure, and the first question then compiles what it needs.
            compiling = self._pool.run(get_ready, long=True)
            compiling.add_done_callback(lambda done: done.cancelled() or done.exception())
        self._expecting = True

    async def run(
        self, player: str, job: Job[Result], cost: Cost, is_wanted: Callable[[], bool]
    ) -> Result:
        """Runs a job. It is stopped once it is not wanted, or the player asks something else."""
        require_installed()
        self._spend(player, cost)
        result = self._latest[player] = self._pool.run(job, long=cost != Cost.HINT)
        try:
            while not result.done():
                if not is_wanted() or self._latest.get(player) is not result:
                    raise overtaken()
                await asyncio.wait([result], timeout=_WATCH_S)
            return result.result()
        finally:
            result.cancel()
            if self._latest.get(player) is result:
                del self._latest[player]

    def _spend(self, player: str, cost: Cost) -> None:
        now_ms = self._clock.steady_ms()
        if player not in self._limits:
            self._limits = {
                other: limit
                for other, limit in self._limits.items()
                if not limit.has(now_ms, COST_AT_ONCE)
            }
            self._limits[player] = RateLimit(_COST_A_SECOND, COST_AT_ONCE)
        if not self._limits[player].spend(now_ms, cost):
            raise Refusal("too_fast", Phrase("coach-too-fast"))
