"""A race table before the first deal and between rounds."""

from functools import partial
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widget import Widget

from demon_client.terminal import palette
from demon_client.terminal.board.commentary import forfeit_warning
from demon_client.terminal.context import AppContext
from demon_client.terminal.flows.challenges import race_again, show_board
from demon_client.terminal.flows.hosting import add_bot, deal_now, requesting, set_up_table
from demon_client.terminal.flows.matchmaking import quick_match
from demon_client.terminal.flows.review import own_rounds, show_review
from demon_client.terminal.flows.table_menu import show_sheet, take_seat
from demon_client.terminal.players import is_host, may_sit, own_seat
from demon_client.terminal.screens.lobby_text import (
    headline,
    match_terms,
    may_search_again,
    next_step,
    seat_lines,
)
from demon_client.terminal.screens.party_standings import tournament_step
from demon_client.terminal.text import chat_line, joined, plain, wrapped
from demon_client.terminal.words import t
from demon_protocol.requests import Ready
from demon_protocol.views import View


class Lobby(Widget, can_focus=True):
    # None of these is a key for playing, which may still be going when a round ends.
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "ready"),
        Binding("g", "start"),
        Binding("j", "sit"),
        Binding("n", "search"),
        Binding("b", "add_bot"),
        Binding("o", "set_up"),
        Binding("t", "sheet"),
        Binding("enter", "board"),
        Binding("n", "again"),
        Binding("l", "review"),
    ]

    def __init__(self, context: AppContext) -> None:
        super().__init__()
        self.context = context

    def possible_actions(self, view: View) -> set[str]:
        if self.context.tournament:
            return {"sheet", "review"} if own_rounds(view) else {"sheet"}
        if "attempt" in view["table"]:
            after = {"sheet", "again", *["board"] * ("challenge" in view["table"])}
            return after if view["sheet"] else set()
        possible = {
            "ready": "you" in view,
            "start": is_host(view),
            "sit": may_sit(view),
            "search": may_search_again(view),
            "add_bot": is_host(view) and not view["table"].get("full"),
            "set_up": is_host(view),
            "sheet": bool(view["sheet"]),
            "review": bool(own_rounds(view)),
        }
        return {action for action, holds in possible.items() if holds}

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        client = self.context.client
        return client.at_table and action in self.possible_actions(client.view)

    def action_ready(self) -> None:
        if seat := own_seat(self.context.client.view):
            self.context.start_flow(requesting(Ready(ready=not seat["ready"])))

    def action_start(self) -> None:
        self.context.start_flow(deal_now)

    def action_sit(self) -> None:
        self.context.start_flow(take_seat)

    def action_search(self) -> None:
        self.context.start_flow(quick_match)

    def action_add_bot(self) -> None:
        self.context.start_flow(add_bot)

    def action_set_up(self) -> None:
        self.context.start_flow(set_up_table)

    def action_board(self) -> None:
        self.context.start_flow(partial(show_board, self.context.client.view["table"]["challenge"]))

    def action_again(self) -> None:
        self.context.start_flow(race_again)

    def action_sheet(self) -> None:
        self.context.start_flow(show_sheet)

    def action_review(self) -> None:
        self.context.start_flow(show_review)

    def render(self) -> Content:
        client = self.context.client
        if not client.at_table or client.view["table"]["kind"] == "solo":
            return Content()
        view, table = client.view, client.view["table"]
        party, now_ms = self.context.tournament, client.now_ms()
        heading = self._lines(headline(view), f"bold {palette.BRASS}")
        if "attempt" in table:
            step = self._lines(next_step(view, now_ms), "bold")
            return Content("\n").join([*heading, Content(), *seat_lines(view), Content(), *step])
        invite = t("terminal-invite", link=client.invitation, facts=_access(view))
        only_here = t("terminal-only-here") if "//127.0.0.1:" in client.invitation else ""
        warning = forfeit_warning(view, now_ms)
        lines = [
            *self._lines(invite, palette.ON_FELT_SOFT),
            *self._lines(only_here, palette.ON_FELT_SOFT),
            *(
                line
                for one in view.get("rulings", [])[-1:]
                for line in self._lines(one["text"], palette.BRASS)
            ),
            *seat_lines(view),
            *self._lines(warning.text if warning else "", f"bold {palette.INK} on {palette.BRASS}"),
            *self._lines(tournament_step(party) if party else next_step(view, now_ms), "bold"),
            Content(),
        ]
        if not party:
            # Nobody should get ready under rules that they have not been shown.
            most = max(1, self.size.height - len(heading) - len(lines))
            ending = " " + t("terminal-more-rules")
            terms = wrapped(match_terms(view), self.size.width, most, ending)
            heading += [plain(line, palette.ON_FELT_SOFT) for line in terms]
        lines = heading + lines
        room = max(0, self.size.height - len(lines))
        chat = self.context.chat[::-1][:room][::-1]
        return Content("\n").join([*lines, *(plain(chat_line(said)) for said in chat)])

    def _lines(self, text: str, style: str) -> list[Content]:
        return [plain(line, style) for line in wrapped(text, self.size.width)]


def _access(view: View) -> str:
    table = view["table"]
    facts = [t("terminal-access-public") if table["public"] else t("terminal-access-private")]
    facts += [t("terminal-access-locked")] * table["locked"]
    facts += [t("terminal-access-rated")] * table.get("rated", False)
    facts += [t("terminal-spectators", count=table["spectators"])] * (table["spectators"] > 0)
    return joined(facts)
