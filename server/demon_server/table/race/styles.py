"""Which style a bot plays in."""

from typing import Final

from demon_protocol.limits import MAX_STYLED_LEVEL
from demon_protocol.phrase import Phrase
from demon_protocol.refusal import Refusal
from demon_protocol.views import BotStyle
from demon_server.table import events as ev
from demon_server.table.state import Seat

#: Given out by seat, as bots' names are, so that Sprite is the same character at every table.
_BY_SEAT: Final[tuple[BotStyle, ...]] = ("builder", "hasty", "careful", "streaky")


def with_styles(seating: ev.Events) -> ev.Events:
    """These events, and a style for each bot that they seat."""
    bots = [event.seat for event in seating if isinstance(event, ev.Seated) and event.bot]
    return [
        *seating,
        *(ev.Styled(name, _BY_SEAT[(int(name) - 1) % len(_BY_SEAT)]) for name in bots),
    ]


def set_style(name: str, level: int | None, style: BotStyle) -> ev.Styled:
    if level is None or (level > MAX_STYLED_LEVEL and style != "plain"):
        raise Refusal("out_of_turn", Phrase("table-no-style", level=MAX_STYLED_LEVEL))
    return ev.Styled(name, style)


def style_of(seat: Seat) -> BotStyle:
    """A seat keeps its style while it has a higher level, or no bot, but does not play in it."""
    return seat.style if seat.bot and seat.bot <= MAX_STYLED_LEVEL else "plain"
