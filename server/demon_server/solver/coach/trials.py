"""A masked position as compiled code reads it, and trials of a way on from it."""

from functools import cache
from typing import Final, NamedTuple

import numpy as np

from demon_protocol.cards import STOCK, WASTE
from demon_server.rules.moves import AnyMove
from demon_server.rules.position import Position
from demon_server.solver.board import BOARD, CHILD, MAX_MOVES, MOVE
from demon_server.solver.ceiling import MAX_SKETCHES, MEMO, SKETCH
from demon_server.solver.coach.lookahead import IN_TALON, NO_CARD, SPOT, WAY, try_way
from demon_server.solver.coach.sight import unseen_counts
from demon_server.solver.compiled import Data
from demon_server.solver.plan import MAX_CARDS, MAX_WORDS, make_layout, make_plan, numbered_piles
from demon_server.solver.shortcuts import Shortcuts
from demon_server.solver.tree import NODE, ROOT, TREE

#: In the solver's units of work. It takes about a tenth of a second.
MAX_WORK: Final = 300_000


class Tables:
    """The arrays of a search, made once, since a hint runs hundreds of searches."""

    def __init__(self) -> None:
        room = MAX_WORK + 2 * MAX_MOVES
        self.tree: Data = np.zeros(1, TREE)[0]
        self.nodes, self._layouts = np.empty(room, NODE), np.empty((room, MAX_WORDS), "i8")
        self._slots, self._memos = np.zeros(2**17, "i4"), np.zeros(2**14, MEMO)
        self.scratch = np.zeros(1, BOARD)[0], np.zeros(1, CHILD)[0], np.empty(MAX_MOVES, MOVE)
        self._sketches = np.empty(MAX_SKETCHES, SKETCH)

    def for_walk(self, work: int) -> tuple[Data, ...]:
        """The arrays for listing positions, cut to what this much work fills: clearing is slow."""
        slots = self._slots[: 2 ** (work.bit_length() - 1)]
        return self.tree, self.nodes, self._layouts, slots, *self.scratch

    def for_search(self, work: int) -> tuple[Data, ...]:
        memos = self._memos[: 2 ** (work.bit_length() - 3)]
        return *self.for_walk(work), self._sketches, memos

    def best_found(self) -> tuple[int, list[tuple[int, int]]]:
        """The most cards that the last search founded, and its line."""
        return int(self.tree["founded"]), line_to(self.nodes, int(self.tree["best"]))


tables: Final = cache(Tables)


def line_to(nodes: Data, node: int) -> list[tuple[int, int]]:
    """Each card that moves on the way to a node, with its new place."""
    line = []
    while node != ROOT:
        move, node = nodes[node]["move"], int(nodes[node]["parent"])
        line.append((int(move["card"]), int(move["place"])))
    return line[::-1]


class Encoded:
    """A position whose base rank is settled."""

    def __init__(self, position: Position, shortcuts: Shortcuts) -> None:
        numbered, spots = numbered_piles(position), []
        for name, count in unseen_counts(position).items():
            fan = IN_TALON if name == STOCK else position.reserves.index(name)
            size = len(numbered[name]) + (len(numbered[WASTE]) if name == STOCK else 0)
            spots += [(numbered[name][at], fan, size - 1 - at) for at in reversed(range(count))]
        self.spots = np.array(spots, SPOT)
        #: A single unseen card is known too, as the only one left.
        self.is_known = len(spots) <= 1
        # A deadlock ends a trial that aims to win, but not one that counts the cards founded.
        deadlock = position.game.passes == "unlimited" and not self.is_known
        shortcuts = shortcuts._replace(deadlock=deadlock)
        self.position, self.plan = position, make_plan(position, shortcuts)
        self.layout = make_layout(position, self.plan)
        #: The plan that guesses are written into.
        self.guessed = make_plan(position, shortcuts)

    def no_move(self, turned: int = 0) -> Data:
        """The way that moves no card, and turns this many."""
        way = np.zeros(1, WAY)[0]
        way["before"][: len(self.layout)] = self.layout
        way["founded"] = self.position.founded
        way["move"] = (NO_CARD, 0, len(self.position.piles[WASTE]) + turned, 0)
        return way

    def trials(self, way: Data, guesses: range, work: int, aim: int) -> Data:
        """By how many cards the way falls short of the aim, under each guess."""
        short, cards = np.zeros(len(guesses), "i8"), np.empty(MAX_CARDS, "i8")
        guessing = self.spots, cards, guesses.start
        try_way(self.guessed, *tables().for_search(work), way, *guessing, work, aim, short)
        return short


class Candidate(NamedTuple):
    encoded: Encoded
    way: Data
    #: The moves that come first, and then each card with its new place.
    opening: list[AnyMove]
    line: list[tuple[int, int]]
    #: Its chance of winning by the fitted evaluation, in a game that has one.
    chance: float = 0
