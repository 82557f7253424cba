"""Finds where a game was lost, by bisection: a lost position leads only to lost ones."""

from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple


class Turning(NamedTuple):
    """The turning point, as indexes of two positions. Any between them are undecided."""

    last_winnable: int | None
    first_lost: int | None


def find_turning(
    count: int, is_winnable: Callable[[int], bool | None], may_go_on: Callable[[], bool]
) -> Turning:
    """Solves the last position, and then always the middle of the longest unsolved stretch."""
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
