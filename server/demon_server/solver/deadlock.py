"""Columns that can never be taken apart. Compiled, for one pack, with sets of cards as bits.

Where no part of a run may move, and no gap takes a card from a column, a card leaves the one that
it lies on only from the column's end: for its foundation, or for another holder. Once a column has
wrapped past the base rank, both ways may be shut for good. The foundation is shut while a lower
card of the suit is buried, and the other way while every holder is buried or founded. Cards are
lifted while either is open. No real move can be the first to uncover a card that is buried then.
"""

from typing import Final

from demon_server.solver.compiled import Data, inner, lowest_bit
from demon_server.solver.plan import BOTTOM, FACES

_FIRST_SUIT: Final = sum(1 << card for card in range(0, FACES, 4))


@inner
def is_deadlocked(plan: Data, board: Data) -> bool:
    """Whether a card stays buried even if all that are not can be had wherever they are wanted."""
    buried = ends = 0
    for index in range(board.laid):
        card = board.table[index]
        buried |= (not board.open[card]) << card
        ends |= (board.open[card] & (board.place[card] != BOTTOM)) << card
    before = 0
    while buried and buried != before:
        before, untried = buried, ends
        while untried:
            card = lowest_bit(untried)
            untried &= untried - 1
            ends ^= 1 << card
            while board.place[card] != BOTTOM and _may_leave(plan, board, card, buried):
                card = plan.holders[card, board.place[card]]
                buried ^= 1 << card
            ends |= (board.place[card] != BOTTOM) << card
    return buried != 0


@inner
def _may_leave(plan: Data, board: Data, card: int, buried: int) -> bool:
    lower_in_suit = _FIRST_SUIT << (card & 3) & (1 << card) - 1
    holders = plan.twin_bits[plan.first_holder[card]]
    return bool((buried & lower_in_suit == 0) | (holders & ~(buried | board.gone) != 0))
