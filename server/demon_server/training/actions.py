"""Numbers for everything that a player might do. Which of them are legal is the rules' business."""

import operator
from collections.abc import Iterable, Iterator, Mapping
from typing import Final, SupportsIndex, TypeAlias

from demon_protocol.cards import FOUNDATION, SUITS, WASTE, is_column
from demon_protocol.offers import Possible
from demon_protocol.views import Pile
from demon_server.bots.view import Choice
from demon_server.rules.building import why_not_between_columns
from demon_server.rules.game import Game
from demon_server.rules.moves import TURN
from demon_server.rules.notation import quoted
from demon_server.rules.position import Position

#: What each action in the mask would do.
Legal: TypeAlias = dict[int, Choice]
#: The source, how many cards leave it, the target, and whether they slide under it.
_Route: TypeAlias = tuple[str, int, str, bool]

_TURN: Final = 0
_CALL: Final = 1
_WAIT: Final = 2
#: Stands for the size of a whole column of several cards, so that moving one is always one action.
_WHOLE: Final = 0


class Actions:
    """One game's actions. They name piles and not cards, so each means the same in every deal."""

    def __init__(self, game: Game) -> None:
        self._is_race = game.kind == "race"
        self.names = [TURN, "call", "wait"] if self._is_race else [TURN]
        self._numbers: dict[_Route, int] = {}
        for route in _routes(game):
            self._numbers[route] = len(self.names)
            self.names.append(_name(*route))

    def legal(
        self,
        moves: Iterable[Possible],
        piles: Mapping[str, Pile],
        *,
        can_turn: bool,
        can_call: bool = False,
    ) -> Legal:
        legal = self.numbered(moves, piles)
        if self._is_race:
            legal[_WAIT] = None
        if can_turn:
            legal[_TURN] = TURN
        if can_call:
            legal[_CALL] = "call"
        return legal

    def numbered(self, moves: Iterable[Possible], piles: Mapping[str, Pile]) -> Legal:
        legal: Legal = {}
        for move in moves:
            card, source, target, under = move
            cards, size = piles[source][1], 1
            if cards[-1] != card:
                size = cards[::-1].index(card) + 1
                size = _WHOLE if size == len(cards) else size
            legal[self._numbers[source, size, target, under]] = move
        return legal

    def read(self, action: SupportsIndex) -> int:
        """The action as a plain number. Raises `ValueError` if the game has no such action."""
        try:
            number = operator.index(action)
        except TypeError:
            number = -1
        if not 0 <= number < len(self.names):
            raise ValueError(
                f"An action is a whole number from 0 to {len(self.names) - 1}, "
                f"not {quoted(action)}."
            )
        return number


def _routes(game: Game) -> Iterator[_Route]:
    shape = Position(game, {})
    for source in (*shape.reserves, WASTE, *shape.columns):
        others = [name for name in shape.columns if name != source]
        yield source, 1, FOUNDATION, False
        for size in _sizes(game) if is_column(source) else [1]:
            yield from ((source, size, target, False) for target in others)
        if game.slide == "on":
            yield from ((source, 1, target, True) for target in others)


def _sizes(game: Game) -> list[int]:
    """How many cards might leave a column together."""
    if why_not_between_columns(game, size=2, column_size=3):
        return [1, _WHOLE]
    if game.build == "rank":
        longest = len(SUITS)
    else:
        longest = len(game.ranks) if game.wrap == "base" else len(game.cards)
    return [1, _WHOLE, *range(2, game.column_limit or longest)]


def _name(source: str, size: int, target: str, under: bool) -> str:
    cards = {1: "", _WHOLE: "*all"}.get(size, f"*{size}")
    return f"{source}{cards} {'under ' * under}{target}"
