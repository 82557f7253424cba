"""The automatic handicap: points that are added to a team's score for a round, as in golf."""

from collections.abc import Mapping, Sequence
from typing import Final

#: At a large table even the best form is low, and the totals must still climb to the target.
MIN_PAR: Final = 20
#: The share of its distance behind the leader that a team gets back.
_CATCH_UP: Final = 2 / 3
#: Form from earlier matches weighs as much as this many rounds of the present one.
_EARLIER_ROUNDS: Final = 4


def forms(scores: Mapping[str, Sequence[int]], earlier: Mapping[str, float]) -> dict[str, float]:
    """The form of each team that has scores in this match, or form from earlier ones.

    Everyone scores less in some company, so earlier form is first moved to this table's level.
    """
    shift = table_level(scores, earlier)
    found = {team: form + shift for team, form in earlier.items()}
    for team, own in scores.items():
        weight = len(own) / (len(own) + _EARLIER_ROUNDS) if team in earlier else 1
        found[team] = weight * _better_half(own) + (1 - weight) * found.get(team, 0)
    return found


def table_level(scores: Mapping[str, Sequence[int]], earlier: Mapping[str, float]) -> float:
    """How much more the teams are scoring here than their earlier form says."""
    gains = [_better_half(own) - earlier[team] for team, own in scores.items() if team in earlier]
    return sum(gains) / len(gains) if gains else 0.0


def allowances(
    teams: Sequence[str], form: Mapping[str, float], totals: Mapping[str, int]
) -> dict[str, int]:
    """The points that each of these teams gets for a round. One with no form counts as average."""
    known = [form[team] for team in teams if team in form]
    if not known or len(teams) < 2:
        return {}
    par, average = max(MIN_PAR, *known), sum(known) / len(known)
    leader = max([*totals.values(), *(totals.get(team, 0) for team in teams)])
    return {
        team: round(par - form.get(team, average) + _CATCH_UP * (leader - totals.get(team, 0)))
        for team in teams
    }


def _better_half(scores: Sequence[int]) -> float:
    """The mean of the better half of the scores.

    A quick player's scores vary more than a slow one's. With equal means, a large table would
    nearly always be won by whichever quick player had good rounds.
    """
    best = sorted(scores)[len(scores) // 2 :]
    return sum(best) / len(best)
