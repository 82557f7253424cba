"""The coach's choice of a line, from a masked position.

Its effort is counted in positions and never in time, so a hint is the same on every machine.
"""

from typing import Final, NamedTuple

import numpy as np

from demon_protocol.cards import FOUNDATION, STOCK
from demon_server.rules.moves import TURN, AnyMove
from demon_server.rules.position import Position
from demon_server.solver.coach.choosing import best_candidate
from demon_server.solver.coach.fitted import fitted_candidates
from demon_server.solver.coach.lookahead import AT_SIGHT, TO_WIN, WAY, find_ways
from demon_server.solver.coach.shortening import shortened
from demon_server.solver.coach.sight import unseen_counts
from demon_server.solver.coach.trials import MAX_WORK, Candidate, Encoded, line_to, tables
from demon_server.solver.line import play_line
from demon_server.solver.shortcuts import NO_SHORTCUTS, Shortcuts
from demon_server.solver.solving import openings

#: Ways are sought among this many positions. Few boards have more than a handful of ways.
_POSITIONS: Final = 1500
_MAX_WAYS: Final = 12
#: In trials, the solver's other shortcuts cost more than they save.
SHORTCUTS: Final = NO_SHORTCUTS._replace(safe=True, twins=True, turning=True)


class Line(NamedTuple):
    moves: list[AnyMove]
    #: Every card is known, and these moves win.
    wins: bool = False
    #: How many other ways it was tried against.
    rivals: int = 0


def best_line(seen: Position) -> Line:
    """The best moves up to the next unseen card or progress, or no moves if none were found."""
    # Taking twins for one may, in a very long column, invent a line that cannot be played.
    for twins in (True, False):
        if line := _best_line(seen, SHORTCUTS._replace(twins=twins)):
            return line
    raise RuntimeError("The coach found a line that the rules do not allow.")


def _best_line(seen: Position, shortcuts: Shortcuts) -> Line | None:
    if seen.choosing:
        starts = [(moves, Encoded(start, shortcuts)) for moves, start in openings(seen)]
        choices = [Candidate(each, each.no_move(), moves, []) for moves, each in starts]
        return Line(best_candidate(choices).opening, rivals=len(choices) - 1)
    encoded = Encoded(seen, shortcuts)
    if not encoded.is_known and (candidates := fitted_candidates(encoded) or _candidates(encoded)):
        return _line_of(best_candidate(candidates), rivals=len(candidates) - 1)
    line = _founding_most(encoded)
    # Though no more can be founded, a player would still turn up what cards they can.
    if line and not line.moves and encoded.is_known and seen.reserve_left:
        return _line_of(candidates[0]) if (candidates := _candidates(encoded)) else line
    return line


def _line_of(candidate: Candidate, rivals: int = 0) -> Line | None:
    encoded, way, opening, line, _ = candidate
    moves = play_line(encoded.position, encoded.plan, line, int(way["founded"]))
    if moves is None:
        return None
    return Line(opening + shortened(encoded.position, moves), rivals=rivals)


def _founding_most(encoded: Encoded) -> Line | None:
    """With cards unseen, it follows a search for ways that found none, and takes its best line."""
    found = []
    if encoded.is_known:
        for aim in (AT_SIGHT, TO_WIN):
            short = encoded.trials(encoded.no_move(), range(1), MAX_WORK, aim)
            found.append(tables().best_found())
            if not short[0]:
                break
    founded, line = max(found or [tables().best_found()], key=lambda each: each[0])
    if founded == encoded.position.founded:
        return Line([])
    if (moves := play_line(encoded.position, encoded.plan, line, founded)) is None:
        return None
    moves = shortened(encoded.position, moves)
    if founded == encoded.plan["cards"]:
        return Line(moves, wins=True)
    # A search from further on may yet find better than this dead end.
    homes = (at + 1 for at, move in enumerate(moves) if move != TURN and move.target == FOUNDATION)
    return Line(moves[: next(homes, None)])


def _candidates(encoded: Encoded) -> list[Candidate]:
    position, ways = encoded.position, np.zeros(_MAX_WAYS, WAY)
    in_stock = unseen_counts(position)[STOCK]
    walk = tables().for_walk(16 * _POSITIONS)
    count = find_ways(encoded.plan, *walk, encoded.no_move(), in_stock > 0, _POSITIONS, ways)
    candidates = []
    for way in ways[:count]:
        last = int(way["move"]["card"]), int(way["move"]["place"])
        line = line_to(tables().nodes, int(way["node"]))
        candidates.append(Candidate(encoded, way, [], [*line, last]))
    if in_stock:
        turn = encoded.no_move(turned=min(in_stock, position.game.draw))
        candidates.append(Candidate(encoded, turn, [TURN], []))
    return candidates
