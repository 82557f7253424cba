"""The most cards that a board could found if the stock's cards were always to hand. Compiled.

That looser game is small. Every real line of play is a line of it, for these reasons.

- Each talon card that turning could still bring up is to hand. In the last pass the waste is not:
  it is a second reserve.
- A card to hand is as good as one that has been played. So none is played until a card from
  elsewhere needs it, as a link in a column or on a foundation.
- Runs move freely, so it matters only how many of each set of twins start and end a column. Twins
  are the cards of one rank that building does not tell apart. Which of them became a link is left
  open until one is founded.
- A gap that the player may fill is used before any column's end, and no column joins another while
  there is one. They can still be joined once the gap is needed, to the same effect. Where any run
  may take a gap, joining can be undone, so columns that fit are always joined.
- Once the reserve and that waste are empty, every card is counted as founded.

A sketch is a position of that game. Sets of cards are bits, and a count of twins is held in those
twins' own bits. A set of twins is named by its first card. It needs one pack and one reserve.
"""

from typing import Final

import numpy as np

from demon_server.solver.compiled import Data, inner, lowest_bit
from demon_server.solver.plan import BOTTOM, FACES

SKETCH: Final = np.dtype(
    [
        ("founded", "i8"),
        ("piled", "i8"),  # In the reserve or the waste.
        ("hand", "i8"),  # Cards that may be to hand, though some of them may be links.
        ("links", "i8"),  # Counts of the twins that are to hand.
        ("bottoms", "i8"),  # Counts.
        ("ends", "i8"),  # Counts.
        ("gaps", "i2"),
        ("left", "i2"),
        ("waste", "i2"),
        ("count", "i2"),  # Of the founded.
        ("parent", "i4"),
        ("ceiling", "i4"),  # The most that it or its children so far have founded.
    ]
)
#: Two sets of bits say where each card is. The ceiling is kept above the counts of bottoms.
MEMO: Final = np.dtype([("one", "i8"), ("other", "i8"), ("links", "i8"), ("bottoms", "i8")])
#: A line takes 52 cards from the piles, founds 52 and joins fewer columns than that. A sketch has
#: a child for each of four suits, two piles and ten columns at most.
MAX_SKETCHES: Final = 3 * FACES * 16
#: After this many, the board is given the benefit of the doubt.
_MAX_STEPS: Final = 1000
_UNOPENED: Final = -1
_NONE: Final = -1
_PACK: Final = (1 << FACES) - 1
#: How many bits are set in each number below 16, in four bits each.
_BIT_COUNTS: Final = 0x4332322132212110


@inner
def ceiling(plan: Data, board: Data, stack: Data, memos: Data) -> tuple[int, int]:
    """An upper bound on the cards that any line founds, and the steps taken to find it."""
    waste = board.waste if board.recycles == plan.recycles else 0
    refill_is_due = plan.auto_refill and board.left and board.bottoms < plan.columns
    if refill_is_due or not (board.left or waste):
        return FACES, 0
    _sketch(plan, board, waste, stack[0])
    top = steps = 0
    while True:
        sketch = stack[top]
        if plan.gaps_any and sketch.ceiling == _UNOPENED:
            _join_columns(plan, sketch)
        memo = _memo_for(sketch, memos)
        if sketch.ceiling != _UNOPENED:
            _remember(sketch, memo)
        elif not sketch.piled:
            sketch.ceiling = FACES
        elif _is_about(memo, sketch):
            sketch.ceiling = memo.bottoms >> FACES
        elif (steps := steps + 1) > _MAX_STEPS:
            return FACES, steps
        else:
            top = _open_up(plan, board, stack, top)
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
def _sketch(plan: Data, board: Data, waste: int, sketch: Data) -> None:
    hand = links = table = bottoms = ends = 0
    for index in range(waste, board.talon_size):
        hand |= 1 << board.talon[index]
        links += 1 << plan.first_twin[board.talon[index]]
    for index in range(board.laid):
        card = board.table[index]
        table |= 1 << card
        is_bottom = board.place[card] == BOTTOM
        bottoms += is_bottom << plan.first_twin[card]
        ends += (1 << plan.first_twin[card]) - ((not is_bottom) << (plan.first_holder[card] & 63))
    sketch.founded, sketch.piled = board.gone, _PACK & ~(board.gone | hand | table)
    sketch.hand, sketch.links, sketch.bottoms, sketch.ends = hand, links, bottoms, ends
    sketch.gaps, sketch.left, sketch.waste = plan.columns - board.bottoms, board.left, waste
    sketch.count, sketch.parent, sketch.ceiling = board.founded, _NONE, _UNOPENED


@inner
def _join_columns(plan: Data, sketch: Data) -> None:
    """Joins all the columns that fit, if they could be parted again."""
    bottoms = 0 if plan.auto_refill and sketch.left else sketch.bottoms
    while bottoms and plan.columns - sketch.gaps > 1:
        twins = plan.first_twin[lowest_bit(bottoms)]
        holder = plan.first_holder[twins]
        if holder != _NONE and sketch.ends & plan.twin_bits[holder]:
            sketch.ends -= 1 << holder
            _vacate(plan, sketch, twins)
            bottoms -= 1 << twins
        else:
            bottoms &= ~plan.twin_bits[twins]


@inner
def _open_up(plan: Data, board: Data, stack: Data, at: int) -> int:
    """Stacks a sketch's children, the likeliest last, and gives the stack's new top."""
    sketch, top = stack[at], at
    sketch.ceiling = sketch.count
    wanted = (sketch.founded << 4 | 15) & ~sketch.founded & _PACK
    cards = wanted & ~sketch.hand
    while cards:
        card = lowest_bit(cards)
        cards &= cards - 1
        # As in the real game, a card that nothing could lie on goes at once, if that costs nothing.
        is_free = sketch.piled >> card & 1 or sketch.ends & plan.twin_bits[card]
        is_spare = is_free and not plan.guests[card] & ~sketch.founded
        if is_spare and _found(plan, board, _child(stack, at, at + 1), card):
            return at + 1
    bottoms = sketch.bottoms if plan.columns > 1 and not sketch.gaps else 0
    while bottoms:
        twins = plan.first_twin[lowest_bit(bottoms)]
        bottoms &= ~plan.twin_bits[twins]
        child = _child(stack, at, top + 1)
        if _cover(plan, child, plan.first_holder[twins]):
            _vacate(plan, child, twins)
            top += 1
    while wanted:
        top = _found_in_suit(plan, board, stack, at, top, lowest_bit(wanted))
        wanted &= wanted - 1
    if sketch.left:
        top += _lay(plan, board, _child(stack, at, top + 1), _reserve_top(plan, sketch))
    if sketch.waste:
        top += _lay(plan, board, _child(stack, at, top + 1), board.talon[sketch.waste - 1])
    return top


@inner
def _found_in_suit(plan: Data, board: Data, stack: Data, at: int, top: int, card: int) -> int:
    """Founds cards from hand, and stacks a child if a card from elsewhere may follow."""
    child = _child(stack, at, top + 1)
    while card < FACES and child.hand >> card & 1 and not _may_end_a_column(plan, child, card):
        child.hand ^= 1 << card
        child.founded |= 1 << card
        child.count += 1
        stack[at].ceiling += 1
        _spend_link(plan, child, plan.first_twin[card])
        card += 4
    return top + (card < FACES and _found(plan, board, child, card))


@inner
def _may_end_a_column(plan: Data, sketch: Data, card: int) -> bool:
    """Whether this card of the hand may be a link, and an end. If so, it is best taken for one."""
    laid = _twins_in(plan, sketch.hand, card) > _count(plan, sketch.links, card)
    return bool(laid and sketch.ends & plan.twin_bits[card])


@inner
def _found(plan: Data, board: Data, sketch: Data, card: int) -> bool:
    if sketch.piled >> card & 1:
        if not _take(plan, board, sketch, card):
            return False
    else:
        twins = plan.first_twin[card]
        if not _uncover(plan, sketch, twins):
            return False
        sketch.hand &= ~(1 << card)
        laid = _twins_in(plan, ~(sketch.founded | sketch.piled), card)
        # It is taken for a column's bottom only if it must be. A twin that is can move up instead.
        if laid - _count(plan, sketch.links, card) > _count(plan, sketch.bottoms, card):
            sketch.ends += 1 << plan.first_holder[card]
        else:
            _vacate(plan, sketch, twins)
    sketch.founded |= 1 << card
    sketch.count += 1
    return True


@inner
def _lay(plan: Data, board: Data, sketch: Data, card: int) -> bool:
    """Lays the top card of the reserve or the waste."""
    twins = plan.first_twin[card]
    if sketch.gaps:
        _fill_gap(sketch, twins)
    elif not _cover(plan, sketch, plan.first_holder[card]):
        return False
    sketch.ends += 1 << twins
    return _take(plan, board, sketch, card)


@inner
def _take(plan: Data, board: Data, sketch: Data, card: int) -> bool:
    if sketch.left and card == _reserve_top(plan, sketch):
        sketch.left -= 1
    elif sketch.waste and card == board.talon[sketch.waste - 1]:
        sketch.waste -= 1
    else:
        return False
    sketch.piled ^= 1 << card
    return True


@inner
def _uncover(plan: Data, sketch: Data, twins: int) -> bool:
    """Takes up an end of these twins. A run that is in the way moves to a link, or to a gap."""
    if not sketch.gaps or sketch.ends & plan.twin_bits[twins]:
        return _cover(plan, sketch, twins)
    if plan.gaps_any:
        _fill_gap(sketch, plan.first_twin[lowest_bit(plan.guests[twins])])
    elif sketch.links & plan.twin_bits[twins]:
        _spend_link(plan, sketch, twins)
        _fill_gap(sketch, twins)
    else:
        return False
    return True


@inner
def _cover(plan: Data, sketch: Data, twins: int) -> bool:
    """Takes up an end of these twins, laying as few links from hand as that needs."""
    while twins != _NONE:
        if sketch.ends & plan.twin_bits[twins]:
            sketch.ends -= 1 << twins
            return True
        if not sketch.links & plan.twin_bits[twins]:
            break
        _spend_link(plan, sketch, twins)
        twins = plan.first_holder[twins]
    return False


@inner
def _spend_link(plan: Data, sketch: Data, twins: int) -> None:
    sketch.links -= 1 << twins
    if not sketch.links & plan.twin_bits[twins]:
        sketch.hand &= ~plan.twin_bits[twins]


@inner
def _fill_gap(sketch: Data, twins: int) -> None:
    sketch.bottoms += 1 << twins
    sketch.gaps -= 1


@inner
def _vacate(plan: Data, sketch: Data, twins: int) -> None:
    sketch.bottoms -= 1 << twins
    sketch.gaps += 1
    if plan.auto_refill and sketch.left:
        card = _reserve_top(plan, sketch)
        _fill_gap(sketch, plan.first_twin[card])
        sketch.ends += 1 << plan.first_twin[card]
        sketch.piled ^= 1 << card
        sketch.left -= 1


@inner
def _count(plan: Data, counts: int, card: int) -> int:
    return int((counts & plan.twin_bits[card]) >> plan.first_twin[card])


@inner
def _twins_in(plan: Data, cards: int, card: int) -> int:
    return _BIT_COUNTS >> 4 * _count(plan, cards, card) & 15


@inner
def _reserve_top(plan: Data, sketch: Data) -> int:
    return int(plan.reserve[0, plan.fan_sizes[0] - sketch.left])


@inner
def _child(stack: Data, parent: int, at: int) -> Data:
    stack[at] = stack[parent]
    stack[at].parent, stack[at].ceiling = parent, _UNOPENED
    return stack[at]


@inner
def _memo_for(sketch: Data, memos: Data) -> Data:
    mixed = (sketch.hand * 0x2545F4914F6CDD1D + sketch.piled) * 0x2545F4914F6CDD1D + sketch.links
    mixed = (mixed ^ mixed >> 32) * 0x2545F4914F6CDD1D + sketch.bottoms + 3 * sketch.founded
    return memos[(mixed ^ mixed >> 32) * 0x2545F4914F6CDD1D >> 36 & len(memos) - 1]


@inner
def _is_about(memo: Data, sketch: Data) -> bool:
    return bool(
        memo.one == sketch.founded | sketch.piled
        and memo.other == sketch.founded | sketch.hand
        and memo.links == sketch.links
        and memo.bottoms & _PACK == sketch.bottoms
    )


@inner
def _remember(sketch: Data, memo: Data) -> None:
    memo.one, memo.other = sketch.founded | sketch.piled, sketch.founded | sketch.hand
    memo.links, memo.bottoms = sketch.links, sketch.bottoms | sketch.ceiling << FACES
