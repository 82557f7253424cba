"""A rate limit with room for bursts."""


class RateLimit:
    __slots__ = ("_a_ms", "_at_ms", "_burst", "_left")

    def __init__(self, a_second: float, burst: float) -> None:
        self._a_ms = a_second / 1000
        self._burst = self._left = burst
        self._at_ms = 0.0

    def spend(self, now_ms: float, cost: float = 1) -> bool:
        """Whether there was enough left."""
        left = self._left
        if now_ms > self._at_ms:
            left += (now_ms - self._at_ms) * self._a_ms
            if left > self._burst:
                left = self._burst
        self._at_ms, self._left = now_ms, left - cost if left >= cost else left
        return left >= cost

    def has(self, now_ms: float, cost: float = 1) -> bool:
        self.spend(now_ms, 0)
        return self._left >= cost

    def charge(self) -> None:
        """For a cost that is known only afterwards. It may leave a debt."""
        self._left -= 1
