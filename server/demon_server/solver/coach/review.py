"""Where a game was lost. A lost position leads only to lost ones, so the moves can be halved."""

from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple


class Turning(NamedTuple):
    """Indexes of positions. Any that lie between the two are undecided."""

    last_winnable: int | None
    first_lost: int | None


def find_turning(
    count: int, is_winnable: Callable[[int], bool | None], may_go_on: Callable[[], bool]
) -> Turning:
    """Asks about the last position first, and then always where least is known."""
    won, lost = -1, count
    undecided: list[int] = []
    index = count - 1
    while True:
        verdict = is_winnable(index)
        if verdict is None:
            undecided.append(index)
        elif verdict:
            won = index
        else:
            lost = index
        marks = sorted([won, lost, *(each for each in undecided if won < each < lost)])
        low, high = max(pairwise(marks), key=lambda gap: gap[1] - gap[0])
        if high - low == 1 or not may_go_on():
            return Turning(None if won < 0 else won, None if lost == count else lost)
        index = (low + high) // 2
