"""A season as a CSV file."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from typing import Final

from demon_protocol.clubs import CsvPart
from demon_server.features.clubs.seasons.views import SeasonReport, match_view, standing_rows

#: At most half a megabyte, and about 20 ms of work.
_LINES_A_PART: Final = 2500
#: What a spreadsheet would run as a formula, or turn into a number, a date or a truth value.
_NOT_TEXT: Final = re.compile(
    r"[=+\-@'#]|\W*\d|(true|false)$"
    r"|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\W*\d",
    re.IGNORECASE,
)


def standings_csv(report: SeasonReport) -> str:
    columns = ("place", "member", "name", "average", "matches", "wins", "evenings")
    rows = ([row.get(column) for column in columns] for row in standing_rows(report))
    return _lines([columns, *([*row[:2], _as_text(str(row[2])), *row[3:]] for row in rows)])


def matches_csv(report: SeasonReport, part: int) -> CsvPart:
    """Each part has the matches that begin within its lines, so a new match moves no other."""
    about = ("evening", "match", "ended", "game", "rounds", "tournament")
    heading = (*about, "place", "member", "name", "total", "points")
    rows: list[Sequence[object]] = [heading] if part == 1 else []
    lines = 0
    evenings = enumerate(report.summary.evenings, 1)
    matches = ((evening, match) for evening, own in evenings for match in own)
    for number, (evening, match) in enumerate(matches, 1):
        own_part, lines = lines // _LINES_A_PART + 1, lines + len(match.lines)
        if own_part > part:
            return CsvPart(text=_lines(rows), more=True)
        if own_part < part:
            continue
        view = match_view(report, match)
        ended = f"{datetime.fromtimestamp(match.at // 1000, UTC):%Y-%m-%dT%H:%M:%SZ}"
        start = (evening, number, ended, view["title"], match.rounds, str(match.tournament).lower())
        rows += [
            (*start, p["place"], p.get("member"), _as_text(p["name"]), p["total"], p.get("points"))
            for p in view["players"]
        ]
    return CsvPart(text=_lines(rows), more=False)


def _as_text(name: str) -> str:
    return f"'{name}" if _NOT_TEXT.match(unicodedata.normalize("NFKC", name)) else name


def _lines(rows: Iterable[Sequence[object]]) -> str:
    """Text is always quoted, since some spreadsheets also split a line at a semicolon."""
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(rows)
    return text.getvalue()
