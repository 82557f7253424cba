"""The pings that show a client to be alive, and measure its round trip."""

import math
import os
from typing import Final

from demon_server.table.state import Table

#: A race needs a fresh round trip for each seat's credit, and any running clock must stop soon
#: after its players are cut off. Elsewhere there is no hurry.
RACE_PING_S: Final = 2
QUIET_PING_S: Final = 10
PONG_WITHIN_S: Final = 15
#: A connection that leaves a ping unanswered for this long counts as away until it is heard again.
SILENT_AFTER_S: Final = 3


def needs_quick_pings(table: Table, *, heard: bool) -> bool:
    """`heard` is whether the client has just sent something, which proves life as a pong does."""
    if table.patience:
        return table.patience.running_since is not None and not heard
    # Someone who waits alone has no rival yet.
    return not table.between_matches or sum(seat.present for seat in table.seats.values()) > 1


class Pings:
    """One connection's pings. Each is timed from the write that carries it."""

    __slots__ = ("_awaited", "_written_at_s")

    def __init__(self) -> None:
        self._awaited: bytes | None = None
        self._written_at_s = -math.inf

    def unanswered_s(self, now_s: float) -> float:
        return max(0.0, now_s - self._written_at_s) if self._awaited else 0.0

    def next_payload(self, now_s: float, *, quick: bool) -> bytes | None:
        """The payload of a ping, if one is due. It is random, so a client cannot answer early."""
        if self._awaited or not (quick or now_s - self._written_at_s >= QUIET_PING_S):
            return None
        self._awaited, self._written_at_s = os.urandom(4), math.inf
        return self._awaited

    def written(self, now_s: float) -> None:
        self._written_at_s = now_s

    def round_trip_ms(self, pong: bytes, now_s: float) -> float | None:
        """`None` unless this is the awaited answer."""
        if pong != self._awaited or now_s < self._written_at_s:
            return None
        self._awaited = None
        return (now_s - self._written_at_s) * 1000
