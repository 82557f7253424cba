"""The time that a solo game has taken, as the title line shows it."""

from typing import Final

from demon_protocol.views import View

#: An outage takes back less than this. A longer step back is a restart on another device.
_LONGEST_WAIT_MS: Final = 30_000


class SoloClock:
    """A clock that waits for the server's count when an outage has taken seconds off it."""

    def __init__(self) -> None:
        self._attempt: tuple[str, int, bool] | None = None
        self._shown_ms = 0

    def read(self, view: View, now_ms: int) -> int:
        """The time to show, which is zero in a race."""
        if (solo := view.get("solo")) is None:
            return 0
        time_ms = solo["elapsed_ms"] + now_ms - solo.get("running_since", now_ms)
        attempt = view["table"]["code"], view["round"]["id"], "restarted" in solo
        if attempt != self._attempt or not 0 < self._shown_ms - time_ms < _LONGEST_WAIT_MS:
            self._attempt, self._shown_ms = attempt, time_ms
        return self._shown_ms
