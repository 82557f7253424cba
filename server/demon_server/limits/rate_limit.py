"""A rate limit with room for bursts: a token bucket."""


class RateLimit:
    __slots__ = ("_at_ms", "_burst", "_left", "_refill_per_ms")

    def __init__(self, a_second: float, burst: float) -> None:
        self._refill_per_ms = a_second / 1000
        self._burst = self._left = burst
        self._at_ms = 0.0

    def spend(self, now_ms: float, cost: float = 1) -> bool:
        """Spends the cost if that much is left, and says whether it was."""
        left = self._left
        if now_ms > self._at_ms:
            left += (now_ms - self._at_ms) * self._refill_per_ms
            if left > self._burst:
                left = self._burst
        self._at_ms, self._left = now_ms, left - cost if left >= cost else left
        return left >= cost

    def has(self, now_ms: float, cost: float = 1) -> bool:
        self.spend(now_ms, 0)
        return self._left >= cost

    def is_full(self, now_ms: float) -> bool:
        return self.has(now_ms, self._burst)

    def charge(self) -> None:
        """Spends 1, for a cost that is known only afterwards. It may leave a debt."""
        self._left -= 1
