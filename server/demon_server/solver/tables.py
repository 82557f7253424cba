"""The tables of a sweep and of a tree, which start small and grow within a cap."""

import threading
from typing import Final, NamedTuple

import numpy as np

from demon_server.solver import tree
from demon_server.solver.board import BOARD, CHILD, MAX_MOVES, MOVE
from demon_server.solver.ceiling import MAX_SKETCHES, SKETCH
from demon_server.solver.compiled import Data
from demon_server.solver.ordering import TALLIES
from demon_server.solver.stages import (
    FIRST_SLOTS,
    MAX_NODES,
    NODE,
    STAGES_HELD,
    START,
    STEP,
    SWEEP,
    carry_on,
)

#: Most searches are over in a millisecond, and getting large tables would take longer.
_FIRST_ROOM: Final = MAX_MOVES + 256
_GROWTH: Final = 4
#: A long proof opens about this many times as many positions as its largest stage holds.
_STEPS_A_NODE: Final = 10
_MAX_SLOTS_A_NODE: Final = 3
_FIRST_TREE_SLOTS: Final = 2**12
#: A tree counts its work in units that are this many of a sweep's.
_TREE_UNIT: Final = 2


class Root(NamedTuple):
    """Where a search starts, and what it looks for."""

    plan: Data
    layout: Data
    waste: int
    stage: int
    #: A position that cannot found this many is of no interest.
    wanted: int


class Slice(NamedTuple):
    """What a slice of work did, and how things stand after it."""

    work: int
    opened: int
    sketched: int
    founded: int
    is_over: bool
    left_out: bool
    has_room: bool


class _Scratch(threading.local):
    """What a slice of work writes on. It keeps nothing between slices, so searches share it."""

    def __init__(self) -> None:
        self.tables = (
            np.zeros(TALLIES, "i4"),
            np.zeros(1, BOARD)[0],
            np.zeros(1, CHILD)[0],
            np.empty(MAX_MOVES, MOVE),
            np.empty(MAX_SKETCHES, SKETCH),
        )


_SCRATCH: Final = _Scratch()


class Sweep:
    """Sweeps from one position, one after another, in the same tables."""

    def __init__(self, root: Root, max_bytes: float) -> None:
        self._root = root
        held = STAGES_HELD * (NODE.itemsize + root.layout.nbytes + 4 * _MAX_SLOTS_A_NODE)
        node_bytes = held + 2 * 4 + _STEPS_A_NODE * STEP.itemsize
        self._max_room = max(1, min(int(max_bytes // node_bytes), MAX_NODES))
        self._states = np.zeros(1, SWEEP)
        self._state: Data = self._states[0]
        self.tables = self._make_tables(min(_FIRST_ROOM, self._max_room))

    def begin(self, width: int, reach: int, *, has_ceiling: bool) -> None:
        self._states.fill(0)
        state, held = self._state, self._root.stage % STAGES_HELD
        state["width"], state["reach"], state["wanted"] = width, reach, self._root.wanted
        state["stage"], state["has_ceiling"] = self._root.stage, has_ceiling
        state["sizes"][held], state["slots_used"] = 1, FIRST_SLOTS
        nodes, layouts, slots, _, _ = self.tables
        # The start is in no slot. At worst, a move that leads back to it has it opened twice.
        nodes[held, 0] = (START, (0, 0, self._root.waste, 0), 0, 0, False)
        layouts[held, 0], slots[:, :FIRST_SLOTS] = self._root.layout, 0

    def carry_on(self, memos: Data, work: int, founded: int) -> Slice:
        """Does some work towards founding more cards than this."""
        state = self._state
        state["work"] = state["sketched"] = 0
        state["founded"], opened = founded, state["opened"]
        carry_on(self._root.plan, state, *self.tables, *_SCRATCH.tables, memos, work)
        counts = state["work"], state["opened"] - opened, state["sketched"], state["founded"]
        work, opened, sketched, founded = map(int, counts)
        is_over, left_out = bool(state["is_over"]), bool(state["left_out"])
        has_room = not state["is_full"] or self._grow()
        return Slice(work, opened, sketched, founded, is_over, left_out, has_room)

    def best_line(self) -> list[tuple[int, int]]:
        """Each card that the best line moves, with its new place."""
        steps, line = self.tables[-1], []
        parent, move = self._state["best"].item()
        while parent != START:
            line.append(move[:2])
            parent, move = steps.item(parent)
        return line[::-1]

    def _make_tables(self, room: int) -> tuple[Data, ...]:
        """The system gives an array its memory only as it is written to."""
        slots = max(FIRST_SLOTS, 1 << (_MAX_SLOTS_A_NODE * room).bit_length() - 1)
        return (
            np.empty((STAGES_HELD, room), NODE),
            np.empty((STAGES_HELD, room, len(self._root.layout)), "i8"),
            np.empty((STAGES_HELD, slots), "i4"),
            np.empty((2, room), "i4"),
            np.empty(_STEPS_A_NODE * room, STEP),
        )

    def _grow(self) -> bool:
        state, old = self._state, self.tables
        room = old[0].shape[1]
        if room == self._max_room:
            return False
        # The last growth is never a small one, or the old and new tables together would be large.
        is_last = room * _GROWTH**2 > self._max_room
        self.tables = new = self._make_tables(self._max_room if is_last else room * _GROWTH)
        for held in range(STAGES_HELD):
            size = state["sizes"][held]
            for table, used in enumerate((size, size, state["slots_used"][held])):
                _copy(old[table][held], new[table][held], used)
        _copy(old[3][0], new[3][0], state["ordered"])
        _copy(old[4], new[4], state["opened"])
        return True


class Tree:
    """A search that keeps every position, and so can open them in any order."""

    def __init__(self, root: Root, max_bytes: float) -> None:
        self._plan = root.plan
        node_bytes = tree.NODE.itemsize + root.layout.nbytes + 4 * _GROWTH // 2
        room = max(int(max_bytes // node_bytes), tree.ROOT + 1)
        self._nodes: Data = np.empty(room, tree.NODE)
        self._layouts = np.empty((room, len(root.layout)), "i8")
        self._slots: Data = np.zeros(_FIRST_TREE_SLOTS, "i4")
        self._nodes[tree.ROOT] = (0, 0, 0, (0, 0, root.waste, 0), 0, False)
        self._layouts[tree.ROOT] = root.layout
        self._state: Data = np.zeros(1, tree.TREE)[0]
        state = self._state
        state["size"], state["wanted"] = tree.ROOT + 1, root.wanted
        state["indexed"] = state["queues"][0, 0] = tree.ROOT
        state["waiting"] = state["waiting_at"][0] = 1

    @property
    def tables(self) -> tuple[Data, ...]:
        return self._nodes, self._layouts, self._slots

    def carry_on(self, memos: Data, work: int, founded: int) -> Slice:
        """Does some work towards founding more cards than this."""
        state, slots = self._state, len(self._slots)
        if state["size"] > slots and 2 * slots <= len(self._nodes):
            self._slots, state["indexed"] = np.zeros(slots * _GROWTH, "i4"), tree.ROOT
        state["opened"] = state["sketched"] = 0
        state["founded"] = founded
        tree.grow(self._plan, state, *self.tables, *_SCRATCH.tables[1:], memos, work // _TREE_UNIT)
        opened, sketched, founded = map(int, (state["opened"], state["sketched"], state["founded"]))
        has_room = state["size"] + MAX_MOVES <= len(self._nodes)
        return Slice(work, opened, sketched, founded, not state["waiting"], False, bool(has_room))

    def best_line(self) -> list[tuple[int, int]]:
        """Each card that the best line moves, with its new place."""
        line, at = [], int(self._state["best"])
        while at != tree.ROOT:
            at, _, _, (card, place, _, _), _, _ = self._nodes.item(at)
            line.append((card, place))
        return line[::-1]


def _copy(source: Data, target: Data, count: int) -> None:
    """As bytes, since numpy copies records field by field."""
    target[:count].view("u1")[:] = source[:count].view("u1")
