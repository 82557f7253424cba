"""The top line of a screen: where the player is, and the state of the connection."""

from typing import Final

from textual.content import Content
from textual.widget import Widget

from demon_client.terminal import palette
from demon_client.terminal.context import AppContext
from demon_client.terminal.players import own_seat
from demon_client.terminal.screens.solo_clock import SoloClock
from demon_client.terminal.text import clock, counted, dollars, fitted, plain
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
        client, warning = self.context.client, f"{palette.INK} on {palette.BRASS}"
        if not client.connected:
            state = Content.styled(" reconnecting… ", f"bold {palette.INK} on {palette.EMBER}")
        elif self.context.waiting:
            state = Content.styled(" the server is waiting… ", warning)
        elif self.screen.size.width < COLUMNS or self.screen.size.height < ROWS:
            state = Content.styled(f" enlarge to {COLUMNS}x{ROWS} ", warning)
        elif self.context.queued:
            state = Content.styled(" in the queue ", warning)
        else:
            state = Content.styled(" ● connected ", palette.ON_FELT_SOFT)
        if client.at_table:
            elapsed_ms = self._clock.read(client.view, client.now_ms())
            club = client.party["name"] if client.party else ""
            first, *others = title_parts(client.view, elapsed_ms, club)
            if party := self.context.tournament:
                others = [*time_left(party["tournament"], client.view, client.now_ms()), *others]
        else:
            first, others = client.name, [client.server_name or client.link.page_url]
        title = Content(" · ").join([plain(first, f"bold {palette.BRASS}"), *map(plain, others)])
        room = max(0, self.size.width - state.cell_length - 1)
        return Content.assemble(" ", title.truncate(room, ellipsis=True, pad=True), state)


def time_left(tournament: TournamentView, view: View, now_ms: int) -> list[str]:
    """What is left of a tournament's deal, while one is being played at this table."""
    if not tournament["phase"] == view["table"]["phase"] == "playing":
        return []
    ends_at = view["round"]["starts_at"] + tournament["round_s"] * 1000
    return [f"{clock(max(0, ends_at - now_ms))} left"]


def title_parts(view: View, elapsed_ms: int, club: str = "") -> list[str]:
    """A club's name stands for its table's code, which would let no friend in."""
    table = view["table"]
    parts = [table["title"]]
    if solo := view.get("solo"):
        parts += [clock(elapsed_ms), counted(solo["moves"], "move")]
        if not solo["counts"]:
            parts.append("does not count")
        if table["rules"]["passes"] != "unlimited":
            parts.append(f"pass {solo['stock_pass']} of {table['rules']['passes']}")
        if "winnings" in solo:
            parts.append(dollars(solo["winnings"]))
        if winnable := solo.get("winnable"):
            parts.append("winnable" if winnable == "any" else f"winnable, {winnable}")
        if "deal" in solo:
            parts.append(f"daily {solo['daily']}" if "daily" in solo else f"deal {solo['deal']}")
        if table["house_rules"]:
            parts.append(counted(len(table["house_rules"]), "house rule"))
        return parts
    parts.append(fitted(club, _CLUB_WIDTH).rstrip() if club else f"table {table['code']}")
    if "round" in view and table["phase"] != "lobby":
        parts.append(f"round {view['round']['number']}")
    seat = own_seat(view)
    parts.append(counted(seat["total"], "point") if seat else "watching")
    if "hand" in view and table["phase"] == "playing":
        parts.append(f"{view['layouts'][view['hand']['team']]['founded']} played")
    return parts
