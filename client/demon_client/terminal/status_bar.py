"""The top line of a screen: where the player is, and the state of the connection."""

from typing import Final

from textual.content import Content
from textual.widget import Widget

from demon_client.terminal import palette
from demon_client.terminal.commentary import title_parts
from demon_client.terminal.desk import Desk
from demon_client.terminal.solo_clock import SoloClock
from demon_client.terminal.words import plain

#: Every game fits in this.
COLUMNS: Final = 80
ROWS: Final = 24


class StatusBar(Widget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._clock = SoloClock()

    def render(self) -> Content:
        client, warning = self._desk.client, f"{palette.INK} on {palette.BRASS}"
        if not client.connected:
            state = Content.styled(" reconnecting… ", f"bold {palette.INK} on {palette.EMBER}")
        elif self._desk.waiting:
            state = Content.styled(" the server is waiting… ", warning)
        elif self.screen.size.width < COLUMNS or self.screen.size.height < ROWS:
            state = Content.styled(f" enlarge to {COLUMNS}x{ROWS} ", warning)
        else:
            state = Content.styled(" ● connected ", palette.ON_FELT_SOFT)
        if client.at_table:
            elapsed_ms = self._clock.read(client.view, client.now_ms())
            first, *others = title_parts(client.view, elapsed_ms)
        else:
            first, others = client.name, [client.link.page_url]
        title = Content(" · ").join([plain(first, f"bold {palette.BRASS}"), *map(plain, others)])
        room = max(0, self.size.width - state.cell_length - 1)
        return Content.assemble(" ", title.truncate(room, ellipsis=True, pad=True), state)
