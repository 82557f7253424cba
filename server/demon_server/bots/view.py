"""What a bot is given and what it gives back. Our own levels and other people's bots share both."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from random import Random
from typing import Final, Literal, NamedTuple, TypeAlias, final

from demon_protocol.cards import (
    CARDS,
    EMPTY,
    RANKS,
    RESERVE,
    STOCK,
    WASTE,
    Card,
    is_column,
    is_red,
)
from demon_protocol.offers import Possible, matching_moves
from demon_protocol.views import Offer, Pile, View
from demon_server.bots.memory import Memory

#: One of `Sight.moves()`, a turn of the stock, the call, or `None` to wait.
Choice: TypeAlias = Possible | Literal["turn", "call"] | None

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
    column_moves: str
    draw: int
    team: str
    piles: Mapping[str, Pile]
    #: The top of the waste, as many cards as one turn shows.
    waste: Sequence[Card]
    offers: Mapping[str, list[Offer]]
    can_turn: bool
    can_call: bool
    #: Each foundation's top card, and when it landed.
    tops: Sequence[Card]
    landed_at: Sequence[int]
    #: These cost more, and are seldom wanted.
    memory: Callable[[], Memory]
    rival_reserve_tops: Callable[[], Iterable[Card]]
    rival_piles: Callable[[], Iterable[Mapping[str, Pile]]]
    public_view: Callable[[], View]


@final
class Sight:
    """One look at the table. What changed in the last `reaction_ms` has not been noticed yet.

    `touched_at` says when each of the bot's piles last changed, which may be a partner's doing.
    """

    def __init__(
        self,
        seen: BotView,
        now: int,
        pace_ms: int,
        reaction_ms: int,
        fruitless_ms: int,
        touched_at: Mapping[str, int],
        rng: Random,
    ) -> None:
        piles, seen_by = seen.piles, now - reaction_ms
        self._seen = seen
        self.now, self.pace_ms, self.reaction_ms, self.rng = now, pace_ms, reaction_ms, rng
        #: How long ago this layout last made progress.
        self.fruitless_ms = fruitless_ms
        self.columns = {name: cards for name, (_, cards) in piles.items() if is_column(name)}
        self.reserve_top = next(iter(piles[RESERVE][1]), None)
        self.unseen = {name for name, at in touched_at.items() if at > seen_by}
        landings = zip(seen.tops, seen.landed_at, strict=True)
        #: The top cards that it has noticed.
        self.foundations = [top for top, at in landings if at <= seen_by]

    @property
    def team(self) -> str:
        return self._seen.team

    @property
    def reserve_left(self) -> int:
        return self._size(RESERVE)

    @property
    def stock_size(self) -> int:
        return self._size(STOCK)

    @property
    def waste_size(self) -> int:
        return self._size(WASTE)

    @property
    def waste(self) -> list[Card]:
        """The cards that the waste shows, with its top card last."""
        return list(self._seen.waste)

    @property
    def draw(self) -> int:
        return self._seen.draw

    @property
    def build(self) -> str:
        return self._seen.build

    @property
    def column_moves(self) -> str:
        """The rule `moves`."""
        return self._seen.column_moves

    @property
    def shifts(self) -> int:
        return self._seen.shifts

    @property
    def can_turn(self) -> bool:
        """Turning a card away before looking at it would waste a partner's turn."""
        return self._seen.can_turn and WASTE not in self.unseen

    @property
    def can_call(self) -> bool:
        return self._seen.can_call and RESERVE not in self.unseen

    def moves(self) -> list[Possible]:
        """The legal moves that depend on nothing unseen."""
        moves, unseen = (
            matching_moves(self._seen.offers, self.foundations, self.columns),
            self.unseen,
        )
        return [move for move in moves if move.source not in unseen and move.target not in unseen]

    def rival_reserve_tops(self) -> list[Card]:
        return list(self._seen.rival_reserve_tops())

    def rival_piles(self) -> list[Mapping[str, Pile]]:
        return list(self._seen.rival_piles())

    def remembered(self) -> list[Card | None]:
        """The waste and the stock in the order of the next pass, with `None` for unknown cards."""
        return list(self._seen.memory().order)

    def unknown_cards(self) -> list[Card]:
        """Its own cards whose places it does not know. A set's order would differ in each run."""
        return sorted(self._seen.memory().unknown)

    def view(self) -> View:
        """The whole table, as a spectator sees it."""
        return self._seen.public_view()

    def sees_foundation_for(self, card: Card) -> bool:
        return FOUNDED_ON[card] == EMPTY or FOUNDED_ON[card] in self.foundations

    def has_foundation_for(self, card: Card) -> bool:
        """Seen or not. This may hold a move back, but is never the reason for one."""
        return self.sees_foundation_for(card) or FOUNDED_ON[card] in self._seen.tops

    def waiting_cards(self, *, but: str) -> Iterator[Card]:
        """The reserve's top card, and the first card of each column that may move as a whole."""
        for name, offers in self._seen.offers.items():
            if offers and offers[0]["column"] and name != but and name not in self.unseen:
                card = offers[0]["card"]
                if name == RESERVE or (is_column(name) and card == self.columns[name][0]):
                    yield card

    def ranks_down(self, upper: Card, lower: Card) -> int | None:
        """How far a column must be built down from one card to the other, if it can be."""
        ranks, build = RANK[upper] - RANK[lower], self._seen.build
        if build == "alternate":
            in_line = (is_red(upper) != is_red(lower)) == (ranks % 2 == 1)
        else:
            in_line = build == "any" or upper[1] == lower[1]
        return ranks if in_line and ranks > 0 else None

    def _size(self, pile: str) -> int:
        hidden, shown = self._seen.piles[pile]
        return hidden + len(shown)


#: A bot is asked for one choice at a time. One that remembers is made anew for each round.
Bot: TypeAlias = Callable[[Sight], Choice]
