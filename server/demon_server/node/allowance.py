"""A rate limit with room for bursts."""


class Allowance:
    __slots__ = ("_a_ms", "_at_ms", "_burst", "_left")

    def __init__(self, a_second: float, burst: float) -> None:
        self._a_ms = a_second / 1000
        self._burst = self._left = burst
        self._at_ms = 0.0

    def spend(self, now_ms: float, cost: float = 1) -> bool:
        """Whether there was enough left."""
        enough = self.has(now_ms, cost)
        if enough:
            self._left -= cost
        return enough

    def has(self, now_ms: float, cost: float = 1) -> bool:
        self._left = min(self._burst, self._left + max(0, now_ms - self._at_ms) * self._a_ms)
        self._at_ms = now_ms
        return self._left >= cost

    def charge(self) -> None:
        """For a cost that is known only afterwards. It may leave a debt."""
        self._left -= 1
