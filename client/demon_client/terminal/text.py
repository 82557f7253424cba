"""Formats text for the screen. What a server or a player sent is never markup or an escape."""

from typing import Final

from pydantic import ValidationError
from rich.cells import cell_len, set_cell_size
from textual.content import Content

from demon_protocol.notices import Said
from demon_protocol.text import one_line
from demon_protocol.views import BotStyle

BOT_LEVELS: Final = dict(
    enumerate(("Novice", "Casual", "Steady", "Sharp", "Demon", "Archdemon"), 1)
)
#: Each style's name, and what it means.
BOT_STYLES: Final[dict[BotStyle, tuple[str, str]]] = {
    "plain": ("Plain", "no habits"),
    "hasty": ("Hasty", "quick, but misses plays"),
    "careful": ("Careful", "slow, but misses little"),
    "streaky": ("Streaky", "plays in bursts"),
    "builder": ("Builder", "builds long columns"),
}


def sanitised(text: str) -> str:
    """One line with no control characters. A server on the network may not be ours."""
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
        return sanitised(f"{error.filename}: {error.strerror}.")
    return sanitised(str(error))


def plain(text: str, style: str = "") -> Content:
    return Content.styled(sanitised(text), style)


def fitted(text: str, width: int) -> str:
    """Exactly `width` cells wide, whatever the script."""
    text = sanitised(text)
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


def chat_line(said: Said) -> str:
    return f"{said['name']}: {said['text']}"
