"""Matching a view's offers against its pile tops, which is all the rules that a client needs."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from demon_protocol.cards import EMPTY, FOUNDATION, Card, is_column
from demon_protocol.views import Offer, View


class Possible(NamedTuple):
    card: Card
    source: str
    target: str
    under: bool = False


def possible_moves(view: View) -> Iterator[Possible]:
    """Every move that the viewer could make now. A card's foundation comes before its columns."""
    if "hand" not in view:
        return iter(())
    hand = view["hand"]
    # A pile that came over the wire is a list, which compiled code would not take for a tuple.
    piles: Mapping[str, Sequence[Any]] = view["layouts"][hand["team"]]["piles"]
    return matching_moves(
        hand["offers"],
        [foundation["top"] for foundation in view["foundations"].values()],
        {name: pile[1] for name, pile in piles.items() if is_column(name)},
    )


def matching_moves(
    offers: Mapping[str, list[Offer]],
    foundation_tops: Iterable[Card],
    columns: Mapping[str, Sequence[Card]],
) -> Iterator[Possible]:
    tops = {EMPTY, *foundation_tops}
    ends = {cards[-1] if cards else EMPTY for cards in columns.values()}
    for source, lifted in offers.items():
        for offer in lifted:
            if not tops.isdisjoint(offer["foundation"]):
                yield Possible(offer["card"], source, FOUNDATION)
            # Most cards fit nowhere, and this finds that without a look at each column.
            if ends.isdisjoint(offer["column"]) and "under" not in offer:
                continue
            for name, cards in columns.items():
                if name == source or name in offer.get("full", ()):
                    continue
                if (cards[-1] if cards else EMPTY) in offer["column"]:
                    yield Possible(offer["card"], source, name)
                if cards and cards[0] in offer.get("under", ()):
                    yield Possible(offer["card"], source, name, under=True)
