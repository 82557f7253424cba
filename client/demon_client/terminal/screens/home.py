"""The first screen."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Final

from textual.app import ComposeResult
from textual.content import Content
from textual.screen import Screen
from textual.widgets import OptionList, Static

from demon_client.terminal import palette
from demon_client.terminal.context import AppContext, Flow
from demon_client.terminal.dialogs import Entries, Entry
from demon_client.terminal.flows import matchmaking
from demon_client.terminal.flows.about import show_about
from demon_client.terminal.flows.daily import daily_games
from demon_client.terminal.flows.ongoing import ongoing_entries
from demon_client.terminal.flows.people import show_ignored
from demon_client.terminal.flows.solo import play_solo
from demon_client.terminal.flows.standing import standing_menu
from demon_client.terminal.flows.statistics import show_statistics
from demon_client.terminal.flows.table_menu import choose_name, quit_game
from demon_client.terminal.screens.status_bar import StatusBar
from demon_protocol.refusal import Refusal

_ONGOING_REFRESH_S: Final = 15
_LETTERS: Final = """\
█▀█ ▄▀█ █▀▀ █ █▄ █ █▀▀   █▀▄ █▀▀ █▀▄▀█ █▀█ █▄ █
█▀▄ █▀█ █▄▄ █ █ ▀█ █▄█   █▄▀ ██▄ █ ▀ █ █▄█ █ ▀█"""


class HomeScreen(Screen[None]):
    def __init__(self, context: AppContext) -> None:
        super().__init__()
        self.context = context
        self._bar = StatusBar(context)
        self._list: Entries[Flow] = Entries()
        self._ongoing: list[Entry[Flow]] = []
        self._activity = "against people"

    def compose(self) -> ComposeResult:
        yield self._bar
        tagline = "\n\n♠ ♥  Nerts against everyone, Canfield alone  ♦ ♣"
        yield Static(Content.assemble((_LETTERS, palette.BRASS), (tagline, palette.ON_FELT_SOFT)))
        yield self._list

    def on_mount(self) -> None:
        self.set_interval(_ONGOING_REFRESH_S, self._ask_for_ongoing)

    def on_screen_resume(self) -> None:
        self.start_afresh()

    def start_afresh(self) -> None:
        """What the player had going may have ended since, or have been on another server."""
        self._ongoing = []
        self.show()
        self._ask_for_ongoing()

    def _ask_for_ongoing(self) -> None:
        async def ask() -> None:
            with suppress(Refusal, OSError):  # It is soon asked for again.
                self._ongoing = await ongoing_entries(self.context.client)
                self.show()
                counts = await self.context.client.activity()
                self._activity = f"{counts['playing']} playing, {counts['searching']} searching"
                self.show()

        if self.is_active:
            self.run_worker(ask(), exclusive=True)

    def show(self) -> None:
        entries: list[Entry[Flow]] = [
            Entry("b", "Race the bots", matchmaking.quick_race, "Nerts, dealt at once"),
            Entry("g", "Set up a race", matchmaking.custom_race, "the game, and how many bots"),
            Entry("s", "Play solo", play_solo, "Canfield and its cousins"),
            Entry("d", "Daily games", daily_games, "the same for everyone"),
            Entry("t", "Open a table", matchmaking.open_table, "with a link to share"),
            Entry("j", "Join a table", matchmaking.join_typed, "by its link or code"),
            Entry("m", "Quick match", matchmaking.quick_match, f"rated, {self._activity}"),
            Entry("p", "Public tables", matchmaking.join_public),
            Entry("f", "Find a party", matchmaking.find_party, "on this network"),
            Entry("n", "Your name", self._rename),
            Entry("i", "Statistics", show_statistics),
            Entry("r", "Rank and history", standing_menu, "and playing on another device"),
            Entry("u", "Muted and blocked", show_ignored),
            Entry("?", "About this server", show_about, self.context.client.announcement),
            Entry("q", "Quit", quit_game),
        ]
        if self.context.client.holds_party:
            entries.insert(0, Entry("a", "Join the party", matchmaking.join_party))
        entries = [*self._ongoing, *entries]
        before, at = self._list.entries, self._list.highlighted or 0
        if _wording(entries) != _wording(before):
            # A highlight that the player has moved stays on its entry.
            self._list.show(entries, max(0, at + len(entries) - len(before)) if at else 0)
        self._list.entries = entries
        self._bar.refresh()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.context.start_flow(self._list.entries[event.option_index].value)

    async def _rename(self, context: AppContext) -> None:
        await choose_name(context)
        self.show()


def _wording(entries: Sequence[Entry[Flow]]) -> list[tuple[str, str]]:
    return [(entry.label, entry.detail) for entry in entries]
