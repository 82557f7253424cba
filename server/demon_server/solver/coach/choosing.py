"""Chooses among ways on, by trying each under the same guesses at the unseen cards."""

import math
from typing import Final

import numpy as np

from demon_server.rules.position import Position
from demon_server.solver.coach.lookahead import AT_SIGHT, TO_CLEAR, TO_WIN
from demon_server.solver.coach.trials import Candidate
from demon_server.solver.compiled import Data

#: In the solver's units of work. Shallower trials choose worse, even if there are more of them.
#: Where passes are limited there is a choice at every turn, and it has half as much.
_WORK_A_TRIAL: Final = 3000
#: For a whole choice. They take about a tenth of a second, but most choices are clear sooner.
_MAX_TRIALS: Final = 480
_GUESSES_A_ROUND: Final = 20
#: A trial that reaches its aim counts as this many cards more than one that just fails.
_SUCCESS_CARDS: Final = 40
#: What a sure win by the fitted evaluation counts as, beside that.
_FITTED_CARDS: Final = 30
#: A way is dropped once this many standard errors would still leave it no clear lead.
_ERRORS: Final = 1.3
_CLEAR_LEAD_CARDS: Final = 0.5
#: The first way needs no search if playing on at sight wins under all of this many guesses.
_SURE_GUESSES: Final = 8
#: Where only such games decide, another way must do this much better, or luck would choose it.
_HEAD_START_CARDS: Final = 3
#: With no more than this in the reserve, a trial has the work to play to the end.
_LAST_CARDS: Final = 4


def best_candidate(candidates: list[Candidate]) -> Candidate:
    """The best candidate. One that falls behind is tried no further. The earlier wins a tie."""
    first, game = candidates[0], candidates[0].encoded.position.game
    if len(candidates) == 1:
        return first
    at_sight = first.encoded.trials(first.way, range(_SURE_GUESSES), _WORK_A_TRIAL, AT_SIGHT)
    if not at_sight.any():
        return first
    aims = _aims(first.encoded.position, won_at_sight=not at_sight.all())
    # Two packs make a line twice as long, with twice the moves for a search at each step.
    depth = 1 if aims == (AT_SIGHT,) else game.packs**2
    work = _WORK_A_TRIAL * depth // (1 if game.passes == "unlimited" else 2)
    priors = np.array([_FITTED_CARDS * each.chance for each in candidates])
    priors[0] += _HEAD_START_CARDS * (aims == (AT_SIGHT,))
    orders, trials_left = math.factorial(len(first.encoded.spots)), _MAX_TRIALS // depth
    running, scores = np.arange(len(candidates)), np.empty((len(candidates), 0))
    while len(running) > 1 and trials_left >= 2 * len(running) and scores.shape[1] < orders:
        count = min(_GUESSES_A_ROUND, trials_left // (2 * len(running)))
        guesses = range(scores.shape[1], min(orders, scores.shape[1] + count))
        latest = [priors[at] + _scores(candidates[at], guesses, work, aims) for at in running]
        scores, trials_left = np.hstack([scores, latest]), trials_left - count * len(running)
        stays = _may_be_best(scores)
        running, scores = running[stays], scores[stays]
    return candidates[int(running[scores.sum(axis=1).argmax()])]


def _aims(position: Position, *, won_at_sight: bool) -> tuple[int, ...]:
    if position.game.passes == "unlimited":
        # With passes to spare, a game whose reserve has been cleared is nearly always won.
        return (TO_WIN if position.reserve_left <= _LAST_CARDS else TO_CLEAR,)
    # A search knows its guess at the stock, so it can afford to wait for cards as no player can.
    # Playing at sight shows what that costs, and with two packs may win more than a short search.
    return (AT_SIGHT,) if position.game.packs > 1 and won_at_sight else (TO_WIN, AT_SIGHT)


def _scores(candidate: Candidate, guesses: range, work: int, aims: tuple[int, ...]) -> Data:
    short = np.array([candidate.encoded.trials(candidate.way, guesses, work, aim) for aim in aims])
    return (_SUCCESS_CARDS * (short == 0) - short).sum(axis=0)


def _may_be_best(scores: Data) -> Data:
    """Which rows might yet pass the best one. Each is compared with it guess by guess."""
    best, guesses = scores.sum(axis=1).argmax(), scores.shape[1]
    leads = scores - scores[best]
    # A few guesses that agree may have missed the one success that tells two ways apart.
    variance = leads.var(axis=1) + _SUCCESS_CARDS**2 / guesses
    hopes = leads.mean(axis=1) + _ERRORS * np.sqrt(variance / guesses)
    return (hopes > _CLEAR_LEAD_CARDS) | (np.arange(len(scores)) == best)
