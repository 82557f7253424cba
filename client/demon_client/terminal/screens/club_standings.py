"""A club's season, as lines of text."""

from collections import Counter
from typing import Final

from textual.content import Content

from demon_client.terminal import palette
from demon_client.terminal.columns import Columns
from demon_client.terminal.dialogs import DIALOG_ROOM
from demon_client.terminal.players import folded
from demon_client.terminal.text import fitted, plain, tenths
from demon_client.terminal.words import t
from demon_protocol.clubs import SeasonView

_NAME_WIDTH: Final = 32


def season_lines(season: SeasonView, you: int | None) -> list[Content]:
    if not season["standings"]:
        return [plain(t("season-no-matches"))]
    names = Counter(folded(row["name"]) for row in season["standings"])
    headings = t("terminal-column-average"), t("terminal-column-matches"), t("terminal-column-won")
    indent = 5 + _NAME_WIDTH
    columns = Columns(headings, 8, DIALOG_ROOM - indent)
    lines = [Content.styled(" " * indent + columns.headings, palette.BRASS)]
    for row in season["standings"]:
        member = row.get("member")
        tag = f" #{member}" if member and names[folded(row["name"])] > 1 else ""
        name = fitted(row["name"], _NAME_WIDTH - len(tag)).rstrip() + tag
        line = Content(
            f"{row.get('place', '-'):>3}  {fitted(name, _NAME_WIDTH)}"
            + columns.row((tenths(row["average"]), row["matches"], row["wins"]))
        )
        lines.append(line.stylize("bold") if member and member == you else line)
    return [*lines, Content(), plain(season["method"], palette.ON_FELT_SOFT)]
