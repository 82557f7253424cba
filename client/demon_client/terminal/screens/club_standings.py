"""A club's season, as lines of text."""

from collections import Counter
from typing import Final

from textual.content import Content

from demon_client.terminal import palette
from demon_client.terminal.players import folded
from demon_client.terminal.text import fitted, plain
from demon_protocol.clubs import SeasonView

_NAME_WIDTH: Final = 32


def season_lines(season: SeasonView, you: int | None) -> list[Content]:
    if not season["standings"]:
        return [plain("The standings begin when two members finish a match.")]
    names = Counter(folded(row["name"]) for row in season["standings"])
    lines = [Content.styled(f"{'':{5 + _NAME_WIDTH}} average matches     won", palette.BRASS)]
    for row in season["standings"]:
        member = row.get("member")
        tag = f" #{member}" if member and names[folded(row["name"])] > 1 else ""
        name = fitted(row["name"], _NAME_WIDTH - len(tag)).rstrip() + tag
        line = Content(
            f"{row.get('place', '-'):>3}  {fitted(name, _NAME_WIDTH)}"
            f"{row['average']:>8.1f}{row['matches']:>8}{row['wins']:>8}"
        )
        lines.append(line.stylize("bold") if member and member == you else line)
    return [*lines, Content(), plain(season["method"], palette.ON_FELT_SOFT)]
