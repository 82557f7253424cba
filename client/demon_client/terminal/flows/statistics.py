"""Flows for the player's solo statistics and past games."""

from typing import Final

from textual.content import Content

from demon_client.terminal import palette
from demon_client.terminal.columns import Columns
from demon_client.terminal.context import AppContext
from demon_client.terminal.dialogs import DIALOG_ROOM
from demon_client.terminal.text import (
    clock,
    date_and_time,
    day_name,
    dollars,
    fitted,
    joined,
    plain,
)
from demon_client.terminal.words import t
from demon_protocol.diary import PastGame
from demon_protocol.results import Statistics

_TITLE_WIDTH: Final = 16


async def show_statistics(context: AppContext) -> None:
    profile = await context.client.profile()
    titles = {game["game"]: game["title"] for game in await context.client.games()}
    headings = [
        t("terminal-column-played"),
        t("terminal-column-won"),
        t("terminal-column-helped"),
        t("terminal-column-streak"),
        t("terminal-column-longest"),
        t("terminal-column-fastest"),
        t("terminal-column-cards"),
    ]
    columns = Columns(headings, 8, DIALOG_ROOM - _TITLE_WIDTH)
    lines = [_row("", columns.headings).stylize(palette.BRASS)]
    for game, title in titles.items():
        if figures := profile["statistics"].get(game):
            lines.append(_row(title, columns.row(_cells(figures))))
        if house := profile["house_statistics"].get(game):
            lines += [] if figures else [_row(title, "")]
            lines.append(_row("└ " + t("statistics-past-house-rules"), columns.row(_cells(house))))
    if not (profile["statistics"] or profile["house_statistics"]):
        lines = [plain(t("terminal-no-statistics"))]
    balance = plain(t("terminal-balance", amount=dollars(profile["balance"])))
    await context.read(
        t("terminal-solo-games-of", name=profile["name"]), [*lines, Content(), balance]
    )


def _cells(figures: Statistics) -> tuple[int | str, ...]:
    wins = (figures["played"], figures["won"], figures["won_assisted"])
    best = clock(figures["best_time_ms"]) if "best_time_ms" in figures else "-"
    return (*wins, figures["streak"], figures["best_streak"], best, figures["founded"])


def _row(title: str, figures: str) -> Content:
    return Content(fitted(title, _TITLE_WIDTH) + figures)


async def show_past_games(context: AppContext) -> None:
    lines = [line for past in await context.client.past_games() for line in _past_lines(past)]
    nothing = plain(t("terminal-no-past-games"))
    await context.read(t("terminal-past-games"), lines or [nothing])


def _past_lines(past: PastGame) -> list[Content]:
    outcome = (
        t("statistics-past-won", game=past["title"])
        if past["won"]
        else t("statistics-past-lost", game=past["title"], cards=past["founded"])
    )
    facts = []
    if "daily" in past:
        facts.append(t("terminal-past-daily", day=day_name(past["daily"])))
    elif "deal" in past:
        facts.append(t("terminal-fact-deal", deal=str(past["deal"])))
    facts += [clock(past["time_ms"]), t("solo-moves", count=past["moves"])]
    facts += [t("terminal-past-helped")] * past["assisted"]
    facts += [t("statistics-past-house-rules")] * past["house_rules"]
    heading = plain(joined([date_and_time(past["ended_at"]), outcome]))
    return [heading, Content("  ") + plain(joined(facts), palette.ON_FELT_SOFT)]


async def reset_statistics(context: AppContext) -> None:
    resets = (await context.client.profile())["resets"]
    if await context.confirm(t("statistics-reset-question"), t("statistics-reset-warning")):
        await context.client.reset_statistics(resets)
        context.toast(t("terminal-statistics-reset"))
