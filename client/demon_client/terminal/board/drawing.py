"""Draws the whole board, for a race or for a solo game."""

from typing import Final

from demon_client.terminal import palette
from demon_client.terminal.board.aids import Aids, foundation_places
from demon_client.terminal.board.canvas import Canvas, Spot, ink
from demon_client.terminal.board.faces import CARD_ROWS, NARROWEST_CARD, WIDEST_CARD, Faces, index
from demon_client.terminal.board.own_layout import (
    WASTE_SPREAD,
    OwnLayout,
    columns_of,
    own_piles,
    reserve_lines,
    reserves_of,
)
from demon_client.terminal.board.picking import Picking
from demon_client.terminal.board.rivals import draw_rivals
from demon_client.terminal.words import t
from demon_protocol.cards import FOUNDATION, RESERVE, SUITS, card_name
from demon_protocol.views import View

#: The gap between groups of piles.
_GROUP_GAP: Final = 2
#: A foundation shows for this long that a card has just landed.
LANDING_MS: Final = 500
_NO_AIDS: Final = Aids()


def draw_board(
    canvas: Canvas, view: View, picking: Picking, now_ms: int, aids: Aids = _NO_AIDS
) -> int:
    """Draws the board, and returns the row that is kept free for a sentence."""
    if view["table"]["kind"] == "solo":
        return _draw_solo(canvas, view, picking, aids)
    return _draw_race(canvas, view, picking, now_ms, aids)


def _faces(canvas: Canvas, view: View, places: int, spare: int = 0) -> Faces:
    """The widest cards of which so many fit side by side."""
    width = (canvas.width - 1 - spare) // max(places, 1) - 1
    return Faces(canvas, view["round"]["pack"], max(NARROWEST_CARD, min(width, WIDEST_CARD)))


def _left_edge(faces: Faces, places: int, spare: int = 0) -> int:
    return max(0, (faces.canvas.width + 1 - places * (faces.width + 1) - spare) // 2)


def _draw_race(canvas: Canvas, view: View, picking: Picking, now_ms: int, aids: Aids) -> int:
    y = draw_rivals(canvas, view) + 1
    y += _draw_shared_foundations(canvas, view, y, now_ms, aids)
    if "hand" not in view:
        return min(y + 1, canvas.height - 1)
    columns = columns_of(own_piles(view))
    places, spare = 3 + len(columns), WASTE_SPREAD + 2 * _GROUP_GAP
    faces = _faces(canvas, view, places, spare)
    layout, pitch = OwnLayout(faces, view, picking, aids), faces.width + 1
    x = _left_edge(faces, places, spare)
    layout.stock(x, y + 1)
    layout.waste(x + pitch, y + 1)
    x += 2 * pitch + WASTE_SPREAD + _GROUP_GAP
    x += layout.reserve(x, y + 1, RESERVE) + _GROUP_GAP
    for number, name in enumerate(columns):
        layout.column(x + number * pitch, y + 1, name)
    return y


def _draw_shared_foundations(canvas: Canvas, view: View, y: int, now_ms: int, aids: Aids) -> int:
    """Draws each foundation over a line in its last player's colour. Returns the rows used."""
    count = view["round"]["foundations"]
    lines = -(-count // max(1, canvas.width // (NARROWEST_CARD + 1)))
    across = -(-count // lines)
    faces = _faces(canvas, view, across)
    left, rows = _left_edge(faces, across), CARD_ROWS if lines == 1 else 1
    canvas.mark(0, y, canvas.width, lines * (rows + 1), Spot(FOUNDATION))
    for number, (foundation, suit) in enumerate(foundation_places(view, aids)):
        line, place = divmod(number, across)
        x, top = left + place * (faces.width + 1), y + line * (rows + 1)
        if foundation is None:
            if lines == 1:
                faces.place(x, top, _suit_symbol(faces, suit) or _base_name(view))
            else:
                label = _suit_symbol(faces, suit).center(faces.width)
                canvas.put(x, top, label, ink(palette.ON_FELT_SOFT, palette.FELT_DEEP))
            continue
        colour = palette.team_colour(foundation["team"])
        landing = now_ms - foundation["at"] < LANDING_MS
        if foundation["size"] == faces.pack // len(SUITS) and not landing:
            faces.back(x, top, palette.FELT_LINE, rows=rows)
        else:
            faces.face(x, top, foundation["top"], rows, palette.BRASS if landing else palette.CARD)
            canvas.put(x, top + rows, "▀" * faces.width, ink(colour))
    return lines * (rows + 1)


def _draw_solo(canvas: Canvas, view: View, picking: Picking, aids: Aids) -> int:
    sentence_row = 3 + CARD_ROWS
    piles = own_piles(view)
    columns, reserves = columns_of(piles), reserves_of(piles)
    count = view["round"]["foundations"]
    # Room is kept for the reserve as it was dealt, so that the columns never shift.
    dealt = int(view["table"]["rules"]["reserve"]) // len(reserves)
    open_cards = dealt if view["table"]["rules"]["face"] == "up" else 1
    lines = len(reserve_lines((0, [""] * open_cards), canvas.height - sentence_row - 2))
    below = lines * len(reserves) + len(columns)
    # Thirteen sets of four are too many to lay out, and one heap says as much.
    heaped = count > 2 * len(SUITS)
    above = 2 + (1 if heaped else count)
    faces = _faces(canvas, view, max(below, above + 1), _GROUP_GAP + 1)
    layout, pitch = OwnLayout(faces, view, picking, aids), faces.width + 1

    x = _left_edge(faces, above, WASTE_SPREAD + _GROUP_GAP)
    layout.stock(x, 1)
    layout.waste(x + pitch, 1)
    x += 2 * pitch + WASTE_SPREAD + _GROUP_GAP
    if heaped:
        _draw_sets(faces, view, x, 1)
    else:
        _draw_own_foundations(faces, view, x, 1, aids)

    x = _left_edge(faces, below, _GROUP_GAP)
    for name in reserves:
        layout.reserve(x, sentence_row + 1, name)
        x += lines * pitch
    for number, name in enumerate(columns):
        layout.column(x + _GROUP_GAP + number * pitch, sentence_row + 1, name)
    return sentence_row - 1


def _draw_own_foundations(faces: Faces, view: View, x: int, y: int, aids: Aids) -> None:
    count, pitch = view["round"]["foundations"], faces.width + 1
    faces.canvas.mark(x, y, count * pitch, 1 + CARD_ROWS, Spot(FOUNDATION))
    base = _base_name(view)
    heading = t("terminal-foundations-start", rank=base) if base else t("terminal-choose-base")
    faces.canvas.put(x, y, heading.center(count * pitch - 1), ink(palette.ON_FELT_SOFT))
    for number, (foundation, suit) in enumerate(foundation_places(view, aids)):
        if foundation:
            faces.face(x + number * pitch, y + 1, foundation["top"])
        else:
            faces.place(x + number * pitch, y + 1, _suit_symbol(faces, suit) or base or "?")


def _draw_sets(faces: Faces, view: View, x: int, y: int) -> None:
    sets = view["foundations"]
    tally = f"{len(sets)}/{view['round']['foundations']}"
    faces.canvas.put(x, y, tally.center(faces.width), ink(palette.ON_FELT_SOFT))
    if sets:
        faces.face(x, y + 1, sets[f"f{len(sets)}"]["top"])
    else:
        faces.place(x, y + 1)


def _suit_symbol(faces: Faces, suit: str) -> str:
    return suit and index(f"A{suit}", faces.pack)[-1]


def _base_name(view: View) -> str:
    base = view["round"].get("base", "")
    if base == "A" and view["round"]["pack"] == 40:
        return "1"
    return base and card_name(base + SUITS[0])[:-1]
