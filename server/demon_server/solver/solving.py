"""A position's verdict, within a limit on time and on memory."""

import math
import time
from collections.abc import Callable
from functools import cache
from importlib.util import find_spec
from typing import Final, NamedTuple

from demon_protocol.refusal import Refusal
from demon_server.rules.catalogue import find_game
from demon_server.rules.dealing import deal, numbered_deck
from demon_server.rules.moves import AnyMove, steps_for
from demon_server.rules.offers import legal_moves
from demon_server.rules.position import Position
from demon_server.solver.shortcuts import ALL_SHORTCUTS, Shortcuts

DEFAULT_MEMORY_MB: Final = 512
#: The cap is for the whole process, of which Python and numba take up to this much.
_PROCESS_MB: Final = 192
#: The first sweep does not decide this deal of Canfield, so the second slice is the tree's.
_WARMING_DEAL: Final = 200_017

HOW_TO_INSTALL: Final = (
    "This needs the solver, which is not installed. "
    "To get it, run this in the game's source folder: "
    'pip install --prefer-binary ".[solver]"'
)


class Verdict(NamedTuple):
    #: `False` is a proof. `None` means that time or memory ran out.
    winnable: bool | None
    #: The rest of a winning game, which the rules engine has replayed.
    moves: list[AnyMove]
    cpu_s: float
    #: The most cards founded in any line that was found.
    founded: int = 0
    #: How many positions' moves were tried.
    positions: int = 0


def is_installed() -> bool:
    return find_spec("numba") is not None


def require_installed() -> None:
    if not is_installed():
        raise Refusal("unavailable", HOW_TO_INSTALL)


@cache
def warm_up() -> None:
    """Loads the compiled search, or compiles it the first time, off any search's clock."""
    require_installed()
    from demon_server.solver.search import Search

    game = find_game("canfield")
    search = Search(deal(game, numbered_deck(_WARMING_DEAL)), 2**23, ALL_SHORTCUTS, most=False)
    for _ in range(2):
        search.advance()


def solve(
    position: Position,
    seconds: float,
    memory_mb: int = DEFAULT_MEMORY_MB,
    *,
    most: bool = False,
    max_positions: float = math.inf,
    cancelled: Callable[[], bool] = lambda: False,
    shortcuts: Shortcuts = ALL_SHORTCUTS,
) -> Verdict:
    """Searches for at most this many CPU seconds. Raises a `Refusal` without the `solver` extra.

    With `most`, a lost game is searched until `founded` is proved to be the most possible.
    `cancelled` is asked every few milliseconds, and ends the search as time running out does.
    So does passing `max_positions`, which unlike time gives the same verdict on every machine.
    """
    warm_up()
    from demon_server.solver.search import Search

    began = time.thread_time()
    starts = openings(position)
    table_mb = max(memory_mb - _PROCESS_MB, memory_mb / 8)
    table_bytes = int(table_mb * 2**20) // max(1, len(starts))
    searches = [Search(start, table_bytes, shortcuts, most=most) for _, start in starts]

    def positions() -> int:
        return sum(search.positions for search in searches)

    def verdict(winnable: bool | None, moves: list[AnyMove]) -> Verdict:
        best = (search.most_founded() for search in searches)
        founded = len(position.game.cards) if winnable else max(best, default=0)
        return Verdict(winnable, moves, time.thread_time() - began, founded, positions())

    while any(search.is_open for search in searches):
        for (opening, _), search in zip(starts, searches, strict=True):
            if time.thread_time() - began >= seconds or positions() > max_positions or cancelled():
                return verdict(None, [])
            if search.is_open and (win := search.advance()) is not None:
                return verdict(True, opening + win)
    return verdict(False if all(search.is_lost for search in searches) else None, [])


def openings(position: Position) -> list[tuple[list[AnyMove], Position]]:
    """The positions to search from, each with the move that chooses its base rank, if any."""
    if not position.choosing:
        return [([], position)]
    return [([move], position.after(steps_for(position, move))) for move in legal_moves(position)]
