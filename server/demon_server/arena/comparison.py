"""Compares bots on the same cards: each deal is played once with each bot in each seat."""

from collections.abc import Iterable, Sequence
from math import sqrt
from random import Random
from statistics import NormalDist, fmean, stdev
from typing import Final, NamedTuple

from demon_protocol.limits import MAX_PARTNERS
from demon_protocol.views import SheetRow
from demon_server.arena.entrants import Entrant
from demon_server.arena.rounds import Contest

CONFIDENCE: Final = 0.95
#: Fewer deals than this say too little about their own spread.
MIN_DEALS_FOR_INTERVAL: Final = 5
#: Even a good bot may not go out in fewer rounds than this.
_ROUNDS_TO_JUDGE: Final = 10


class Outcome(NamedTuple):
    """One round. Bots are counted from 0, in the order in which they were named."""

    number: int
    scores: tuple[int, ...]
    #: The cards left in each reserve.
    left: tuple[int, ...]
    #: `None` if the round was stuck.
    out: int | None


class Estimate(NamedTuple):
    mean: float
    interval: tuple[float, float] | None


class Difference(NamedTuple):
    """The first bot against a rival, which may have several seats."""

    rival: Entrant
    points: Estimate
    #: The share of rounds in which it scored more. A tie counts as half.
    ahead: Estimate


def outcome_of(row: SheetRow, number: int, shift: int = 0) -> Outcome:
    """The first bot had the team that is `shift` places after the first."""
    teams = [*row["scores"]]
    teams = teams[shift:] + teams[:shift]
    scores = [row["scores"][team] for team in teams]
    out = teams.index(row["out"]) if "out" in row else None
    return Outcome(number, tuple(s["score"] for s in scores), tuple(s["left"] for s in scores), out)


def play_deal(contest: Contest, deal: int) -> list[Outcome]:
    """The rounds of a deal, counted from 0. Here the contest has one entrant for each team."""
    teams = len(contest.entrants)
    return [play_numbered(contest, deal * teams + shift + 1) for shift in range(teams)]


def play_numbered(contest: Contest, number: int) -> Outcome:
    """A round depends only on the seed and its number, so it can be played again by itself."""
    teams = len(contest.entrants)
    deal, shift = divmod(number - 1, teams)
    order = [contest.entrants[(team - shift) % teams] for team in range(teams)]
    seats = MAX_PARTNERS if contest.partners else 1
    seated = contest._replace(entrants=[each for each in order for _ in range(seats)])
    row = seated.play_round(seated.new_table(), Random(f"{contest.seed} {deal}"), number)
    return outcome_of(row, number, shift)


def differences(
    entrants: Sequence[Entrant], deals: Sequence[Sequence[Outcome]]
) -> Iterable[Difference]:
    """The rounds of one deal are not independent, so each deal counts as one observation."""
    for rival in dict.fromkeys(entrants[1:]):
        places = [place for place, each in enumerate(entrants) if place and each == rival]
        leads = [
            [round_.scores[0] - round_.scores[place] for round_ in deal for place in places]
            for deal in deals
        ]
        ahead = [fmean((lead > 0) + (lead == 0) / 2 for lead in deal) for deal in leads]
        yield Difference(rival, estimate([*map(fmean, leads)]), estimate_share(ahead))


def estimate(samples: Sequence[float]) -> Estimate:
    """The mean, with Student's interval."""
    mean, count = fmean(samples), len(samples)
    if count < MIN_DEALS_FOR_INTERVAL:
        return Estimate(mean, None)
    margin = _student_quantile(count - 1) * stdev(samples) / sqrt(count)
    return Estimate(mean, (mean - margin, mean + margin))


def estimate_share(samples: Sequence[float]) -> Estimate:
    """Of samples from 0 to 1. If they all agree, Student's interval would claim to be certain."""
    mean, interval = estimate(samples)
    if not interval:
        return Estimate(mean, None)
    # Deals of a kind that never came up may be this common (Clopper and Pearson's bound).
    unseen = 1 - ((1 - CONFIDENCE) / 2) ** (1 / len(samples))
    low, high = min(interval[0], mean - unseen * mean), max(interval[1], mean + unseen * (1 - mean))
    return Estimate(mean, (max(0, low), min(1, high)))


def _student_quantile(freedom: int) -> float:
    """By the Cornish-Fisher series, which is within 0.4% from four degrees of freedom on."""
    z = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)
    terms = (
        z,
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
    )
    return float(sum(term / freedom**power for power, term in enumerate(terms)))


def why_unfinished(name: str, place: int, rounds: Sequence[Outcome]) -> str | None:
    """A warning for a bot that does not finish its rounds."""
    stuck = [round_ for round_ in rounds if round_.out is None]
    if uncalled := [round_.number for round_ in stuck if not round_.left[place]]:
        return (
            f"{name} emptied its reserve and never called in {len(uncalled)} of {len(rounds)} "
            f'rounds, such as round {uncalled[0]}. Return "call" when sight.can_call is True.'
        )
    if len(rounds) >= _ROUNDS_TO_JUDGE and all(round_.out != place for round_ in rounds):
        left = fmean(round_.left[place] for round_ in rounds)
        return (
            f"{name} went out in none of {len(rounds)} rounds, and on average left {left:.1f} "
            "cards in its reserve. To see where it stops, use --save."
        )
    return None
