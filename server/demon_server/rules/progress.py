"""Whether a layout can still get anywhere."""

from collections.abc import Iterator
from typing import Final

from demon_protocol.cards import STOCK, WASTE, is_column, is_foundation
from demon_server.rules.moves import TURN, steps_for, why_not_turn
from demon_server.rules.offers import legal_moves
from demon_server.rules.position import Piles, Position, Steps

#: A race's stocks shift after this long without progress, since a play may be going unnoticed.
STUCK_MS: Final = 45_000
#: A person who has sent nothing for this long holds up neither a shift nor a vote.
IDLE_MS: Final = 20_000
#: Turning in threes, this many shifts have shown every card of every stock.
MAX_FRUITLESS_SHIFTS: Final = 3

#: Real layouts have a handful of arrangements. Past this many, progress is assumed, since a wrong
#: "stuck" does harm and a missed one is caught by the clock or the player.
MAX_ARRANGEMENTS: Final = 100


def is_progress(steps: Steps) -> bool:
    """A card went to a foundation, or from the reserve or the waste to a column."""
    for step in steps:
        if is_foundation(step.target) or (is_column(step.target) and not is_column(step.source)):
            return True
    return False


def can_progress(position: Position) -> bool:
    """Whether any turning, with any moves between columns, leads to progress."""
    turns: list[Piles] = []
    seen = {_arrangement(position)}
    pending = [position]
    while pending:
        here = pending.pop()
        for move in legal_moves(here):
            steps = steps_for(here, move)
            if is_progress(steps):
                return True
            there = here.after(steps)
            if (arrangement := _arrangement(there)) not in seen:
                seen.add(arrangement)
                pending.append(there)
        # Turning and rearranging do not affect each other, so every turn is tried here.
        turns = turns or [
            {name: turned.piles[name] for name in (STOCK, WASTE)} for turned in turnings(position)
        ]
        if len(seen) > MAX_ARRANGEMENTS or any(
            any(legal_moves(here._replace(piles=here.piles | turn), (WASTE,))) for turn in turns
        ):
            return True
    return False


def turnings(position: Position) -> Iterator[Position]:
    """The position after each further turn, until they repeat or the passes run out."""
    last_pass = position.recycles + 1
    while not why_not_turn(position):
        position = position.after(steps_for(position, TURN))
        if position.recycles > last_pass:
            return
        yield position


def _arrangement(position: Position) -> tuple[object, ...]:
    return tuple(sorted(position.piles[name] for name in position.columns))
