"""Compiles the searches ahead of use, once after each install, so that no player waits."""

import os
from pathlib import Path
from typing import Final

from demon_server.rules.catalogue import find_game
from demon_server.rules.dealing import deal, numbered_deck
from demon_server.solver.coach.sight import masked
from demon_server.solver.solving import warm_up

#: The files that have a `compiled.entry`, in the order in which players come to need them.
_ENTRIES: Final = ("coach/digging.py", "coach/lookahead.py", "stages.py", "tree.py", "casual.py")
#: Between them, these games' first hints call each of the coach's compiled functions.
_GAMES: Final = ("canfield", "selective", "rainbow")


def is_compiled(folder: Path = Path(__file__).parent) -> bool:
    """Whether numba's cache is up to date. It does not import numba."""
    for source in map(folder.joinpath, _ENTRIES):
        cache = Path(os.environ.get("NUMBA_CACHE_DIR") or source.parent)
        indexes = cache.glob(f"*/{source.stem}.*.nbi")
        if not any(index.stat().st_mtime >= source.stat().st_mtime for index in indexes):
            return False
    return True


def compile_all() -> None:
    from demon_server.solver.casual import casual_score
    from demon_server.solver.coach.planning import best_line

    for name in _GAMES:
        position = deal(find_game(name), numbered_deck(1))
        best_line(masked(position))
    warm_up()
    casual_score(position, 1, seed=0)
