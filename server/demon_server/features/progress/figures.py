"""A player's race figures, which outlast replays and never grow past a fixed size.

The latest rounds are kept one by one. Older ones are added together, into ever longer runs.
"""

from dataclasses import dataclass, field
from functools import reduce
from operator import add
from typing import Final, NamedTuple

from demon_protocol.reviewing import Period, RoundReview
from demon_server.store.documents import Documents
from demon_server.store.interface import Store

#: Each is known by its id, so filing it again changes nothing, and its review can come later.
RECENT_ROUNDS: Final = 20
#: As many points as a chart on a phone has room for.
MOST_PERIODS: Final = 24


class Sums(NamedTuple):
    """The figures of a run of rounds."""

    ended_at_s: int
    rounds: int
    went_out: int
    founded: int
    time_ms: int
    #: The length of those that have been reviewed, and the plays missed in them.
    reviewed_ms: int = 0
    missed: int = 0
    #: How many have a median reaction, and the sum of those.
    reactions: int = 0
    reaction_ms: int = 0

    def then(self, later: "Sums") -> "Sums":
        return Sums(later.ended_at_s, *map(add, self[1:], later[1:]))

    def period(self) -> Period:
        period = Period(
            ended_at=self.ended_at_s * 1000,
            rounds=self.rounds,
            went_out=self.went_out,
            cards_a_minute=_a_minute(self.founded, self.time_ms),
        )
        if self.reviewed_ms:
            period["missed_a_minute"] = _a_minute(self.missed, self.reviewed_ms)
        if self.reactions:
            period["reaction_ms"] = self.reaction_ms // self.reactions
        return period


class RoundId(NamedTuple):
    code: str
    #: A code may be given out again.
    opened_at: int
    round: int


class Played(NamedTuple):
    id: RoundId
    sums: Sums
    awaits_review: bool = True


@dataclass(slots=True)
class Figures:
    #: Oldest first, and all before the `recent` rounds.
    earlier: list[Sums] = field(default_factory=list)
    recent: list[Played] = field(default_factory=list)
    erased: bool = False

    def periods(self) -> list[Period]:
        runs = _at_most(MOST_PERIODS, [*self.earlier, *(each.sums for each in self.recent)])
        return [run.period() for run in runs]

    def overall(self) -> Period | None:
        runs = [*self.earlier, *(each.sums for each in self.recent)]
        return reduce(Sums.then, runs).period() if runs else None


_FIGURES: Final = Documents("progress", Figures)


async def read_figures(store: Store, player: str) -> Figures:
    return await _FIGURES.read(store, player)


async def add_round(store: Store, player: str, played: Played) -> None:
    def added(figures: Figures) -> Figures:
        if not figures.erased and all(each.id != played.id for each in figures.recent):
            figures.recent.append(played)
            if len(figures.recent) > RECENT_ROUNDS:
                oldest = figures.recent.pop(0).sums
                figures.earlier = _at_most(MOST_PERIODS, [*figures.earlier, oldest])
        return figures

    await _FIGURES.change(store, player, added)


async def drop_round(store: Store, player: str, round_id: RoundId) -> None:
    def dropped(figures: Figures) -> Figures:
        figures.recent = [each for each in figures.recent if each.id != round_id]
        return figures

    await _FIGURES.change(store, player, dropped)


async def add_review(
    store: Store, player: str, round_id: RoundId, review: RoundReview | None
) -> None:
    """`None` records that the round cannot be reviewed."""

    def added(figures: Figures) -> Figures:
        figures.recent = [
            Played(round_id, _reviewed(each.sums, review), awaits_review=False)
            if each.id == round_id and each.awaits_review
            else each
            for each in figures.recent
        ]
        return figures

    await _FIGURES.change(store, player, added)


async def erase_figures(store: Store, player: str) -> None:
    await _FIGURES.change(store, player, lambda old: Figures(erased=True))


def _reviewed(sums: Sums, review: RoundReview | None) -> Sums:
    if review is None:
        return sums
    return sums._replace(
        reviewed_ms=max(0, sums.time_ms - review["time"]["away_ms"]),
        missed=review["missed"],
        reactions=int("reaction_ms" in review),
        reaction_ms=review.get("reaction_ms", 0),
    )


def _at_most(count: int, runs: list[Sums]) -> list[Sums]:
    """Joins the shortest neighbours, the oldest first, so that the runs stay of like lengths."""
    while len(runs) > count:
        i = min(range(len(runs) - 1), key=lambda i: runs[i].rounds + runs[i + 1].rounds)
        runs = [*runs[:i], runs[i].then(runs[i + 1]), *runs[i + 2 :]]
    return runs


def _a_minute(count: int, time_ms: int) -> float:
    return round(count * 60_000 / time_ms, 1) if time_ms else 0.0
