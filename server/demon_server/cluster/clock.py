"""The store's clock, followed as an offset from this node's steady (monotonic) clock.

It gives the date, and is what nodes agree on, but it can jump. Time a wait on this node with
`steady_ms`, and anything at a table with the table's own clock.
"""

import asyncio
from collections import deque
from typing import Final

#: The quickest of this many readings is the truest, since the least of it was spent in transit.
_READINGS: Final = 8


class Clock:
    def __init__(self) -> None:
        self._steady_s = asyncio.get_running_loop().time
        self._readings: deque[tuple[float, float]] = deque(maxlen=_READINGS)
        self._offset_ms = 0.0

    def steady_ms(self) -> float:
        return self._steady_s() * 1000

    def now(self) -> int:
        return int(self._steady_s() * 1000 + self._offset_ms)

    def set(self, store_ms: int, asked_at_ms: float) -> None:
        """Takes a reading of the store's clock that was asked for at this steady time."""
        took_ms = self.steady_ms() - asked_at_ms
        offset_ms = store_ms - (asked_at_ms + took_ms / 2)
        # Beyond what the transit explains, a clock has jumped: this machine may have slept.
        if abs(offset_ms - self._offset_ms) > took_ms + 1000:
            self._readings.clear()
        self._readings.append((took_ms, offset_ms))
        self._offset_ms = min(self._readings)[1]
