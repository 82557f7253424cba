"""A queue of items that each wait equally long. They share one timer, which is far cheaper."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable
from typing import Final, Generic, TypeVar

Item = TypeVar("Item")

#: A timer that fires later than this shows that the node has more work than it can do.
_BEHIND_S: Final = 0.02


class DelayQueue(Generic[Item]):
    def __init__(self, delay_s: float, slack_s: float, act: Callable[[Item], None]) -> None:
        """Items due within `slack_s` of each other go together, to save waking for each."""
        #: Whether the timer was last late, as everything else on the node will then be.
        self.behind = False
        self._delay_s, self._slack_s, self._act = delay_s, slack_s, act
        self._loop = asyncio.get_running_loop()
        self._due_at_s: OrderedDict[Item, float] = OrderedDict()
        self._timer_at_s: float | None = None

    def add(self, item: Item) -> None:
        """Acts on it after the delay. An item that is waiting already keeps its place."""
        if item not in self._due_at_s:
            self._due_at_s[item] = self._loop.time() + self._delay_s
            if self._timer_at_s is None:
                self._set_timer()

    def discard(self, item: Item) -> None:
        self._due_at_s.pop(item, None)

    def _set_timer(self) -> None:
        self._timer_at_s = next(iter(self._due_at_s.values()), None)
        if self._timer_at_s is not None:
            self._loop.call_later(self._timer_at_s - self._loop.time(), self._act_on_due)

    def _act_on_due(self) -> None:
        now_s, waiting = self._loop.time(), self._due_at_s
        self.behind = now_s - (self._timer_at_s or now_s) > _BEHIND_S
        try:
            while waiting and next(iter(waiting.values())) <= now_s + self._slack_s:
                self._act(waiting.popitem(last=False)[0])
        finally:
            self._set_timer()
