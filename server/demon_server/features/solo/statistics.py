"""Counting a finished solo game in its player's statistics, balance and diary."""

from functools import partial
from typing import Final

from demon_protocol.results import Statistics
from demon_server.features.solo.diary import Diary, change_diary
from demon_server.profiles import DAILY_PREFIX, Profile, change_profile, read_profile
from demon_server.store.interface import Store
from demon_server.table.state import SoloResult

#: A result is filed again only if a node died within moments of filing it.
_REMEMBERED_RESULTS: Final = 100


async def count_game(store: Store, result: SoloResult) -> None:
    """The profile goes last, since it is what knows a repeat."""
    profile = await read_profile(store, result.player)
    # Format 1 stored too little of a result for the diary.
    if result.ended_at and not (profile.erased or result.id in profile.filed):
        await change_diary(store, result.player, lambda diary: diary.note_result(result))
    await change_profile(store, result.player, partial(_count, result))


async def reset(store: Store, player: str, resets: int) -> None:
    """Does nothing unless they have been reset `resets` times so far."""

    def clear_games(diary: Diary) -> None:
        if diary.resets <= resets:
            diary.games, diary.resets = [], resets + 1

    def clear_figures(profile: Profile) -> None:
        if profile.resets == resets:
            profile.statistics, profile.house_statistics = {}, {}
            profile.balance, profile.resets = 0, resets + 1

    if (await read_profile(store, player)).resets == resets:
        await change_diary(store, player, clear_games)
        await change_profile(store, player, clear_figures)


def _count(result: SoloResult, profile: Profile) -> None:
    if result.id in profile.filed:
        return
    profile.filed = [*profile.filed, result.id][-_REMEMBERED_RESULTS:]
    profile.balance += result.winnings
    if result.id.startswith(DAILY_PREFIX):
        return  # The calendar has the figures of daily deals.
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
