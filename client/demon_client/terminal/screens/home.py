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
from demon_client.terminal.flows.language import choose_language
from demon_client.terminal.flows.ongoing import ongoing_entries
from demon_client.terminal.flows.people import show_ignored
from demon_client.terminal.flows.solo import play_solo
from demon_client.terminal.flows.standing import standing_menu
from demon_client.terminal.flows.statistics import show_statistics
from demon_client.terminal.flows.table_menu import choose_name, quit_game
from demon_client.terminal.screens.status_bar import StatusBar
from demon_client.terminal.words import t
from demon_protocol.ranking import Activity
from demon_protocol.refusal import Refusal

_ONGOING_REFRESH_S: Final = 15
#: The menu grows between these widths, to fit its language.
_NARROWEST: Final = 58
_WIDEST: Final = 80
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
        self._activity: Activity | None = None
        self._banner = Static()

    def compose(self) -> ComposeResult:
        yield self._bar
        yield self._banner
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
                self._activity = await self.context.client.activity()
                self.show()

        if self.is_active:
            self.run_worker(ask(), exclusive=True)

    def show(self) -> None:
        tagline = (f"\n\n♠ ♥  {t('terminal-tagline')}  ♦ ♣", palette.ON_FELT_SOFT)
        self._banner.update(Content.assemble((_LETTERS, palette.BRASS), tagline))
        rated = t("terminal-quick-match-hint")
        if counts := self._activity:
            rated = t("terminal-activity", playing=counts["playing"], searching=counts["searching"])
        entries: list[Entry[Flow]] = [
            Entry("b", t("terminal-bots"), matchmaking.quick_race, t("terminal-bots-hint")),
            Entry("g", t("terminal-set-up"), matchmaking.custom_race, t("terminal-set-up-hint")),
            Entry("s", t("terminal-solo"), play_solo, t("terminal-solo-hint")),
            Entry("d", t("terminal-daily"), daily_games, t("terminal-daily-hint")),
            Entry("t", t("terminal-open"), matchmaking.open_table, t("terminal-open-hint")),
            Entry("j", t("terminal-join"), matchmaking.join_typed, t("terminal-join-hint")),
            Entry("m", t("terminal-quick-match"), matchmaking.quick_match, rated),
            Entry("p", t("terminal-public"), matchmaking.join_public),
            Entry("f", t("terminal-find"), matchmaking.find_party, t("terminal-find-hint")),
            Entry("n", t("terminal-name"), self._rename),
            Entry("l", t("settings-language"), choose_language),
            Entry("i", t("terminal-statistics"), show_statistics),
            Entry("r", t("terminal-rank"), standing_menu, t("terminal-rank-hint")),
            Entry("u", t("terminal-ignored"), show_ignored),
            Entry("?", t("terminal-about"), show_about, self.context.client.announcement),
            Entry("q", t("terminal-quit"), quit_game),
        ]
        if self.context.client.holds_party:
            entries.insert(0, Entry("a", t("terminal-join-party"), matchmaking.join_party))
        entries = [*self._ongoing, *entries]
        before, at = self._list.entries, self._list.highlighted or 0
        if _wording(entries) != _wording(before):
            # A highlight that the player has moved stays on its entry.
            self._list.show(entries, max(0, at + len(entries) - len(before)) if at else 0)
            width = max(_NARROWEST, min(self._list.widest + 3, _WIDEST))
            self._banner.styles.width = self._list.styles.width = width
        self._list.entries = entries
        self._bar.refresh()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.context.start_flow(self._list.entries[event.option_index].value)

    async def _rename(self, context: AppContext) -> None:
        await choose_name(context)
        self.show()


def _wording(entries: Sequence[Entry[Flow]]) -> list[tuple[str, str]]:
    return [(entry.label, entry.detail) for entry in entries]
