"""The first screen, and the errands that lead from it to a table."""

import asyncio
import contextlib
from typing import Final

from textual.app import ComposeResult
from textual.content import Content
from textual.screen import Screen
from textual.widgets import OptionList, Static

from demon_client.discovery import watch_parties
from demon_client.terminal import palette
from demon_client.terminal.choosing import ask_number, choose_game, choose_level, list_key
from demon_client.terminal.desk import Desk, Errand
from demon_client.terminal.dialogs import Entries, Entry, Menu
from demon_client.terminal.solo import play_solo, show_statistics
from demon_client.terminal.status_bar import StatusBar
from demon_client.terminal.table_menu import choose_name, quit_game
from demon_client.terminal.words import counted
from demon_protocol import limits
from demon_protocol.refusal import Refusal

QUICK_RACE_BOTS: Final = 2

_LETTERS: Final = """\
█▀█ ▄▀█ █▀▀ █ █▄ █ █▀▀   █▀▄ █▀▀ █▀▄▀█ █▀█ █▄ █
█▀▄ █▀█ █▄▄ █ █ ▀█ █▄█   █▄▀ ██▄ █ ▀ █ █▄█ █ ▀█"""


class HomeScreen(Screen[None]):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._bar = StatusBar(desk)
        self._list: Entries[Errand] = Entries()

    def compose(self) -> ComposeResult:
        yield self._bar
        tagline = "\n\n♠ ♥  Nerts against everyone, Canfield alone  ♦ ♣"
        yield Static(Content.assemble((_LETTERS, palette.BRASS), (tagline, palette.ON_FELT_SOFT)))
        yield self._list

    def on_screen_resume(self) -> None:
        self.show()

    def show(self) -> None:
        entries: list[Entry[Errand]] = [
            Entry("b", "Race the bots", _quick_race, "Nerts, dealt at once"),
            Entry("g", "Set up a race", _custom_race, "the game, and how many bots"),
            Entry("s", "Play solo", play_solo, "Canfield and its cousins"),
            Entry("t", "Open a table", _open_table, "with a link to share"),
            Entry("j", "Join a table", _join_typed, "by its link or code"),
            Entry("p", "Public tables", _join_public),
            Entry("f", "Find a party", _join_party, "on this network"),
            Entry("n", "Your name", _rename),
            Entry("i", "Statistics", show_statistics),
            Entry("q", "Quit", quit_game),
        ]
        if code := self._desk.last_table:
            entries.insert(0, Entry("r", "Return to your table", _return, code))
        if entries != self._list.entries:
            self._list.show(entries)
        self._bar.refresh()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self._desk.errand(self._list.entries[event.option_index].value)


async def introduce(desk: Desk) -> None:
    """Before meeting other people, a player who has no name yet is asked for one."""
    if not desk.client.named:
        await choose_name(desk)


async def _rename(desk: Desk) -> None:
    await choose_name(desk)
    desk.screen.query_one(StatusBar).refresh()


async def _return(desk: Desk) -> None:
    try:
        await desk.client.join(desk.last_table)
    except Refusal as refusal:
        if refusal.code == "no_table":
            desk.remember(None)
        raise


async def _quick_race(desk: Desk) -> None:
    await desk.client.create(bots=QUICK_RACE_BOTS, start=True)


async def _custom_race(desk: Desk) -> None:
    if (
        (game := await choose_game(desk, "race"))
        and (bots := await ask_number(desk, "How many bots?", 1, limits.MAX_SEATS - 1))
        and (level := await choose_level(desk))
    ):
        await desk.client.create(game["game"], bots=bots, level=level)


async def _open_table(desk: Desk) -> None:
    await introduce(desk)
    await desk.client.create()


async def _join_typed(desk: Desk) -> None:
    typed = await desk.ask(
        "Join a table", "Paste its link, or type the code of one on this server."
    )
    if typed and typed.isalnum():
        await introduce(desk)
        await desk.client.join(typed)
    elif typed:
        await desk.visit(typed)


async def _join_public(desk: Desk) -> None:
    entries = [
        Entry(
            list_key(position),
            f"{table['title']} with {table['host']}",
            table["code"],
            f"{counted(table['people'] + table['bots'], 'player')}, {table['phase']}",
        )
        for position, table in enumerate(await desk.client.tables())
    ]
    if not entries:
        desk.tell("This server has no public table now.")
    elif code := await desk.choose("Public tables", entries):
        await introduce(desk)
        await desk.client.join(code)


async def _join_party(desk: Desk) -> None:
    note = "Looking. A party shows here while `racing-demon party` runs on this network."
    menu: Menu[str] = Menu("Parties", [], [note])

    async def keep_listing() -> None:
        try:
            async with contextlib.aclosing(watch_parties(desk.look_from)) as changes:
                async for parties in changes:
                    menu.list.show(
                        [
                            Entry(list_key(position), party.name, party.link, party.link)
                            for position, party in enumerate(parties)
                        ]
                    )
        except (OSError, RuntimeError) as error:
            desk.tell(f"This network cannot be searched: {error}")

    listing = asyncio.create_task(keep_listing())
    try:
        link = await desk.push_screen_wait(menu)
    finally:
        listing.cancel()
    if link:
        await desk.visit(link)
