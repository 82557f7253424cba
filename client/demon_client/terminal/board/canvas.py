"""A grid of character cells, each of which knows the pile that a click on it means."""

from functools import cache
from itertools import groupby
from typing import NamedTuple

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style
from textual.strip import Strip

from demon_client.terminal import palette
from demon_client.terminal.text import fitted, sanitised
from demon_protocol.cards import Card


class Spot(NamedTuple):
    """What a click on a cell means."""

    pile: str
    #: Set for a covered card of a column, which moves with those on it.
    card: Card | None = None


@cache
def ink(colour: str = palette.ON_FELT, on: str = palette.FELT, *, bold: bool = False) -> Style:
    return Style(color=colour, bgcolor=on, bold=bold)


class Canvas:
    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self._rows = [[(" ", ink())] * width for _ in range(height)]
        self.spots: dict[tuple[int, int], Spot] = {}

    def put(self, x: int, y: int, text: str, style: Style) -> None:
        """Puts our own symbols, each of which is one cell wide."""
        if 0 <= y < self.height:
            for column, letter in enumerate(text, x):
                if 0 <= column < self.width:
                    self._rows[y][column] = (letter, style)

    def write(self, x: int, y: int, text: str, style: Style, width: int) -> None:
        """Writes any text, cut or padded to `width` cells."""
        width = min(width, self.width - x)
        if 0 <= y < self.height and x >= 0 and width > 0:
            self._rows[y][x : x + width] = [(fitted(text, width), style)] + [("", style)] * (
                width - 1
            )

    def centre(self, y: int, text: str, style: Style) -> None:
        width = min(cell_len(sanitised(text)), self.width - 2)
        x = (self.width - width) // 2
        if width > 0:
            self.put(x - 1, y, " " * (width + 2), style)
            self.write(x, y, text, style, width)

    def mark(self, x: int, y: int, width: int, height: int, spot: Spot) -> None:
        for row in range(y, min(y + height, self.height)):
            self.spots.update({(column, row): spot for column in range(x, x + width)})

    def strips(self) -> list[Strip]:
        return [
            Strip(
                [
                    Segment("".join(letter for letter, _ in cells), style)
                    for style, cells in groupby(row, key=lambda cell: cell[1])
                ],
                self.width,
            )
            for row in self._rows
        ]
