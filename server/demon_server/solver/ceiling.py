"""The most cards that a board could found if every talon card were always to hand. Compiled.

That looser game is tiny. A card to hand is as good as one that has been played, so none is played
until a card of the reserve or the columns needs it, as a link in a column or on a foundation. Runs
move freely, so it matters only how many cards of each rank and colour end a column. And where
either twin would do as a link, the choice is left `undecided` until one of them is founded.

A sketch is a position of that looser game. Twins are the two cards of one rank and colour.
Sets of cards are bits. A pair of twins is named by its lower card, which is even.
"""

from typing import Final

import numpy as np

from demon_server.solver.compiled import Data, inner
from demon_server.solver.plan import BOTTOM, FACES, FOUNDED, TALON

SKETCH: Final = np.dtype(
    [
        ("hand", "i8"),
        ("undecided", "i8"),  # Pairs with one twin in a column and the other to hand.
        ("bottoms", "i8"),
        ("open", "i8"),  # Two bits a pair: how many of the twins end a column.
        ("heights", "i8"),  # Four bits a suit.
        ("left", "i8"),
        ("parent", "i8"),
        ("ceiling", "i8"),  # The most that it or its children so far have founded.
    ]
)
MEMO: Final = np.dtype([("hand", "i8"), ("bottoms", "i8"), ("counts", "i8"), ("ceiling", "i8")])
#: Every move founds a card or takes one from the reserve, and a sketch has under 64 children.
MAX_SKETCHES: Final = 2 * FACES * 64
#: A few milliseconds' work. After that the board is given the benefit of the doubt.
_MAX_STEPS: Final = 50_000
_UNOPENED: Final = -1
_NONE: Final = -1


@inner
def ceiling(plan: Data, board: Data, stack: Data, memos: Data) -> tuple[int, int]:
    """An upper bound on the cards that any line founds, and the steps taken to find it."""
    _sketch(plan, board, stack[0])
    top = steps = 0
    while True:
        sketch = stack[top]
        memo = _memo_for(sketch, memos)
        if sketch.ceiling != _UNOPENED:
            _remember(sketch, memo)
        elif not sketch.left:
            sketch.ceiling = FACES
        elif _is_about(memo, sketch):
            sketch.ceiling = memo.ceiling
        elif (steps := steps + 1) > _MAX_STEPS:
            return FACES, steps
        else:
            top = _open_up(plan, stack, top)
            continue
        if sketch.ceiling == FACES:
            while sketch.parent != _NONE:
                sketch = stack[sketch.parent]
                sketch.ceiling = FACES
                _remember(sketch, _memo_for(sketch, memos))
        if sketch.parent == _NONE:
            return sketch.ceiling, steps
        stack[sketch.parent].ceiling = max(stack[sketch.parent].ceiling, sketch.ceiling)
        top -= 1


@inner
def _sketch(plan: Data, board: Data, sketch: Data) -> None:
    hand = bottoms = ends = heights = 0
    for card in range(FACES):
        hand |= (board.place[card] == TALON) << card
        bottoms |= (board.place[card] == BOTTOM) << card
        heights += (board.place[card] == FOUNDED) << 4 * (card & 3)
        ends += int(board.open[card]) << (card & ~1)
    sketch.hand, sketch.undecided, sketch.bottoms, sketch.open = hand, 0, bottoms, ends
    sketch.heights, sketch.left, sketch.parent = heights, board.left, _NONE
    sketch.ceiling = _UNOPENED


@inner
def _open_up(plan: Data, stack: Data, at: int) -> int:
    """Stacks a sketch's children, the likeliest last, and gives the stack's new top."""
    sketch, top = stack[at], at
    reserve_top = _reserve_top(plan, sketch)
    sketch.ceiling = 0
    for suit in range(4):
        top = _found_in_suit(plan, stack, at, top, suit)
    for card in range(FACES):
        if sketch.bottoms >> card & 1:
            child = _child(stack, at, at, top + 1)
            if _cover(plan, child, _holder(plan, card)):
                _refill(plan, child, card)
                top += 1
    child = _child(stack, at, at, top + 1)
    if _cover(plan, child, _holder(plan, reserve_top)):
        child.open += 1 << (reserve_top & ~1)
        child.left -= 1
        top += 1
    return top


@inner
def _found_in_suit(plan: Data, stack: Data, at: int, top: int, suit: int) -> int:
    """Founds cards from hand, and stacks a child for each card from elsewhere that may follow."""
    ahead = len(stack) - 1
    run = _child(stack, at, at, ahead)
    for card in range(4 * (run.heights >> 4 * suit & 15) + suit, FACES, 4):
        pair, twin = card & ~1, 1 << (card ^ 1)
        run.heights += 1 << 4 * suit
        if run.hand >> card & 1:
            run.hand ^= 1 << card
            continue
        child = _child(stack, at, ahead, top + 1)
        undecided = run.undecided & (3 << pair)
        if undecided:
            run.undecided ^= undecided
            child.undecided ^= undecided
            child.hand |= twin
        if card == _reserve_top(plan, run):
            child.left -= 1
            top += 1
        elif plan.reserve_depth[card] >= run.left and _cover(plan, child, pair):
            if child.bottoms >> card & 1:
                _refill(plan, child, card)
            else:
                child.open += 1 << _holder(plan, card)
            top += 1
        if not undecided:
            run.heights -= 1 << 4 * suit
            break
    stack[at].ceiling += run.heights >> 4 * suit & 15
    return top


@inner
def _cover(plan: Data, sketch: Data, pair: int) -> bool:
    """Takes up a column's end of this pair, laying as few links from hand as that needs."""
    while pair != _NONE:
        both = 3 << pair
        if sketch.open & both:
            sketch.open -= 1 << pair
            return True
        if sketch.hand & both == both:
            sketch.undecided |= both
        elif (sketch.hand | sketch.undecided) & both:
            sketch.undecided &= ~both
        else:
            break
        sketch.hand &= ~both
        pair = _holder(plan, pair)
    return False


@inner
def _holder(plan: Data, card: int) -> int:
    return int(plan.holders[card, 0]) if plan.holder_count[card] else _NONE


@inner
def _refill(plan: Data, sketch: Data, was_bottom: int) -> None:
    card = _reserve_top(plan, sketch)
    sketch.bottoms ^= 1 << was_bottom | 1 << card
    sketch.open += 1 << (card & ~1)
    sketch.left -= 1


@inner
def _reserve_top(plan: Data, sketch: Data) -> int:
    return int(plan.reserve[0, plan.fan_sizes[0] - sketch.left])


@inner
def _child(stack: Data, parent: int, like: int, at: int) -> Data:
    stack[at] = stack[like]
    stack[at].parent, stack[at].ceiling = parent, _UNOPENED
    return stack[at]


@inner
def _memo_for(sketch: Data, memos: Data) -> Data:
    mixed = (sketch.hand * 0x2545F4914F6CDD1D ^ sketch.undecided) * 0x2545F4914F6CDD1D
    mixed = (mixed ^ mixed >> 32 ^ sketch.bottoms + _counts(sketch)) * 0x2545F4914F6CDD1D
    return memos[mixed >> 36 & len(memos) - 1]


@inner
def _counts(sketch: Data) -> int:
    return int(sketch.heights | sketch.left << 16)


@inner
def _is_about(memo: Data, sketch: Data) -> bool:
    return bool(
        memo.counts == _counts(sketch)
        and memo.hand == sketch.hand | sketch.undecided
        and memo.bottoms == sketch.bottoms | sketch.undecided
    )


@inner
def _remember(sketch: Data, memo: Data) -> None:
    # A card to hand is never a column's bottom, so both bits together can mean undecided.
    memo.hand, memo.bottoms = sketch.hand | sketch.undecided, sketch.bottoms | sketch.undecided
    memo.counts, memo.ceiling = _counts(sketch), sketch.ceiling
