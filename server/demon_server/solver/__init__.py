"""Whether a solo game can be won with every card known. Only a search itself imports numba."""

from demon_server.solver.solving import (
    DEFAULT_MEMORY_MB,
    HOW_TO_INSTALL,
    Verdict,
    is_installed,
    require_installed,
    solve,
    warm_up,
)

__all__ = [
    "DEFAULT_MEMORY_MB",
    "HOW_TO_INSTALL",
    "Verdict",
    "is_installed",
    "require_installed",
    "solve",
    "warm_up",
]
