"""The pings that show a client to be alive, and measure its round trip."""

import math
import os
from typing import Final

from demon_server.table.state import Table

#: A race needs a fresh round trip for each seat's credit. Elsewhere a ping only proves life.
RACE_PING_S: Final = 2
QUIET_PING_S: Final = 10
PONG_WITHIN_S: Final = 15


def needs_credit(table: Table) -> bool:
    """Whether round trips matter at this table. Someone who waits alone has no rival yet."""
    if table.game.kind != "race":
        return False
    return not table.between_matches or sum(seat.present for seat in table.seats.values()) > 1


class Pings:
    """One connection's pings. Each is timed from the write that carries it."""

    __slots__ = ("_awaited", "_written_at_s")

    def __init__(self) -> None:
        self._awaited: bytes | None = None
        self._written_at_s = -math.inf

    def is_overdue(self, now_s: float) -> bool:
        return self._awaited is not None and now_s - self._written_at_s > PONG_WITHIN_S

    def next_payload(self, now_s: float, *, racing: bool) -> bytes | None:
        """The payload of a ping, if one is due. It is random, so a client cannot answer early."""
        if self._awaited or not (racing or now_s - self._written_at_s >= QUIET_PING_S):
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
