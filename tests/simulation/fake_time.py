"""An event loop whose clock jumps to the next timer, so that simulated waiting is free."""

import asyncio
import selectors


class _Jumper(selectors.SelectSelector):
    now_s = 0.0

    def select(self, timeout=None):
        assert timeout is not None, "Everything waits, and no timer will ever wake it."
        self.now_s += timeout
        return []


class FakeTimeLoop(asyncio.SelectorEventLoop):
    def __init__(self):
        self._jumper = _Jumper()
        super().__init__(self._jumper)

    def time(self):
        return self._jumper.now_s


def run(main):
    with asyncio.Runner(loop_factory=FakeTimeLoop) as runner:
        return runner.run(main)
