"""What a season's matches add up to. They are added one at a time, in order."""

from collections.abc import Container, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from math import ceil
from typing import Final, Literal, NamedTuple, TypeAlias

from demon_server.features.clubs.seasons.scoring import TOP_POINTS
from demon_server.features.clubs.seasons.state import NOBODY, Line, Match

BestKind: TypeAlias = Literal["round", "out", "margin", "streak"]

_HOUR_MS: Final = 3600 * 1000
#: An evening ends at a gap this long. So it needs no time zone, and may run past midnight.
_EVENING_GAP_MS: Final = 6 * _HOUR_MS
#: For a club that is never that long without a match.
_LONGEST_EVENING_MS: Final = 20 * _HOUR_MS
#: However much the keenest play, a few evenings earn anyone a place in the standings.
_MOST_NEEDED: Final = 10


class Mark(NamedTuple):
    """A member's own best of one kind."""

    value: int
    at: int


@dataclass(slots=True)
class Record:
    """One member's season."""

    #: By evening, from 1, their points in each match.
    points: dict[int, list[int]] = field(default_factory=dict)
    total: int = 0
    matches: int = 0
    wins: int = 0
    streak: int = 0
    marks: dict[BestKind, Mark] = field(default_factory=dict)

    @property
    def average(self) -> float:
        """To one decimal, so that those who are shown as level are level."""
        return float(round(Fraction(self.total, self.matches), 1))

    def note(self, kind: BestKind, value: int | None, at: int) -> None:
        old = self.marks.get(kind)
        if value is not None and (old is None or merit(kind, value) > merit(kind, old.value)):
            self.marks[kind] = Mark(value, at)


def merit(kind: BestKind, value: int) -> int:
    return -value if kind == "out" else value


class Summary:
    """`merged` gives the member that a number has become."""

    def __init__(self, merged: Mapping[int, int]) -> None:
        self.merged = merged
        self.count = 0
        self.evenings: list[list[Match]] = []
        #: For each evening, by member, their points in each match. The records share the lists.
        self.points: list[dict[int, list[int]]] = []
        self.records: dict[int, Record] = {}

    def add(self, match: Match) -> None:
        self.count += 1
        if not self.evenings or _is_another_evening(self.evenings[-1], match):
            self.evenings.append([])
            self.points.append({})
        self.evenings[-1].append(match)
        lines = self.counted(match)
        for number, line in lines.items():
            assert line.points is not None
            record, won = self.records.setdefault(number, Record()), line.points == TOP_POINTS
            points = record.points[len(self.evenings)] = self.points[-1].setdefault(number, [])
            points.append(line.points)
            record.total += line.points
            record.matches += 1
            record.wins += won
            record.streak = record.streak + 1 if won else 0
            record.note("round", line.best_score, match.at)
            record.note("out", line.quickest_out_ms, match.at)
            record.note("streak", record.streak if record.streak > 1 else None, match.at)
            if line.place == 1 and not match.tournament:
                best_rival = max(each.total for each in match.lines if each.team != line.team)
                if line.total > best_rival:
                    record.note("margin", line.total - best_rival, match.at)

    def counted(self, match: Match) -> dict[int, Line]:
        """By member. One who is in the match twice, from before a merge, has the better line."""
        lines: dict[int, Line] = {}
        for line in match.lines:
            if line.member not in (None, NOBODY) and line.points is not None:
                lines.setdefault(self.merged.get(line.member or 0, line.member or 0), line)
        return lines

    def standings(self, gone: Container[int]) -> "Standings":
        records = {n: record for n, record in self.records.items() if n not in gone}
        most = max((record.matches for record in records.values()), default=1)
        needed = min(ceil(most / 3), _MOST_NEEDED)
        averages = {number: record.average for number, record in records.items()}
        order = sorted(
            records, key=lambda n: (records[n].matches < needed, -averages[n], -records[n].matches)
        )
        places: dict[int, int] = {}
        place_of: dict[float, int] = {}
        for place, number in enumerate(order, 1):
            if records[number].matches >= needed:
                places[number] = place_of.setdefault(averages[number], place)
        return Standings({number: records[number] for number in order}, places, needed)


class Standings(NamedTuple):
    #: By member, best first.
    records: dict[int, Record]
    #: Of those who have played the matches that are needed.
    places: dict[int, int]
    needed: int

    @property
    def leaders(self) -> tuple[int, ...]:
        return tuple(number for number, place in self.places.items() if place == 1)


def _is_another_evening(evening: list[Match], match: Match) -> bool:
    return (
        match.at - evening[-1].at >= _EVENING_GAP_MS
        or match.at - evening[0].at >= _LONGEST_EVENING_MS
    )
