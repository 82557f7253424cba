"""The coach's choice of a line, from a masked position.

Its effort is counted in positions and never in time, so a hint is the same on every machine.
"""

import math
from functools import cache
from typing import Final, NamedTuple

import numpy as np

from demon_protocol.cards import FOUNDATION, STOCK, WASTE
from demon_server.rules.moves import TURN, AnyMove
from demon_server.rules.position import Position
from demon_server.solver.board import BOARD, CHILD, MAX_MOVES, MOVE
from demon_server.solver.ceiling import MAX_SKETCHES, MEMO, SKETCH
from demon_server.solver.coach.lookahead import IN_TALON, NO_CARD, SPOT, WAY, find_ways, try_way
from demon_server.solver.coach.sight import unseen_counts
from demon_server.solver.compiled import Data
from demon_server.solver.line import play_line
from demon_server.solver.plan import MAX_CARDS, MAX_WORDS, make_layout, make_plan, numbered_piles
from demon_server.solver.shortcuts import ALL_SHORTCUTS, Shortcuts
from demon_server.solver.solving import openings
from demon_server.solver.tree import NODE, ROOT, TREE

#: Ways are sought among this many positions. Few boards have more than a handful of ways.
_POSITIONS: Final = 1500
_MAX_WAYS: Final = 12
#: In the solver's units of work. Shallower trials choose worse, even if there are more of them.
_WORK_A_TRIAL: Final = 1500
#: Four rounds of these take well under a tenth of a second, as does the search with all known.
_TRIALS_A_ROUND: Final = 160
_WORK_WHEN_KNOWN: Final = 300_000
#: A trial that reaches its aim counts as this many cards more than one that just fails.
_SUCCESS_CARDS: Final = 40
#: A lost game may still found more cards, and in trials the ceiling costs more than it saves.
_SHORTCUTS: Final = ALL_SHORTCUTS._replace(ceiling=False, deadlock=False)


class Line(NamedTuple):
    moves: list[AnyMove]
    #: Every card is known, and these moves win.
    wins: bool = False
    #: How many other ways it was tried against.
    rivals: int = 0


class _Tables:
    """The arrays of a search, made once, since a hint runs hundreds of searches."""

    def __init__(self) -> None:
        room = _WORK_WHEN_KNOWN + 2 * MAX_MOVES
        self.tree: Data = np.zeros(1, TREE)[0]
        self.nodes, self._layouts = np.empty(room, NODE), np.empty((room, MAX_WORDS), "i8")
        self._slots, self._memos = np.zeros(2**17, "i4"), np.zeros(2**14, MEMO)
        self._scratch = np.zeros(1, BOARD)[0], np.zeros(1, CHILD)[0], np.empty(MAX_MOVES, MOVE)
        self._sketches = np.empty(MAX_SKETCHES, SKETCH)

    def for_walk(self, work: int) -> tuple[Data, ...]:
        """The arrays for listing positions, cut to what this much work fills: clearing is slow."""
        slots = self._slots[: 2 ** (work.bit_length() - 1)]
        return self.tree, self.nodes, self._layouts, slots, *self._scratch

    def for_search(self, work: int) -> tuple[Data, ...]:
        memos = self._memos[: 2 ** (work.bit_length() - 3)]
        return *self.for_walk(work), self._sketches, memos

    def line_to(self, node: int) -> list[tuple[int, int]]:
        line = []
        while node != ROOT:
            move, node = self.nodes[node]["move"], int(self.nodes[node]["parent"])
            line.append((int(move["card"]), int(move["place"])))
        return line[::-1]


_tables: Final = cache(_Tables)


class _Encoded:
    """A position whose base rank is settled, as compiled code reads it."""

    def __init__(self, position: Position, shortcuts: Shortcuts) -> None:
        self.position, self.plan = position, make_plan(position, shortcuts)
        self.layout = make_layout(position, self.plan)
        self._guessed = make_plan(position, shortcuts)
        numbered, spots = numbered_piles(position), []
        for name, count in unseen_counts(position).items():
            fan = IN_TALON if name == STOCK else position.reserves.index(name)
            size = len(numbered[name]) + (len(numbered[WASTE]) if name == STOCK else 0)
            spots += [(numbered[name][at], fan, size - 1 - at) for at in reversed(range(count))]
        self.spots = np.array(spots, SPOT)

    def no_move(self, turned: int = 0) -> Data:
        """The way that moves no card, and turns this many."""
        way = np.zeros(1, WAY)[0]
        way["before"][: len(self.layout)] = self.layout
        way["founded"] = self.position.founded
        way["move"] = (NO_CARD, 0, len(self.position.piles[WASTE]) + turned, 0)
        return way

    def trials(self, way: Data, guesses: range, work: int, *, to_the_end: bool) -> Data:
        short, cards = np.zeros(len(guesses), "i8"), np.empty(MAX_CARDS, "i8")
        guessing = self.spots, cards, guesses.start
        try_way(self._guessed, *_tables().for_search(work), way, *guessing, work, to_the_end, short)
        return short


class _Candidate(NamedTuple):
    encoded: _Encoded
    way: Data
    #: The moves that come first, and then each card with its new place.
    opening: list[AnyMove]
    line: list[tuple[int, int]]


def best_line(seen: Position) -> Line:
    """The best moves up to the next unseen card or progress, or no moves if none were found."""
    # Taking twins for one may, in a very long column, invent a line that cannot be played.
    for twins in (True, False):
        if line := _best_line(seen, _SHORTCUTS._replace(twins=twins)):
            return line
    raise RuntimeError("The coach found a line that the rules do not allow.")


def _best_line(seen: Position, shortcuts: Shortcuts) -> Line | None:
    if seen.choosing:
        starts = [(moves, _Encoded(start, shortcuts)) for moves, start in openings(seen)]
        choices = [_Candidate(each, each.no_move(), moves, []) for moves, each in starts]
        return Line(_best_candidate(choices).opening, rivals=len(choices) - 1)
    encoded, tables = _Encoded(seen, shortcuts), _tables()
    if len(encoded.spots) <= 1:
        encoded.trials(encoded.no_move(), range(1), _WORK_WHEN_KNOWN, to_the_end=True)
    elif candidates := _candidates(encoded):
        _, way, opening, line = _best_candidate(candidates)
        moves = play_line(seen, encoded.plan, line, int(way["founded"]))
        return None if moves is None else Line(opening + moves, rivals=len(candidates) - 1)
    founded = int(tables.tree["founded"])
    moves = play_line(seen, encoded.plan, tables.line_to(int(tables.tree["best"])), founded)
    if moves is None or founded == encoded.plan["cards"]:
        return None if moves is None else Line(moves, wins=True)
    # A search from further on may yet find better than this dead end.
    homes = (at + 1 for at, move in enumerate(moves) if move != TURN and move.target == FOUNDATION)
    return Line(moves[: next(homes, None)])


def _candidates(encoded: _Encoded) -> list[_Candidate]:
    position, tables, ways = encoded.position, _tables(), np.zeros(_MAX_WAYS, WAY)
    in_stock = unseen_counts(position)[STOCK]
    walk = tables.for_walk(16 * _POSITIONS)
    count = find_ways(encoded.plan, *walk, encoded.no_move(), in_stock > 0, _POSITIONS, ways)
    candidates = []
    for way in ways[:count]:
        last = int(way["move"]["card"]), int(way["move"]["place"])
        candidates.append(_Candidate(encoded, way, [], [*tables.line_to(int(way["node"])), last]))
    if in_stock:
        turn = encoded.no_move(turned=min(in_stock, position.game.draw))
        candidates.append(_Candidate(encoded, turn, [TURN], []))
    return candidates


def _best_candidate(candidates: list[_Candidate]) -> _Candidate:
    """The best candidate, by successive halving on the same guesses. The earlier wins a tie."""
    scores, guessed = dict.fromkeys(range(len(candidates)), 0), 0
    first = candidates[0].encoded
    orders = math.factorial(len(first.spots))
    # With passes to spare, a game whose reserve has been cleared is nearly always won.
    to_the_end = first.position.game.passes != "unlimited" or first.position.reserve_left <= 1
    # Two packs make a line twice as long, with twice the moves at each step.
    depth = first.position.game.packs**2
    while len(scores) > 1:
        guesses = range(guessed, min(orders, guessed + _TRIALS_A_ROUND // depth // len(scores)))
        for index in scores:
            encoded, way, _, _ = candidates[index]
            short = encoded.trials(way, guesses, _WORK_A_TRIAL * depth, to_the_end=to_the_end)
            scores[index] += int(_SUCCESS_CARDS * np.sum(short == 0) - short.sum())
        ranked = sorted(scores, key=lambda index: (-scores[index], index))
        scores = {index: scores[index] for index in ranked[: (len(ranked) + 1) // 2]}
        guessed = guesses.stop
    return candidates[next(iter(scores))]
