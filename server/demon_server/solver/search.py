"""One search from one position: ever wider sweeps for a win, beside a complete search."""

from typing import Final

import numpy as np

from demon_protocol.cards import WASTE
from demon_server.rules.moves import AnyMove
from demon_server.rules.position import Position
from demon_server.solver.ceiling import MEMO
from demon_server.solver.compiled import Data
from demon_server.solver.line import play_line
from demon_server.solver.plan import UNLIMITED, make_layout, make_plan
from demon_server.solver.shortcuts import Shortcuts
from demon_server.solver.stages import EVERY
from demon_server.solver.tables import Root, Sweep, Tree

#: About a millisecond, so that a search stops promptly.
_WORK_A_SLICE: Final = 20_000
_FIRST_WIDTH: Final = 6
_WIDENING: Final = 3
_FIRST_REACH: Final = 2
#: The complete search's share of the work grows from nothing, and is half of its final share when
#: the narrow sweeps have done this much.
_HEAD_START: Final = 400_000
#: Its final share, as a multiple of theirs. The tree finds wins too, and a full sweep hardly ever
#: does. In a loose game, a proof is seldom needed and seldom within reach.
_TREE_SHARE: Final = 10.0
_FULL_SWEEP_SHARE: Final = 4.0
_LOOSE_GAME_SHARE: Final = 0.1
#: Beside a full sweep, a small tree does this share of the narrow sweeps' work. Its order is unlike
#: theirs, and it soon finds some wins that they miss at any width.
_SMALL_TREE_SHARE: Final = 1 / 3

#: Of the tables' bytes. The rest is for the complete search.
_MEMOS_BYTES: Final = 1 / 16
_NARROW_BYTES: Final = 3 / 16
_SMALL_TREE_BYTES: Final = 1 / 16
_FIRST_MEMOS: Final = 2**7
_MEMOS_GROWTH: Final = 8


class Search:
    """A search from one position, whose base rank must be settled."""

    #: The best line so far, and the cards that it founds.
    _line: list[tuple[int, int]]
    _founded: int

    def __init__(self, start: Position, table_bytes: int, shortcuts: Shortcuts, *, most: bool):
        self._start, self._table_bytes, self._most = start, table_bytes, most
        #: How many positions' moves have been tried.
        self.positions = 0
        # A deadlocked game is lost, but it may still found the most.
        self._begin(shortcuts._replace(deadlock=False) if most else shortcuts)

    @property
    def is_open(self) -> bool:
        """Whether there are positions left to try, and room for what they lead to."""
        return not self.is_lost and bool(self._work)

    def advance(self) -> list[AnyMove] | None:
        """Does a slice of the work, and gives the winning moves if it finds them."""
        part = min(self._work, key=self._weighted_work)
        done = part.carry_on(self._memos, self._slice(part), self._founded)
        self._work[part] += done.work
        self.positions += done.opened
        self._note_sketches(done.sketched)
        if done.founded > self._founded:
            self._founded, self._line = done.founded, part.best_line()
        won = self._founded == self._plan["cards"]
        self.is_lost = done.is_over and not done.left_out and not won
        if won or (self._most and self.is_lost):
            if (moves := self._best_moves()) is None:
                self._begin_without_twins()
            return moves if won else None
        if self.is_lost:
            return None
        if self._width == _FIRST_WIDTH and done.is_over:
            self._add_complete_search()
        if not done.has_room:
            del self._work[part]
        elif done.is_over:
            self._widen(self._width * _WIDENING, self._reach + 1)
        return None

    def most_founded(self) -> int:
        """The cards founded by the best line so far, if the rules engine accepts that line."""
        return self._start.founded if self._best_moves() is None else self._founded

    def _begin(self, shortcuts: Shortcuts) -> None:
        start, self._shortcuts = self._start, shortcuts
        self._plan = plan = make_plan(start, shortcuts)
        stage = sum(len(start.piles[name]) for name in start.columns) + 2 * start.founded
        wanted = 0 if self._most else int(plan["cards"])
        self._root = Root(plan, make_layout(start, plan), len(start.piles[WASTE]), stage, wanted)
        self._memos: Data = np.zeros(_FIRST_MEMOS, MEMO)
        self._founded, self._sketched, self.is_lost = start.founded, 0, False
        self._line = []
        self._narrow, self._share = Sweep(self._root, self._table_bytes * _NARROW_BYTES), 0.0
        self._complete: Sweep | Tree | None = None
        #: The work done by each part of the search that still has room.
        self._work: dict[Sweep | Tree, int] = {self._narrow: 0}
        self._widen(_FIRST_WIDTH, _FIRST_REACH)

    def _begin_without_twins(self) -> None:
        """Starts again without the twins shortcut, which can invent a line in a long column."""
        if not self._plan["twins"]:
            raise RuntimeError("The search found a line that the rules do not allow.")
        self._begin(self._shortcuts._replace(twins=False))

    def _widen(self, width: int, reach: int) -> None:
        self._width, self._reach = width, reach
        # In the first sweep, or with a waste to dig through, the ceiling costs more than it saves.
        pays = width > _FIRST_WIDTH and self._plan["recycles"] == UNLIMITED
        self._narrow.begin(width, reach, has_ceiling=pays and self._plan["ceiling"])

    def _add_complete_search(self) -> None:
        """Where passes are limited, a sweep opens each layout only at its earliest turn."""
        max_bytes = self._table_bytes * (1 - _NARROW_BYTES - _MEMOS_BYTES)
        if self._plan["recycles"] == UNLIMITED:
            self._complete, self._share = Tree(self._root, max_bytes), _TREE_SHARE
        else:
            tree_bytes = self._table_bytes * _SMALL_TREE_BYTES
            self._work[Tree(self._root, tree_bytes)] = 0
            sweep = Sweep(self._root, max_bytes - tree_bytes)
            sweep.begin(EVERY, reach=0, has_ceiling=self._plan["ceiling"])
            self._complete, self._share = sweep, _FULL_SWEEP_SHARE
        if self._is_loose():
            self._share = _LOOSE_GAME_SHARE
        self._work[self._complete] = 0

    def _is_loose(self) -> bool:
        """Whether the game has two packs, or gaps that stay open for any card."""
        plan = self._plan
        return bool(plan["packs"] > 1 or (plan["gaps_any"] and plan["free_refill"]))

    def _weighted_work(self, part: Sweep | Tree) -> float:
        work: float = self._work[part]
        if part is self._complete:
            return work
        if part is not self._narrow:
            work /= _SMALL_TREE_SHARE
        return work * self._share * work / (work + _HEAD_START)

    def _slice(self, part: Sweep | Tree) -> int:
        """The other parts start in small slices, so that an easy win does not wait for them."""
        if part is self._narrow:
            return _WORK_A_SLICE
        return min(_WORK_A_SLICE, self._work[part] + _WORK_A_SLICE // 10)

    def _note_sketches(self, count: int) -> None:
        self._sketched += count
        fits = self._memos.nbytes * _MEMOS_GROWTH <= self._table_bytes * _MEMOS_BYTES
        if self._sketched > len(self._memos) and fits:
            self._memos = np.zeros(len(self._memos) * _MEMOS_GROWTH, MEMO)

    def _best_moves(self) -> list[AnyMove] | None:
        return play_line(self._start, self._plan, self._line, self._founded)
