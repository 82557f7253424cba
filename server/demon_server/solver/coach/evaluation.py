"""The odds of winning a board of Canfield without peeking, by a small fitted network. Compiled.

The network is shown patterns, such as "a card of the third rank ends a column, and is next but one
for its foundation". None names a suit, or depends on the order of the unseen cards. Its sums are in
whole numbers, so they are the same on every machine. `scripts/fit_coach.py` fits the weights.
"""

from itertools import accumulate
from typing import Final

import numpy as np

from demon_server.solver.compiled import Data, inner
from demon_server.solver.plan import BOTTOM, FACES, FOUNDED, RESERVE

#: Weights, and the logarithms of odds that they add up to, are in these parts of one.
SCALE: Final = 1024
UNITS: Final = 16
#: Four units' weights share a word, so that one addition serves them all.
_LANES: Final = 4
_MIDDLE: Final = 0x8000
_MIDDLES: Final = _MIDDLE * 0x0001000100010001 - 2**64

#: Where a card is. In the talon it comes up by turning, or after one play, or later. In a column it
#: is alone, at the end, at the bottom or between; and those last two may be under a wrap.
_HOME, _UNSEEN, _TOP, _COMES_UP, _NEAR, _FAR, _ALONE, _END, _BOTTOM, _BETWEEN = range(10)
_UNDER_A_WRAP: Final = 2
_STATES: Final = 12
_PAIRS: Final = _STATES * (_STATES + 1) // 2
#: How soon a card can be played: to a foundation, to a column, after one more is founded, or later.
_FOUNDS, _BUILDS, _SOON, _LATER, _NO_CARD = range(5)

_RANKS: Final = 13
_SIZES: Final = (
    _RANKS * _STATES * 6,
    _STATES * _STATES * 4 * 3,
    _RANKS * _PAIRS,
    _PAIRS * _PAIRS,
    _RANKS * 16,
    _RANKS * 36,
    4 * 5**3,
    14 * 2 * 8,
    14 * 2 * 12,
    36 * 8,
    14 * 27,
    _RANKS * 5 * 5,
)
#: The first number of each kind of pattern.
(
    _CARD, _IN_SUIT, _TWINS, _ON_TWINS, _COLUMN, _IN_TALON, _THREE, _UNSEEN_FIT, _RESERVE, _TALON,
    _PROGRESS, _TOP_CARD, PATTERNS,
) = accumulate(_SIZES, initial=0)  # fmt: skip
MAX_SHOWN: Final = 256

#: Room to work in, which is left holding the patterns that the last board showed.
SIGHT: Final = np.dtype(
    [("shown", "u2", MAX_SHOWN), ("state", "i1", FACES), ("fit", "i1", FACES), ("home", "i1", 4)],
    align=True,
)
NETWORK: Final = np.dtype([("inputs", "i8", (PATTERNS, UNITS // _LANES)), ("outputs", "i8", UNITS)])


def make_network(weights: Data) -> Data:
    """From whole numbers: a row for each pattern, and a last row for the units' outputs."""
    network = np.zeros(1, NETWORK)[0]
    lanes = weights[:-1].astype("i8").reshape(PATTERNS, -1, _LANES)
    network["inputs"] = (lanes << 16 * np.arange(_LANES)).sum(axis=2)
    network["outputs"] = weights[-1]
    return network


@inner
def log_odds(network: Data, sight: Data, count: int) -> int:
    """The first unit counts as it is, and the others only above zero."""
    total = 0
    for word in range(UNITS // _LANES):
        sums = _MIDDLES
        for index in range(count):
            sums += network.inputs[sight.shown[np.uint64(index)], word]
        for lane in range(_LANES):
            unit, level = _LANES * word + lane, (sums >> 16 * lane & 0xFFFF) - _MIDDLE
            total += network.outputs[unit] * (max(level, 0) if unit else level)
    return total // SCALE


@inner
def list_patterns(plan: Data, board: Data, top_seen: bool, sight: Data) -> int:
    """Writes the patterns that a board shows, and says how many."""
    top = int(plan.reserve[0, board.tops[0]]) if top_seen and board.left else -1
    _place_cards(plan, board, top, sight)
    count, playable = _talon_patterns(board, sight)
    stage, unseen_fits = min((board.left + 2) // 5, 2), 0
    for card in range(FACES):
        state = int(sight.state[card])
        if state != _HOME:
            rank = card >> 2
            wait = rank - sight.home[card & 3]
            below = int(sight.state[card - 4]) if rank else _HOME
            count = _show(sight, count, _CARD + (rank * _STATES + state) * 6 + min(wait, 5))
            in_suit = ((state * _STATES + below) * 4 + min(wait, 3)) * 3 + stage
            count = _show(sight, count, _IN_SUIT + in_suit)
            unseen_fits += state == _UNSEEN and sight.fit[card] <= _BUILDS
            if board.place[card] == BOTTOM and not plan.twins:
                count = _show(sight, count, _COLUMN + rank * 16 + min(board.lifted[card], 15))
    for card in range(0, FACES, 2):
        twins = _pair(sight, card)
        if twins:
            holders = _pair(sight, ((card ^ 2) + 4) % FACES)
            count = _show(sight, count, _TWINS + (card >> 2) * _PAIRS + twins)
            count = _show(sight, count, _ON_TWINS + twins * _PAIRS + holders)
    if top >= 0:
        wait = min((top >> 2) - sight.home[top & 3], 4)
        count = _show(sight, count, _TOP_CARD + ((top >> 2) * 5 + wait) * 5 + sight.fit[top])
    reserve = 2 * board.left + (top >= 0)
    count = _show(sight, count, _UNSEEN_FIT + reserve * 8 + min(unseen_fits, 7))
    count = _show(sight, count, _RESERVE + reserve * 12 + board.talon_size // 3)
    count = _show(sight, count, _TALON + board.talon_size * 8 + min(playable, 7))
    return _show(sight, count, _PROGRESS + board.left * 27 + board.founded // 2)


@inner
def _place_cards(plan: Data, board: Data, top: int, sight: Data) -> None:
    """Notes where each card is, but for those of the talon, and how soon it can be played."""
    for suit in range(4):
        sight.home[suit] = 0
    for card in range(FACES):
        place, rank = board.place[card], card >> 2
        state = _HOME
        if place == FOUNDED:
            sight.home[card & 3] += 1
        elif place == RESERVE:
            state = _TOP if card == top else _UNSEEN
        elif place <= BOTTOM and board.open[plan.kind[card]]:
            state = _ALONE if place == BOTTOM else _END
        elif place <= BOTTOM:
            state = _BOTTOM if place == BOTTOM else _BETWEEN
            state += _UNDER_A_WRAP * (not plan.twins and board.lifted[card] > rank + 1)
        builds = 0
        for index in range(plan.holder_count[card]):
            builds |= board.open[plan.holders[card, index]]
        wait = rank - sight.home[card & 3]
        fit = _FOUNDS if wait == 0 else _BUILDS if builds else _SOON if wait == 1 else _LATER
        sight.state[card], sight.fit[card] = state, fit


@inner
def _talon_patterns(board: Data, sight: Data) -> tuple[int, int]:
    """Writes the first patterns. Says how many, and how many cards come up that can be played."""
    count = playable = three = 0
    size, waste = board.talon_size, board.waste
    for index in range(size):
        card = int(board.talon[index])
        this_pass = index + 1 >= waste and (index + 1 - waste) % 3 == 0
        if index % 3 == 2 or index == size - 1 or this_pass:
            sight.state[card] = _COMES_UP
            if sight.fit[card] <= _BUILDS:
                playable += 1
                if index and sight.state[board.talon[index - 1]] == _FAR:
                    sight.state[board.talon[index - 1]] = _NEAR
        else:
            sight.state[card] = _NEAR if playable > index % 3 else _FAR
        count = _show(sight, count, _IN_TALON + (card >> 2) * 36 + index)
        three = three * 5 + sight.fit[card]
        if index % 3 == 2 or index == size - 1:
            for _ in range(2 - index % 3):
                three = three * 5 + _NO_CARD
            count, three = _show(sight, count, _THREE + index // 9 * 5**3 + three), 0
    return count, playable


@inner
def _pair(sight: Data, card: int) -> int:
    """A number for where two twins are, whichever is which."""
    one, other = int(sight.state[card]), int(sight.state[card + 1])
    high = max(one, other)
    return high * (high + 1) // 2 + min(one, other)


@inner
def _show(sight: Data, count: int, pattern: int) -> int:
    sight.shown[np.uint64(count)] = pattern
    return count + 1
