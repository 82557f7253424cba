"""Flows for the player's solo statistics and past games."""

from datetime import datetime

from textual.content import Content

from demon_client.terminal import palette
from demon_client.terminal.context import AppContext
from demon_client.terminal.text import clock, counted, dollars, fitted, plain
from demon_protocol.diary import PastGame
from demon_protocol.results import Statistics


async def show_statistics(context: AppContext) -> None:
    profile = await context.client.profile()
    titles = {game["game"]: game["title"] for game in await context.client.games()}
    headings = ("played", "won", "helped", "streak", "longest", "fastest", "founded")
    lines = [_row("", headings).stylize(palette.BRASS)]
    for game, title in titles.items():
        if figures := profile["statistics"].get(game):
            lines.append(_row(title, _cells(figures)))
        if house := profile["house_statistics"].get(game):
            lines += [] if figures else [_row(title, ())]
            lines.append(_row("└ house rules", _cells(house)))
    if not (profile["statistics"] or profile["house_statistics"]):
        lines = [plain("A game counts once it is won, or given up after a move.")]
    balance = plain(f"Casino balance: {dollars(profile['balance'])} of play money.")
    await context.read(f"Solo games of {profile['name']}", [*lines, Content(), balance])


def _cells(figures: Statistics) -> tuple[int | str, ...]:
    wins = (figures["played"], figures["won"], figures["won_assisted"])
    best = clock(figures["best_time_ms"]) if "best_time_ms" in figures else "-"
    return (*wins, figures["streak"], figures["best_streak"], best, figures["founded"])


def _row(title: str, cells: tuple[int | str, ...]) -> Content:
    return Content(fitted(title, 16) + "".join(f"{cell:>8}" for cell in cells))


async def show_past_games(context: AppContext) -> None:
    lines = [line for past in await context.client.past_games() for line in _past_lines(past)]
    nothing = plain("A game is listed once it is won, or given up after a move.")
    await context.read("Your past solo games", lines or [nothing])


def _past_lines(past: PastGame) -> list[Content]:
    when = datetime.fromtimestamp(past["ended_at"] / 1000).astimezone()
    outcome = "won" if past["won"] else f"lost, with {counted(past['founded'], 'card')} up"
    facts = [
        f"daily deal of {past['daily']}" if "daily" in past else f"deal {past.get('deal')}",
        clock(past["time_ms"]),
        counted(past["moves"], "move"),
        *["helped"] * past["assisted"],
        *["house rules"] * past["house_rules"],
    ]
    heading = plain(f"{when:%d %b %Y %H:%M}, {past['title']}: {outcome}")
    return [heading, Content("  ") + plain(", ".join(facts), palette.ON_FELT_SOFT)]


async def reset_statistics(context: AppContext) -> None:
    resets = (await context.client.profile())["resets"]
    notes = [
        "This clears your solo figures, casino balance and past games for good.",
        "Your daily deals, races and games under way stay.",
    ]
    if await context.confirm("Reset your solo statistics?", *notes):
        await context.client.reset_statistics(resets)
        context.toast("Your solo statistics are reset.")
