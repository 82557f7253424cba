"""A queue of items that wait in turn. They share one timer, which is far cheaper than one each."""

import asyncio
import logging
from collections import deque
from collections.abc import Callable
from typing import Final, Generic, TypeVar

log = logging.getLogger(__name__)

Item = TypeVar("Item")

#: A timer that fires later than this shows that the node has more work than it can do.
_BEHIND_S: Final = 0.02


class Batch(Generic[Item]):
    """The items that fall due together."""

    def __init__(self, due_at_s: float) -> None:
        self.due_at_s = due_at_s
        self.items: list[Item] = []


class DelayQueue(Generic[Item]):
    def __init__(self, slack_s: float, act: Callable[[Item, Batch[Item]], None]) -> None:
        """An item may go up to `slack_s` early, to share a wake-up with those before it."""
        #: Whether the timer was last late, as everything else on the node will then be.
        self.behind = False
        self._slack_s, self._act = slack_s, act
        self._loop = asyncio.get_running_loop()
        self._time_s = self._loop.time
        self._batches: deque[Batch[Item]] = deque()
        self._newest: Batch[Item] | None = None

    def add(self, item: Item, delay_s: float) -> Batch[Item]:
        """The item never goes before one that was added earlier."""
        due_at_s, batch = self._time_s() + delay_s, self._newest
        if batch is None or due_at_s > batch.due_at_s + self._slack_s:
            if batch is None:
                self._loop.call_later(delay_s, self._act_on_oldest)
            batch = self._newest = Batch(due_at_s)
            self._batches.append(batch)
        batch.items.append(item)
        return batch

    def _act_on_oldest(self) -> None:
        batch, now_s = self._batches.popleft(), self._time_s()
        self.behind = now_s - batch.due_at_s > _BEHIND_S
        if self._batches:
            self._loop.call_later(self._batches[0].due_at_s - now_s, self._act_on_oldest)
        else:
            self._newest = None
        for item in batch.items:
            try:
                self._act(item, batch)
            except Exception:
                log.exception("A delayed action has failed, and the others go on.")
