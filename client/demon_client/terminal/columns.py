"""Lines up figures under headings, whose lengths differ between languages."""

from collections.abc import Sequence
from itertools import accumulate

from rich.cells import cell_len


class Columns:
    """Each is `width` cells wide, or wider for its heading. The others give way to fit `room`."""

    def __init__(self, headings: Sequence[str], width: int, room: int) -> None:
        needed = [cell_len(heading) + 1 for heading in headings]
        while width and sum(max(width, each) for each in needed) > room:
            width -= 1
        self._ends = list(accumulate(max(width, each) for each in needed))
        self.headings = self.row(headings)

    def row(self, cells: Sequence[int | str]) -> str:
        """A long cell spreads into empty ones on its left."""
        line = ""
        for cell, end in zip(map(str, cells), self._ends, strict=True):
            if cell:
                line += " " * max(1, end - cell_len(line + cell)) + cell
        return line + " " * (self._ends[-1] - cell_len(line))
