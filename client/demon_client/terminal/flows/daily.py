"""Flows for the daily games: today's, the calendar, and the days to catch up on."""

from calendar import monthcalendar
from datetime import date, datetime, time, timedelta
from functools import partial
from typing import Final

from babel.dates import format_skeleton, get_day_names
from textual.content import Content

from demon_client.terminal import palette
from demon_client.terminal.context import AppContext, Flow
from demon_client.terminal.dialogs import Entry
from demon_client.terminal.flows.challenges import offer_race
from demon_client.terminal.text import clock, plain
from demon_client.terminal.words import current_locale, t
from demon_protocol.diary import Calendar, CalendarDay

_MONTHS_SHOWN: Final = 2
_MONTH_WIDTH: Final = 32


async def daily_games(context: AppContext, game: str = "canfield") -> None:
    calendar = await context.client.calendar(game)
    today = calendar["days"].get(calendar["today"])
    entries: list[Entry[Flow]] = [
        Entry("r", t("home-daily-race"), offer_race, t("terminal-daily-race-hint")),
        Entry(
            "d",
            t("home-daily-deal"),
            partial(_play, game, None),
            _standing(today) or t("terminal-day-unplayed"),
        ),
        Entry(
            "c", t("daily-calendar"), partial(_show_calendar, calendar), t("terminal-calendar-hint")
        ),
        Entry(
            "p",
            t("terminal-past-days"),
            partial(_catch_up, game, calendar),
            t("terminal-past-days-hint"),
        ),
    ]
    hours, minutes = divmod(calendar["next_in_ms"] // 60_000, 60)
    note = t("terminal-next-daily", hours=hours, minutes=minutes)
    await context.choose_flow(t("terminal-daily"), entries, note, _totals(calendar))


async def _play(game: str, day: str | None, context: AppContext) -> None:
    await context.client.solo(game, deal="daily", day=day)


async def _catch_up(game: str, calendar: Calendar, context: AppContext) -> None:
    today, first = date.fromisoformat(calendar["today"]), date.fromisoformat(calendar["first"])
    days = [today - timedelta(days=back) for back in range(1, (today - first).days + 1)]
    entries = [
        Entry("", _worded(day, "yMMMEd"), str(day), _standing(calendar["days"].get(str(day))))
        for day in days
    ]
    if day := await context.choose(t("terminal-past-days"), entries):
        await _play(game, day, context)


async def _show_calendar(calendar: Calendar, context: AppContext) -> None:
    months = [date.fromisoformat(calendar["today"]).replace(day=1)]
    while len(months) < _MONTHS_SHOWN:
        months.insert(0, (months[0] - timedelta(days=1)).replace(day=1))
    rows = ["".join(row) for row in zip(*(_month(calendar, one) for one in months), strict=True)]
    lines = [
        Content.styled(rows[0], palette.BRASS),
        *map(Content, rows[1:]),
        Content(t("terminal-calendar-key")),
    ]
    lines += [Content(), plain(_totals(calendar))]
    if wins := sorted(day for day, kept in calendar["days"].items() if "win" in kept):
        lines += [Content(), plain(t("terminal-latest-win"), palette.BRASS)]
        lines.append(plain(calendar["days"][wins[-1]]["win"]["share"]))
    await context.read(t("daily-calendar"), lines)


def _month(calendar: Calendar, first: date) -> list[str]:
    """Always eight lines of one width, so that months fit side by side."""

    def cell(number: int) -> str:
        if not number or (day := str(first.replace(day=number))) > calendar["today"]:
            return " " * 4
        return f"{number:>2}{_mark(calendar['days'].get(day))} "

    weeks = ["".join(map(cell, week)) for week in monthcalendar(first.year, first.month)]
    names = get_day_names("short", "stand-alone", current_locale())
    weekdays = "".join(f"{names[day][:3]:<4}" for day in range(7))
    lines = [_worded(first, "yMMMM"), weekdays, *weeks, "", ""]
    return [line.ljust(_MONTH_WIDTH) for line in lines[:8]]


def _worded(day: date, skeleton: str) -> str:
    return format_skeleton(skeleton, datetime.combine(day, time()), locale=current_locale())


def _mark(day: CalendarDay | None) -> str:
    if day and "win" in day:
        return "*" if day["win"]["streak"] else "+"
    return " " if day is None else "x" if day["state"] == "shown" else "?"


def _standing(day: CalendarDay | None) -> str:
    if day and "win" in day:
        win = day["win"]
        return t("terminal-day-won", time=clock(win["time_ms"]), assisted=win["assisted"])
    if day is None:
        return ""
    return t("terminal-day-shown") if day["state"] == "shown" else t("terminal-day-begun")


def _totals(calendar: Calendar) -> str:
    streak, best = calendar["streak"], calendar["best_streak"]
    return t("terminal-daily-totals", streak=streak, best=best, won=calendar["won"])
