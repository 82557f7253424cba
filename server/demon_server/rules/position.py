"""One layout with the foundations that it plays to, and the steps that change it.

Steps are facts: carrying them out applies no rule, so a stored game outlives the rules' code.
"""

from functools import cache
from typing import Final, Literal, TypeAlias, final

from demon_protocol.cards import EMPTY, RESERVE, STOCK, WASTE, Card, is_foundation
from demon_server.rules.game import Game
from demon_server.value import Value, restore_annotations

#: Bottom to top.
Cards: TypeAlias = tuple[Card, ...]
Piles: TypeAlias = dict[str, Cards]

#: As many as a pile's name can number. Twelve teams have 48.
_FOUNDATION_NAMES: Final = tuple(f"f{number}" for number in range(1, 100))
_FOUNDATION_INDEXES: Final = {name: index for index, name in enumerate(_FOUNDATION_NAMES)}

#: `lay` keeps the cards' order and `under` puts them at the bottom. `flip` reverses them, as do
#: `recycle`, which starts a pass, and `uncycle`, which gives it back.
How: TypeAlias = Literal["lay", "under", "flip", "recycle", "uncycle"]


@final
class Step(Value):
    """`size` cards leave the top of one pile for another. A foundation is named `f1` and up."""

    __slots__ = ("card", "how", "size", "source", "target")

    def __init__(
        self, source: str, target: str, size: int, how: How = "lay", card: Card = EMPTY
    ) -> None:
        self.source, self.target, self.size, self.how = source, target, size, how
        #: The deepest of them, unless they are turned over.
        self.card = card

    def fields(self) -> tuple[object, ...]:
        return self.source, self.target, self.size, self.how, self.card


Steps: TypeAlias = tuple[Step, ...]


@final
class Position(Value):
    """Nothing changes one, or its piles, after it is made."""

    __slots__ = ("foundations", "game", "piles", "recycles")

    def __init__(
        self, game: Game, piles: Piles, foundations: tuple[Cards, ...] = (), recycles: int = 0
    ) -> None:
        self.game, self.piles = game, piles
        #: Only those that have been started.
        self.foundations = foundations
        #: How often the waste has been turned over.
        self.recycles = recycles

    def fields(self) -> tuple[object, ...]:
        return self.game, self.piles, self.foundations, self.recycles

    def with_piles(self, piles: Piles) -> "Position":
        """The same position, but for these piles."""
        return Position(self.game, self.piles | piles, self.foundations, self.recycles)

    @property
    def base(self) -> str | None:
        """The rank that starts a foundation, if there is one yet."""
        if self.game.base == "aces":
            return "A"
        return self.foundations[0][0][0] if self.foundations and self.game.base != "none" else None

    @property
    def choosing(self) -> bool:
        """Whether the first move, which sets the base rank, is still to be made."""
        return not self.foundations and self.game.base == "chosen"

    @property
    def columns(self) -> tuple[str, ...]:
        """Without fans, the base card is chosen from the columns, and one more is dealt for it."""
        return column_names(self.game.columns + (self.choosing and self.game.fans == 1))

    @property
    def reserves(self) -> tuple[str, ...]:
        return reserve_names(self.game.fans)

    @property
    def pile_names(self) -> tuple[str, ...]:
        return (*self.reserves, STOCK, WASTE, *self.columns)

    @property
    def reserve_left(self) -> int:
        if self.game.fans == 1:
            return len(self.piles[RESERVE])
        return sum(len(self.piles[name]) for name in self.reserves)

    @property
    def reserve_lasts(self) -> bool:
        return self.reserve_left > 0

    @property
    def can_slide(self) -> bool:
        """Whether sliding under is allowed, and has the free gap that it needs."""
        return self.game.slide == "on" and not all(self.piles[name] for name in self.columns)

    @property
    def founded(self) -> int:
        return sum(len(pile) for pile in self.foundations)

    @property
    def cards_gone(self) -> int:
        """How many of this layout's own cards are on the foundations."""
        return self.game.pack * self.game.packs - sum(len(pile) for pile in self.piles.values())

    @property
    def won(self) -> bool:
        return not any(pile for pile in self.piles.values())

    def after(self, steps: Steps) -> "Position":
        piles, foundations, recycles = self.piles.copy(), self.foundations, self.recycles
        for step in steps:
            source, target, size, how = step.source, step.target, step.size, step.how
            if is_foundation(source):
                cards, foundations = _take_back(foundations, foundation_index(source), size)
            else:
                pile = piles[source]
                kept = len(pile) - size
                cards, piles[source] = pile[kept:], pile[:kept]
            if is_foundation(target):
                foundations = _found(foundations, foundation_index(target), cards)
            elif how == "lay":
                piles[target] += cards
            elif how == "under":
                piles[target] = cards + piles[target]
            else:
                piles[target] += cards[::-1]
                recycles += (how == "recycle") - (how == "uncycle")
        return Position(self.game, piles, foundations, recycles)


def undoing(steps: Steps) -> Steps:
    """The steps that take back those of a solo game, where nothing goes under a pile."""
    return tuple(
        Step(s.target, s.source, s.size, "uncycle" if s.how == "recycle" else s.how, s.card)
        for s in reversed(steps)
    )


@cache
def column_names(count: int) -> tuple[str, ...]:
    return tuple(f"t{number}" for number in range(1, count + 1))


@cache
def reserve_names(fans: int) -> tuple[str, ...]:
    return (RESERVE,) if fans == 1 else tuple(f"r{number}" for number in range(1, fans + 1))


def foundation_name(index: int) -> str:
    return _FOUNDATION_NAMES[index]


def foundation_index(name: str) -> int:
    return _FOUNDATION_INDEXES[name]


def _found(foundations: tuple[Cards, ...], index: int, cards: Cards) -> tuple[Cards, ...]:
    if index == len(foundations):
        return (*foundations, cards)
    piles = list(foundations)
    piles[index] += cards
    return tuple(piles)


def _take_back(
    foundations: tuple[Cards, ...], index: int, size: int
) -> tuple[Cards, tuple[Cards, ...]]:
    # Undo goes in reverse order, so only the newest foundation can become empty.
    kept, taken = foundations[index][:-size], foundations[index][-size:]
    return taken, (*foundations[:index], *([kept] if kept else []), *foundations[index + 1 :])


restore_annotations(globals())
