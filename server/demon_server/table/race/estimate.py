"""Roughly how long a match will take. The constants are fitted to bots' rounds of each race."""

from math import ceil
from typing import Final

from demon_server.bots.levels import LEVELS
from demon_server.rules.allowance import MIN_PAR
from demon_server.rules.game import Game
from demon_server.rules.scoring import MAX_ROUNDS
from demon_server.table.race import match
from demon_server.table.state import Table

#: A person is taken to play at the pace of a bot of this level.
_PERSON_LEVEL: Final = 2
#: For each card of a reserve, a table makes about this many moves in a round, whatever its size.
_MOVES_A_CARD: Final = 28
#: To read the score sheet, and count down.
_BREAK_S: Final = 20
#: The points a round by which the winner does better than their usual score.
_LUCK: Final = 3


def minutes(table: Table) -> int:
    """For the next match, with the seats as they are. A team on its own is given an equal rival."""
    game = table.game
    by_team: dict[str, float] = {}
    for seat in table.seats.values():
        if not seat.left:
            moves_a_second = 1000 / LEVELS[seat.bot or _PERSON_LEVEL].pace_ms
            by_team[seat.team] = by_team.get(seat.team, 0) + moves_a_second
    speeds = [*by_team.values()] or [1000 / LEVELS[_PERSON_LEVEL].pace_ms]
    if len(speeds) == 1:
        speeds *= 2
    rounds = match.rounds_of(table)
    if rounds == "target":
        score = _winning_score(game, sum(speeds) / max(speeds))
        rounds = min(MAX_ROUNDS, ceil(game.target / score))
    exact = rounds * (_MOVES_A_CARD * game.reserve / sum(speeds) + _BREAK_S) / 60
    return ceil(exact) if exact < 10 else 5 * round(exact / 5)


def _winning_score(game: Game, rivals: float) -> float:
    """The winner's points a round. `rivals` is the table's speed, over its quickest team's."""
    founded = game.reserve * max(0.9, 1.4 - 0.08 * rivals)
    left = game.reserve * min(0.42, 0.15 * rivals - 0.1)
    score = founded - left * game.penalty + game.out_bonus / rivals + _LUCK
    return max(score, MIN_PAR if game.handicap == "auto" else 1)
