"""The flow that shows the player's solo statistics."""

from textual.content import Content

from demon_client.terminal import palette
from demon_client.terminal.context import AppContext
from demon_client.terminal.text import clock, dollars, fitted, plain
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
