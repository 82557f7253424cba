"""The effects of the events that are about a solo game."""

from collections.abc import Sequence
from typing import Final

from demon_server.rules.position import undoing
from demon_server.table import events as ev
from demon_server.table.effects.plays import apply_steps
from demon_server.table.state import (
    Restart,
    Table,
)
from demon_server.table.undo import Undoable, moves_of, steps_of

#: A player who wants an earlier position than these can still undo.
_REMEMBERED_EXPORTS: Final = 50


def did(table: Table, event: ev.Did) -> None:
    table.solo.undone.clear()
    _make(table, [event.undoable])


def imported(table: Table, event: ev.Imported) -> None:
    patience, round_ = table.solo, table.dealt
    patience.done, patience.move_count = list(event.undoables), len(event.undoables)
    patience.assisted = True
    round_.recycles = dict.fromkeys(round_.layouts, event.recycles)


def undid(table: Table, event: ev.Undid) -> None:
    _take_back(table, event.undoables)


def redid(table: Table, event: ev.Redid) -> None:
    _make(table, [table.solo.undone.pop() for _ in range(event.undoables)])


def restarted(table: Table, event: ev.Restarted) -> None:
    patience = table.solo
    restart = Restart(len(patience.done), patience.time_ms(table.now))
    _take_back(table, restart.undoables)
    patience.restart, patience.elapsed_ms, patience.running_since = restart, 0, None


def exported(table: Table, event: ev.Exported) -> None:
    table.solo.assisted = True
    table.solo.exports = [*table.solo.exports, event.digest][-_REMEMBERED_EXPORTS:]


def restored(table: Table, event: ev.Restored) -> None:
    _take_back(table, len(table.solo.done))
    table.solo.undone.clear()
    _make(table, event.undoables)


def helped(table: Table, event: ev.Helped) -> None:
    table.solo.assisted = True
    if event.shown:
        table.solo.undone, table.solo.restart = list(reversed(event.shown)), None


def conceded(table: Table, event: ev.Conceded) -> None:
    table.solo.counts = False
    if event.result:
        table.unfiled_solos.append(event.result)


def clocked(table: Table, event: ev.Clocked) -> None:
    table.solo.elapsed_ms, table.solo.running_since = event.elapsed_ms, event.running_since


def solo_ended(table: Table, event: ev.SoloEnded) -> None:
    table.phase = "finished"
    if event.result:
        table.solo.assisted = event.result.assisted
        table.unfiled_solos.append(event.result)


def _make(table: Table, undoables: Sequence[Undoable]) -> None:
    patience = table.solo
    steps = tuple([step for undoable in undoables for step in steps_of(undoable)])
    apply_steps(table, next(iter(table.dealt.layouts)), steps)
    patience.move_count += sum([len(moves_of(undoable)) for undoable in undoables])
    patience.done += undoables
    patience.started, patience.restart = patience.started or bool(undoables), None


def _take_back(table: Table, count: int) -> None:
    patience = table.solo
    undoables = [patience.done.pop() for _ in range(count)]
    steps = tuple([step for undoable in undoables for step in undoing(steps_of(undoable))])
    apply_steps(table, next(iter(table.dealt.layouts)), steps)
    patience.move_count -= sum([len(moves_of(undoable)) for undoable in undoables])
    patience.undone += undoables
    patience.assisted = True
