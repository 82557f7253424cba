"""The best few ways on by a fitted evaluation, for the two forms of Canfield that have one."""

from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Final

import numpy as np

from demon_protocol.cards import WASTE
from demon_server.rules.game import Game
from demon_server.rules.options import configure
from demon_server.rules.solvitaire import PUBLISHED_RULES
from demon_server.solver.coach.digging import DIG, MAX_STEPS, STEP, dig_ways
from demon_server.solver.coach.evaluation import SCALE, make_network
from demon_server.solver.coach.lookahead import WAY
from demon_server.solver.coach.trials import Candidate, Encoded, line_to, tables
from demon_server.solver.compiled import Data

_WEIGHTS: Final = {
    configure("canfield", {}): "standard.npy",
    configure("canfield", PUBLISHED_RULES): "published.npy",
}
#: In positions: the search for ways, and each search after a guess at the next card.
_EFFORT: Final = 3000
_EFFORT_AFTER: Final = 60
#: So many ways are followed past the next card, and so many of those go on to trials.
_FOLLOWED: Final = 10
_TRIED: Final = 6
#: A way whose chance is less than this share of the best one's is dropped.
_NEARLY_AS_GOOD: Final = 0.6


def fitted_candidates(encoded: Encoded) -> list[Candidate]:
    """The likeliest to win, best first. There are none without an evaluation, or a hope."""
    position = encoded.position
    if (network := _network_for(position.game)) is None:
        return []
    dig, steps = _room()
    top, *unseen = encoded.plan["reserve"][0, : position.reserve_left].tolist()

    def chance_after(layout: Data, waste: int, tops: list[int], effort: int) -> float:
        odds, arrays = np.zeros(len(tops), "i8"), (network, dig, steps, *tables().scratch)
        dig_ways(encoded.guessed, *arrays, layout, waste, np.array(tops), effort, odds)
        return float(np.mean(_chance(odds)))

    chance_after(encoded.layout.copy(), len(position.piles[WASTE]), [top], _EFFORT)
    ways = dig["ways"][: min(dig["found"], _FOLLOWED)]
    candidates = _likeliest([_candidate(encoded, steps, int(way)) for way in ways])
    if len(candidates) == 1:
        return candidates
    for index, each in enumerate(candidates):
        waste = int(each.way["move"]["waste"])
        later = chance_after(each.way["after"], waste, unseen, _EFFORT_AFTER)
        candidates[index] = each._replace(chance=(each.chance + 2 * later) / 3)
    return _likeliest(candidates)[:_TRIED]


def _likeliest(candidates: list[Candidate]) -> list[Candidate]:
    ranked = sorted(candidates, key=lambda each: -each.chance)
    return [each for each in ranked if each.chance >= _NEARLY_AS_GOOD * ranked[0].chance]


def _candidate(encoded: Encoded, steps: Data, last: int) -> Candidate:
    step, way = steps[last], np.zeros(1, WAY)[0]
    words = len(step["layout"])
    way["before"][:words], way["after"][:words] = steps[step["parent"]]["layout"], step["layout"]
    way["move"], way["founded"] = step["move"], step["founded"]
    return Candidate(encoded, way, [], line_to(steps, last), float(_chance(step["worth"])))


def _chance(odds: Data) -> Data:
    # Rounding hides the last digits, in which machines differ.
    return np.round(1 / (1 + np.exp(-odds / SCALE)), 6)


@cache
def _room() -> tuple[Data, Data]:
    return np.zeros(1, DIG)[0], np.zeros(MAX_STEPS, STEP)


def _network_for(game: Game) -> Data | None:
    """How the base rank is settled, and how a game is scored, change nothing in the play."""
    name = _WEIGHTS.get(replace(game, name="canfield", base="dealt", casino="off"))
    return None if name is None else _read_network(name)


@cache
def _read_network(name: str) -> Data:
    return make_network(np.load(Path(__file__).with_name("weights") / name))
