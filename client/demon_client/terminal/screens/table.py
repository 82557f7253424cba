"""The screen of a table: the board while cards are in play, and otherwise the lobby."""

from typing import ClassVar, Final

from textual.app import ComposeResult
from textual.binding import ActiveBinding, Binding, BindingType
from textual.screen import Screen
from textual.widgets import Footer

from demon_client.state import Event
from demon_client.terminal.board.commentary import remark
from demon_client.terminal.board.widget import Board
from demon_client.terminal.context import AppContext
from demon_client.terminal.flows.help import show_help
from demon_client.terminal.flows.table_menu import chat, open_menu
from demon_client.terminal.screens.footer_keys import labelled
from demon_client.terminal.screens.lobby import Lobby
from demon_client.terminal.screens.status_bar import StatusBar
from demon_client.terminal.words import t

#: Clocks, countdowns and remarks change without any notice from the server.
TICK_S: Final = 0.25


class TableScreen(Screen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("slash", "chat"),
        Binding("question_mark", "help"),
        Binding("escape", "menu"),
        Binding("q", "menu", show=False),
    ]

    def __init__(self, context: AppContext) -> None:
        super().__init__()
        self.context = context
        context.chat.clear()
        self._bar, self._lobby = StatusBar(context), Lobby(context)
        self.board = Board(context)
        self._actions: set[str] = set()

    def compose(self) -> ComposeResult:
        yield from (self._bar, self.board, self._lobby, Footer())

    def on_mount(self) -> None:
        self._show()
        self.set_interval(TICK_S, self._show)

    def on_resize(self) -> None:
        self.refresh_bindings()

    @property
    def active_bindings(self) -> dict[str, ActiveBinding]:
        return labelled(super().active_bindings, self.app.size.width)

    def receive(self, event: Event) -> None:
        if event["type"] == "said" or event["type"] == "said_earlier" or event["type"] == "reacted":
            self.context.add_chat(event)
        if not (self.context.client.at_table and self.is_mounted):
            return
        self.board.picking.drop_if_gone(self.context.client.view)
        if text := remark(self.context.client.view, event):
            self.board.say(text)
        self._show()

    def _show(self) -> None:
        if not self.context.client.at_table:
            return
        view = self.context.client.view
        between_rounds = view["table"]["phase"] in ("lobby", "scored", "finished")
        shown = self._lobby if between_rounds and "solo" not in view else self.board
        self.board.display, self._lobby.display = shown is self.board, shown is self._lobby
        self.set_focus(shown)
        self.board.redraw()
        self._lobby.refresh()
        self._bar.refresh()
        if (actions := shown.possible_actions(view)) != self._actions:
            self._actions = actions
            self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        client = self.context.client
        return client.at_table and not (action == "chat" and "solo" in client.view)

    def action_chat(self) -> None:
        if "chat" in self.context.client.switched_off:
            self.context.toast(t("race-chat-off"))
        else:
            self.context.start_flow(chat)

    def action_help(self) -> None:
        self.context.start_flow(show_help)

    def action_menu(self) -> None:
        self.context.start_flow(open_menu)
