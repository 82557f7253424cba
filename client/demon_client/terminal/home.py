"""The first screen."""

from typing import Final

from textual.app import ComposeResult
from textual.content import Content
from textual.screen import Screen
from textual.widgets import OptionList, Static

from demon_client.terminal import palette, seeking
from demon_client.terminal.desk import Desk, Errand
from demon_client.terminal.dialogs import Entries, Entry
from demon_client.terminal.solo import play_solo, show_statistics
from demon_client.terminal.status_bar import StatusBar
from demon_client.terminal.table_menu import choose_name, quit_game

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
            Entry("b", "Race the bots", seeking.quick_race, "Nerts, dealt at once"),
            Entry("g", "Set up a race", seeking.custom_race, "the game, and how many bots"),
            Entry("s", "Play solo", play_solo, "Canfield and its cousins"),
            Entry("t", "Open a table", seeking.open_table, "with a link to share"),
            Entry("j", "Join a table", seeking.join_typed, "by its link or code"),
            Entry("m", "Quick match", seeking.quick_match, "rated, against people"),
            Entry("p", "Public tables", seeking.join_public),
            Entry("f", "Find a party", seeking.find_party, "on this network"),
            Entry("n", "Your name", self._rename),
            Entry("i", "Statistics", show_statistics),
            Entry("q", "Quit", quit_game),
        ]
        if self._desk.client.holds_party:
            entries.insert(0, Entry("a", "Join the party", seeking.join_party))
        if code := self._desk.last_table:
            entries.insert(0, Entry("r", "Return to your table", seeking.return_to_table, code))
        if entries != self._list.entries:
            self._list.show(entries)
        self._bar.refresh()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self._desk.errand(self._list.entries[event.option_index].value)

    async def _rename(self, desk: Desk) -> None:
        await choose_name(desk)
        self.show()
