"""Players, dates and players' words, as the `admin` commands print them."""

import sys
from datetime import UTC, datetime
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from demon_protocol.operating import Named


def shown(text: str) -> str:
    """One line, with no escape sequence, and nothing that the terminal's encoding lacks."""
    from demon_protocol.text import one_line

    encoding = sys.stdout.encoding
    return one_line(f"'{text}'")[1:-1].encode(encoding, "backslashreplace").decode(encoding)


def date(at_ms: int) -> str:
    return datetime.fromtimestamp(at_ms / 1000, UTC).strftime("%Y-%m-%d %H:%M UTC")


def person(player: "Named", *facts: str) -> str:
    """The name comes last, so that it cannot pass for one of the facts."""
    banned = ["banned"] if player.get("banned") else []
    muted = [f"muted until {date(player['muted_until'])}"] if "muted_until" in player else []
    about = ", ".join([*facts, *banned, *muted])
    return f"{player['id']}  {about}{'  ' if about else ''}{shown(player['name'])}"
