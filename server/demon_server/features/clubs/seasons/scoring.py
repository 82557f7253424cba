"""A finished match as a season keeps it, with the points that it gives."""

from collections.abc import Container, Mapping, Sequence
from typing import Final

from demon_server.features.clubs.seasons.state import NOBODY, Line, Match
from demon_server.table.race import standings
from demon_server.table.state import MatchResult

#: For first place at a table of any size. Large enough that twelve places all differ.
TOP_POINTS: Final = 100


def points_for(place: int, teams: int) -> int:
    """Points go by place, in even steps down to 0, since more cards are played at a big table."""
    rivals = max(teams - 1, 1)
    return round(TOP_POINTS * (rivals + 1 - place) / rivals)


def from_result(
    result: MatchResult, numbers: Mapping[str, int], came: Container[str]
) -> Match | None:
    """`numbers` are the members', by player, and `came` has the players of this evening.

    It does not count for one who missed most of it, or who was not there when it was resumed.
    """
    tallies = {tally.team: tally for tally in result.tallies}
    lines, counted = [], []
    for team in standings.ranked(result.finishers):
        tally = tallies.get(team.team)
        for each in team.members:
            member = numbers.get(each.player, NOBODY) if each.player else None
            line = Line(member, each.seat, team.team, team.place, team.total)
            if tally:
                line = line._replace(
                    best_score=tally.best_score, quickest_out_ms=tally.quickest_out_ms
                )
            lines.append(line)
            missed = result.rounds - (tally.rounds if tally else 0)
            if each.player and missed <= (result.rounds / 2 if each.player in came else 0):
                counted.append(line)
    match = Match(result.id, result.ended_at, result.game, result.rounds, False, tuple(lines))
    return with_points(match, counted)


def with_points(match: Match, counted: Sequence[Line]) -> Match | None:
    """Points go by the order among these lines alone. A match needs two rivals among them."""
    places = {line.team: line.place for line in counted}
    if len(places) < 2:
        return None

    def scored(line: Line) -> Line:
        place = 1 + sum(other < line.place for other in places.values())
        return line._replace(points=points_for(place, len(places))) if line in counted else line

    return match._replace(lines=tuple(map(scored, match.lines)))
