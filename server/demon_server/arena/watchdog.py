"""Runs a bot's code, and turns whatever goes wrong in it into a report for its author."""

import faulthandler
import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, wait
from contextlib import contextmanager, redirect_stdout
from itertools import dropwhile
from pathlib import Path
from typing import Final, NamedTuple, TypeVar

_Result = TypeVar("_Result")

_CHECK_S: Final = 0.1
#: More than all the cores can use between two checks.
_SPARE_CPU_S: Final = os.cpu_count() or 1
_LONGEST_TIMER_S: Final = 1_000_000
_OWN_FILES: Final = (str(Path(__file__).parent), "<frozen ")


class BotFault(Exception):
    """A bot cannot go on. The message is the whole report."""


class Call(NamedTuple):
    """One call into a bot's code."""

    bot: str
    #: Such as `while loading`.
    when: str
    limit_s: float
    #: Describes what the bot was shown.
    shown: Callable[[], str] = str

    def fault(self, what: str, details: str) -> BotFault:
        parts = [f"{self.bot} {what} {self.when}.", details.rstrip(), self.shown()]
        return BotFault("\n".join(filter(None, parts)))


class Watchdog:
    """The work runs in a thread, which is abandoned if a bot never returns."""

    def __init__(self) -> None:
        self._call: Call | None = None
        self._limit_s = 0.0

    def run(self, work: Callable[[], _Result]) -> _Result:
        """Whatever a bot prints goes to standard error, so that results stay readable."""
        outcome: Future[_Result] = Future()

        def attempt() -> None:
            try:
                outcome.set_result(work())
            except BaseException as error:
                outcome.set_exception(error)

        thread = threading.Thread(target=attempt, daemon=True)
        with redirect_stdout(sys.stderr), _cpu_timer():
            thread.start()
            # Checks are counted, and not the clock, so that a suspended process blames no bot.
            last, checks = None, 0
            while not wait([outcome], _CHECK_S).done:
                if self._limit_s:
                    _set_cpu_timer(self._limit_s + _SPARE_CPU_S)
                call = self._call
                last, checks = call, checks + 1 if call is last else 0
                frame = sys._current_frames().get(thread.ident or 0)
                if call and frame and checks * _CHECK_S >= call.limit_s:
                    where = _own_lines(traceback.extract_stack(frame))
                    raise call.fault(
                        f"took more than {call.limit_s:g} s",
                        f"--timeout allows it longer. It had got to:\n{where}",
                    )
        return outcome.result()

    def call(self, call: Call, code: Callable[[], _Result]) -> _Result:
        """For the work to use, whenever it runs a bot's code."""
        self._call, self._limit_s = call, call.limit_s
        _set_cpu_timer(call.limit_s + _SPARE_CPU_S)
        try:
            return code()
        except BotFault:
            raise
        except BaseException as error:
            where = _own_lines(traceback.extract_tb(error.__traceback__))
            details = where + "".join(traceback.format_exception_only(error))
            raise call.fault(f"raised {type(error).__name__}", details) from None
        finally:
            self._call = None


@contextmanager
def _cpu_timer() -> Iterator[None]:
    """If the timer runs out, the process prints where its threads are, and ends.

    No check can run during one long call into C that holds the GIL, such as a regular expression's.
    Windows has no such timer.
    """
    if sys.platform != "win32":
        faulthandler.register(signal.SIGVTALRM, file=2, chain=True)
    try:
        yield
    finally:
        _set_cpu_timer(0)


def _set_cpu_timer(seconds: float) -> None:
    if sys.platform != "win32":
        signal.setitimer(signal.ITIMER_VIRTUAL, min(seconds, _LONGEST_TIMER_S))


def _own_lines(stack: Iterable[traceback.FrameSummary]) -> str:
    """The stack, from where it enters the bot's code."""
    called = dropwhile(lambda frame: frame.name != Watchdog.call.__name__, stack)
    frames = dropwhile(lambda frame: frame.filename.startswith(_OWN_FILES), called)
    return "".join(traceback.format_list([*frames]))
