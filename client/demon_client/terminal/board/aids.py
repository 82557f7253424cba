"""The settings that help a slower player: marked cards, and foundations grouped by suit."""

from typing import Final, NamedTuple

from demon_protocol.cards import FOUNDATION, Card
from demon_protocol.offers import possible_moves
from demon_protocol.views import FoundationView, View

#: The colours alternate, so that neighbouring groups are easy to tell apart.
_GROUP_ORDER: Final = "SHCD"


class Aids(NamedTuple):
    marking: bool = False
    grouping: bool = False


class Place(NamedTuple):
    foundation: FoundationView | None
    #: The suit that it is kept for, if any.
    suit: str = ""


def marked_cards(view: View, aids: Aids) -> set[tuple[str, Card]]:
    """The piles and cards to mark as able to go to a foundation."""
    if not aids.marking or view["table"].get("no_marking") or view["table"]["phase"] != "playing":
        return set()
    return {(move.source, move.card) for move in possible_moves(view) if move.target == FOUNDATION}


def foundation_places(view: View, aids: Aids) -> list[Place]:
    """In order. A new foundation takes the next place of its suit, so that none ever moves."""
    count = view["round"]["foundations"]
    piles = [view["foundations"].get(f"f{number + 1}") for number in range(count)]
    if not aids.grouping:
        return [*map(Place, piles)]
    places: list[Place] = []
    for suit in _GROUP_ORDER:
        started = [Place(pile, suit) for pile in piles if pile and pile["top"][1] == suit]
        places += started + [Place(None, suit)] * (count // len(_GROUP_ORDER) - len(started))
    return places
