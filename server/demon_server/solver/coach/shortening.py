"""Puts a line's plays in the order that takes the fewest turns of the stock.

Turning singly with unlimited passes, every card is to hand, so a search asks for them in any order.
Its line could take a whole pass for each play.
"""

from typing import NamedTuple

from demon_protocol.cards import (
    FOUNDATION,
    RESERVE,
    STOCK,
    WASTE,
    is_column,
    is_foundation,
    is_reserve,
)
from demon_protocol.offers import Possible
from demon_server.rules.assists import safe_move
from demon_server.rules.building import foundations_for
from demon_server.rules.moves import TURN, AnyMove, steps_for
from demon_server.rules.position import Position
from demon_server.solver.coach.sight import unseen_counts


class _Play(NamedTuple):
    move: Possible
    #: The piles that it needs, with a suit for its foundations. Plays that share none may swap.
    piles: set[str]


def shortened(position: Position, moves: list[AnyMove]) -> list[AnyMove]:
    """The same plays, each as soon as it can be had, up to any that shows an unseen card."""
    if position.game.draw > 1 or position.game.passes != "unlimited":
        return moves
    plays, line = _plays(position, moves), list[AnyMove]()
    unseen = _unseen_in_reserve(position)
    while plays and (unseen <= 1 or _unseen_in_reserve(position) == unseen):
        turns, index = min((_turns_to(position, plays[at].move), at) for at in _ready(plays))
        line.append((_in_passing(position, plays) or TURN) if turns else plays.pop(index).move)
        position = position.after(steps_for(position, line[-1]))
    return line


def _in_passing(position: Position, plays: list[_Play]) -> Possible | None:
    """The waste's card, if it can go home and will hardly be missed. That saves coming round."""
    waste = position.piles[WASTE]
    if not waste or any(play.move.card == waste[-1] for play in plays):
        return None
    home = Possible(waste[-1], WASTE, FOUNDATION)
    # Built in suit, only a card that has gone home already could lie on it, or that card's copy.
    is_spare = position.game.build == "suit" and foundations_for(position, home.card)
    return home if is_spare or safe_move(position) == home else None


def _plays(position: Position, moves: list[AnyMove]) -> list[_Play]:
    plays = []
    for move in moves:
        steps = steps_for(position, move)
        after = position.after(steps)
        if isinstance(move, Possible):
            names = {name for step in steps for name in (step.source, step.target)}
            piles = {name for name in names if is_column(name)}
            # What fills a gap, by itself or by hand, depends on whether the reserve lasts.
            has_gap = not all(position.piles[name] and after.piles[name] for name in piles)
            if has_gap or any(map(is_reserve, names)):
                piles.add(RESERVE)
            if is_foundation(move.target):
                piles.add(move.card[1])
            plays.append(_Play(move, piles))
        position = after
    return plays


def _ready(plays: list[_Play]) -> list[int]:
    ready, busy = [], set[str]()
    for index, play in enumerate(plays):
        if not busy & play.piles:
            ready.append(index)
        busy |= play.piles
    return ready


def _turns_to(position: Position, move: Possible) -> int:
    waste, stock = position.piles[WASTE], position.piles[STOCK]
    if move.source != WASTE or waste[-1:] == (move.card,):
        return 0
    # Turning the waste over takes a turn, and shows no card.
    return (*reversed(stock), None, *waste).index(move.card) + 1


def _unseen_in_reserve(position: Position) -> int:
    return sum(unseen_counts(position)[name] for name in position.reserves)
