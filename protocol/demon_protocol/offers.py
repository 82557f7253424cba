"""Matching a view's offers against its pile tops, which is all the rules that a client needs."""

from collections.abc import Iterator
from typing import NamedTuple

from demon_protocol.cards import EMPTY, FOUNDATION, Card, is_column
from demon_protocol.views import View


class Possible(NamedTuple):
    card: Card
    source: str
    target: str
    under: bool = False


def possible_moves(view: View) -> Iterator[Possible]:
    """Every move that the viewer could make now. A card's foundation comes before its columns."""
    if "hand" not in view:
        return
    hand = view["hand"]
    tops = {EMPTY, *(foundation["top"] for foundation in view["foundations"].values())}
    piles = view["layouts"][hand["team"]]["piles"]
    columns = [(name, cards or [EMPTY]) for name, (_, cards) in piles.items() if is_column(name)]
    for source, offers in hand["offers"].items():
        for offer in offers:
            if not tops.isdisjoint(offer["foundation"]):
                yield Possible(offer["card"], source, FOUNDATION)
            for name, cards in columns:
                if name == source or name in offer.get("full", ()):
                    continue
                if cards[-1] in offer["column"]:
                    yield Possible(offer["card"], source, name)
                if cards[0] in offer.get("under", ()):
                    yield Possible(offer["card"], source, name, under=True)
