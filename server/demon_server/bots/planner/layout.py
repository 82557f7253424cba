"""The bot's layout as a plan would leave it.

This is a quick likeness of the rules, and not the rules: it only ranks moves that they offer.
"""

from typing import Final, TypeAlias, final

from demon_server.bots.planner.card_sets import (
    ACES,
    BIT,
    CardSet,
    card_set,
    lying_on,
    successors,
)
from demon_server.bots.planner.reading import Reading
from demon_server.bots.view import Sight

Column: TypeAlias = tuple[CardSet, ...]

#: As a target, in place of a column's index.
FOUNDATIONS: Final = -1


@final
class Layout:
    """A card that is not known, such as the reserve's next, is the empty set."""

    def __init__(self, columns: list[Column], order: list[CardSet], waste_size: int) -> None:
        self.columns = columns
        #: The waste and the stock, in the order of a pass.
        self.order = order
        self.waste_size = waste_size
        self.reserve_top: CardSet = 0
        self.reserve_left = 0
        #: The cards that a foundation would take, and those that a second one would take too.
        self.wanted: CardSet = 0
        self.wanted_twice: CardSet = 0
        #: The cards of its pack that it has not founded.
        self.held: CardSet = 0
        #: Since the plan began.
        self.plays = self.founded = self.from_reserve = 0

    def copy(self) -> "Layout":
        other = Layout(self.columns.copy(), self.order.copy(), self.waste_size)
        other.reserve_top, other.reserve_left = self.reserve_top, self.reserve_left
        other.wanted, other.wanted_twice, other.held = self.wanted, self.wanted_twice, self.held
        other.plays, other.founded, other.from_reserve = self.plays, self.founded, self.from_reserve
        return other

    def ends(self) -> CardSet:
        cards = 0
        for column in self.columns:
            if column:
                cards |= column[-1]
        return cards

    def column_for(self, card: CardSet, build: str) -> int:
        """The first column on which this card may lie. There must be one."""
        for index, column in enumerate(self.columns):
            if column and card & lying_on(column[-1], build):
                return index
        raise ValueError("The card lies on no column.")

    def play_reserve(self, target: int) -> None:
        card, self.reserve_top = self.reserve_top, 0
        self.reserve_left -= 1
        self.from_reserve += 1
        self._lay((card,), target)

    def play_waste(self, waste_size: int, target: int) -> None:
        """Turns until the waste has this size, and plays its top card. The later threes shift."""
        self.waste_size = waste_size - 1
        self._lay((self.order.pop(waste_size - 1),), target)

    def play_column(self, source: int, depth: int, target: int) -> None:
        column = self.columns[source]
        self.columns[source] = column[:depth]
        self._lay(column[depth:], target)

    def follow_up(self, reading: Reading) -> None:
        """Makes the plays that need no thought, so that a plan chooses only among waste cards."""
        while self._play_obvious(reading):
            pass

    def _play_obvious(self, reading: Reading) -> bool:
        top, fitting = self.reserve_top, lying_on(self.ends(), reading.build)
        if top & (self.wanted | fitting):
            self.play_reserve(
                FOUNDATIONS if top & self.wanted else self.column_for(top, reading.build)
            )
            return True
        for index, column in enumerate(self.columns):
            if column and column[-1] & self.wanted:
                end = column[-1]
                if len(column) == 1 or not end & reading.helpful or successors(end) == top:
                    self.play_column(index, len(column) - 1, FOUNDATIONS)
                    return True
        for index, column in enumerate(self.columns):
            if column and column[0] & fitting and len(column) <= reading.longest_move:
                self.play_column(index, 0, self.column_for(column[0], reading.build))
                return True
        if top and () in self.columns:
            self.play_reserve(self.columns.index(()))
            return True
        return False

    def _lay(self, cards: Column, target: int) -> None:
        self.plays += 1
        if target != FOUNDATIONS:
            self.columns[target] += cards
            return
        card = cards[0]
        following = successors(card)
        self.founded += 1
        self.held &= ~card
        if not card & self.wanted_twice:
            self.wanted &= ~card
        self.wanted_twice = self.wanted_twice & ~card | self.wanted & following
        self.wanted |= following


def layout_in(sight: Sight, reading: Reading) -> Layout:
    columns = [tuple([BIT[card] for card in cards]) for cards in sight.columns.values()]
    order = [BIT[card] if card else 0 for card in sight.remembered()]
    layout = Layout(columns, order, sight.waste_size)
    layout.reserve_top = BIT[sight.reserve_top] if sight.reserve_top else 0
    layout.reserve_left, layout.wanted = sight.reserve_left, ACES
    for top in sight.foundations:
        following = successors(BIT[top])
        layout.wanted_twice |= layout.wanted & following
        layout.wanted |= following
    layout.held = reading.unknown | sum(order) | layout.reserve_top
    for cards in sight.columns.values():
        layout.held |= card_set(cards)
    return layout
