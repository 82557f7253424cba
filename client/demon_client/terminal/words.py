"""Text for the screen. What comes from a server or a player is never markup or an escape."""

import unicodedata
from collections import Counter
from collections.abc import Mapping
from typing import Final

from pydantic import ValidationError
from rich.cells import cell_len, set_cell_size
from textual.content import Content

from demon_protocol.text import one_line
from demon_protocol.views import SeatView, View

BOT_LEVELS: Final = dict(enumerate(("Novice", "Casual", "Steady", "Sharp", "Demon"), 1))


def harmless(text: str) -> str:
    """The server cleans names too, but a party on the network may be anybody's."""
    try:
        return one_line(text)
    except ValueError:
        return ""


def explained(error: Exception) -> str:
    if isinstance(error, ValidationError):
        first = error.errors()[0]
        cause = first["msg"].removeprefix("Value error, ").replace("String", "it")
        return f"That {first['loc'][0]} will not do: {cause}."
    if isinstance(error, OSError) and error.filename:
        return harmless(f"{error.filename}: {error.strerror}.")
    return harmless(str(error))


def plain(text: str, style: str = "") -> Content:
    return Content.styled(harmless(text), style)


def fitted(text: str, width: int) -> str:
    """Exactly `width` cells wide, whatever the script."""
    text = harmless(text)
    if cell_len(text) > width:
        return set_cell_size(text, width - 1) + "…"
    return set_cell_size(text, width)


def clock(elapsed_ms: int) -> str:
    minutes, seconds = divmod(max(elapsed_ms, 0) // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def dollars(amount: int) -> str:
    return f"{'-' if amount < 0 else ''}${abs(amount):,}"


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def seconds_until(at_ms: int, now_ms: int) -> str:
    return f"{max(0, -((now_ms - at_ms) // 1000))} s"


def told_apart(names: Mapping[str, str]) -> dict[str, str]:
    """Names by seat. Players of one name also get their seats' numbers."""
    looks = {seat: unicodedata.normalize("NFKC", name).lower() for seat, name in names.items()}
    counts = Counter(looks.values())
    return {
        seat: name if counts[looks[seat]] == 1 else f"{name} (seat {seat})"
        for seat, name in names.items()
    }


def seat_names(view: View) -> dict[str, str]:
    return told_apart({name: seat["name"] for name, seat in view["seats"].items()})


def missing(view: View) -> list[str]:
    """The names of those who are away, and have no bot to stand in."""
    names = seat_names(view)
    seats = view["seats"].items()
    return [names[n] for n, seat in seats if seat["away"] and not (seat["left"] or "bot" in seat)]


def are_away(names: list[str]) -> str:
    return f"{', '.join(names)} {'is' if len(names) == 1 else 'are'} away"


def players(view: View) -> dict[str, SeatView]:
    """A bot that has been removed keeps its place on the score sheet, but is no longer a player."""
    return {n: seat for n, seat in view["seats"].items() if seat["person"] or not seat["left"]}


def may_sit(view: View) -> bool:
    """Whether a watcher may ask for a seat. A table whose people have no host takes nobody new."""
    table = view["table"]
    deserted = all(seat["left"] for seat in view["seats"].values() if seat["person"])
    takes_newcomers = "host" in table or "owner" in table or deserted
    return takes_newcomers and not ("you" in view or table.get("full") or table.get("rated"))


def seats_of(view: View, team: str) -> list[SeatView]:
    return [seat for seat in view["seats"].values() if seat["team"] == team]


def team_name(view: View, team: str) -> str:
    return " & ".join(seat["name"] for seat in seats_of(view, team)) or f"Team {team}"


def is_host(view: View) -> bool:
    return "you" in view and view["you"]["seat"] == view["table"].get("host")


def own_seat(view: View) -> SeatView | None:
    return view["seats"].get(view["you"]["seat"]) if "you" in view else None
