"""A player's own piles: the stock, the waste, the reserve and the columns."""

from collections.abc import Sequence
from typing import Final

from demon_client.terminal import palette
from demon_client.terminal.board.aids import Aids, marked_cards
from demon_client.terminal.board.canvas import Spot, ink
from demon_client.terminal.board.faces import CARD_ROWS, NARROWEST_CARD, Faces, index
from demon_client.terminal.board.picking import PILE_KEYS, Picking
from demon_client.terminal.words import t
from demon_protocol.cards import STOCK, WASTE, Card, is_column, is_reserve
from demon_protocol.patches import patched
from demon_protocol.views import Pile, View

#: The waste shows this many covered cards, each by its index alone.
COVERED_WASTE: Final = 2
INDEX_WIDTH: Final = 3
WASTE_SPREAD: Final = COVERED_WASTE * INDEX_WIDTH


def own_piles(view: View) -> dict[str, Pile]:
    return view["layouts"][view["hand"]["team"]]["piles"]


def columns_of(piles: dict[str, Pile]) -> list[str]:
    return sorted(filter(is_column, piles), key=lambda name: int(name[1:]))


def reserves_of(piles: dict[str, Pile]) -> list[str]:
    return sorted(filter(is_reserve, piles))


def size_of(pile: Pile) -> int:
    return pile[0] + len(pile[1])


def after_turn(view: View) -> View:
    """The view after a turn, if it says which cards that will show."""
    if "hand" not in view or not (coming := view["hand"].get("next")):
        return view
    hand = view["hand"]
    waste = (hand["waste"] + coming)[-int(view["table"]["rules"]["draw"]) :]
    piles = {STOCK: (size_of(own_piles(view)[STOCK]) - len(coming), ())}
    return patched(view, {"hand": {"waste": waste}, "layouts": {hand["team"]: {"piles": piles}}})


class OwnLayout:
    """Each method draws one pile, with its key in the row `y` and its cards below."""

    def __init__(self, faces: Faces, view: View, picking: Picking, aids: Aids) -> None:
        self._faces, self._canvas = faces, faces.canvas
        self._hand = view["hand"]
        self._piles = own_piles(view)
        self._colour = palette.team_colour(self._hand["team"])
        self._source, self._lifted = picking.source, picking.lifted(view)
        self._marked = marked_cards(view, aids)
        self._targets = {move.target for move in picking.choices(view)}

    def stock(self, x: int, y: int) -> None:
        key, width = t("terminal-key-space"), self._faces.width
        self._label(
            x, y, STOCK, key if len(key) <= width else t("terminal-key-space-short")[:width]
        )
        if left := size_of(self._piles[STOCK]):
            self._faces.back(x, y + 1, self._colour, str(left))
        else:
            self._faces.place(x, y + 1, "↻" if self._hand["can_turn"] else "✕")

    def waste(self, x: int, y: int) -> None:
        """Draws the waste. Its top card keeps its place, and those under it show to its left."""
        covered = self._hand["waste"][:-1]
        x += WASTE_SPREAD
        self._label(x, y, WASTE, PILE_KEYS[WASTE])
        for depth, card in enumerate(reversed(covered[-COVERED_WASTE:])):
            left = x - (depth + 1) * INDEX_WIDTH
            style = self._faces.style(card, palette.CARD_SHADES[depth])
            for row, text in enumerate([index(card, self._faces.pack), "", ""], y + 1):
                self._canvas.put(left, row, text.ljust(INDEX_WIDTH), style)
            self._canvas.mark(left, y + 1, INDEX_WIDTH, CARD_ROWS, Spot(WASTE))
        self._stack(x, y + 1, WASTE, self._hand["waste"][-1:])

    def reserve(self, x: int, y: int, name: str) -> int:
        """Draws a reserve and returns its width, since a long open one takes a second line."""
        hidden, cards = self._piles[name]
        self._label(x, y, name, "")
        left = max(0, (self._faces.width - NARROWEST_CARD) // 2)
        self._canvas.put(x + left, y, PILE_KEYS[name], ink(palette.BRASS, bold=True))
        self._canvas.put(x + left + 2, y, str(hidden + len(cards)), ink())
        pitch = self._faces.width + 1
        if hidden and not cards:
            self._faces.back(x, y + 1, self._colour)
            return pitch
        lines = reserve_lines(self._piles[name], self._canvas.height - y - 1)
        for number, line in enumerate(lines):
            self._stack(x + number * pitch, y + 1, name, line, covered=line is not lines[-1])
        return pitch * len(lines)

    def column(self, x: int, y: int, name: str) -> None:
        self._canvas.mark(x, y, self._faces.width, self._canvas.height, Spot(name))
        self._label(x, y, name, PILE_KEYS[name])
        self._stack(x, y + 1, name, self._piles[name][1])

    def _label(self, x: int, y: int, name: str, text: str) -> None:
        lit = name in self._targets
        style = ink(palette.INK, palette.BRASS, bold=True) if lit else ink(palette.BRASS, bold=True)
        self._canvas.put(x, y, text.center(self._faces.width), style)
        self._canvas.mark(x, y, self._faces.width, 1 + CARD_ROWS, Spot(name))

    def _stack(
        self, x: int, y: int, name: str, cards: Sequence[Card], *, covered: bool = False
    ) -> None:
        faces, room = self._faces, self._canvas.height - y
        if not cards:
            faces.place(x, y, colour=palette.BRASS if name in self._targets else palette.FELT_LINE)
            return
        held = [at for at, card in enumerate(cards) if (name, card) == (self._source, self._lifted)]
        first_held = held[-1] if held and not covered else len(cards)
        # A column that is too long keeps both its ends, and folds away its middle.
        folded = range(1, len(cards) - room + 2) if len(cards) > room else range(0)
        for at, card in enumerate(cards):
            if at in folded[1:]:
                continue
            on_top = at == len(cards) - 1 and not covered
            paper = palette.CARD if on_top else palette.CARD_SHADES[(len(cards) - at) % 2]
            rows = CARD_ROWS if on_top else 1
            if at in folded:
                self._canvas.put(x, y, f"+{len(folded)}".center(faces.width), ink())
            else:
                faces.face(x, y, card, rows, palette.BRASS if at >= first_held else paper)
                if on_top and (name, card) in self._marked:
                    faces.mark_playable(x, y)
                whole = on_top or not is_column(name)
                self._canvas.mark(x, y, faces.width, rows, Spot(name, None if whole else card))
            y += 1


def reserve_lines(pile: Pile, room: int) -> list[list[Card]]:
    cards, room = pile[1], max(room, 1)
    return [cards[start : start + room] for start in range(0, len(cards) or 1, room)]
