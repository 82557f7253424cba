"""Every position reached so far, and the order in which they are opened. Compiled.

A position's stage is how far its cards have come. The search goes round the stages over and over,
opening the most promising position of each. So the first round is a greedy game, later ones widen
it evenly from start to end, and nothing is left out or done twice. Layouts are kept and compared
whole, so no two positions are ever mistaken for one.
"""

from collections.abc import Callable
from typing import Final

import numpy as np

from demon_server.solver.board import MOVE, leads_to, mix, play, set_up
from demon_server.solver.ceiling import ceiling
from demon_server.solver.choices import list_moves
from demon_server.solver.compiled import Data, entry, inner
from demon_server.solver.deadlock import is_deadlocked
from demon_server.solver.plan import MAX_CARDS

#: Node 0 stands for none, so that tables of nodes start as zeros.
ROOT: Final = 1
NODE: Final = np.dtype(
    [
        ("parent", "i4"),
        ("next_in_slot", "i4"),
        ("next_in_queue", "i4"),
        ("move", MOVE),
        ("tag", "u2"),  # Some bits of the layout's hash, which spare most comparisons.
        ("outdone", "?"),
    ],
    align=True,
)

_STAGES: Final = 2 * MAX_CARDS + 1
_COSTS: Final = 2048
TREE: Final = np.dtype(
    [
        ("size", "i8"),
        ("indexed", "i8"),  # Nodes from here on are not in the slots yet.
        ("waiting", "i8"),
        ("opened", "i8"),
        ("sketched", "i8"),
        ("stage", "i8"),
        ("best", "i8"),
        ("founded", "i8"),  # By the best node.
        ("wanted", "i8"),  # A position that cannot found this many is of no interest.
        ("waiting_at", "i4", _STAGES),
        ("cheapest_at", "i4", _STAGES),
        ("queues", "i4", (_STAGES, _COSTS)),
    ],
    align=True,
)


@entry
def grow(digest: int) -> Callable[..., int]:
    def grow(
        plan: Data,
        tree: Data,
        nodes: Data,
        layouts: Data,
        slots: Data,
        board: Data,
        child: Data,
        moves: Data,
        sketches: Data,
        memos: Data,
        work: int,
    ) -> int:
        """Opens positions until it wins, or runs out of them, of work or of room."""
        while tree.indexed < tree.size and work > 0:
            _index(nodes, slots, tree.indexed, mix(plan, layouts[tree.indexed]))
            tree.indexed += 1
            work -= 1
        while work > 0 and tree.waiting and tree.founded < plan.cards:
            if tree.size + len(moves) > len(nodes):
                break
            at = next_to_open(tree, nodes)
            if nodes[at].outdone:
                continue
            set_up(plan, board, layouts[at], nodes[at].move.waste, nodes[at].move.recycles)
            work -= 4
            if plan.deadlock and board.wraps and is_deadlocked(plan, board):
                continue
            if plan.ceiling and board.left:
                most, steps = ceiling(plan, board, sketches, memos)
                tree.sketched += steps
                work -= steps
                if most < max(tree.wanted, tree.founded + 1):
                    continue
            tree.opened += 1
            # Of equals, the last planted is opened first, and that should be the nearest to hand.
            for index in range(list_moves(plan, board, moves) - 1, -1, -1):
                play(plan, board, moves[index], child)
                add_node(plan, tree, nodes, layouts, slots, at, moves[index], child)
                work -= 1
        return digest

    return grow


@inner
def add_node(
    plan: Data,
    tree: Data,
    nodes: Data,
    layouts: Data,
    slots: Data,
    parent: int,
    move: Data,
    child: Data,
) -> None:
    """Adds a position, unless one that is as good is there already."""
    mixed = mix(plan, child.layout)
    at = slots[mixed >> 32 & len(slots) - 1]
    while at:
        node = nodes[at]
        if node.tag == mixed >> 16 & 0xFFFF and _is_same(plan, layouts[at], child.layout):
            if leads_to(plan, node.move, move, child.talon_size):
                return
            node.outdone |= leads_to(plan, move, node.move, child.talon_size)
        at = node.next_in_slot
    at = tree.size
    tree.size = tree.indexed = at + 1
    nodes[at].parent, nodes[at].move, nodes[at].outdone = parent, move, False
    for word in range(plan.words):
        layouts[at, word] = child.layout[word]
    _index(nodes, slots, at, mixed)
    if child.founded > tree.founded:
        tree.best, tree.founded = at, child.founded
    stage, cost = child.laid + 2 * child.founded, _cost(plan, child, move)
    nodes[at].next_in_queue, tree.queues[stage, cost] = tree.queues[stage, cost], at
    if not tree.waiting_at[stage] or cost < tree.cheapest_at[stage]:
        tree.cheapest_at[stage] = cost
    tree.waiting_at[stage] += 1
    tree.waiting += 1


@inner
def _cost(plan: Data, child: Data, move: Data) -> int:
    """How unpromising a position is, beside others of its stage. It orders, and never excludes."""
    turned = move.waste + move.recycles * child.talon_size
    cost = 5 * child.left + 2 * child.laid + child.bottoms
    return int(min(cost + plan.turned_cost * turned + plan.wrap_cost * child.wraps, _COSTS - 1))


@inner
def next_to_open(tree: Data, nodes: Data) -> int:
    stage = tree.stage
    while not tree.waiting_at[stage]:
        stage = stage + 1 if stage + 1 < _STAGES else 0
    cost = tree.cheapest_at[stage]
    while not tree.queues[stage, cost]:
        cost += 1
    at = tree.queues[stage, cost]
    tree.queues[stage, cost], tree.cheapest_at[stage] = nodes[at].next_in_queue, cost
    tree.waiting_at[stage] -= 1
    tree.waiting -= 1
    tree.stage = (stage + 1) % _STAGES
    return int(at)


@inner
def _index(nodes: Data, slots: Data, at: int, mixed: int) -> None:
    slot = mixed >> 32 & len(slots) - 1
    nodes[at].tag, nodes[at].next_in_slot = mixed >> 16 & 0xFFFF, slots[slot]
    slots[slot] = at


@inner
def _is_same(plan: Data, layout: Data, other: Data) -> bool:
    differences = 0
    for word in range(plan.words):
        differences |= layout[word] ^ other[word]
    return differences == 0
