"""A player's diary: their latest solo games, and how each daily deal went."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, timedelta
from typing import Final, NamedTuple

from demon_protocol.diary import LOGGED_GAMES, PAST_DAYS
from demon_server.store.documents import Documents
from demon_server.store.interface import Store
from demon_server.table.state import SoloResult

#: The daily games whose moves are kept. An older one starts again from its deal.
SAVED_DAILIES: Final = 14
ONE_DAY: Final = timedelta(days=1)


class Win(NamedTuple):
    time_ms: int
    moves: int
    assisted: bool


class Day(NamedTuple):
    """One player's daily deal."""

    number: str
    #: It was first opened on its own day.
    on_time: bool
    win: Win | None = None
    shown: bool = False
    #: The days won in a row up to this one, or 0 if this one is in no streak.
    streak: int = 0


@dataclass(slots=True)
class Dailies:
    """One game's daily deals. The totals outlast the days, which are kept for a year."""

    days: dict[str, Day] = field(default_factory=dict)
    won: int = 0
    best_streak: int = 0

    def streak_to(self, day: date) -> int:
        kept = self.days.get(day.isoformat())
        return kept.streak if kept else 0

    def streak(self, today: date) -> int:
        """Today breaks no streak until it is over."""
        return self.streak_to(today) or self.streak_to(today - ONE_DAY)

    def note_opening(self, day: date, number: str, today: date) -> None:
        self.days.setdefault(day.isoformat(), Day(number, on_time=day == today))
        first = (today - PAST_DAYS * ONE_DAY).isoformat()
        self.days = {key: kept for key, kept in self.days.items() if key >= first}

    def note_result(self, key: str, result: SoloResult) -> None:
        """A day is decided once, by a win or by being shown one."""
        day, ended_on = date.fromisoformat(key), day_at(result.ended_at)
        # A game that format 1 dealt has no entry, and could be dealt only on its own day.
        kept = self.days.get(key, Day(result.deal or "", on_time=True))
        if kept.win or kept.shown:
            return
        if not result.won:
            self.days[key] = kept._replace(shown=result.shown)
            return
        self.days[key] = kept._replace(win=Win(result.time_ms, result.moves, result.assisted))
        self.won += 1
        # Midnight may come in the middle of a game.
        if kept.on_time and ended_on <= day + ONE_DAY:
            self._extend_streak(day)
            if self.streak_to(day + ONE_DAY):
                self._extend_streak(day + ONE_DAY)

    def _extend_streak(self, day: date) -> None:
        streak = self.streak_to(day - ONE_DAY) + 1
        self.days[day.isoformat()] = self.days[day.isoformat()]._replace(streak=streak)
        self.best_streak = max(self.best_streak, streak)


@dataclass(slots=True)
class Diary:
    #: Oldest first.
    games: list[SoloResult] = field(default_factory=list)
    #: By game.
    dailies: dict[str, Dailies] = field(default_factory=dict)
    #: The codes of the daily games' tables, with the last to be opened last.
    saved: list[str] = field(default_factory=list)
    #: As in the profile.
    resets: int = 0
    erased: bool = False

    def of(self, game: str) -> Dailies:
        return self.dailies.setdefault(game, Dailies())

    def note_result(self, result: SoloResult) -> None:
        if all(each.id != result.id for each in self.games):
            self.games = [*self.games, result._replace(player="")][-LOGGED_GAMES:]
        if result.daily:
            self.of(result.game).note_result(result.daily, result)


_DIARIES: Final = Documents("diary", Diary)


def day_at(date_ms: int) -> date:
    return datetime.fromtimestamp(date_ms / 1000, UTC).date()


async def read_diary(store: Store, player: str) -> Diary:
    return await _DIARIES.read(store, player)


async def change_diary(store: Store, player: str, change: Callable[[Diary], None]) -> Diary:
    """Changes a diary, unless it is erased. `change` may run again, so it must be idempotent."""

    def changed(diary: Diary) -> Diary:
        if not diary.erased:
            change(diary)
        return diary

    return await _DIARIES.change(store, player, changed)


async def close_diary(store: Store, player: str) -> None:
    """Erases all but its list of tables, to which no more can then be added."""
    await _DIARIES.change(store, player, lambda old: Diary(saved=old.saved, erased=True))


async def erase_diary(store: Store, player: str) -> None:
    await _DIARIES.change(store, player, lambda old: Diary(erased=True))
