"""Turns a line that the search found into moves, which the rules engine checks."""

from collections import deque
from collections.abc import Iterable, Iterator
from typing import Any, Final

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


class _Play:
    """A line so far. It changes in place, since copies would cost more than an easy search."""

    def __init__(self, position: Position, labelled: Any, moves: list[AnyMove]) -> None:
        self.position, self.moves = position, moves
        #: The same position with a label for each card. With one pack, its name will do.
        self.labelled = labelled

    def make(self, move: AnyMove) -> None:
        steps, is_named = steps_for(self.position, move), self.labelled is self.position
        self.position = self.position.after(steps)
        self.labelled = self.position if is_named else self.labelled.after(steps)
        self.moves.append(move)

    def after(self, move: AnyMove) -> "_Play":
        play = _Play(self.position, self.labelled, self.moves.copy())
        play.make(move)
        return play


def play_line(
    start: Position, plan: Data, line: Iterable[tuple[int, int]], founded: int
) -> list[AnyMove] | None:
    """The moves that put each card in its place in turn, if they are legal and found that many."""
    numbered: Any = numbered_piles(start)
    play = _Play(start, start if start.game.packs == 1 else start.with_piles(numbered), [])
    labels: dict[int, Any] = {}
    for name, pile in play.labelled.piles.items():
        labels.update(zip(numbered[name], pile, strict=True))
    kind_list = plan["kind"].tolist()
    kinds = {label: kind_list[card] for card, label in labels.items()}
    holders = plan["holders"]
    for card, place in line:
        label, piles = labels[card], play.labelled.piles
        if label in piles[STOCK] or label in piles[WASTE]:
            while not (waste := play.labelled.piles[WASTE]) or waste[-1] != label:
                play.make(TURN)
        holder = holders.item(card, place) if place < BOTTOM else None
        if not _try(play, kinds, label, place, holder):
            tries = (
                each for each in _arrangements(play) if _try(each, kinds, label, place, holder)
            )
            if (played := next(tries, None)) is None:
                return None
            play = played
    return play.moves if play.position.founded == founded else None


def _try(play: _Play, kinds: dict[Any, int], label: Any, place: int, holder: int | None) -> bool:
    """Makes the move, if the rules allow it."""
    piles = play.labelled.piles
    for source in piles:
        if label in piles[source]:
            break
    else:
        return False
    depth, names = piles[source].index(label), play.position.piles[source]
    lifted = names[depth + 1 :]
    if lifted and (place == FOUNDED or names[depth] in lifted):
        return False
    if place == FOUNDED:
        targets = [FOUNDATION]
    elif place == BOTTOM:
        targets = [column for column in play.position.columns if not piles[column]]
    else:
        targets = [c for c in play.position.columns if piles[c] and kinds[piles[c][-1]] == holder]
    for target in targets:
        try:
            play.make(Possible(names[depth], source, target))
        except Illegal:
            continue
        return True
    return False


def _arrangements(play: _Play) -> Iterator[_Play]:
    """The play with runs moved from one twin to another, fewest moves first."""
    columns = play.position.columns
    pending, seen = deque([play]), {tuple(play.labelled.piles[name] for name in columns)}
    while pending and len(seen) < _MAX_ARRANGEMENTS:
        here = pending.popleft()
        for move in legal_moves(here.position, columns):
            if _swaps_twins(here.position, move):
                there = here.after(move)
                arrangement = tuple(there.labelled.piles[name] for name in columns)
                if arrangement not in seen:
                    seen.add(arrangement)
                    pending.append(there)
                    yield there


def _swaps_twins(position: Position, move: Possible) -> bool:
    """Whether it takes part of a column to another that is in use."""
    source = position.piles[move.source]
    whole = move.card not in source[1:]
    return is_column(move.target) and bool(position.piles[move.target]) and not whole
