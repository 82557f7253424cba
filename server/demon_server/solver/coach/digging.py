"""The search for the best way to the next reserve card, led by the fitted evaluation. Compiled.

It never opens a position in which an unseen card shows, so the order of those cannot sway it.
"""

from collections.abc import Callable
from typing import Final

import numpy as np

from demon_server.solver.board import MOVE, play, set_up
from demon_server.solver.choices import list_moves
from demon_server.solver.coach.evaluation import SCALE, SIGHT, list_patterns, log_odds
from demon_server.solver.coach.lookahead import differing
from demon_server.solver.compiled import Data, entry, inner
from demon_server.solver.deadlock import is_deadlocked
from demon_server.solver.plan import FACES, PLACES_A_WORD, TALON
from demon_server.solver.tree import ROOT

WON: Final = 20 * SCALE
LOST: Final = -WON
MAX_STEPS: Final = 2**15

_MAX_WAYS: Final = 64
_ALL_IN_TALON: Final = TALON * 0x1111111111111111 - 2**64
_WORDS: Final = -(-FACES // PLACES_A_WORD)
#: A position, and the move that first reached it.
STEP: Final = np.dtype(
    [
        ("layout", "i8", _WORDS),
        ("key", "i8"),
        ("slot", "i4"),
        ("parent", "i4"),
        ("moves", "i4"),  # From the start.
        ("founded", "i4"),
        ("odds", "i4"),
        ("worth", "i4"),  # Its odds, less the cost of its moves.
        ("move", MOVE),
        ("ends", "?"),  # It takes a card from the reserve, or wins.
        ("opened", "?"),
    ],
    align=True,
)
DIG: Final = np.dtype(
    [
        ("size", "i8"),
        ("waiting", "i8"),
        ("linked", "i8"),
        ("found", "i8"),
        ("ways", "i8", _MAX_WAYS),  # The steps that end, but for needless ones.
        ("sight", SIGHT),
        ("heap", "i8", MAX_STEPS),
        ("slots", "u2", 2 * MAX_STEPS),
        ("links", "u2", (MAX_STEPS, 2)),  # Each move's two positions, which fitting learns from.
    ],
    align=True,
)

#: How many times the effort is spent while no way has turned up.
_PERSISTENCE: Final = 12
#: A position that looks this much worse than the best way is not opened.
_HOPELESS: Final = 3 * SCALE
#: A search of no more effort than this is three times as choosy.
_BRIEF: Final = 100
#: A move that can wait is better made when one more card has been seen.
_MOVE_COST: Final = SCALE // 8
#: With the reserve gone there is nothing to wait for, so the search presses on.
_HASTE: Final = SCALE


@entry
def dig_ways(digest: int) -> Callable[..., int]:
    def dig_ways(
        plan: Data,
        network: Data,
        dig: Data,
        steps: Data,
        board: Data,
        child: Data,
        moves: Data,
        layout: Data,
        waste: int,
        tops: Data,
        effort: int,
        odds: Data,
    ) -> int:
        """Writes the best way's odds with each of these cards on top of the reserve."""
        for index in range(len(tops)):
            set_up(plan, board, layout, waste, 0)
            plan.reserve[0, plan.fan_sizes[0] - board.left] = tops[index]
            best = best_way(plan, network, dig, steps, board, child, moves, effort)
            odds[index] = steps[best].odds if best else LOST
        return digest

    return dig_ways


@inner
def best_way(
    plan: Data,
    network: Data,
    dig: Data,
    steps: Data,
    board: Data,
    child: Data,
    moves: Data,
    effort: int,
) -> int:
    """The last step of the best way on from the board, or 0. `effort` is in positions."""
    for step in steps[ROOT : dig.size]:
        dig.slots[step.slot] = 0
    dig.size, dig.waiting, dig.linked, dig.found = ROOT + 1, 0, 0, 0
    start, left, best = steps[ROOT], board.left, 0
    for word in range(_WORDS):
        start.layout[word] = board.layout[word]
    start.move.waste, start.moves, start.slot, start.ends = board.waste, 0, 0, False
    at, hopeless = ROOT, _HOPELESS // 3 if effort <= _BRIEF else _HOPELESS
    while dig.size + len(moves) < MAX_STEPS:
        step = steps[at]
        step.opened, first_new = True, dig.size
        set_up(plan, board, step.layout, step.move.waste, 0)
        for move in moves[: list_moves(plan, board, moves)]:
            play(plan, board, move, child)
            _add(dig, steps, at, move, child)
        for new in range(first_new, dig.size):
            step = steps[new]
            set_up(plan, board, step.layout, step.move.waste, 0)
            step.ends = board.left < left or board.founded == FACES
            step.odds = _odds(plan, network, dig, board, not step.ends)
            step.worth, step.founded = step.odds - _MOVE_COST * step.moves, board.founded
            if step.odds == LOST:
                continue
            if not step.ends:
                haste = 0 if left else _HASTE * (board.laid + 2 * board.founded)
                _push(dig, (step.worth + haste) * MAX_STEPS + new)
            else:
                best = _add_way(dig, steps, new)
        if not dig.waiting or dig.size > effort * (1 if best else _PERSISTENCE):
            break
        at = _pop(dig) % MAX_STEPS
        if best and steps[at].worth < steps[best].worth - hopeless:
            break
    return best


@inner
def _add_way(dig: Data, steps: Data, new: int) -> int:
    """Adds a way unless it is needless, drops any that it makes so, and gives the best."""
    for way in dig.ways[: dig.found]:
        if _can_wait(steps, way, new):
            return int(dig.ways[0])
    kept = 0
    for way in dig.ways[: min(dig.found, _MAX_WAYS - 1)]:
        dig.ways[kept] = way
        kept += not _can_wait(steps, new, way)
    dig.found = kept + 1
    while kept and steps[dig.ways[kept - 1]].worth < steps[new].worth:
        dig.ways[kept], kept = dig.ways[kept - 1], kept - 1
    dig.ways[kept] = new
    return int(dig.ways[0])


@inner
def _can_wait(steps: Data, short: int, long: int) -> bool:
    """Whether the long way is the short one with other moves, which could as well come after it.

    Taking a card from the talon shifts the threes, so there the order matters.
    """
    short_takes = long_takes_more = False
    for word in range(_WORDS):
        start, one = steps[ROOT].layout[word], steps[short].layout[word]
        moved, further = differing(start, one), differing(one, steps[long].layout[word])
        if moved & further:
            return False
        in_talon = ~differing(start, _ALL_IN_TALON)
        short_takes |= moved & in_talon != 0
        long_takes_more |= further & in_talon != 0
    if not (short_takes and long_takes_more):
        return True
    while long > steps[short].parent:
        long = steps[long].parent
    return bool(long == steps[short].parent)


@inner
def _odds(plan: Data, network: Data, dig: Data, board: Data, top_seen: bool) -> int:
    if board.founded == FACES:
        return WON
    if plan.deadlock and board.wraps and is_deadlocked(plan, board):
        return LOST
    odds = log_odds(network, dig.sight, list_patterns(plan, board, top_seen, dig.sight))
    return min(max(odds, LOST // 2), WON // 2)


@inner
def _add(dig: Data, steps: Data, parent: int, move: Data, child: Data) -> None:
    """Adds a position if it is new. A hash will do, since a mistake would only cost a choice."""
    in_step = move.waste % 3 == 0 or move.waste == child.talon_size
    key = 1 if in_step else 1 + move.waste
    for word in range(_WORDS):
        key = (key * 0x2545F4914F6CDD1D ^ child.layout[word]) * 0x2545F4914F6CDD1D
        key ^= key >> 32 & 0xFFFFFFFF
    slot = key >> 40 & len(dig.slots) - 1
    while dig.slots[slot] and steps[dig.slots[slot]].key != key:
        slot = slot + 1 & len(dig.slots) - 1
    if not dig.slots[slot]:
        step = steps[dig.size]
        for word in range(_WORDS):
            step.layout[word] = child.layout[word]
        step.key, step.slot, step.parent, step.move = key, slot, parent, move
        step.moves, step.opened = steps[parent].moves + 1, False
        dig.slots[slot] = dig.size
        dig.size += 1
    if dig.linked < MAX_STEPS:
        dig.links[dig.linked, 0], dig.links[dig.linked, 1] = parent, dig.slots[slot]
        dig.linked += 1


@inner
def _push(dig: Data, item: int) -> None:
    at = dig.waiting
    dig.waiting += 1
    while at and dig.heap[(at - 1) // 2] < item:
        dig.heap[at], at = dig.heap[(at - 1) // 2], (at - 1) // 2
    dig.heap[at] = item


@inner
def _pop(dig: Data) -> int:
    dig.waiting -= 1
    greatest, last, at = dig.heap[0], dig.heap[dig.waiting], 0
    while 2 * at + 1 < dig.waiting:
        below = 2 * at + 1
        below += below + 1 < dig.waiting and dig.heap[below + 1] > dig.heap[below]
        if dig.heap[below] <= last:
            break
        dig.heap[at], at = dig.heap[below], below
    dig.heap[at] = last
    return int(greatest)
