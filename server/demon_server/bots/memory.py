"""What a player who forgets nothing knows of their own face-down cards."""

from collections.abc import Sequence
from typing import NamedTuple

from demon_protocol.cards import CARDS, RANKS, STOCK, SUITS, WASTE, Card
from demon_protocol.views import View


class Memory(NamedTuple):
    #: The waste from the bottom up, then the stock from the top down. That is the order of the next
    #: pass. A card that is not known is `None`.
    order: Sequence[Card | None]
    #: The cards that are somewhere in the reserve or the unknown part of the stock.
    unknown: frozenset[Card]


class StockWatcher:
    """Builds a memory from a player's views of one round. A table works out the same from its log.

    If it misses a view and loses track, it forgets the order and learns it again.
    """

    def __init__(self, view: View) -> None:
        ranks = RANKS[: view["round"]["pack"] // len(SUITS)]
        self._face_down = {card for card in CARDS if card[0] in ranks}
        self._order: list[Card | None] = []
        self._waste_size = 0
        self._shifts = view["round"]["shifts"]
        self.see(view)

    def memory(self) -> Memory:
        return Memory(tuple(self._order), frozenset(self._face_down.difference(self._order)))

    def see(self, view: View) -> None:
        hand, order = view["hand"], self._order
        sizes = {}
        for name, (hidden, shown) in view["layouts"][hand["team"]]["piles"].items():
            sizes[name] = hidden + len(shown)
            if name != WASTE:
                self._face_down.difference_update(shown)
        waste_size, size = sizes[WASTE], sizes[WASTE] + sizes[STOCK]
        if view["round"]["shifts"] > self._shifts:
            order = [] if None in order else order[1:] + order[:1]
        elif size == len(order) - 1 and waste_size == self._waste_size - 1:
            self._face_down.difference_update([order.pop(waste_size)])
        start = waste_size - len(hand["waste"])
        expected = zip(order[start:], hand["waste"], strict=False)
        if len(order) != size or any(known not in (None, card) for known, card in expected):
            order = [None] * size
        order[start:waste_size] = hand["waste"]
        self._order, self._waste_size, self._shifts = order, waste_size, view["round"]["shifts"]
