"""One search from one position: its tables, which grow within a cap, and its slices of work."""

from typing import Final

import numpy as np

from demon_protocol.cards import WASTE
from demon_server.rules.moves import AnyMove
from demon_server.rules.position import Position
from demon_server.solver.board import BOARD, CHILD, MAX_MOVES, MOVE
from demon_server.solver.ceiling import MAX_SKETCHES, MEMO, SKETCH
from demon_server.solver.compiled import Data
from demon_server.solver.line import play_line
from demon_server.solver.plan import make_layout, make_plan
from demon_server.solver.shortcuts import Shortcuts
from demon_server.solver.tree import NODE, ROOT, TREE, grow

#: About two milliseconds, so that a search stops promptly.
_WORK_A_SLICE: Final = 20_000
#: Most searches are over in a millisecond, and clearing large tables would take longer.
_FIRST_ENTRIES: Final = 2**13
_GROWTH: Final = 4
#: Of the tables' bytes. The rest is for nodes.
_SLOTS_SHARE: Final = 1 / 8
_MEMOS_SHARE: Final = 1 / 16


class Search:
    """A search from one position, whose base rank must be settled."""

    _slots: Data
    _memos: Data

    def __init__(self, start: Position, table_bytes: int, shortcuts: Shortcuts, *, most: bool):
        self._start, self._table_bytes, self._most = start, table_bytes, most
        self._board, self._child = np.zeros(1, BOARD)[0], np.zeros(1, CHILD)[0]
        self._moves, self._sketches = np.empty(MAX_MOVES, MOVE), np.empty(MAX_SKETCHES, SKETCH)
        # A deadlocked game is lost, but it may still found the most.
        self._begin(shortcuts._replace(deadlock=False) if most else shortcuts)

    @property
    def is_lost(self) -> bool:
        return not self._tree["waiting"] and self._founded < self._plan["cards"]

    @property
    def is_open(self) -> bool:
        """Whether there are positions left to try, and room for what they lead to."""
        return not self.is_lost and self._tree["size"] + MAX_MOVES <= len(self._nodes)

    @property
    def _founded(self) -> int:
        return int(self._tree["founded"])

    @property
    def positions(self) -> int:
        return int(self._tree["opened"])

    def advance(self) -> list[AnyMove] | None:
        """Does a slice of the work, and gives the winning moves if it finds them."""
        tree = self._tree
        if self._is_crowded(self._slots, tree["size"], _SLOTS_SHARE):
            self._slots, tree["indexed"] = _larger(self._slots), ROOT
        if self._is_crowded(self._memos, tree["sketched"], _MEMOS_SHARE):
            self._memos = _larger(self._memos)
        tables = (self._nodes, self._layouts, self._slots)
        scratch = (self._board, self._child, self._moves, self._sketches, self._memos)
        grow(self._plan, tree, *tables, *scratch, _WORK_A_SLICE)
        won = self._founded == self._plan["cards"]
        if not (won or (self._most and self.is_lost)):
            return None
        moves = self._best_moves()
        if moves is None:
            self._begin_without_twins()
        return moves if won else None

    def most_founded(self) -> int:
        """The cards founded by the best line so far, if the rules engine accepts that line."""
        return self._start.founded if self._best_moves() is None else self._founded

    def _begin(self, shortcuts: Shortcuts) -> None:
        self._shortcuts = shortcuts
        self._plan = plan = make_plan(self._start, shortcuts)
        node_bytes = NODE.itemsize + 8 * plan["words"]
        room = int(self._table_bytes * (1 - _SLOTS_SHARE - _MEMOS_SHARE) // node_bytes)
        # The system gives an array its memory only as it is written to.
        self._nodes = np.empty(max(room, ROOT + 1), NODE)
        self._layouts = np.empty((len(self._nodes), plan["words"]), "i8")
        self._slots = np.zeros(_FIRST_ENTRIES, "i4")
        self._memos = np.zeros(_FIRST_ENTRIES, MEMO)
        self._nodes[ROOT] = (0, 0, 0, (0, 0, len(self._start.piles[WASTE]), 0), 0, False)
        self._layouts[ROOT] = make_layout(self._start, plan)
        self._tree: Data = np.zeros(1, TREE)[0]
        tree = self._tree
        tree["size"] = ROOT + 1
        tree["indexed"] = tree["best"] = tree["queues"][0, 0] = ROOT
        tree["waiting"] = tree["waiting_at"][0] = 1
        tree["founded"] = self._start.founded
        tree["wanted"] = 0 if self._most else plan["cards"]

    def _begin_without_twins(self) -> None:
        """Starts again without the twins shortcut, which can invent a line in a long column."""
        if not self._plan["twins"]:
            raise RuntimeError("The search found a line that the rules do not allow.")
        del self._nodes, self._layouts
        self._begin(self._shortcuts._replace(twins=False))

    def _is_crowded(self, table: Data, entries: int, share: float) -> bool:
        return bool(entries > len(table) and table.nbytes * _GROWTH <= self._table_bytes * share)

    def _best_moves(self) -> list[AnyMove] | None:
        line, at = [], int(self._tree["best"])
        while at != ROOT:
            at, _, _, (card, place, _, _), _, _ = self._nodes[at].item()
            line.append((card, place))
        return play_line(self._start, self._plan, line[::-1], self._founded)


def _larger(table: Data) -> Data:
    return np.zeros(len(table) * _GROWTH, table.dtype)
