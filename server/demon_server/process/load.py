"""How busy the node is. Its tricks for saving CPU add delay, so they grow with this."""

import asyncio
import time
from typing import Final

#: The shares of a core at which the node begins to save, and at which it saves all that it can.
QUIET_SHARE: Final = 0.1
BUSY_SHARE: Final = 0.3
_MEASURE_EVERY_S: Final = 0.25
#: Each reading moves the average this far, so one slow request does not make a quiet node wait.
_WEIGHT: Final = 0.25


class Load:
    def __init__(self) -> None:
        #: From 0 for a node with CPU to spare, to 1 for a busy one.
        self.level = 0.0
        self._share = 0.0

    def note(self, share: float) -> None:
        """Takes a reading of the share of the time for which the node had work."""
        self._share += (share - self._share) * _WEIGHT
        self.level = min(1.0, max(0.0, (self._share - QUIET_SHARE) / (BUSY_SHARE - QUIET_SHARE)))

    async def keep_measuring(self) -> None:
        while True:
            began_s, cpu_s = time.monotonic(), time.thread_time()
            await asyncio.sleep(_MEASURE_EVERY_S)
            self.note((time.thread_time() - cpu_s) / (time.monotonic() - began_s))
