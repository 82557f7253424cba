"""Formats text for the screen. What a server or a player sent is never markup or an escape."""

import errno
import textwrap
from collections.abc import Iterable
from datetime import date, datetime
from typing import Final

from babel.dates import format_date, format_time
from babel.numbers import format_decimal
from pydantic import ValidationError
from rich.cells import cell_len, set_cell_size
from textual.content import Content

from demon_client.errors import text_of
from demon_client.terminal.words import current_locale, say, t
from demon_protocol.notices import Said
from demon_protocol.phrase import Phrase
from demon_protocol.text import one_line
from demon_protocol.views import BotStyle

_NO_BREAK: Final = "\u00a0"
#: Stands for it in `one_line`, to which this is neither white space nor visible.
_KEPT_SPACE: Final = "\u2064"

#: Each style's name, and what it means.
BOT_STYLES: Final[dict[BotStyle, tuple[Phrase, Phrase]]] = {
    "plain": (Phrase("lobby-style-plain"), Phrase("terminal-style-hint", style="plain")),
    "hasty": (Phrase("lobby-style-hasty"), Phrase("terminal-style-hint", style="hasty")),
    "careful": (Phrase("lobby-style-careful"), Phrase("terminal-style-hint", style="careful")),
    "streaky": (Phrase("lobby-style-streaky"), Phrase("terminal-style-hint", style="streaky")),
    "builder": (Phrase("lobby-style-builder"), Phrase("terminal-style-hint", style="builder")),
}


def sanitised(text: str) -> str:
    """One line with no control characters. A server on the network may not be ours.

    No-break spaces stay, so that no line of French begins with a question mark.
    """
    try:
        return one_line(text.replace(_NO_BREAK, _KEPT_SPACE)).replace(_KEPT_SPACE, _NO_BREAK)
    except ValueError:
        return ""


def explained(error: BaseException) -> str:
    if isinstance(error, ValidationError):
        return _explained_input(error)
    if isinstance(error, OSError) and error.filename:
        code, path = errno.errorcode.get(error.errno or 0, ""), str(error.filename)
        return sanitised(
            t("terminal-file-error", code=code, path=path, reason=error.strerror or "")
        )
    return sanitised(say(text_of(error)))


def _explained_input(error: ValidationError) -> str:
    first, cause = error.errors()[0], ""
    if first["type"] == "string_too_long":
        cause = t("terminal-too-long", most=first["ctx"]["max_length"])
    elif not sanitised(str(first["input"])):
        cause = t("terminal-blank")
    elif first["type"] == "value_error" and first["loc"][0] in ("name", "text", "note"):
        cause = t("terminal-too-long-with-accents")
    return joined([t("terminal-will-not-do", field=str(first["loc"][0])), cause], " ")


def joined(pieces: Iterable[str], between: str = ", ") -> str:
    """A row of short facts, or of whole sentences, less any that are empty."""
    return between.join(filter(None, pieces))


def wrapped(text: str, width: int, most: int | None = None, ending: str = "…") -> list[str]:
    """At least one line. The `ending` stands for whatever is beyond the `most` lines."""
    width = max(width, len(ending) + 1)
    return textwrap.wrap(
        sanitised(text), width, max_lines=most, placeholder=ending, break_on_hyphens=False
    ) or [""]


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
    return t("terminal-dollars", negative=amount < 0, amount=abs(amount))


def tenths(number: float) -> str:
    return format_decimal(number, "0.0", current_locale())


def day_name(day: str) -> str:
    """`2 Jan 2027`, from `2027-01-02`."""
    return format_date(date.fromisoformat(day), locale=current_locale())


def date_and_time(at_ms: int) -> str:
    when, locale = datetime.fromtimestamp(at_ms / 1000).astimezone(), current_locale()
    time = format_time(when.time(), "short", locale=locale)
    return t("terminal-date-and-time", date=format_date(when, locale=locale), time=time)


def on_or_off(on: bool) -> str:
    return t("terminal-on") if on else t("terminal-off")


def seconds_until(at_ms: int, now_ms: int) -> int:
    return max(0, -((now_ms - at_ms) // 1000))


def chat_line(said: Said) -> str:
    return f"{said['name']}: {said['text']}"
