"""One layout unpacked, and the layout that a move makes of it. Compiled."""

from typing import Final

import numpy as np

from demon_server.solver.compiled import Data, inner, lowest_bit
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
    UNLIMITED,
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
        ("started", "i8"),  # A bit for each face that has a copy founded.
        ("gone", "i8"),  # And for each that has them all founded.
        ("place", "i1", MAX_WORDS * PLACES_A_WORD),
        ("talon", "i1", MAX_CARDS),
        ("table", "i1", MAX_CARDS),  # The cards in the columns.
        ("open", "i1", MAX_CARDS),  # For each kind, how many of its cards end a column.
        # Without twins: the columns' ends, a card's column (by its bottom card), and how many cards
        # lift with it.
        ("ends", "i1", MAX_CARDS),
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
        board.layout[word] = places = layout[word]
        for index in range(PLACES_A_WORD):
            board.place[word * PLACES_A_WORD + index] = places >> 4 * index & 15
    board.waste, board.recycles = waste, recycles
    for card in range(MAX_CARDS):
        board.open[card] = 0
    laid = founded = bottoms = wraps = started = 0
    gone = -1
    for pack in range(plan.packs):
        in_columns = on_foundations = 0
        for face in range(FACES):
            place = board.place[pack * FACES + face]
            in_columns |= (place <= BOTTOM) << face
            on_foundations |= (place == FOUNDED) << face
            founded += place == FOUNDED
        started, gone = started | on_foundations, gone & on_foundations
        while in_columns:
            card = pack * FACES + lowest_bit(in_columns)
            in_columns &= in_columns - 1
            board.table[laid] = card
            laid += 1
            lies = board.place[card] != BOTTOM
            board.open[plan.kind[card]] += 1
            board.open[plan.holders[card, board.place[card] % MAX_HOLDERS]] -= lies
            bottoms += not lies
            wraps += lies & is_highest(card)
    board.started, board.gone = started, gone
    talon_size = 0
    for index in range(plan.talon_size):
        board.talon[talon_size] = card = plan.talon[index]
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
    ends = 0
    for index in range(board.laid):
        board.ends[ends] = board.table[index]
        ends += board.open[board.table[index]]
    for index in range(ends):
        bottom = card = board.ends[index]
        board.lifted[bottom] = size = 1
        while board.place[bottom] != BOTTOM:
            bottom, size = plan.holders[bottom, board.place[bottom]], size + 1
            board.lifted[bottom] = size
        for _ in range(size):
            board.column[card] = bottom
            card = plan.holders[card, board.place[card] % MAX_HOLDERS]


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


@inner
def leads_to(plan: Data, one: Data, other: Data, talon_size: int) -> bool:
    """Whether turning brings one talon to the state of the other, with as many passes left."""
    if not plan.turning or one.recycles > other.recycles:
        return bool(one.waste == other.waste and one.recycles == other.recycles)
    turned = int(other.waste) - int(one.waste)
    if other.waste == talon_size or (turned >= 0 and turned % plan.draw == 0):
        return True
    may_recycle = plan.recycles == UNLIMITED or one.recycles < other.recycles
    return bool(may_recycle and other.waste % plan.draw == 0)


@inner
def mix(plan: Data, layout: Data) -> int:
    """A layout's hash. Its high bits are the best mixed."""
    mixed = 0
    for word in range(plan.words):
        mixed = (mixed ^ layout[word]) * 0x2545F4914F6CDD1D
        mixed ^= mixed >> 32 & 0xFFFFFFFF
    return mixed * 0x2545F4914F6CDD1D
