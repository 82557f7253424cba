"""Points for a round, and the order that they put the guests in."""

from collections.abc import Iterable
from typing import NamedTuple

from demon_server.features.clubs.evening.state import Evening, Result, Tournament
from demon_server.features.clubs.seasons.scoring import points_for, with_points
from demon_server.features.clubs.seasons.state import Line, Match
from demon_server.table.race import standings
from demon_server.table.state import Table


class Standing(NamedTuple):
    """A greater one is better."""

    finalist: bool
    #: It comes before the score, so that nobody wins the final without touching a card.
    played_final: bool
    final: int
    points: int
    #: In a round before the final. It comes first so that a latecomer's 0 beats no lower score.
    played: bool
    score: int


def table_results(table: Table) -> dict[str, Result]:
    """The places are the table's own. Whoever left it, or never touched a card, gets no points."""
    figures, teams = table.sheet[0]["figures"], standings.of_table(table)
    results = {}
    for team in teams:
        (member,) = team.members
        assert member.player
        played = figures[member.seat]["commands"] > 0
        earns = played and not team.left
        points = points_for(team.place, len(teams)) if earns else 0
        results[member.player] = Result(points, team.total, played)
    return results


def standing(tournament: Tournament, player: str) -> Standing:
    results, count = tournament.results, tournament.plan.rounds
    rounds = [each[player] for each in results[:count] if player in each]
    # A finalist who was removed, and missed a deal, stands on the earlier rounds alone.
    finalist = player in tournament.finalists
    finals = [each[player] for each in results[count:] if finalist and player in each]
    return Standing(
        finalist=finalist,
        played_final=any(result.played for result in finals),
        final=sum(result.score for result in finals),
        points=sum(result.points for result in rounds),
        played=bool(rounds),
        score=sum(result.score for result in rounds),
    )


def ranked(tournament: Tournament, players: Iterable[str]) -> list[str]:
    """Equals keep their order."""
    return sorted(players, key=lambda player: standing(tournament, player), reverse=True)


def as_match(evening: Evening, date: int) -> Match | None:
    """The tournament once it has finished. It counts for those who played half of its rounds."""
    tournament = evening.tournament
    if tournament is None or tournament.phase != "finished":
        return None
    numbers = evening.came
    order = [player for player in ranked(tournament, tournament.placed) if player in numbers]
    everyone = [standing(tournament, player) for player in order]
    lines, counted = [], []
    for player, own in zip(order, everyone, strict=True):
        results = [each[player] for each in tournament.results if player in each]
        if played := [result.score for result in results if result.played]:
            number, place = numbers[player], everyone.index(own) + 1
            lines.append(Line(number, "", str(number), place, own.points, best_score=max(played)))
            if 2 * len(played) >= tournament.plan.rounds:
                counted.append(lines[-1])
    rounds = len(tournament.results)
    match = Match(f"tournament.{date}", date, tournament.plan.game, rounds, True, tuple(lines))
    return with_points(match, counted)
