"""What the commands that search have in common: their options, and a line that shows progress."""

import math
import sys
import threading
import time
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from typing import Annotated, Final, TypeVar

import typer

from demon_server.solver import require_installed

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")

#: What a shell reports for a command that Ctrl-C ended.
INTERRUPTED_STATUS: Final = 130

_REDRAW_S: Final = 0.5
#: Where the progress goes to a log, each report is a line of its own.
_REPORT_S: Final = 5


def positive(seconds: float) -> float:
    if not 0 < seconds <= math.inf:
        raise typer.BadParameter("It must be more than 0.")
    return seconds


Seconds = Annotated[float, typer.Option(callback=positive, help="The most CPU time for a search.")]
Jobs = Annotated[int, typer.Option(min=0, max=1024, help="Searches at once; 0 uses every core.")]
Memory = Annotated[
    int, typer.Option("--memory", min=256, max=65536, help="The most memory for each job, in MB.")
]


def searches(
    work: Callable[[_Item], _Result], items: Iterable[_Item], jobs: int, status: Callable[[], str]
) -> AbstractContextManager[Iterator[_Result]]:
    require_installed()
    return with_progress(work, items, jobs, status)


@contextmanager
def with_progress(
    work: Callable[[_Item], _Result], items: Iterable[_Item], jobs: int, status: Callable[[], str]
) -> Iterator[Iterator[_Result]]:
    """The results in order. While one is awaited, the status shows on standard error."""
    from demon_server.solver.batch import every_core, in_order

    with (
        closing(in_order(work, items, jobs or every_core())) as results,
        closing(_Progress(status).between(results)) as shown,
    ):
        yield shown


class _Progress:
    def __init__(self, status: Callable[[], str]) -> None:
        self._status, self._began = status, time.monotonic()
        self._redraws = sys.stderr.isatty()
        self._screen, self._done, self._width = threading.Lock(), threading.Event(), 0

    def between(self, results: Iterable[_Result]) -> Generator[_Result, None, None]:
        threading.Thread(target=self._show, daemon=True).start()
        try:
            for result in results:
                with self._screen:
                    self._clear()
                    yield result
        finally:
            with self._screen:
                self._done.set()
                self._clear()

    def _show(self) -> None:
        while not self._done.wait(_REDRAW_S if self._redraws else _REPORT_S):
            with self._screen:
                if self._done.is_set():
                    return
                line = f"{time.monotonic() - self._began:.0f} s: {self._status()}"
                self._clear()
                print(line, end="" if self._redraws else "\n", file=sys.stderr, flush=True)
                self._width = len(line) if self._redraws else 0

    def _clear(self) -> None:
        if self._width:
            print(f"\r{' ' * self._width}\r", end="", file=sys.stderr, flush=True)
            self._width = 0
