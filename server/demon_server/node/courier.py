"""Writing to a socket is the dearest part of a play, so what can wait shares a later write."""

import asyncio
from collections import deque
from typing import Final, Protocol

#: The longest wait. With the journey, a rival's move in their own layout is seen within 200 ms.
HOLD_S: Final = 0.18
#: Whatever is due within this time goes in the same round, which saves waking for each.
_ROUND_S: Final = 0.004
#: A timer that fires later than this shows that the node has more work than it can do.
_BEHIND_S: Final = 0.02


class Parcel(Protocol):
    #: When its oldest unsent message is due, or 0 if it has none.
    due_at_s: float

    def flush(self) -> None: ...


class Courier:
    """One timer for all of a node's sockets. Every wait is equally long, so a queue will do."""

    def __init__(self) -> None:
        #: Whether the last round was late, as everything else on the node will then be.
        self.behind = False
        self._loop = asyncio.get_running_loop()
        self._waiting: deque[tuple[float, Parcel]] = deque()

    def collect(self, parcel: Parcel) -> None:
        """Flushes it in time, unless something else has by then."""
        parcel.due_at_s = self._loop.time() + HOLD_S
        if not self._waiting:
            self._loop.call_later(HOLD_S, self._deliver)
        self._waiting.append((parcel.due_at_s, parcel))

    def _deliver(self) -> None:
        now_s, waiting = self._loop.time(), self._waiting
        self.behind = now_s - waiting[0][0] > _BEHIND_S
        try:
            while waiting:
                due_at_s, parcel = waiting[0]
                if parcel.due_at_s == due_at_s and due_at_s > now_s + _ROUND_S:
                    break
                waiting.popleft()
                if parcel.due_at_s == due_at_s:
                    parcel.flush()
        finally:
            if waiting:
                self._loop.call_later(waiting[0][0] - now_s, self._deliver)
