"""What the places in a match do to ratings. It does no I/O."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from demon_server.table.state import MatchResult

#: A new player's rating, and the scale that makes an even match worth some dozens of points.
START: Final = 1000
_POINTS_A_UNIT: Final = 40
#: A rating is this many deviations below the estimate, so one lucky match tops no leaderboard.
_CAUTION: Final = 3
#: Nobody gains from rivals who are all this far below. An average player settles about as far above
#: a newcomer, so beating one's own second identities leads no higher than that.
MAX_LEAD: Final = 600


class Skill(NamedTuple):
    """An estimate and its standard deviation, starting from openskill's own."""

    mu: float = 25
    sigma: float = 25 / 3

    @property
    def rating(self) -> int:
        return START + round(_POINTS_A_UNIT * (self.mu - _CAUTION * self.sigma))

    def moved(self, before: "Skill", after: "Skill") -> "Skill":
        """Changed as `before` was to `after`, since another match may have counted in between."""
        return Skill(self.mu + after.mu - before.mu, self.sigma * after.sigma / before.sigma)


def counts(result: MatchResult) -> bool:
    """Whether it changes ratings: a standard quick match of people, which someone saw out."""
    return (
        result.rated
        and result.standard_rules
        and len(result.finishers) > 1
        and all(each.player for each in result.finishers)
        and not all(each.left for each in result.finishers)
    )


def discount_scripts(
    result: MatchResult, before: Sequence[Skill], after: Sequence[Skill]
) -> list[Skill | None]:
    """`None` for whom the match does not count: a script that would gain, or its rival who loses.

    A script's loss stands, or anyone could escape one by playing like a script.
    """
    if not any(each.scripted for each in result.finishers):
        return list(after)
    return [
        new if (new.rating < old.rating) == each.scripted else None
        for each, old, new in zip(result.finishers, before, after, strict=True)
    ]


def rate(skills: Sequence[Skill], placed: Sequence[int]) -> list[Skill]:
    from openskill.models import PlackettLuce  # Start-up is quicker without it.

    model = PlackettLuce()
    teams = model.rate([[model.rating(*skill)] for skill in skills], [float(p) for p in placed])
    rated = []
    second_best = sorted(skill.rating for skill in skills)[-2]
    for before, place, (found,) in zip(skills, placed, teams, strict=True):
        after = Skill(found.mu, found.sigma)
        # Growing certainty lifts a rating, and so can a shared last place. Losing must not pay.
        if place == max(placed) and after.rating >= before.rating:
            after = Skill(min(after.mu, before.mu - 1 / _POINTS_A_UNIT), before.sigma)
        # Uncertainty also creeps up with each match, which must not make a win cost a point.
        elif place == 1 and after.rating < before.rating:
            after = Skill(after.mu, before.sigma)
        if after.rating > before.rating >= second_best + MAX_LEAD:
            after = before
        rated.append(after)
    return rated
