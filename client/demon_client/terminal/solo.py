"""Errands for solo games: dealing, starting over, and the player's record."""

from typing import Final

from textual.content import Content

from demon_client.terminal import palette
from demon_client.terminal.choosing import choose_game, edit_rules, present_setup
from demon_client.terminal.coaching import coach_entries
from demon_client.terminal.desk import Desk, Errand
from demon_client.terminal.dialogs import Entry
from demon_client.terminal.record_files import choose_record, export_record
from demon_client.terminal.words import clock, dollars, fitted, plain
from demon_protocol.refusal import Refusal
from demon_protocol.requests import Prefer, Restart, Solo
from demon_protocol.results import Statistics

_DEAL_DIGITS: Final = 20


async def play_solo(desk: Desk) -> None:
    if game := await choose_game(desk, "solo"):
        await _deal(desk, Solo(game=game["game"]))


async def new_deal(desk: Desk) -> None:
    view = desk.client.view
    await _deal(desk, Solo(game=view["table"]["game"], fresh=True, abandon=view["solo"]["stuck"]))


def solo_entries(desk: Desk) -> list[Entry[Errand]]:
    auto_found = "on" if desk.client.view["you"]["auto_found"] else "off"
    return [
        Entry("n", "New deal", new_deal),
        Entry("r", "Restart this deal", _restart),
        *coach_entries(desk),
        Entry("d", "Deal by number", _numbered_deal),
        Entry("t", "Today's deal", _daily_deal),
        Entry("o", "House rules", _house_rules),
        Entry("a", "Found safe cards by themselves", _toggle_auto_found, auto_found),
        Entry("g", "Another game", play_solo, "this one waits for you"),
        Entry("s", "Statistics", show_statistics),
        Entry("x", "Export this game", export_record),
        Entry("f", "Import a game", _import_record, "from a record's file"),
    ]


async def show_statistics(desk: Desk) -> None:
    profile = await desk.client.profile()
    titles = {game["game"]: game["title"] for game in await desk.client.games()}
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
    await desk.read(f"Solo games of {profile['name']}", [*lines, Content(), balance])


def _cells(figures: Statistics) -> tuple[int | str, ...]:
    wins = (figures["played"], figures["won"], figures["won_assisted"])
    best = clock(figures["best_time_ms"]) if "best_time_ms" in figures else "-"
    return (*wins, figures["streak"], figures["best_streak"], best, figures["founded"])


def _row(title: str, cells: tuple[int | str, ...]) -> Content:
    return Content(fitted(title, 16) + "".join(f"{cell:>8}" for cell in cells))


async def _restart(desk: Desk) -> None:
    restart = Restart(round=desk.client.round)
    notes = ["Your moves are taken back and the clock starts again.", "One redo brings both back."]
    if not desk.client.view["solo"]["assisted"]:
        notes.append("A win will count as helped.")
    if await desk.confirm("Restart this deal?", *notes):
        await desk.client.request(restart)


async def _numbered_deal(desk: Desk) -> None:
    table = desk.client.view["table"]
    note = "The same number gives everyone the same cards."
    if number := await desk.ask("Which deal?", note, max_length=_DEAL_DIGITS):
        await _deal(desk, Solo(game=table["game"], rules=table["rules"], deal=number))


async def _daily_deal(desk: Desk) -> None:
    await _deal(desk, Solo(game=desk.client.view["table"]["game"], deal="daily"))


async def _import_record(desk: Desk) -> None:
    if (record := await choose_record(desk)) is not None:
        await _deal(desk, Solo(record=record))


async def _house_rules(desk: Desk) -> None:
    setup = await present_setup(desk)
    rules = await edit_rules(desk, setup)
    if rules is not None and rules != setup.rules:
        await _deal(desk, Solo(game=setup.game["game"], rules=rules, fresh=True))


async def _toggle_auto_found(desk: Desk) -> None:
    await desk.client.request(Prefer(auto_found=not desk.client.view["you"]["auto_found"]))


async def _deal(desk: Desk, request: Solo) -> None:
    request = request.model_copy(update={"winnable": desk.winnable})
    try:
        await desk.client.request(request)
    except Refusal as refusal:
        if refusal.code != "unfinished":
            raise
        question = "Import this record?" if request.record else "Give up this game?"
        if await desk.confirm(question, refusal.reason):
            await desk.client.request(request.model_copy(update={"abandon": True}))
