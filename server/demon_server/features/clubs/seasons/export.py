"""A season as a CSV file."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, datetime
from typing import Final

from demon_server.features.clubs.seasons.views import SeasonReport, match_view, standing_rows

#: At most half a megabyte.
_LINES_A_PART: Final = 2500
#: What a spreadsheet would run as a formula, or turn into a number, a date or a truth value.
_NOT_TEXT: Final = re.compile(
    r"[=+\-@'#]|\W*\d|(true|false)$"
    r"|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\W*\d",
    re.IGNORECASE,
)


def standings_csv(report: SeasonReport) -> Iterator[str]:
    columns = ("place", "member", "name", "average", "matches", "wins", "evenings")
    yield _lines([columns])
    for row in standing_rows(report):
        cells = {**row, "name": _as_text(row["name"])}
        yield _lines([[cells.get(column) for column in columns]])


def count_parts(report: SeasonReport) -> int:
    """Of the file of matches."""
    sizes = [len(match.lines) for evening in report.summary.evenings for match in evening]
    return sum(sizes[:-1]) // _LINES_A_PART + 1


def matches_csv(report: SeasonReport, part: int) -> Iterator[str]:
    """Each part has the matches that begin within its lines, so a new match moves no other."""
    about = ("evening", "match", "ended", "game", "rounds", "tournament")
    heading = (*about, "place", "member", "name", "total", "points")
    if part == 1:
        yield _lines([heading])
    lines = 0
    evenings = enumerate(report.summary.evenings, 1)
    matches = ((evening, match) for evening, own in evenings for match in own)
    for number, (evening, match) in enumerate(matches, 1):
        own_part, lines = lines // _LINES_A_PART + 1, lines + len(match.lines)
        if own_part > part:
            return
        if own_part < part:
            continue
        view = match_view(report, match)
        ended = f"{datetime.fromtimestamp(match.at // 1000, UTC):%Y-%m-%dT%H:%M:%SZ}"
        start = (evening, number, ended, view["title"], match.rounds, str(match.tournament).lower())
        yield _lines(
            (*start, p["place"], p.get("member"), _as_text(p["name"]), p["total"], p.get("points"))
            for p in view["players"]
        )


def _as_text(name: str) -> str:
    return f"'{name}" if _NOT_TEXT.match(unicodedata.normalize("NFKC", name)) else name


def _lines(rows: Iterable[Sequence[object]]) -> str:
    """Text is always quoted, since some spreadsheets also split a line at a semicolon."""
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(rows)
    return text.getvalue()
