"""The top line of a screen: where the player is, and the state of the connection."""

from typing import Final

from rich.cells import cell_len
from textual.content import Content
from textual.widget import Widget

from demon_client.terminal import palette
from demon_client.terminal.context import AppContext
from demon_client.terminal.players import own_seat
from demon_client.terminal.screens.solo_clock import SoloClock
from demon_client.terminal.text import clock, day_name, dollars, fitted, plain
from demon_client.terminal.words import t
from demon_protocol.party import TournamentView
from demon_protocol.views import View

#: Every game fits in this.
COLUMNS: Final = 80
ROWS: Final = 24
_CLUB_WIDTH: Final = 16


class StatusBar(Widget):
    def __init__(self, context: AppContext) -> None:
        super().__init__()
        self.context = context
        self._clock = SoloClock()

    def render(self) -> Content:
        client, style = self.context.client, f"{palette.INK} on {palette.BRASS}"
        # The least that will do, beside a title that needs the room.
        brief = ""
        if not client.connected:
            news, style = t("terminal-reconnecting"), f"bold {palette.INK} on {palette.EMBER}"
        elif self.context.waiting:
            news = t("terminal-server-waiting")
        elif self.screen.size.width < COLUMNS or self.screen.size.height < ROWS:
            news = t("terminal-enlarge", columns=COLUMNS, rows=ROWS)
        elif self.context.queued:
            news = t("terminal-queued")
        else:
            news, style = "● " + t("terminal-connected"), palette.ON_FELT_SOFT
            brief = "●"
        if client.at_table:
            elapsed_ms = self._clock.read(client.view, client.now_ms())
            club = client.party["name"] if client.party else ""
            first, *others = title_parts(client.view, elapsed_ms, club)
            if party := self.context.tournament:
                others = [*time_left(party["tournament"], client.view, client.now_ms()), *others]
        else:
            first, others = client.name, [client.server_name or client.link.page_url]
        title = Content(" · ").join([plain(first, f"bold {palette.BRASS}"), *map(plain, others)])
        if brief and title.cell_length + cell_len(news) + 3 > self.size.width:
            news = brief
        state = Content.styled(f" {news} ", style)
        room = max(0, self.size.width - state.cell_length - 1)
        return Content.assemble(" ", title.truncate(room, ellipsis=True, pad=True), state)


def time_left(tournament: TournamentView, view: View, now_ms: int) -> list[str]:
    """What is left of a tournament's deal, while one is being played at this table."""
    if not tournament["phase"] == view["table"]["phase"] == "playing":
        return []
    ends_at = view["round"]["starts_at"] + tournament["round_s"] * 1000
    return [t("party-time-left", time=clock(ends_at - now_ms))]


def title_parts(view: View, elapsed_ms: int, club: str = "") -> list[str]:
    """A club's name stands for its table's code, which would let no friend in."""
    table = view["table"]
    parts = [table["title"]]
    if solo := view.get("solo"):
        parts += [clock(elapsed_ms), t("solo-moves", count=solo["moves"])]
        if not solo["counts"]:
            parts.append(t("terminal-fact-uncounted"))
        if table["rules"]["passes"] != "unlimited":
            parts.append(
                t("terminal-fact-pass", passes=table["rules"]["passes"], turn=solo["stock_pass"])
            )
        if "winnings" in solo:
            parts.append(dollars(solo["winnings"]))
        if winnable := solo.get("winnable"):
            parts.append(t("terminal-fact-winnable", difficulty=winnable))
        if "daily" in solo:
            parts.append(t("terminal-fact-daily", day=day_name(solo["daily"])))
        elif "deal" in solo:
            parts.append(t("terminal-fact-deal", deal=str(solo["deal"])))
        if table["house_rules"]:
            parts.append(t("solo-house-rules", count=len(table["house_rules"])))
        return parts
    parts.append(
        fitted(club, _CLUB_WIDTH).rstrip() if club else t("terminal-fact-table", code=table["code"])
    )
    if "round" in view and table["phase"] != "lobby":
        parts.append(t("terminal-fact-round", round=view["round"]["number"]))
    seat = own_seat(view)
    parts.append(t("terminal-points", count=seat["total"]) if seat else t("terminal-fact-watching"))
    if "hand" in view and table["phase"] == "playing":
        parts.append(
            t("sheet-cards-played", count=view["layouts"][view["hand"]["team"]]["founded"])
        )
    return parts
