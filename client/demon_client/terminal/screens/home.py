"""The first screen."""

from typing import Final

from textual.app import ComposeResult
from textual.content import Content
from textual.screen import Screen
from textual.widgets import OptionList, Static

from demon_client.terminal import palette
from demon_client.terminal.context import AppContext, Flow
from demon_client.terminal.dialogs import Entries, Entry
from demon_client.terminal.flows import matchmaking
from demon_client.terminal.flows.solo import play_solo
from demon_client.terminal.flows.statistics import show_statistics
from demon_client.terminal.flows.table_menu import choose_name, quit_game
from demon_client.terminal.screens.status_bar import StatusBar

_LETTERS: Final = """\
█▀█ ▄▀█ █▀▀ █ █▄ █ █▀▀   █▀▄ █▀▀ █▀▄▀█ █▀█ █▄ █
█▀▄ █▀█ █▄▄ █ █ ▀█ █▄█   █▄▀ ██▄ █ ▀ █ █▄█ █ ▀█"""


class HomeScreen(Screen[None]):
    def __init__(self, context: AppContext) -> None:
        super().__init__()
        self.context = context
        self._bar = StatusBar(context)
        self._list: Entries[Flow] = Entries()

    def compose(self) -> ComposeResult:
        yield self._bar
        tagline = "\n\n♠ ♥  Nerts against everyone, Canfield alone  ♦ ♣"
        yield Static(Content.assemble((_LETTERS, palette.BRASS), (tagline, palette.ON_FELT_SOFT)))
        yield self._list

    def on_screen_resume(self) -> None:
        self.show()

    def show(self) -> None:
        entries: list[Entry[Flow]] = [
            Entry("b", "Race the bots", matchmaking.quick_race, "Nerts, dealt at once"),
            Entry("g", "Set up a race", matchmaking.custom_race, "the game, and how many bots"),
            Entry("s", "Play solo", play_solo, "Canfield and its cousins"),
            Entry("t", "Open a table", matchmaking.open_table, "with a link to share"),
            Entry("j", "Join a table", matchmaking.join_typed, "by its link or code"),
            Entry("m", "Quick match", matchmaking.quick_match, "rated, against people"),
            Entry("p", "Public tables", matchmaking.join_public),
            Entry("f", "Find a party", matchmaking.find_party, "on this network"),
            Entry("n", "Your name", self._rename),
            Entry("i", "Statistics", show_statistics),
            Entry("q", "Quit", quit_game),
        ]
        if self.context.client.holds_party:
            entries.insert(0, Entry("a", "Join the party", matchmaking.join_party))
        if code := self.context.last_table:
            entries.insert(0, Entry("r", "Return to your table", matchmaking.return_to_table, code))
        if entries != self._list.entries:
            self._list.show(entries)
        self._bar.refresh()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.context.start_flow(self._list.entries[event.option_index].value)

    async def _rename(self, context: AppContext) -> None:
        await choose_name(context)
        self.show()
