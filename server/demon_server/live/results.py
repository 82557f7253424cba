"""Files a finished game's result, which waits in its table's log until that has been done."""

from collections.abc import Awaitable, Callable
from itertools import product
from typing import TypeAlias

from demon_server.live.live_table import LiveTable
from demon_server.table.events import Filed
from demon_server.table.state import MatchResult, SoloResult, Table

#: It is told of each finished match, at least once.
ResultSink: TypeAlias = Callable[[LiveTable, MatchResult], Awaitable[None]]


class Results:
    """Counts results. Any node may file one any number of times, so counting must be idempotent."""

    def __init__(
        self,
        count_solo: Callable[[SoloResult], Awaitable[None]],
        count_match: Callable[[MatchResult], Awaitable[None]],
    ) -> None:
        self.sinks: list[ResultSink] = []
        self._count_solo, self._count_match = count_solo, count_match

    async def file(self, live: LiveTable) -> None:
        """The hook that counts a table's pending results, tells the sinks, and clears them."""
        matches = list(live.table.unfiled_matches)
        if filed := await self.count(live.table):
            for match, sink in product(matches, self.sinks):
                await sink(live, match)
            # A solo table may have been erased meanwhile, and must not be written again.
            await live.perform(lambda table, now: [Filed(filed)] if table.code else [])

    async def count(self, table: Table) -> tuple[str, ...]:
        """Counts the results that are pending now, leaves them pending, and gives their ids."""
        solos, matches = list(table.unfiled_solos), list(table.unfiled_matches)
        for solo in solos:
            await self._count_solo(solo)
        for match in matches:
            await self._count_match(match)
        return (*(solo.id for solo in solos), *(match.id for match in matches))
