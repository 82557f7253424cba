"""The score sheet, as lines of text. It shows the match's players, not the present seats."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from rich.cells import cell_len
from textual.content import Content

from demon_client.terminal import palette
from demon_client.terminal.columns import Columns
from demon_client.terminal.dialogs import DIALOG_ROOM
from demon_client.terminal.players import own_seat, told_apart
from demon_client.terminal.text import fitted, plain, tenths
from demon_client.terminal.words import t
from demon_protocol.views import StandingView, View

#: A longer name is cut, to leave room for the figures.
NAME_WIDTH: Final = 20
#: Earlier rounds that fit on the whole sheet at 80 columns.
ROUNDS_ACROSS: Final = 8


class Player(NamedTuple):
    seat: str
    name: str
    team: str
    #: The viewer.
    own: bool


class Finisher(NamedTuple):
    player: Player
    standing: StandingView
    #: They still have their seat.
    seated: bool


def finishers(view: View) -> list[Finisher]:
    """Everyone who has been dealt into the match, best first."""
    everyone = [(one, team) for team in view.get("standings", []) for one in team["players"]]
    names = told_apart({one["seat"]: one["name"] for one, _ in everyone})
    found = []
    for one, standing in everyone:
        seat = view["seats"].get(one["seat"])
        # A seat's new occupant is not credited with the last one's points.
        was = (one["name"], one["person"], standing["total"])
        seated = seat is not None and (seat["name"], seat["person"], seat["total"]) == was
        own = seated and seat is own_seat(view)
        player = Player(one["seat"], names[one["seat"]], standing["team"], own)
        found.append(Finisher(player, standing, seated))
    return found


def name_in_match(view: View, team: str) -> str:
    return " & ".join(one.player.name for one in finishers(view) if one.player.team == team)


def team_size(view: View, team: str) -> int:
    return sum(one.player.team == team for one in finishers(view))


def name_cells(players: Sequence[Player]) -> tuple[Content, list[Content]]:
    """A column of teams and names, and its heading."""
    width = min(NAME_WIDTH, max((cell_len(player.name) for player in players), default=0))
    heading = t("terminal-column-team")
    width = max(width, cell_len(heading) - 4)
    cells = []
    for seat, name, team, own in players:
        colour = palette.team_colour(team)
        # A long name is cut before the number that tells it from another.
        mark = t("race-name-with-seat", name="", seat=seat)
        mark = mark if name.endswith(mark) else ""
        shown = fitted(name.removesuffix(mark), width - len(mark)).rstrip() + mark
        chip = (f"{team:>2} ", f"bold {palette.INK} on {colour}")
        cells.append(
            Content.assemble(chip, "▸" if own else " ", (fitted(shown, width), f"bold {colour}"))
        )
    # Without a heading, a team's number reads as a place in the standings.
    return Content.styled(fitted(heading, width + 4), palette.ON_FELT_SOFT), cells


def figures(cells: Sequence[int | str], width: int, style: str = "") -> Content:
    return Content.styled("".join(f"{cell:>{width}}" for cell in cells), style)


def ruling_lines(view: View) -> list[Content]:
    return [plain(one["text"], palette.BRASS) for one in view.get("rulings", [])]


def sheet_lines(view: View) -> list[Content]:
    """Every round's points, and then how each player has played over the match."""
    sheet, everyone = view["sheet"], finishers(view)
    if not sheet:
        return [plain(t("terminal-no-rounds")), *ruling_lines(view)]
    game = view.get("result") or view["table"]
    heading, names = name_cells([one.player for one in everyone])
    lines = [
        plain(". ".join([game["title"], *game["house_rules"]]) + "."),
        *ruling_lines(view),
        Content(),
    ]
    for start in range(0, len(sheet), ROUNDS_ACROSS):
        rows = sheet[start : start + ROUNDS_ACROSS]
        numbers = [
            t("terminal-column-round-number", round=start + n) for n in range(1, len(rows) + 1)
        ]
        lines.append(heading + figures(numbers, 5, palette.ON_FELT_SOFT))
        for name, one in zip(names, everyone, strict=True):
            scores = [row["scores"].get(one.player.team) for row in rows]
            lines.append(name + figures([score["score"] if score else "-" for score in scores], 5))
            if any(score and "allowance" in score for score in scores):
                extra = [f"{s['allowance']:+}" if s and "allowance" in s else "" for s in scores]
                label = t("terminal-column-extra").rjust(heading.cell_length)
                lines.append(
                    Content.styled(label, palette.ON_FELT_SOFT)
                    + figures(extra, 5, palette.ON_FELT_SOFT)
                )
        lines.append(Content())
    headings = [
        t("terminal-column-place"),
        t("terminal-column-total"),
        t("terminal-column-pace"),
        t("terminal-column-contests"),
        t("terminal-column-closest"),
    ]
    columns = Columns(headings, 10, DIALOG_ROOM + 1 - heading.cell_length)
    lines.append(heading + Content.styled(columns.headings, palette.ON_FELT_SOFT))
    for name, (player, standing, _) in zip(names, everyone, strict=True):
        cells = (standing["place"], standing["total"], *_play(view, player.seat))
        lines.append(name + columns.row(cells))
    return [*lines, Content(), plain(t("terminal-contests"), palette.ON_FELT_SOFT)]


def _play(view: View, seat: str) -> tuple[str, str, str]:
    """Cards a minute, contests won and lost, and the closest margin."""
    rows = [row for row in view["sheet"] if seat in row["figures"]]
    played = [row["figures"][seat] for row in rows]
    minutes = sum(row["duration_ms"] for row in rows) / 60_000
    pace = tenths(sum(own["founded"] for own in played) / minutes) if minutes else "-"
    won = sum(own["contests_won"] for own in played)
    lost = sum(own["contests_lost"] for own in played)
    margins = [own["closest_ms"] for own in played if "closest_ms" in own]
    return pace, f"{won}-{lost}", t("sheet-margin", ms=min(margins)) if margins else "-"
