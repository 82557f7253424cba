"""Points for a round, and the order that they put the guests in."""

from collections.abc import Iterable
from typing import Final, NamedTuple

from demon_server.party.state import Result, Tournament
from demon_server.table.state import Table

#: For first place at a table of any size. Large enough that twelve places all differ.
TOP_POINTS: Final = 100


class Standing(NamedTuple):
    """A greater one is better."""

    finalist: bool
    final: int
    points: int
    #: It counts before the score, so that a latecomer's 0 does not beat a score below it.
    played: bool
    score: int


def table_results(table: Table) -> dict[str, Result]:
    """Points go by place, in even steps down to 0, since more cards are played at a big table.

    Equal scores share the better place. Whoever never touched a card gets no points.
    """
    row = table.sheet[0]
    scores = {team: score["score"] for team, score in row["scores"].items()}
    rivals = max(len(scores) - 1, 1)
    results = {}
    for name, figures in row["figures"].items():
        seat = table.seats[name]
        assert seat.player
        score = scores[seat.team]
        ahead = sum(other > score for other in scores.values())
        points = round(TOP_POINTS * (rivals - ahead) / rivals) if figures["commands"] else 0
        results[seat.player] = Result(points, score)
    return results


def standing(tournament: Tournament, player: str) -> Standing:
    results = [each.get(player, Result(0, 0)) for each in tournament.results]
    rounds, finals = results[: tournament.plan.rounds], results[tournament.plan.rounds :]
    return Standing(
        finalist=player in tournament.finalists,
        final=sum(result.score for result in finals),
        points=sum(result.points for result in rounds),
        played=tournament.has_played(player),
        score=sum(result.score for result in rounds),
    )


def ranked(tournament: Tournament, players: Iterable[str]) -> list[str]:
    """Equals keep their order."""
    return sorted(players, key=lambda player: standing(tournament, player), reverse=True)
