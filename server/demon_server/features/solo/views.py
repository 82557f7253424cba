"""What a player is shown of their diary."""

from datetime import date

from demon_protocol.diary import PAST_DAYS, Calendar, CalendarDay, DailyWin, PastGame
from demon_protocol.phrase import Phrase
from demon_server.features.solo.diary import ONE_DAY, Dailies, Day, day_at
from demon_server.rules.catalogue import CATALOGUE
from demon_server.settings import DAY_MS
from demon_server.table.state import SoloResult


def calendar(game: str, dailies: Dailies, date_ms: int, days: int) -> Calendar:
    today = day_at(date_ms)
    earliest = (today - (days - 1) * ONE_DAY).isoformat()
    return Calendar(
        today=today.isoformat(),
        first=(today - PAST_DAYS * ONE_DAY).isoformat(),
        next_in_ms=DAY_MS - date_ms % DAY_MS,
        streak=dailies.streak(today),
        best_streak=dailies.best_streak,
        won=dailies.won,
        days={key: _day(game, key, day) for key, day in dailies.days.items() if key >= earliest},
    )


def past_game(result: SoloResult) -> PastGame:
    past = PastGame(
        game=result.game,
        title=CATALOGUE[result.game].title,
        ended_at=result.ended_at,
        won=result.won,
        assisted=result.assisted,
        house_rules=not result.standard_rules,
        founded=result.founded,
        moves=result.moves,
        time_ms=result.time_ms,
    )
    if result.deal:
        past["deal"] = result.deal
    if result.daily:
        past["daily"] = result.daily
    return past


def _day(game: str, key: str, day: Day) -> CalendarDay:
    if day.win is None:
        return CalendarDay(state="shown" if day.shown else "opened")
    time_ms, moves, assisted = day.win
    minutes, seconds = divmod(time_ms // 1000, 60)
    when = date.fromisoformat(key)
    share = Phrase(
        "daily-share",
        game=CATALOGUE[game].title,
        date=Phrase("daily-date", day=when.day, month=when.month, year=str(when.year)),
        time=f"{minutes}:{seconds:02}",
        moves=moves,
        assisted=assisted,
    )
    if day.streak > 1:
        share = Phrase("daily-share-streak", result=share, days=day.streak)
    win = DailyWin(time_ms=time_ms, moves=moves, assisted=assisted, streak=day.streak, share=share)
    return CalendarDay(state="won", win=win)
