"""A table's route: a small number by which a proxy or a worker keeps its players on one node."""

import hashlib


def route_of(code: str) -> int:
    """From 0 to 255. It shows in a proxy's log, and a longer hash would give the code away.

    Every code can be tried in minutes, but over a million of them share each of these numbers.
    """
    return hashlib.blake2b(code.encode(), digest_size=1).digest()[0]
