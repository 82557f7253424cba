"""The coach's look ahead: it lists the ways on from a position, and tries each. Compiled.

A way is a line of moves that ends by showing an unseen card. It is tried by guessing the order of
the unseen cards and searching on from there.
"""

from collections.abc import Callable
from typing import Final

import numpy as np

from demon_server.solver.board import MOVE, play, set_up
from demon_server.solver.choices import list_moves
from demon_server.solver.compiled import Data, entry, inner
from demon_server.solver.deadlock import is_deadlocked
from demon_server.solver.plan import (
    BOTTOM,
    FOUNDED,
    MAX_CARDS,
    MAX_WORDS,
    PLACES_A_WORD,
    RESERVE,
    TALON,
    UNLIMITED,
)
from demon_server.solver.tree import ROOT, add_node, grow, next_to_open

#: A line's last move, and the position that it is made in. That move may bring an unseen card
#: into play, so it is made afresh for each guess.
WAY: Final = np.dtype(
    [
        ("before", "i8", MAX_WORDS),
        ("after", "i8", MAX_WORDS),
        ("founded", "i8"),
        ("node", "i8"),
        ("move", MOVE),
    ],
    align=True,
)
#: As a move's card: none moves, though the stock may be turned.
NO_CARD: Final = -1
#: An unseen card, and where it lies in the plan: in a fan, or else in the talon.
SPOT: Final = np.dtype([("card", "i8"), ("fan", "i8"), ("index", "i8")])
IN_TALON: Final = -1
#: A trial searches to win, or only to clear the reserve, or else plays at sight to win.
TO_WIN, TO_CLEAR, AT_SIGHT = range(3)

#: How many times more positions are opened when no short way turns up.
_DEEPER: Final = 8
_LOW_BITS: Final = 0x1111111111111111


@entry
def find_ways(digest: int) -> Callable[..., int]:
    def find_ways(
        plan: Data,
        tree: Data,
        nodes: Data,
        layouts: Data,
        slots: Data,
        board: Data,
        child: Data,
        moves: Data,
        start: Data,
        stock_unseen: bool,
        positions: int,
        ways: Data,
    ) -> int:
        """Writes the ways in which no move is needless, shortest first, and says how many.

        Where passes are limited a move cannot be put off, so a way ends at its first progress.
        """
        set_up(plan, board, start.before, start.move.waste, 0)
        _begin(plan, tree, nodes, layouts, slots, start.move, board)
        count = 0
        for opened in range(ROOT, _DEEPER * positions):
            # Breadth finds the short ways. If there is none, the solver's order finds a long one.
            done = opened == tree.size if opened < positions else count > 0 or not tree.waiting
            if done or count == len(ways) or tree.size + len(moves) > len(nodes):
                break
            at = opened if opened < positions else next_to_open(tree, nodes)
            set_up(plan, board, layouts[at], nodes[at].move.waste, nodes[at].move.recycles)
            for move in moves[: list_moves(plan, board, moves)]:
                if stock_unseen and _needs_turning(board, move):
                    continue
                play(plan, board, move, child)
                gains = child.founded > board.founded or child.talon_size < board.talon_size
                if child.left == board.left and not (gains and plan.recycles != UNLIMITED):
                    add_node(plan, tree, nodes, layouts, slots, at, move, child)
                elif count < len(ways) and _is_new(plan, start, ways[:count], child):
                    for word in range(plan.words):
                        ways[count].before[word] = board.layout[word]
                        ways[count].after[word] = child.layout[word]
                    ways[count].node, ways[count].move = at, move
                    ways[count].founded = child.founded
                    count += 1
        return count + 0 * digest  # The cache needs the function to hold it.

    return find_ways


@entry
def try_way(digest: int) -> Callable[..., int]:
    def try_way(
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
        way: Data,
        spots: Data,
        cards: Data,
        first_guess: int,
        work: int,
        aim: int,
        short: Data,
    ) -> int:
        """Searches on from a way under each guess, and writes by how many cards it fell short.

        The tree is left with the last guess's best line.
        """
        for trial in range(len(short)):
            for word in range(plan.words):
                child.layout[word] = way.before[word]
            _guess(plan, child.layout, spots, cards, first_guess + trial)
            set_up(plan, board, child.layout, way.move.waste, way.move.recycles)
            if way.move.card != NO_CARD:
                play(plan, board, way.move, child)
                set_up(plan, board, child.layout, way.move.waste, way.move.recycles)
            _begin(plan, tree, nodes, layouts, slots, way.move, board)
            if aim == AT_SIGHT:
                short[trial] = plan.cards - _at_sight(plan, tree, nodes, board, child, moves)
            elif aim == TO_WIN:
                # Each guess is another deal, of which the last one's ceilings say nothing.
                for memo in memos:
                    memo.one = 0
                grow(plan, tree, nodes, layouts, slots, board, child, moves, sketches, memos, work)
                short[trial] = plan.cards - tree.founded
            else:
                short[trial] = _dig(plan, tree, nodes, layouts, slots, board, child, moves, work)
        return digest

    return try_way


@inner
def _begin(
    plan: Data, tree: Data, nodes: Data, layouts: Data, slots: Data, move: Data, board: Data
) -> None:
    """Empties the tree, and adds the board as its root."""
    while tree.waiting:
        next_to_open(tree, nodes)
    for slot in range(len(slots)):
        slots[slot] = 0
    tree.size, tree.best, tree.founded, tree.stage = ROOT, ROOT, 0, 0
    add_node(plan, tree, nodes, layouts, slots, 0, move, board)


@inner
def _dig(
    plan: Data,
    tree: Data,
    nodes: Data,
    layouts: Data,
    slots: Data,
    board: Data,
    child: Data,
    moves: Data,
    work: int,
) -> int:
    """The fewest cards that this much work leaves in the reserve."""
    left = board.left
    while left and work > 0 and tree.waiting:
        at = next_to_open(tree, nodes)
        if not nodes[at].outdone:
            set_up(plan, board, layouts[at], nodes[at].move.waste, nodes[at].move.recycles)
            if plan.deadlock and board.wraps and is_deadlocked(plan, board):
                continue
            left = min(left, board.left)
            count = list_moves(plan, board, moves)
            for move in moves[:count][::-1]:
                play(plan, board, move, child)
                add_node(plan, tree, nodes, layouts, slots, at, move, child)
            work -= 4 + count
    return int(left)


@inner
def _at_sight(plan: Data, tree: Data, nodes: Data, board: Data, child: Data, moves: Data) -> int:
    """How many cards are founded by making the first move that shows, but splitting no column."""
    at = ROOT
    while True:
        chosen = -1
        for index in range(list_moves(plan, board, moves)):
            move = moves[index]
            if chosen >= 0 and _needs_turning(board, move):
                break
            if move.place == FOUNDED:
                chosen = index
                break
            if chosen < 0 and board.place[move.card] >= BOTTOM:
                chosen = index
        if chosen < 0:
            return int(board.founded)
        at += 1
        nodes[at].parent, nodes[at].move = at - 1, moves[chosen]
        play(plan, board, moves[chosen], child)
        set_up(plan, board, child.layout, moves[chosen].waste, moves[chosen].recycles)
        if board.founded > tree.founded:
            tree.best, tree.founded = at, board.founded


@inner
def _needs_turning(board: Data, move: Data) -> bool:
    turns = move.waste != board.waste - 1 or move.recycles != board.recycles
    return bool(turns and board.place[move.card] == TALON)


@inner
def _is_new(plan: Data, start: Data, ways: Data, child: Data) -> bool:
    """Whether this way is more than an earlier one with added moves, which could wait."""
    for way in ways:
        differences = 0
        for word in range(plan.words):
            moved = differing(way.after[word], start.before[word])
            differences |= differing(way.after[word], child.layout[word]) & moved
        if not differences:
            return False
    return True


@inner
def differing(word: int, other: int) -> int:
    """A bit for each card that two words of layouts put in different places."""
    bits = word ^ other
    return (bits | bits >> 1 | bits >> 2 | bits >> 3) & _LOW_BITS


@inner
def _guess(plan: Data, layout: Data, spots: Data, cards: Data, number: int) -> None:
    """Puts the unseen cards in the order of this number.

    Numbers in a row try each card on top in turn, and repeat no order before all have been tried.
    """
    for index in range(len(spots)):
        cards[index] = spots[index].card
    mixed = 1
    for index in range(len(spots)):
        left = len(spots) - index
        other = index + (number + (mixed >> 40 & 0xFFFF)) % left
        number, mixed = number // left, (mixed + other) * 6364136223846793005 + 1
        card, cards[other] = cards[other], cards[index]
        fan, at = spots[index].fan, spots[index].index
        if fan == IN_TALON:
            plan.talon[at], plan.reserve_depth[card], place = card, MAX_CARDS, TALON
        else:
            plan.reserve[fan, at], place = card, RESERVE
            plan.reserve_depth[card] = plan.fan_sizes[fan] - 1 - at
        word, shift = card // PLACES_A_WORD, 4 * (card % PLACES_A_WORD)
        layout[word] = layout[word] & ~(15 << shift) | place << shift
