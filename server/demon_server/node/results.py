"""Carrying a finished game's result from its table's log to the players' profiles and careers."""

from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from itertools import product
from typing import Final, TypeAlias

from demon_protocol.results import Statistics
from demon_server.node.live_table import LiveTable
from demon_server.node.profiles import Profile, change_profile
from demon_server.node.ranking.careers import file_match
from demon_server.node.ranking.leaderboard import update_standing
from demon_server.node.ranking.ratings import counts
from demon_server.store.interface import Store
from demon_server.table.events import Filed
from demon_server.table.state import MatchResult, SoloResult, Table

#: Is told of each finished match, at least once.
Outlet: TypeAlias = Callable[[LiveTable, MatchResult], Awaitable[None]]

#: A result is filed again only if a node died within moments of filing it.
_REMEMBERED_RESULTS: Final = 100


async def file_results(outlets: Sequence[Outlet], store: Store, live: LiveTable) -> None:
    """Any node may do this, any number of times. A result stays pending until all have it."""
    matches = list(live.table.unfiled_matches)
    if filed := await count_results(store, live.table):
        for match, outlet in product(matches, outlets):
            await outlet(live, match)
        # A solo table may have been erased meanwhile, and must not be written again.
        await live.perform(lambda table, now: [Filed(filed)] if table.code else [])


async def count_results(store: Store, table: Table) -> tuple[str, ...]:
    """Counts the results that are pending as it is called, leaves them so, and gives their ids."""
    solos, matches = list(table.unfiled_solos), list(table.unfiled_matches)
    for solo in solos:
        await change_profile(store, solo.player, partial(_count_solo, solo))
    for match in matches:
        await file_match(store, match)
        if counts(match):
            for player in filter(None, (finisher.player for finisher in match.finishers)):
                await update_standing(store, player)
    return (*(solo.id for solo in solos), *(match.id for match in matches))


def _count_solo(result: SoloResult, profile: Profile) -> None:
    if result.id in profile.filed:
        return
    profile.filed = [*profile.filed, result.id][-_REMEMBERED_RESULTS:]
    profile.balance += result.winnings
    statistics = profile.statistics if result.standard_rules else profile.house_statistics
    figures = statistics.setdefault(
        result.game, Statistics(played=0, won=0, won_assisted=0, streak=0, best_streak=0, founded=0)
    )
    figures["played"] += 1
    figures["founded"] += result.founded
    figures["won"] += result.won
    figures["won_assisted"] += result.won and result.assisted
    figures["streak"] = figures["streak"] + 1 if result.won else 0
    figures["best_streak"] = max(figures["best_streak"], figures["streak"])
    if result.won and not result.assisted:
        figures["best_time_ms"] = min(figures.get("best_time_ms", result.time_ms), result.time_ms)
