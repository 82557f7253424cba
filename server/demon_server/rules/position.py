"""One layout with the foundations that it plays to, and the steps that change it.

Steps are facts: carrying them out applies no rule, so a stored game outlives the rules' code.
"""

from collections.abc import Iterable
from functools import cache
from typing import Literal, NamedTuple, TypeAlias

from demon_protocol.cards import EMPTY, FOUNDATION, RESERVE, Card
from demon_server.rules.game import Game

#: Bottom to top.
Cards: TypeAlias = tuple[Card, ...]
Piles: TypeAlias = dict[str, Cards]


class Step(NamedTuple):
    """`size` cards leave the top of one pile for another. A foundation is named `f1` and up."""

    source: str
    target: str
    size: int
    #: `lay` keeps their order and `under` puts them at the bottom. `flip` reverses them, as do
    #: `recycle`, which starts a pass, and `uncycle`, which gives it back.
    how: Literal["lay", "under", "flip", "recycle", "uncycle"] = "lay"
    #: The deepest of them, unless they are turned over.
    card: Card = EMPTY


Steps: TypeAlias = tuple[Step, ...]


class Position(NamedTuple):
    """A value: nothing changes one, or its piles, after it is made."""

    game: Game
    piles: Piles
    #: Only those that have been started.
    foundations: tuple[Cards, ...] = ()
    #: How often the waste has been turned over.
    recycles: int = 0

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
        return (*self.reserves, "s", "w", *self.columns)

    @property
    def reserve_left(self) -> int:
        return sum([len(self.piles[name]) for name in self.reserves])

    @property
    def reserve_lasts(self) -> bool:
        return bool(self.piles[RESERVE] if self.game.fans == 1 else self.reserve_left)

    @property
    def can_slide(self) -> bool:
        """Whether sliding under is allowed, and has the free gap that it needs."""
        return self.game.slide == "on" and not all(map(self.piles.__getitem__, self.columns))

    @property
    def founded(self) -> int:
        return sum(map(len, self.foundations))

    @property
    def cards_gone(self) -> int:
        """How many of this layout's own cards are on the foundations."""
        return self.game.pack * self.game.packs - sum(map(len, self.piles.values()))

    @property
    def won(self) -> bool:
        return not any(self.piles.values())

    def after(self, steps: Iterable[Step]) -> "Position":
        game, piles, foundations, recycles = self
        piles = piles.copy()
        for source, target, size, how, _ in steps:
            if source[0] == FOUNDATION:
                cards, foundations = _take_back(foundations, foundation_index(source), size)
            else:
                cards, piles[source] = piles[source][-size:], piles[source][:-size]
            if target[0] == FOUNDATION:
                foundations = _found(foundations, foundation_index(target), cards)
            elif how == "lay":
                piles[target] += cards
            elif how == "under":
                piles[target] = cards + piles[target]
            else:
                piles[target] += cards[::-1]
                recycles += (how == "recycle") - (how == "uncycle")
        return Position(game, piles, foundations, recycles)


def undoing(steps: Steps) -> Steps:
    """The steps that take back those of a solo game, where nothing goes under a pile."""
    return tuple(
        Step(target, source, size, "uncycle" if how == "recycle" else how, card)
        for source, target, size, how, card in reversed(steps)
    )


@cache
def column_names(count: int) -> tuple[str, ...]:
    return tuple(f"t{number}" for number in range(1, count + 1))


@cache
def reserve_names(fans: int) -> tuple[str, ...]:
    return (RESERVE,) if fans == 1 else tuple(f"r{number}" for number in range(1, fans + 1))


def foundation_name(index: int) -> str:
    return f"f{index + 1}"


def foundation_index(name: str) -> int:
    return int(name[1:]) - 1


def _found(foundations: tuple[Cards, ...], index: int, cards: Cards) -> tuple[Cards, ...]:
    below = foundations[index] if index < len(foundations) else ()
    return (*foundations[:index], below + cards, *foundations[index + 1 :])


def _take_back(
    foundations: tuple[Cards, ...], index: int, size: int
) -> tuple[Cards, tuple[Cards, ...]]:
    # Undo goes in reverse order, so only the newest foundation can become empty.
    kept, taken = foundations[index][:-size], foundations[index][-size:]
    return taken, (*foundations[:index], *([kept] if kept else []), *foundations[index + 1 :])
