"""Flows for the daily games: today's, the calendar, and the days to catch up on."""

from calendar import monthcalendar
from datetime import date, timedelta
from functools import partial
from typing import Final

from textual.content import Content

from demon_client.terminal import palette
from demon_client.terminal.context import AppContext, Flow
from demon_client.terminal.dialogs import Entry
from demon_client.terminal.flows.challenges import offer_race
from demon_client.terminal.text import clock, counted, plain
from demon_protocol.diary import Calendar, CalendarDay

_MONTHS_SHOWN: Final = 2
_MONTH_WIDTH: Final = 32
_KEY: Final = "* won on the day   + caught up   ? begun   x win shown"


async def daily_games(context: AppContext, game: str = "canfield") -> None:
    calendar = await context.client.calendar(game)
    today = calendar["days"].get(calendar["today"])
    entries: list[Entry[Flow]] = [
        Entry("r", "Daily race", offer_race, "the same cards and bots for everyone"),
        Entry("d", "Daily deal", partial(_play, game, None), _standing(today) or "not played yet"),
        Entry("c", "Calendar", partial(_show_calendar, calendar), "and a result to share"),
        Entry("p", "Past days", partial(_catch_up, game, calendar), "these add to no streak"),
    ]
    hours, minutes = divmod(calendar["next_in_ms"] // 60_000, 60)
    note = f"The same for everyone. The next come in {hours} h {minutes} min, at midnight UTC."
    await context.choose_flow("Daily games", entries, note, _totals(calendar))


async def _play(game: str, day: str | None, context: AppContext) -> None:
    await context.client.solo(game, deal="daily", day=day)


async def _catch_up(game: str, calendar: Calendar, context: AppContext) -> None:
    today, first = date.fromisoformat(calendar["today"]), date.fromisoformat(calendar["first"])
    days = [today - timedelta(days=back) for back in range(1, (today - first).days + 1)]
    entries = [
        Entry("", f"{day:%a %d %b %Y}", str(day), _standing(calendar["days"].get(str(day))))
        for day in days
    ]
    if day := await context.choose("Past days", entries):
        await _play(game, day, context)


async def _show_calendar(calendar: Calendar, context: AppContext) -> None:
    months = [date.fromisoformat(calendar["today"]).replace(day=1)]
    while len(months) < _MONTHS_SHOWN:
        months.insert(0, (months[0] - timedelta(days=1)).replace(day=1))
    rows = ["".join(row) for row in zip(*(_month(calendar, one) for one in months), strict=True)]
    lines = [Content.styled(rows[0], palette.BRASS), *map(Content, rows[1:]), Content(_KEY)]
    lines += [Content(), plain(_totals(calendar))]
    if wins := sorted(day for day, kept in calendar["days"].items() if "win" in kept):
        lines += [Content(), plain("Your latest win, to share", palette.BRASS)]
        lines.append(plain(calendar["days"][wins[-1]]["win"]["share"]))
    await context.read("Calendar", lines)


def _month(calendar: Calendar, first: date) -> list[str]:
    """Always eight lines of one width, so that months fit side by side."""

    def cell(number: int) -> str:
        if not number or (day := str(first.replace(day=number))) > calendar["today"]:
            return " " * 4
        return f"{number:>2}{_mark(calendar['days'].get(day))} "

    weeks = ["".join(map(cell, week)) for week in monthcalendar(first.year, first.month)]
    lines = [f"{first:%B %Y}", "Mo  Tu  We  Th  Fr  Sa  Su", *weeks, "", ""]
    return [line.ljust(_MONTH_WIDTH) for line in lines[:8]]


def _mark(day: CalendarDay | None) -> str:
    if day and "win" in day:
        return "*" if day["win"]["streak"] else "+"
    return " " if day is None else "x" if day["state"] == "shown" else "?"


def _standing(day: CalendarDay | None) -> str:
    if day and "win" in day:
        return f"won in {clock(day['win']['time_ms'])}{', helped' * day['win']['assisted']}"
    return "" if day is None else "you were shown the win" if day["state"] == "shown" else "begun"


def _totals(calendar: Calendar) -> str:
    return (
        f"{counted(calendar['streak'], 'day')} in a row, {calendar['best_streak']} at best, "
        f"and {counted(calendar['won'], 'day')} won in all."
    )
