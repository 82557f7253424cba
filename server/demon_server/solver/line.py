"""Turns a line that the search found into moves, which the rules engine checks."""

from collections import deque
from collections.abc import Iterable, Iterator
from typing import Any, Final, NamedTuple

from demon_protocol.cards import FOUNDATION, STOCK, WASTE, is_column
from demon_protocol.offers import Possible
from demon_server.rules.illegal import Illegal
from demon_server.rules.moves import TURN, AnyMove, steps_for
from demon_server.rules.offers import legal_moves
from demon_server.rules.position import Position
from demon_server.solver.compiled import Data
from demon_server.solver.plan import BOTTOM, FOUNDED, numbered_piles

#: Uncovering a card takes one move, or a few where a column holds both of two twins.
_MAX_ARRANGEMENTS: Final = 500


class _Play(NamedTuple):
    position: Position
    #: The same position with each card's number in its place, since two packs share names.
    numbered: Any
    moves: tuple[AnyMove, ...] = ()

    def after(self, move: AnyMove) -> "_Play":
        steps = steps_for(self.position, move)
        return _Play(self.position.after(steps), self.numbered.after(steps), (*self.moves, move))


def play_line(
    start: Position, plan: Data, line: Iterable[tuple[int, int]], founded: int
) -> list[AnyMove] | None:
    """The moves that put each card in its place in turn, if they are legal and found that many."""
    piles: Any = numbered_piles(start)
    play = _Play(start, start.with_piles(piles))
    for card, place in line:
        while card in play.numbered.piles[STOCK] or card in play.numbered.piles[WASTE][:-1]:
            play = play.after(TURN)
        tries = (_try(arranged, plan, card, place) for arranged in _arrangements(play))
        if (played := next(filter(None, tries), None)) is None:
            return None
        play = played
    return list(play.moves) if play.position.founded == founded else None


def _try(play: _Play, plan: Data, card: int, place: int) -> _Play | None:
    piles = play.numbered.piles
    source = next(name for name, pile in piles.items() if card in pile)
    depth = piles[source].index(card)
    name = play.position.piles[source][depth]
    if name in play.position.piles[source][depth + 1 :]:
        return None
    if place == FOUNDED:
        targets = [FOUNDATION]
    elif place == BOTTOM:
        targets = [column for column in play.position.columns if not piles[column]]
    else:
        holder, kinds = plan["holders"][card, place], plan["kind"]
        targets = [c for c in play.position.columns if piles[c] and kinds[piles[c][-1]] == holder]
    for target in targets:
        try:
            return play.after(Possible(name, source, target))
        except Illegal:
            continue
    return None


def _arrangements(play: _Play) -> Iterator[_Play]:
    """The play as it is, and then with runs moved from one twin to another, fewest moves first."""
    yield play
    columns = play.position.columns
    pending, seen = deque([play]), {tuple(play.numbered.piles[name] for name in columns)}
    while pending and len(seen) < _MAX_ARRANGEMENTS:
        here = pending.popleft()
        for move in legal_moves(here.position, columns):
            if _swaps_twins(here.position, move):
                there = here.after(move)
                arrangement = tuple(there.numbered.piles[name] for name in columns)
                if arrangement not in seen:
                    seen.add(arrangement)
                    pending.append(there)
                    yield there


def _swaps_twins(position: Position, move: Possible) -> bool:
    """Whether it takes part of a column to another that is in use."""
    source = position.piles[move.source]
    whole = move.card not in source[1:]
    return is_column(move.target) and bool(position.piles[move.target]) and not whole
