"""The screen of a table: the felt while cards are in play, and otherwise the lobby."""

from typing import ClassVar, Final

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.screen import Screen
from textual.widgets import Footer

from demon_client.mirror import Event
from demon_client.terminal.commentary import remark
from demon_client.terminal.desk import Desk
from demon_client.terminal.felt import Felt
from demon_client.terminal.lobby import Lobby
from demon_client.terminal.status_bar import StatusBar
from demon_client.terminal.table_menu import chat, open_menu, show_help

#: Clocks, countdowns and remarks change without any notice from the server.
TICK_S: Final = 0.25


class TableScreen(Screen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("slash", "chat", "Chat"),
        Binding("question_mark", "help", "Help"),
        Binding("escape", "menu", "Menu"),
        Binding("q", "menu", show=False),
    ]

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        desk.talk.clear()
        self._bar, self._lobby = StatusBar(desk), Lobby(desk)
        self.felt = Felt(desk)
        self._actions: set[str] = set()

    def compose(self) -> ComposeResult:
        yield from (self._bar, self.felt, self._lobby, Footer())

    def on_mount(self) -> None:
        self._show()
        self.set_interval(TICK_S, self._show)

    def receive(self, event: Event) -> None:
        if event["type"] == "said" or event["type"] == "said_earlier" or event["type"] == "reacted":
            self._desk.hear(event)
        if not (self._desk.client.at_table and self.is_mounted):
            return
        self.felt.picking.drop_if_gone(self._desk.client.view)
        if text := remark(self._desk.client.view, event):
            self.felt.say(text)
        self._show()

    def _show(self) -> None:
        if not self._desk.client.at_table:
            return
        view = self._desk.client.view
        between_rounds = view["table"]["phase"] in ("lobby", "scored", "finished")
        shown = self._lobby if between_rounds and "solo" not in view else self.felt
        self.felt.display, self._lobby.display = shown is self.felt, shown is self._lobby
        self.set_focus(shown)
        self.felt.redraw()
        self._lobby.refresh()
        self._bar.refresh()
        if (actions := shown.possible_actions(view)) != self._actions:
            self._actions = actions
            self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        client = self._desk.client
        return client.at_table and not (action == "chat" and "solo" in client.view)

    def action_chat(self) -> None:
        self._desk.errand(chat)

    def action_help(self) -> None:
        self._desk.errand(show_help)

    def action_menu(self) -> None:
        self._desk.errand(open_menu)
