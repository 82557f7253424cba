"""What a worker does for each question, with the answer in the words that a player reads."""

import random
import time
from collections.abc import Sequence
from itertools import accumulate
from typing import Final

from demon_protocol.coaching import Hint, Prospect, Review
from demon_protocol.phrase import Phrase
from demon_server.features.coaching.worker import Cancelled
from demon_server.rules.game import Game
from demon_server.rules.moves import AnyMove, steps_for
from demon_server.rules.position import Position
from demon_server.rules.records import move_text, read_move
from demon_server.solver import Verdict, solve, warm_up
from demon_server.solver.coach.hints import advise, describe
from demon_server.solver.coach.review import Turning, find_turning
from demon_server.solver.grading import Trial, try_deal
from demon_server.solver.precompile import compile_all
from demon_server.solver.winnable import DIFFICULTIES, Difficulty

#: CPU seconds. Few positions that are undecided after this are decided by waiting longer.
SEARCH_S: Final = 5
#: A review looks at ten positions or so, and gives up on each sooner.
REVIEW_S: Final = 10
_REVIEW_STEP_S: Final = 2
#: For a worker as a whole, so that all of a node's stay within a gigabyte.
MEMORY_MB: Final = 320
#: Under house rules, a deal is the easiest, the middle one or the hardest of so many winnable
#: ones, or of fewer if they are slow to come.
_DEALS_COMPARED: Final = 5
_COMPARING_S: Final = 0.3

NO_WAY_ON: Final = Hint(
    text=Phrase("coach-no-way-on"),
    why=Phrase("coach-why-no-way"),
)


def get_ready(cancelled: Cancelled) -> None:
    compile_all()


def hints(position: Position, cancelled: Cancelled) -> list[tuple[Position, Hint]]:
    """Each hint of the coach's line, with the position that it is for."""
    line = []
    for move, why in advise(position):
        text = Phrase("coach-hint", move=describe(position, move))
        line.append((position, Hint(move=move_text(move), text=text, why=why)))
        position = _after(position, move)
    return line or [(position, NO_WAY_ON)]


def prospect(position: Position, cancelled: Cancelled) -> Prospect:
    verdict = _solve(position, SEARCH_S, cancelled)
    if verdict.winnable is None:
        return Prospect(text=_peeked(Phrase("coach-undecided")))
    if not verdict.winnable:
        return Prospect(winnable=False, text=_peeked(Phrase("coach-unwinnable")))
    moves = [move_text(move) for move in verdict.moves]
    return Prospect(winnable=True, text=_peeked(Phrase("coach-winnable")), moves=moves)


def review(start: Position, undoables: Sequence[Sequence[str]], cancelled: Cancelled) -> Review:
    """Finds the move that lost a game. Each of `undoables` holds the moves of one undo."""
    positions = [start]
    for undoable in undoables:
        positions.append(_after(positions[-1], *map(read_move, undoable)))
    warm_up()
    ends_s = time.thread_time() + REVIEW_S
    turning = find_turning(
        len(positions),
        lambda index: _solve(positions[index], _REVIEW_STEP_S, cancelled).winnable,
        lambda: time.thread_time() < ends_s and not cancelled(),
    )
    found = review_of(turning, positions, undoables)
    found["text"] = _peeked(found["text"])
    return found


def review_of(
    turning: Turning, positions: Sequence[Position], undoables: Sequence[Sequence[str]]
) -> Review:
    won, lost = turning
    made = [0, *accumulate(map(len, undoables))]
    if won == len(undoables):
        return Review(text=Phrase("coach-no-mistake"))
    if lost == 0:
        return Review(text=Phrase("coach-never-winnable"))
    if won is None:
        if lost is None:
            return Review(text=Phrase("coach-deal-undecided"))
        return Review(text=Phrase("coach-lost-by", lost=made[lost]))
    if lost == won + 1:
        move, *followers = undoables[won]
        named = describe(positions[won], read_move(move))
        text = Phrase("coach-mistake", lost=made[won] + 1, move=named, followed=bool(followers))
        return Review(text=text, resume_at=made[won], mistake=move)
    if lost is None:
        text = Phrase("coach-winnable-until", won=made[won])
    else:
        text = Phrase("coach-lost-between", won=made[won], lost=made[lost])
    return Review(text=text, resume_at=made[won])


def winnable_deal(
    game: Game, difficulty: Difficulty | None, numbers: range, seed: int, cancelled: Cancelled
) -> int | None:
    """Searches for a winnable deal's number, under rules that have no list of them."""
    warm_up()
    rng, began_s = random.Random(seed), time.thread_time()
    trials: list[Trial] = []
    while len(trials) < (_DEALS_COMPARED if difficulty else 1) and not cancelled():
        if time.thread_time() - began_s > (_COMPARING_S if trials else SEARCH_S):
            break
        if trial := try_deal(game, rng.choice(numbers)):
            trials.append(trial)
    if not trials:
        return None
    trials.sort(key=lambda trial: trial.ranking, reverse=True)
    step = DIFFICULTIES.index(difficulty) if difficulty else 0
    return trials[step * (len(trials) - 1) // (len(DIFFICULTIES) - 1)].number


def _peeked(verdict: Phrase) -> Phrase:
    return Phrase("coach-peeked", verdict=verdict)


def _solve(position: Position, seconds: float, cancelled: Cancelled) -> Verdict:
    return solve(position, seconds, MEMORY_MB, cancelled=cancelled)


def _after(position: Position, *moves: AnyMove) -> Position:
    for move in moves:
        position = position.after(steps_for(position, move))
    return position
