"""What a bot has taken in of its view, and what it can work out from that."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Final, NamedTuple

from demon_protocol.cards import CARDS, EMPTY, RANKS, RESERVE, Card, is_column, is_red
from demon_protocol.offers import Possible, matching_moves
from demon_protocol.views import Offer, Pile, View

RANK: Final = {card: RANKS.index(card[0]) for card in CARDS}
#: The top of the foundation that takes each card. Offers say so only of cards that are free.
FOUNDED_ON: Final = {
    card: RANKS[rank - 1] + card[1] if rank else EMPTY for card, rank in RANK.items()
}


class BotView(NamedTuple):
    """The parts of a player's view that a bot uses. The preview of the next turn is not one."""

    round_id: int
    shifts: int
    build: str
    draw: int
    team: str
    piles: Mapping[str, Pile]
    offers: Mapping[str, list[Offer]]
    can_turn: bool
    can_call: bool
    #: Each foundation's top card, and when it landed.
    tops: Sequence[Card]
    landed_at: Sequence[int]
    #: These two cost more at a larger table, and are seldom wanted.
    rival_reserve_tops: Callable[[], Iterable[Card]]
    public_view: Callable[[], View]


class Sight:
    """One look at the table. The bot has not yet noticed what changed after `seen_by`."""

    def __init__(self, bot_view: BotView, seen_by: int, touched_at: Mapping[str, int]) -> None:
        self.bot_view = bot_view
        piles, landings = bot_view.piles, zip(bot_view.tops, bot_view.landed_at, strict=True)
        self.columns = {name: cards for name, (_, cards) in piles.items() if is_column(name)}
        self.reserve_top = next(iter(piles[RESERVE][1]), None)
        self.unseen = {name for name, at in touched_at.items() if at > seen_by}
        self._seen_tops = {EMPTY, *[top for top, at in landings if at <= seen_by]}

    def moves(self) -> Iterator[Possible]:
        """The legal moves that depend on nothing unseen."""
        for move in matching_moves(self.bot_view.offers, self._seen_tops, self.columns):
            if move.source not in self.unseen and move.target not in self.unseen:
                yield move

    def sees_foundation_for(self, card: Card) -> bool:
        return FOUNDED_ON[card] in self._seen_tops

    def has_foundation_for(self, card: Card) -> bool:
        """Seen or not. This may hold a move back, but is never the reason for one."""
        return self.sees_foundation_for(card) or FOUNDED_ON[card] in self.bot_view.tops

    def waiting_cards(self, *, but: str) -> Iterator[Card]:
        """The reserve's top card, and the first card of each column that may move as a whole."""
        for name, offers in self.bot_view.offers.items():
            if offers and offers[0]["column"] and name != but and name not in self.unseen:
                card = offers[0]["card"]
                if name == RESERVE or (is_column(name) and card == self.columns[name][0]):
                    yield card

    def ranks_down(self, upper: Card, lower: Card) -> int | None:
        """How far a column must be built down from one card to the other, if it can be."""
        ranks, build = RANK[upper] - RANK[lower], self.bot_view.build
        if build == "alternate":
            in_line = (is_red(upper) != is_red(lower)) == (ranks % 2 == 1)
        else:
            in_line = build == "any" or upper[1] == lower[1]
        return ranks if in_line and ranks > 0 else None
