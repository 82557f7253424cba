"""`racing-demon solve`: whether each record's position can still be won."""

import json
import sys
from collections import Counter, deque
from functools import partial
from typing import TYPE_CHECKING, Annotated, Final

import typer

from demon_protocol.refusal import Refusal
from demon_server.cli.replay import DealsGame, DealsRules, RecordFiles
from demon_server.cli.searching import (
    INTERRUPTED_STATUS,
    Jobs,
    Memory,
    Seconds,
    searches,
)
from demon_server.solver import DEFAULT_MEMORY_MB

if TYPE_CHECKING:
    from demon_server.rules.position import Position
    from demon_server.rules.records import Record
    from demon_server.solver import Verdict

_VERDICTS: Final = {True: "can be won", False: "cannot be won", None: "unknown"}


def solve(
    files: RecordFiles,
    game: DealsGame = None,
    rule: DealsRules = None,
    seconds: Seconds = 10,
    jobs: Jobs = 0,
    memory_mb: Memory = DEFAULT_MEMORY_MB,
    as_json: Annotated[bool, typer.Option("--json", help="Print a JSON object a record.")] = False,
) -> None:
    """Decide whether each solo record can still be won, with every card known.

    The status is 1 if a record holds an illegal move, and 2 if one cannot be read.
    """
    from demon_server.cli.record_files import read_records, read_told, report_fault
    from demon_server.rules.records import play_through

    # Faults wait here for their turn to be printed, and the searches see only a gap.
    entries: deque[tuple[str, Refusal | None]] = deque()

    def position_of(where: str, record: "Record | Refusal") -> "Position | None":
        try:
            if isinstance(record, Refusal):
                raise record
            position = play_through(record)
        except Refusal as fault:
            entries.append((where, fault))
            return None
        entries.append((where, None))
        return position

    status, tally = 0, Counter[bool | None]()
    positions = (position_of(*entry) for entry in read_records(files, read_told(game, rule)))
    work = partial(_verdict_on, seconds, memory_mb)
    try:
        with searches(work, positions, jobs, partial(_summary, tally)) as verdicts:
            for verdict in verdicts:
                where, fault = entries.popleft()
                if fault:
                    status = max(status, report_fault(where, fault, as_json=as_json))
                elif verdict:
                    tally[verdict.winnable] += 1
                    print(_json(verdict) if as_json else f"{where}: {_text(verdict, seconds)}")
                sys.stdout.flush()
    except KeyboardInterrupt:
        print(f"Stopped, with {_summary(tally)}.", file=sys.stderr)
        raise typer.Exit(INTERRUPTED_STATUS) from None
    if tally.total() > 1 and not as_json:
        print(f"{_summary(tally)}.")
    raise typer.Exit(status)


def _verdict_on(seconds: float, memory_mb: int, position: "Position | None") -> "Verdict | None":
    from demon_server import solver

    return None if position is None else solver.solve(position, seconds, memory_mb)


def _summary(tally: Counter[bool | None]) -> str:
    counts = ", ".join(f"{tally[winnable]} {words}" for winnable, words in _VERDICTS.items())
    return f"{tally.total()} searched: {counts}"


def _json(verdict: "Verdict") -> str:
    fields = {"winnable": verdict.winnable, "moves": _moves(verdict)}
    return json.dumps(fields | {"cpu_s": round(verdict.cpu_s, 4)})


def _text(verdict: "Verdict", seconds: float) -> str:
    took = f"{_VERDICTS[verdict.winnable]} ({verdict.cpu_s:.3f} s)"
    if verdict.winnable is None:
        return f"{took}. Try more {'--seconds' if verdict.cpu_s >= seconds else '--memory'}."
    if not verdict.winnable:
        return f"{took}."
    return f"{took}:\n  {', '.join(_moves(verdict))}" if verdict.moves else "is won already."


def _moves(verdict: "Verdict") -> list[str]:
    from demon_server.rules.records import move_text

    return [move_text(move) for move in verdict.moves]
