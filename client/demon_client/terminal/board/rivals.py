"""The other teams of a race. The size of each reserve is what stands out."""

from typing import Final

from demon_client.terminal import palette
from demon_client.terminal.board.canvas import Canvas, ink
from demon_client.terminal.board.faces import NARROWEST_CARD, Faces
from demon_client.terminal.board.own_layout import columns_of, size_of
from demon_client.terminal.players import seats_of, team_name
from demon_client.terminal.words import t
from demon_protocol.cards import RESERVE, WASTE, is_column
from demon_protocol.views import View

MOST_ROWS: Final = 3
_CHIP_WIDTH: Final = 4
_TOTAL_WIDTH: Final = 5
_NAME_WIDTHS: Final = (9, 20)
_CARD_PITCH: Final = NARROWEST_CARD + 1


def draw_rivals(canvas: Canvas, view: View) -> int:
    """Draws every rival, and returns the number of rows used."""
    own = view["hand"]["team"] if "hand" in view else None
    teams = sorted((team for team in view["layouts"] if team != own), key=int)
    if not teams:
        return 0
    # A spectator has no layout to make room for.
    most_rows = MOST_ROWS if own else canvas.height // 2 + 1
    across = -(-len(teams) // most_rows)
    width = (canvas.width - 1) // across
    rows = -(-len(teams) // across)
    pitch = 2 if 2 * rows <= most_rows + 1 else 1
    for number, team in enumerate(teams):
        row, place = divmod(number, across)
        _draw_rival(canvas, view, team, 1 + place * width, (row + 1) * pitch - 1, width - 1)
    return rows * pitch


def _draw_rival(canvas: Canvas, view: View, team: str, x: int, y: int, width: int) -> None:
    piles, seats = view["layouts"][team]["piles"], seats_of(view, team)
    colour = palette.team_colour(team)
    left = str(size_of(piles[RESERVE])).rjust(2).center(_CHIP_WIDTH)
    canvas.put(x, y, left, ink(palette.INK, colour, bold=True))

    room = width - _CHIP_WIDTH - 1 - _TOTAL_WIDTH
    fitting = max(0, room - _NAME_WIDTHS[0]) // _CARD_PITCH
    shown = [RESERVE, WASTE, *columns_of(piles)]
    if len(shown) > fitting:
        shown = [RESERVE, WASTE][:fitting]
    name_width = min(room - len(shown) * _CARD_PITCH, _NAME_WIDTHS[1])
    away = all(seat["away"] and "bot" not in seat for seat in seats)
    x += _CHIP_WIDTH + 1
    name = team_name(view, team)
    if away:
        name = t("terminal-absent-rival", name=name, left=all(seat["left"] for seat in seats))
    canvas.write(x, y, name, ink(palette.ON_FELT_SOFT if away else colour), name_width)
    x += name_width
    total = seats[0]["total"] if seats else 0
    canvas.put(x, y, f"{total} ".rjust(_TOTAL_WIDTH), ink(palette.ON_FELT_SOFT))

    faces = Faces(canvas, view["round"]["pack"], NARROWEST_CARD)
    for number, pile in enumerate(shown):
        at = x + _TOTAL_WIDTH + number * _CARD_PITCH + is_column(pile)
        if cards := piles[pile][1]:
            faces.face(at, y, cards[-1], 1, palette.CARD_SHADES[y % 2])
        else:
            canvas.put(at, y, " ·", ink(palette.FELT_LINE))
