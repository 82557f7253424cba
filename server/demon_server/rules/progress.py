"""Whether a layout can still get anywhere."""

from typing import Final

from demon_protocol.cards import RESERVE, STOCK, WASTE, Card, is_column, is_foundation
from demon_server.rules.moves import steps_for, why_not_turn
from demon_server.rules.offers import has_a_place, legal_moves
from demon_server.rules.position import Position, Steps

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


def taken_from_reserve(steps: Steps) -> int:
    return sum(step.source == RESERVE for step in steps)


def can_progress(position: Position) -> bool:
    """Whether any turning, with any moves between columns, leads to progress."""
    # Turning and rearranging do not affect each other, so each arrangement meets every card.
    turned_up = cards_turned_up(position)
    seen: set[tuple[object, ...]] = set()
    pending = [position]
    while pending:
        here = pending.pop()
        if has_a_place(here, turned_up):
            return True
        seen.add(_arrangement(here))
        for move in legal_moves(here):
            steps = steps_for(here, move)
            if is_progress(steps):
                return True
            there = here.after(steps)
            if (arrangement := _arrangement(there)) not in seen:
                seen.add(arrangement)
                pending.append(there)
        if len(seen) > MAX_ARRANGEMENTS:
            return True
    return False


def cards_turned_up(position: Position) -> set[Card]:
    """The cards that further turns would leave on top of the waste."""
    draw, coming = position.game.draw, position.piles[STOCK][::-1]
    passes = [coming]
    if not why_not_turn(position.with_piles({STOCK: (), WASTE: position.piles[WASTE] + coming})):
        passes.append(position.piles[WASTE] + coming)
    return {card for cards in passes for card in cards[draw - 1 :: draw] + cards[-1:]}


def _arrangement(position: Position) -> tuple[object, ...]:
    return tuple(sorted(position.piles[name] for name in position.columns))
