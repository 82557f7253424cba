"""Points for a round, and the order that they put the guests in."""

from collections.abc import Iterable
from typing import Final, NamedTuple

from demon_server.features.party.model.state import Result, Tournament
from demon_server.table.race import standings
from demon_server.table.state import Table

#: For first place at a table of any size. Large enough that twelve places all differ.
TOP_POINTS: Final = 100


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
    """Points go by place, in even steps down to 0, since more cards are played at a big table.

    The places are the table's own. Whoever left it, or never touched a card, gets no points.
    """
    figures, teams = table.sheet[0]["figures"], standings.of_table(table)
    rivals = max(len(teams) - 1, 1)
    results = {}
    for team in teams:
        (member,) = team.members
        assert member.player
        played = figures[member.seat]["commands"] > 0
        earns = played and not team.left
        points = round(TOP_POINTS * (rivals + 1 - team.place) / rivals) if earns else 0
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
