"""Cards, drawn in character cells."""

from dataclasses import dataclass
from typing import Final

from rich.style import Style

from demon_client.terminal import palette
from demon_client.terminal.board.canvas import Canvas, ink
from demon_protocol.cards import Card, card_name, is_red, rank_name

CARD_ROWS: Final = 3
#: `10♥`, and a cell to spare.
NARROWEST_CARD: Final = 4
WIDEST_CARD: Final = 7

#: The 40-card pack's warm pair has filled shapes, so that colour is not the only difference.
_SHAPES: Final = {"C": "△", "D": "◆", "H": "●", "S": "□"}


def index(card: Card, pack: int) -> str:
    """At most three cells: `10♥`, or `7●`."""
    return rank_name(card[0], pack) + _SHAPES[card[1]] if pack == 40 else card_name(card)


@dataclass(frozen=True)
class Faces:
    canvas: Canvas
    pack: int
    width: int

    def style(self, card: Card, paper: str = palette.CARD) -> Style:
        if self.pack == 40:
            lifted = paper == palette.BRASS
            colour = palette.COLOUR_CARDS[card[1]]
            return ink(*((colour, palette.INK) if lifted else (palette.INK, colour)), bold=True)
        return ink(palette.CARD_RED if is_red(card) else palette.INK, paper, bold=True)

    def face(
        self, x: int, y: int, card: Card, rows: int = CARD_ROWS, paper: str = palette.CARD
    ) -> None:
        name = index(card, self.pack)
        margin = " " * (self.width > NARROWEST_CARD)
        lines = [margin + name, name[-1].center(self.width), (name + margin).rjust(self.width)]
        for row, line in enumerate(lines[:rows]):
            self.canvas.put(x, y + row, line.ljust(self.width), self.style(card, paper))

    def mark_playable(self, x: int, y: int) -> None:
        """Puts arrows across the middle of a card that can go to a foundation."""
        self.canvas.put(x, y + 1, "↑" * self.width, ink(palette.INK, palette.MARKED, bold=True))

    def back(self, x: int, y: int, colour: str, label: str = "", rows: int = CARD_ROWS) -> None:
        for row in range(rows):
            self.canvas.put(x, y + row, "░" * self.width, ink(palette.INK, colour))
        text = label and label.center(self.width)
        self.canvas.put(x, y + rows // 2, text, ink(palette.INK, colour, bold=True))

    def place(self, x: int, y: int, label: str = "", colour: str = palette.FELT_LINE) -> None:
        """Where a pile would be."""
        inside = self.width - 2
        lines = [f"╭{'─' * inside}╮", f"│{' ' * inside}│", f"╰{'─' * inside}╯"]
        for row, line in enumerate(lines):
            self.canvas.put(x, y + row, line, ink(colour))
        self.canvas.put(x + 1, y + 1, label.center(inside), ink(palette.ON_FELT_SOFT))
