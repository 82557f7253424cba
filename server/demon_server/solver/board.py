"""One layout unpacked, and the layout that a move makes of it. Compiled."""

from typing import Final

import numpy as np

from demon_server.solver.compiled import Data, inner
from demon_server.solver.plan import (
    BOTTOM,
    FACES,
    FOUNDED,
    MAX_CARDS,
    MAX_FANS,
    MAX_HOLDERS,
    MAX_WORDS,
    PLACES_A_WORD,
    RESERVE,
    TALON,
)

#: A card and its new place, with the waste's size and the recycles made once it has moved. Any
#: turning that brings the card up is part of the move.
MOVE: Final = np.dtype([("card", "i1"), ("place", "i1"), ("waste", "i1"), ("recycles", "i1")])
#: Every card to each of its holders, to a gap and to a foundation.
MAX_MOVES: Final = MAX_CARDS * (MAX_HOLDERS + 2)

_COUNTS: Final = [
    ("left", "i8"),  # Cards in the reserve.
    ("laid", "i8"),  # Cards in the columns.
    ("founded", "i8"),
    ("talon_size", "i8"),
    ("bottoms", "i8"),  # Columns in use.
    ("wraps", "i8"),  # Cards of the highest rank that lie on another in a column.
]

BOARD: Final = np.dtype(
    [
        *_COUNTS,
        ("layout", "i8", MAX_WORDS),
        ("waste", "i8"),
        ("recycles", "i8"),
        ("tops", "i8", MAX_FANS),  # Each fan's top card, as an index in the plan.
        ("place", "i1", MAX_CARDS),
        ("talon", "i1", MAX_CARDS),
        ("table", "i1", MAX_CARDS),  # The cards in the columns.
        ("open", "i1", MAX_CARDS),  # For each kind, how many of its cards end a column.
        ("copies_founded", "i1", FACES),
        # Without twins: a card's column (by its bottom card), and how many cards lift with it.
        ("column", "i1", MAX_CARDS),
        ("lifted", "i1", MAX_CARDS),
    ],
    align=True,
)
CHILD: Final = np.dtype([*_COUNTS, ("layout", "i8", MAX_WORDS)], align=True)

_SET: Final = 4


@inner
def set_up(plan: Data, board: Data, layout: Data, waste: int, recycles: int) -> None:
    for word in range(plan.words):
        board.layout[word] = layout[word]
    board.waste, board.recycles = waste, recycles
    laid = founded = bottoms = wraps = 0
    for card in range(MAX_CARDS):
        board.open[card] = 0
    for face in range(FACES):
        board.copies_founded[face] = 0
    for card in range(plan.cards):
        place = (board.layout[card // PLACES_A_WORD] >> 4 * (card % PLACES_A_WORD)) & 15
        board.place[card] = place
        board.table[laid] = card
        laid += place <= BOTTOM
        founded += place == FOUNDED
        board.copies_founded[face_of(card)] += place == FOUNDED
    for card in board.table[:laid]:
        board.open[plan.kind[card]] += 1
        if board.place[card] == BOTTOM:
            bottoms += 1
        else:
            board.open[plan.holders[card, board.place[card]]] -= 1
            wraps += is_highest(card)
    talon_size = 0
    for card in plan.talon[: plan.talon_size]:
        board.talon[talon_size] = card
        talon_size += board.place[card] == TALON
    for fan in range(plan.fans):
        top = 0
        while top < plan.fan_sizes[fan] and board.place[plan.reserve[fan, top]] != RESERVE:
            top += 1
        board.tops[fan] = top
    board.laid, board.founded, board.bottoms, board.talon_size = laid, founded, bottoms, talon_size
    board.left, board.wraps = plan.cards - laid - founded - talon_size, wraps
    if not plan.twins:
        _trace_columns(plan, board)


@inner
def _trace_columns(plan: Data, board: Data) -> None:
    for end in board.table[: board.laid]:
        if board.open[end]:
            bottom, size = end, 1
            while board.place[bottom] != BOTTOM:
                bottom = plan.holders[bottom, board.place[bottom]]
            card = end
            while True:
                board.column[card], board.lifted[card] = bottom, size
                if card == bottom:
                    break
                card, size = plan.holders[card, board.place[card]], size + 1


@inner
def face_of(card: int) -> int:
    return card - FACES if card >= FACES else card


@inner
def is_highest(card: int) -> bool:
    return face_of(card) >= FACES - 4


@inner
def column_size(board: Data, card: int) -> int:
    return int(board.lifted[board.column[card]])


@inner
def play(plan: Data, board: Data, move: Data, child: Data) -> None:
    """Makes the child that follows from the move, and from whatever happens by itself."""
    for word in range(MAX_WORDS):
        child.layout[word] = board.layout[word]
    child.left, child.laid, child.talon_size = board.left, board.laid, board.talon_size
    child.founded, child.bottoms, child.wraps = board.founded, board.bottoms, board.wraps
    card, place = int(move.card), int(move.place)
    _put(child, card, place)
    if plan.sets and place < BOTTOM:
        size = column_size(board, plan.holders[card, place])
        if size + (board.lifted[card] if board.place[card] <= BOTTOM else 1) == _SET:
            for suit in range(_SET):
                _put(child, card - card % _SET + suit, FOUNDED)
    while plan.auto_refill and child.left and child.bottoms < plan.columns:
        _put(child, int(plan.reserve[0, plan.fan_sizes[0] - child.left]), BOTTOM)


@inner
def _put(child: Data, card: int, place: int) -> None:
    word, shift = card // PLACES_A_WORD, 4 * (card % PLACES_A_WORD)
    was = (child.layout[word] >> shift) & 15
    child.layout[word] ^= (was ^ place) << shift
    child.left -= was == RESERVE
    child.laid += (place <= BOTTOM) - (was <= BOTTOM)
    child.bottoms += (place == BOTTOM) - (was == BOTTOM)
    child.founded += place == FOUNDED
    child.talon_size -= was == TALON
    child.wraps += ((place < BOTTOM) - (was < BOTTOM)) * is_highest(card)
