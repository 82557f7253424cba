"""The pings that show a client to be alive, and measure its round trip."""

import math
import os
from statistics import median
from typing import Final

from demon_server.table.state import Table

#: A race needs a fresh round trip for each seat's credit, and any running clock must stop soon
#: after its players are cut off. Elsewhere there is no hurry.
RACE_PING_S: Final = 2
QUIET_PING_S: Final = 10
PONG_WITHIN_S: Final = 15
#: A connection that leaves a ping unanswered for this long counts as away until it is heard again.
SILENT_AFTER_S: Final = 3
#: A pong costs a third of a play. So a busy node pings a racer this often, for as long as they
#: are heard from and their round trip is steady.
STEADY_PING_S: Final = 6
_STEADY_WITHIN_MS: Final = 10
#: The usual round trip is the median of this many.
_ROUND_TRIPS_KEPT: Final = 5


def ping_every_s(table: Table | None, *, heard: bool, steady: bool) -> int:
    """`heard` is whether the client has just sent something, which proves life as a pong does."""
    if table is None:
        return QUIET_PING_S
    if table.patience:
        return QUIET_PING_S if table.patience.running_since is None or heard else RACE_PING_S
    # Someone who waits alone has no rival yet.
    if table.between_matches and sum(seat.present for seat in table.seats.values()) <= 1:
        return QUIET_PING_S
    return STEADY_PING_S if heard and steady else RACE_PING_S


class Pings:
    """One connection's pings. Each is timed from the write that carries it."""

    __slots__ = ("_awaited", "_round_trips_ms", "_written_at_s", "steady")

    def __init__(self) -> None:
        self._awaited: bytes | None = None
        self._written_at_s = -math.inf
        self._round_trips_ms: tuple[int, ...] = ()
        #: Whether the latest round trip was much like those before it.
        self.steady = False

    def unanswered_s(self, now_s: float) -> float:
        return max(0.0, now_s - self._written_at_s) if self._awaited else 0.0

    def next_payload(self, now_s: float, every_s: int) -> bytes | None:
        """The payload of a ping, if one is due. It is random, so a client cannot answer early."""
        # It is asked every `RACE_PING_S`, and the nearest of those times will do.
        if self._awaited or now_s - self._written_at_s < every_s - RACE_PING_S / 2:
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

    def usual_ms(self, latest_ms: float) -> int:
        """Takes a round trip that counts, and gives the median of the last few."""
        earlier = self._round_trips_ms
        self._round_trips_ms = (*earlier, round(latest_ms))[-_ROUND_TRIPS_KEPT:]
        usual_ms = round(median(self._round_trips_ms))
        self.steady = len(earlier) > 0 and abs(latest_ms - usual_ms) <= _STEADY_WITHIN_MS
        return usual_ms
