"""The other teams of a race. The size of each reserve is what stands out."""

from typing import Final

from demon_client.terminal import palette
from demon_client.terminal.canvas import Canvas, ink
from demon_client.terminal.faces import NARROWEST_CARD, Faces
from demon_client.terminal.layout import columns_of, size_of
from demon_client.terminal.words import seats_of, team_name
from demon_protocol.cards import RESERVE, WASTE
from demon_protocol.views import View

MOST_ROWS: Final = 3
_CHIP_WIDTH: Final = 4
_TOTAL_WIDTH: Final = 5
_NAME_WIDTHS: Final = (9, 20)
_CARD_PITCH: Final = NARROWEST_CARD + 1


def draw_rivals(canvas: Canvas, view: View) -> int:
    """Returns the number of rows used."""
    own = view["hand"]["team"] if "hand" in view else None
    teams = sorted((team for team in view["layouts"] if team != own), key=int)
    if not teams:
        return 0
    # A spectator has no layout to make room for.
    most_rows = MOST_ROWS if own else canvas.height // 2 + 1
    across = -(-len(teams) // most_rows)
    width = (canvas.width - 1) // across
    for number, team in enumerate(teams):
        row, place = divmod(number, across)
        _draw_rival(canvas, view, team, 1 + place * width, row, width - 1)
    return -(-len(teams) // across)


def _draw_rival(canvas: Canvas, view: View, team: str, x: int, y: int, width: int) -> None:
    piles, seats = view["layouts"][team]["piles"], seats_of(view, team)
    colour = palette.team_colour(team)
    left = str(size_of(piles[RESERVE])).rjust(2).center(_CHIP_WIDTH)
    canvas.put(x, y, left, ink(palette.INK, colour, bold=True))

    room = width - _CHIP_WIDTH - 1 - _TOTAL_WIDTH
    shown = [RESERVE, WASTE, *columns_of(piles)][: max(0, room - _NAME_WIDTHS[0]) // _CARD_PITCH]
    name_width = min(room - len(shown) * _CARD_PITCH, _NAME_WIDTHS[1])
    away = all(seat["away"] and "bot" not in seat for seat in seats)
    x += _CHIP_WIDTH + 1
    name = ("(away) " if away else "") + team_name(view, team)
    canvas.write(x, y, name, ink(palette.ON_FELT_SOFT if away else colour), name_width)
    x += name_width
    total = seats[0]["total"] if seats else 0
    canvas.put(x, y, f"{total} ".rjust(_TOTAL_WIDTH), ink(palette.ON_FELT_SOFT))

    faces = Faces(canvas, view["round"]["pack"], NARROWEST_CARD)
    for number, pile in enumerate(shown):
        at = x + _TOTAL_WIDTH + 1 + number * _CARD_PITCH
        if cards := piles[pile][1]:
            faces.face(at, y, cards[-1], 1, palette.CARD_SHADES[(y + number) % 2])
        else:
            canvas.put(at, y, " ·", ink(palette.FELT_LINE))
