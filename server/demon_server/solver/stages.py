"""One sweep through a game's stages, from the start to the win. Compiled.

A position's stage counts each card in a column once, and each founded card twice. No move lowers
it, so a sweep opens one stage's positions after another, and holds only the three stages that moves
can reach. Layouts are kept and compared whole, so no two positions are ever mistaken for one.

A sweep with a `width` opens only about that many positions of each stage. If it leaves none out and
finds no win, the game is lost.
"""

from collections.abc import Callable
from typing import Final

import numpy as np

from demon_server.solver.board import MOVE, leads_to, mix, play, set_up
from demon_server.solver.ceiling import ceiling
from demon_server.solver.choices import list_moves
from demon_server.solver.compiled import Data, entry, inner
from demon_server.solver.deadlock import is_deadlocked
from demon_server.solver.ordering import choose, cost, shape_change
from demon_server.solver.plan import TALON

STAGES_HELD: Final = 3
#: The width of a sweep that opens everything.
EVERY: Final = 2**40
#: A slot holds a node's index plus one, and above that some bits of its layout's hash.
MAX_NODES: Final = 2**24 - 1
_TAGS: Final = 0x7F << 24
FIRST_SLOTS: Final = 64

#: The start has no parent.
START: Final = -1
#: How an opened position was reached. `parent` is an index of another of these.
STEP: Final = np.dtype([("parent", "i4"), ("move", MOVE)], align=True)
NODE: Final = np.dtype(
    [("parent", "i4"), ("move", MOVE), ("shape", "i4"), ("cost", "i2"), ("outdone", "?")],
    align=True,
)
SWEEP: Final = np.dtype(
    [
        ("width", "i8"),
        ("reach", "i8"),  # How many talon cards are tried from a position, in a narrow sweep.
        ("wanted", "i8"),  # A position that cannot found this many is of no interest.
        ("stage", "i8"),
        ("sizes", "i8", STAGES_HELD),
        ("slots_used", "i8", STAGES_HELD),
        ("ordered", "i8"),  # This stage's first nodes are taken as `order` lists them.
        ("taken", "i8"),
        ("opened_here", "i8"),
        ("opened", "i8"),
        ("sketched", "i8"),
        ("work", "i8"),
        ("founded", "i8"),  # By the best line.
        ("best", STEP),
        ("has_ceiling", "?"),
        ("left_out", "?"),
        ("is_over", "?"),
        ("is_full", "?"),
    ],
    align=True,
)

#: Units of work, each of about 50 ns.
_OPENING: Final = 6
_ADDING: Final = 2
_SKETCHING: Final = 2


@entry
def carry_on(digest: int) -> Callable[..., int]:
    def carry_on(
        plan: Data,
        sweep: Data,
        nodes: Data,
        layouts: Data,
        slots: Data,
        order: Data,
        steps: Data,
        tallies: Data,
        board: Data,
        child: Data,
        moves: Data,
        sketches: Data,
        memos: Data,
        work: int,
    ) -> int:
        """Opens positions until it wins, or runs out of them, of work or of room."""
        work += sweep.work
        while sweep.work < work and sweep.founded < plan.cards and not sweep.is_over:
            fullest = max(sweep.sizes[0], sweep.sizes[1], sweep.sizes[2])
            sweep.is_full = fullest + len(moves) > nodes.shape[1] or sweep.opened == len(steps)
            if sweep.is_full:
                break
            held = sweep.stage % STAGES_HELD
            at = _take(sweep, order, held)
            if at < 0:
                _next_stage(plan, sweep, nodes, slots, order, tallies)
                continue
            node = nodes[held, at]
            if node.outdone:
                continue
            set_up(plan, board, layouts[held, at], node.move.waste, node.move.recycles)
            sweep.work += _OPENING
            if _is_hopeless(plan, sweep, board, sketches, memos):
                continue
            steps[sweep.opened].parent, steps[sweep.opened].move = node.parent, node.move
            count = list_moves(plan, board, moves)
            if sweep.width != EVERY:
                count = _within_reach(sweep, board, moves, count)
            for index in range(count):
                play(plan, board, moves[index], child)
                _add(plan, sweep, nodes, layouts, slots, board, node.shape, moves[index], child)
            sweep.work += _ADDING * count
            sweep.opened += 1
            sweep.opened_here += 1
        return digest

    return carry_on


@inner
def _take(sweep: Data, order: Data, held: int) -> int:
    """The stage's next node, or -1. Moves within a stage add nodes, which get their own share."""
    if sweep.taken < sweep.ordered and sweep.opened_here >= sweep.width:
        sweep.taken, sweep.left_out = sweep.ordered, True
    if sweep.taken == sweep.sizes[held]:
        return -1
    if sweep.opened_here >= 2 * sweep.width:
        sweep.left_out = True
        return -1
    sweep.taken += 1
    return int(order[0, sweep.taken - 1] if sweep.taken <= sweep.ordered else sweep.taken - 1)


@inner
def _next_stage(
    plan: Data, sweep: Data, nodes: Data, slots: Data, order: Data, tallies: Data
) -> None:
    held = sweep.stage % STAGES_HELD
    used = FIRST_SLOTS
    while used < 2 * sweep.sizes[(held + 1) % STAGES_HELD] and used < slots.shape[1]:
        used *= 2
    _clear_slots(sweep, slots, held, used)
    sweep.sizes[held] = sweep.taken = sweep.ordered = sweep.opened_here = 0
    sweep.is_over = not (sweep.sizes[0] or sweep.sizes[1] or sweep.sizes[2])
    sweep.stage += 1
    held = sweep.stage % STAGES_HELD
    if sweep.sizes[held] > sweep.width:
        sweep.ordered = sweep.sizes[held]
        choose(plan, nodes[held], sweep.ordered, order, tallies)
        sweep.work += sweep.ordered


@inner
def _is_hopeless(plan: Data, sweep: Data, board: Data, sketches: Data, memos: Data) -> bool:
    if plan.deadlock and board.wraps and is_deadlocked(plan, board):
        return True
    if not sweep.has_ceiling:
        return False
    most, steps = ceiling(plan, board, sketches, memos)
    sweep.sketched += steps
    sweep.work += _SKETCHING * (steps + 1)
    return bool(most < max(sweep.wanted, sweep.founded + 1))


@inner
def _within_reach(sweep: Data, board: Data, moves: Data, count: int) -> int:
    """How many of the moves come before those of a talon card that is too far off."""
    cards, last = 0, -1
    for index in range(count):
        card = moves[index].card
        cards += card != last and board.place[card] == TALON
        last = card
        if cards > sweep.reach:
            sweep.left_out = True
            return index
    return count


@inner
def _add(
    plan: Data,
    sweep: Data,
    nodes: Data,
    layouts: Data,
    slots: Data,
    board: Data,
    shape: int,
    move: Data,
    child: Data,
) -> None:
    """Adds a position, unless one that is as good is there already."""
    # The rare move that skips further, as when a set leaves the table, is only opened early.
    held = min(child.laid + 2 * child.founded, sweep.stage + STAGES_HELD - 1) % STAGES_HELD
    size = sweep.sizes[held]
    if 2 * size > sweep.slots_used[held] and sweep.slots_used[held] < slots.shape[1]:
        _widen_slots(plan, sweep, layouts, slots, held)
    mixed, last = mix(plan, child.layout), sweep.slots_used[held] - 1
    slot, tag = mixed >> 36 & last, mixed >> 4 & _TAGS
    while slots[held, slot]:
        at = (slots[held, slot] & MAX_NODES) - 1
        if slots[held, slot] & _TAGS == tag and _is_same(plan, layouts, held, at, child):
            node = nodes[held, at]
            if leads_to(plan, node.move, move, child.talon_size):
                return
            node.outdone |= leads_to(plan, move, node.move, child.talon_size)
        slot = slot + 1 & last
    slots[held, slot], sweep.sizes[held] = tag | size + 1, size + 1
    for word in range(plan.words):
        layouts[held, size, word] = child.layout[word]
    node = nodes[held, size]
    node.parent, node.move, node.outdone = sweep.opened, move, False
    if sweep.width != EVERY:
        node.cost, node.shape = cost(plan, child, move), shape + shape_change(plan, board, child)
    if child.founded > sweep.founded:
        sweep.founded, sweep.best.parent, sweep.best.move = child.founded, sweep.opened, move


@inner
def _widen_slots(plan: Data, sweep: Data, layouts: Data, slots: Data, held: int) -> None:
    _clear_slots(sweep, slots, held, min(4 * sweep.slots_used[held], slots.shape[1]))
    last = sweep.slots_used[held] - 1
    for at in range(sweep.sizes[held]):
        mixed = mix(plan, layouts[held, at])
        slot = mixed >> 36 & last
        while slots[held, slot]:
            slot = slot + 1 & last
        slots[held, slot] = mixed >> 4 & _TAGS | at + 1


@inner
def _clear_slots(sweep: Data, slots: Data, held: int, used: int) -> None:
    sweep.slots_used[held] = used
    for slot in range(used):
        slots[held, slot] = 0


@inner
def _is_same(plan: Data, layouts: Data, held: int, at: int, child: Data) -> bool:
    differences = 0
    for word in range(plan.words):
        differences |= layouts[held, at, word] ^ child.layout[word]
    return differences == 0
