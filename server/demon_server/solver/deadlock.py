"""Columns that can never be taken apart. Compiled, for one pack, with sets of cards as bits.

Where no part of a run may move, and no gap takes a card from a column, a card leaves the one that
it lies on only from the column's end: for its foundation, or for another holder. Once a column has
wrapped past the base rank, both ways may be shut for good.
"""

from typing import Final

from demon_server.solver.compiled import Data, inner
from demon_server.solver.plan import BOTTOM, FACES, FOUNDED

_FIRST_SUIT: Final = sum(1 << card for card in range(0, FACES, 4))


@inner
def is_deadlocked(plan: Data, board: Data) -> bool:
    """Whether a card stays buried even if all that are not can be had wherever they are wanted."""
    buried = founded = before = 0
    for card in range(FACES):
        buried |= (board.place[card] <= BOTTOM and not board.open[card]) << card
        founded |= (board.place[card] == FOUNDED) << card
    while buried and buried != before:
        before = buried
        for card in board.table[: board.laid]:
            if board.place[card] == BOTTOM or buried >> card & 1:
                continue
            lower_in_suit = _FIRST_SUIT << (card & 3) & (1 << card) - 1
            leaves = not buried & lower_in_suit
            for place in range(plan.holder_count[card]):
                leaves |= not (buried | founded) >> plan.holders[card, place] & 1
            buried &= ~(leaves << plan.holders[card, board.place[card]])
    return buried != 0
