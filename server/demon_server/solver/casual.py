"""How a casual player fares on a deal, which is the measure of its difficulty. Compiled.

The player looks at the reserve, the columns and then each card that turning brings up, and makes
the first move that it notices. It never plans, splits a column or takes a move back, and it builds
on the base rank only when there is nothing else to do.
"""

from collections.abc import Callable
from typing import Final, NamedTuple

import numpy as np

from demon_protocol.cards import WASTE
from demon_server.rules.position import Position
from demon_server.solver.board import BOARD, CHILD, MAX_MOVES, MOVE, is_highest, play, set_up
from demon_server.solver.choices import list_moves
from demon_server.solver.compiled import Data, entry, inner
from demon_server.solver.plan import BOTTOM, FOUNDED, make_layout, make_plan
from demon_server.solver.shortcuts import NO_SHORTCUTS
from demon_server.solver.solving import openings

_OVERLOOKS_ONE_IN: Final = 4


class CasualScore(NamedTuple):
    """The games won and cards founded, over all the games played. Greater is better."""

    wins: int
    founded: int


def casual_score(position: Position, games: int, seed: int) -> CasualScore:
    """Plays a position this many times, sharing the games among any choices of base rank."""
    starts = [start for _, start in openings(position)]
    scratch = np.zeros(1, BOARD)[0], np.zeros(1, CHILD)[0], np.empty(MAX_MOVES, MOVE)
    founded = np.zeros(games, "i8")
    for index, start in enumerate(starts):
        plan = make_plan(start, NO_SHORTCUTS)
        share = np.array_split(founded, len(starts))[index]
        layout, waste = make_layout(start, plan).copy(), len(start.piles[WASTE])
        _play_casually(plan, layout, waste, *scratch, seed, share)
    return CasualScore(int(np.sum(founded == len(position.game.cards))), int(founded.sum()))


@entry
def _play_casually(digest: int) -> Callable[..., int]:
    def play_casually(
        plan: Data,
        layout: Data,
        waste: int,
        board: Data,
        child: Data,
        moves: Data,
        rng_state: int,
        founded: Data,
    ) -> int:
        for game in range(len(founded)):
            set_up(plan, board, layout, waste, 0)
            while True:
                chosen, rng_state = _choose(plan, board, moves, rng_state)
                if chosen < 0:
                    break
                play(plan, board, moves[chosen], child)
                set_up(plan, board, child.layout, moves[chosen].waste, moves[chosen].recycles)
            founded[game] = board.founded
        return digest

    return play_casually


@inner
def _choose(plan: Data, board: Data, moves: Data, rng_state: int) -> tuple[int, int]:
    """Which move it makes, or -1 if there is none, and the random generator's next state."""
    chosen = wrap = -1
    for index in range(list_moves(plan, board, moves)):
        card, place = moves[index].card, moves[index].place
        if board.place[card] < BOTTOM and place != FOUNDED:
            continue
        if place < BOTTOM and is_highest(card) and not plan.sets:
            wrap = index if wrap < 0 else wrap
            continue
        chosen = index
        rng_state = rng_state * 6364136223846793005 + 1442695040888963407
        if (rng_state >> 40) % _OVERLOOKS_ONE_IN:
            break
    return wrap if chosen < 0 else chosen, rng_state
