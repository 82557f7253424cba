"""The plays worth making that a layout has, found from the offers that its player was sent."""

from collections.abc import Container
from typing import NamedTuple

from demon_protocol.cards import FOUNDATION, RESERVE, Card, is_column
from demon_protocol.offers import matching_moves
from demon_protocol.reviewing import MomentKind
from demon_server.rules.offers import offers
from demon_server.rules.position import Position


class Chance(NamedTuple):
    kind: MomentKind
    card: Card
    source: str
    #: The foundation's top card that it needs, or else the column that takes it.
    onto: str

    @property
    def founds(self) -> bool:
        return self.kind in ("reserve_up", "card_up")

    @property
    def target(self) -> str:
        return FOUNDATION if self.founds else self.onto

    @property
    def key(self) -> tuple[MomentKind, Card]:
        """It is the same chance while its card waits, whichever pile would take that."""
        return self.kind, self.card


class Prospects:
    """What one layout could play. It holds until the layout changes, whatever rivals found."""

    def __init__(self, position: Position) -> None:
        offered = offers(position)
        self._to_foundations = [
            Chance("reserve_up" if source == RESERVE else "card_up", offer["card"], source, top)
            for source, lifted in offered.items()
            for offer in lifted
            for top in offer["foundation"]
        ]
        #: The tops of foundations that any of its cards could go onto.
        self.wanted = {chance.onto for chance in self._to_foundations}
        self._to_columns: list[Chance] = []
        if not offered.get(RESERVE):
            return
        columns = {name: position.piles[name] for name in position.columns}
        whole = {
            name: lifted[:1]
            for name, lifted in offered.items()
            if name == RESERVE
            or (is_column(name) and lifted and lifted[0]["card"] == columns[name][0])
        }
        for card, source, target, under in matching_moves(whole, (), columns):
            if target != FOUNDATION and not under:
                kind: MomentKind = "reserve_down" if columns[target] else "gap"
                self._to_columns.append(
                    Chance(kind if source == RESERVE else "merge", card, source, target)
                )
        # Sorted so that the reserve's best move is first, since it can make only one.
        self._to_columns.sort(key=lambda each: ("gap", "reserve_down", "merge").index(each.kind))

    def chances(self, tops: Container[Card]) -> list[Chance]:
        """Each card that can go up and, unless the reserve's is one, a way to free that."""
        found = [chance for chance in self._to_foundations if chance.onto in tops]
        if not any(chance.source == RESERVE for chance in found):
            found += self._to_columns[:1]
        return found
