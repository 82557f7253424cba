"""Counting a finished solo game in its player's statistics and balance."""

from functools import partial
from typing import Final

from demon_protocol.results import Statistics
from demon_server.profiles import Profile, change_profile
from demon_server.store.interface import Store
from demon_server.table.state import SoloResult

#: A result is filed again only if a node died within moments of filing it.
_REMEMBERED_RESULTS: Final = 100


async def count_game(store: Store, result: SoloResult) -> None:
    await change_profile(store, result.player, partial(_count, result))


def _count(result: SoloResult, profile: Profile) -> None:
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
