"""What a bot has taken in of its view, and what it can work out from that."""

from collections.abc import Iterator, Mapping
from typing import Final

from demon_protocol.cards import CARDS, EMPTY, RANKS, RESERVE, Card, is_column, is_red
from demon_protocol.offers import Possible, matching_moves
from demon_protocol.views import View

RANK: Final = {card: RANKS.index(card[0]) for card in CARDS}
#: The top of the foundation that takes each card. Offers say so only of cards that are free.
FOUNDED_ON: Final = {
    card: RANKS[rank - 1] + card[1] if rank else EMPTY for card, rank in RANK.items()
}


class Sight:
    """One look at the table. Whatever changed after `seen_by` has not sunk in yet."""

    def __init__(self, view: View, seen_by: int, touched_at: Mapping[str, int]) -> None:
        self.view = view
        self.hand = view["hand"]
        self.rules = view["table"]["rules"]
        self.piles = view["layouts"][self.hand["team"]]["piles"]
        self.columns = {name: cards for name, (_, cards) in self.piles.items() if is_column(name)}
        self.reserve_top = next(iter(self.piles[RESERVE][1]), None)
        self.unseen = {name for name, at in touched_at.items() if at > seen_by}
        foundations = view["foundations"].values()
        self._tops = {EMPTY, *[pile["top"] for pile in foundations]}
        self._seen_tops = {EMPTY, *[pile["top"] for pile in foundations if pile["at"] <= seen_by]}

    def moves(self) -> Iterator[Possible]:
        """The legal moves that depend on nothing unseen."""
        for move in matching_moves(self.hand["offers"], self._seen_tops, self.columns):
            if move.source not in self.unseen and move.target not in self.unseen:
                yield move

    def sees_foundation_for(self, card: Card) -> bool:
        return FOUNDED_ON[card] in self._seen_tops

    def has_foundation_for(self, card: Card) -> bool:
        """Seen or not. This may hold a move back, but is never the reason for one."""
        return FOUNDED_ON[card] in self._tops

    def waiting_cards(self, *, but: str) -> Iterator[Card]:
        """The reserve's top card, and the first card of each column that may move as a whole."""
        for name, offers in self.hand["offers"].items():
            if offers and offers[0]["column"] and name != but and name not in self.unseen:
                card = offers[0]["card"]
                if name == RESERVE or (is_column(name) and card == self.columns[name][0]):
                    yield card

    def rival_reserve_tops(self) -> Iterator[Card]:
        for team, layout in self.view["layouts"].items():
            if team != self.hand["team"]:
                yield from layout["piles"][RESERVE][1]

    def ranks_down(self, upper: Card, lower: Card) -> int | None:
        """How far a column must be built down from one card to the other, if it can be."""
        ranks, build = RANK[upper] - RANK[lower], self.rules["build"]
        if build == "alternate":
            in_line = (is_red(upper) != is_red(lower)) == (ranks % 2 == 1)
        else:
            in_line = build == "any" or upper[1] == lower[1]
        return ranks if in_line and ranks > 0 else None
