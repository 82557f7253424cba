"""Which of a stage's positions a narrow sweep opens. Compiled. No verdict depends on it.

The cheapest positions of a stage tend to be alike, and to fail alike. So each is charged more for
every cheaper one of the same shape. A shape is two hashes of 16 bits. The fine one covers the
reserve, the foundations and the ranks that start and end the columns. The coarse one covers only
the reserve and the ends.
"""

import math
from typing import Final

from demon_server.solver.compiled import Data, inner, lowest_bit
from demon_server.solver.plan import PLACES_A_WORD

#: Rows of `tallies`, which are all zeros between uses.
_FINE, _COARSE, _COSTS = range(3)
TALLIES: Final = (3, 2**16)
#: Costs further than this above a stage's lowest are all alike.
_COST_RANGE: Final = 1023


@inner
def cost(plan: Data, child: Data, move: Data) -> int:
    """How unpromising a position is, beside others of its stage."""
    turned = move.waste + move.recycles * child.talon_size
    table = 5 * child.left + 2 * child.laid + plan.column_cost * child.bottoms
    table += plan.narrow_wrap_cost * child.wraps
    return int(min(table + plan.turned_cost * turned, 2**14))


@inner
def shape_change(plan: Data, board: Data, child: Data) -> int:
    change = 0
    for word in range(plan.words):
        before, after = board.layout[word], child.layout[word]
        moved = before ^ after
        while moved:
            shift = lowest_bit(moved) & ~3
            moved &= ~(15 << shift)
            card = word * PLACES_A_WORD + shift // 4
            change += plan.marks[card, after >> shift & 15] - plan.marks[card, before >> shift & 15]
    return change


@inner
def choose(plan: Data, nodes: Data, size: int, order: Data, tallies: Data) -> None:
    """Lists the nodes in the first row of `order`, the most promising first."""
    for at in range(size):
        order[0, at] = at
    _sort(nodes, size, order[0], order[1], tallies[_COSTS])
    last = 255
    while last < 8 * size and last < TALLIES[1] - 1:
        last = 2 * last + 1
    for index in range(size):
        node = nodes[order[1, index]]
        if not node.outdone:
            fine, coarse = (node.shape >> 16) + 40503 * node.move.waste & last, node.shape & last
            tallies[_FINE, fine] += 1
            tallies[_COARSE, coarse] += 1
            alike = float(tallies[_FINE, fine]) ** 2 * tallies[_COARSE, coarse]
            node.cost += int(plan.likeness_cost * math.log2(alike))
    for index in range(last + 1):
        tallies[_FINE, index] = tallies[_COARSE, index] = 0
    _sort(nodes, size, order[1], order[0], tallies[_COSTS])


@inner
def _sort(nodes: Data, size: int, source: Data, target: Data, counts: Data) -> None:
    """A counting sort by cost. Equals keep their order, so the nearest to hand stays first."""
    lowest = highest = nodes[0].cost
    for at in range(size):
        lowest, highest = min(lowest, nodes[at].cost), max(highest, nodes[at].cost)
    span = min(highest - lowest, _COST_RANGE)
    for at in range(size):
        counts[min(nodes[at].cost - lowest, span) + 1] += 1
    for index in range(span):
        counts[index + 1] += counts[index]
    for index in range(size):
        bucket = min(nodes[source[index]].cost - lowest, span)
        target[counts[bucket]] = source[index]
        counts[bucket] += 1
    for index in range(span + 2):
        counts[index] = 0
