"""How the lists of winnable deals are made. The result is the same on every machine."""

import math
from typing import TYPE_CHECKING, Final, NamedTuple

from demon_server.rules.dealing import deal, numbered_deck
from demon_server.rules.game import Game
from demon_server.solver.solving import solve
from demon_server.solver.winnable import DIFFICULTIES, Difficulty, Grade

if TYPE_CHECKING:
    from demon_server.solver.casual import CasualScore

#: A win that takes the solver longer than this is beyond a person, so the deal is left out.
MAX_POSITIONS: Final = 20_000
#: Enough to tell a deal that is won one time in ten from one that is hardly ever won.
RANKING_GAMES: Final = 200
#: A grade's figures come from other games than those that ranked its deals, or luck would count.
CHECKING_GAMES: Final = 50


class Trial(NamedTuple):
    number: int
    ranking: "CasualScore"
    checking: "CasualScore"


def try_deal(game: Game, number: int) -> Trial | None:
    """A casual player's scores on a deal, or `None` unless the solver can win it."""
    position = deal(game, numbered_deck(number, game.packs))
    if not solve(position, math.inf, max_positions=MAX_POSITIONS).winnable:
        return None
    from demon_server.solver.casual import casual_score

    ranking = casual_score(position, RANKING_GAMES, seed=number)
    return Trial(number, ranking, casual_score(position, CHECKING_GAMES, seed=-number))


def graded(trials: list[Trial]) -> dict[Difficulty, Grade]:
    """Sorts deals into thirds, by a casual player's wins and then by the cards that it founds."""
    ranked = sorted(trials, key=lambda trial: trial.ranking, reverse=True)
    size = len(ranked) // len(DIFFICULTIES)
    return {
        difficulty: _grade(ranked[index * size : (index + 1) * size])
        for index, difficulty in enumerate(DIFFICULTIES)
    }


def _grade(trials: list[Trial]) -> Grade:
    games = len(trials) * CHECKING_GAMES
    return Grade(
        casual_wins=round(sum(trial.checking.wins for trial in trials) / games, 4),
        casual_founded=round(sum(trial.checking.founded for trial in trials) / games, 1),
        numbers=sorted(trial.number for trial in trials),
    )
