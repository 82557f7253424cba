"""A table's own clock, which never runs backwards and stands still while nobody can play.

Every time in a table's log, state and views is on this clock. It reads `Table.behind_ms` less than
the store's clock. A table that is timing anything commits at least every `TICK_MS`, so a timer
that is long overdue shows that there was an outage. The clock is then set back to the last commit.
"""

from typing import Final

from demon_server.table import events as ev
from demon_server.table.state import Table

#: An outage can take back no more than this much of the time before it.
TICK_MS: Final = 3000
#: A busy server is not this late for a timer, and two nodes' clocks are not this far apart.
TOLERANCE_MS: Final = 1500


def is_halted(table: Table) -> bool:
    """Whether a race is waiting, with its bots, for at least one of its people to come back."""
    round_ = table.round
    if round_ is None or table.patience or table.closed:
        return False
    if table.attempt and table.attempt.counts:
        return False  # Otherwise, dropping the connection would be a pause to think in.
    if table.between_rounds:
        if not table.at_stake:
            return False
    elif round_.claims or round_.out:
        return False
    people = table.people.values()
    if not people:
        # Once its last person has left for good, the bots play on only for spectators.
        return bool(table.visits) and not table.at_stake and not any(table.spectators.values())
    # A lesson also waits for a learner who is reading.
    return not any(s.present and not (table.teaching and s.idle) for s in people)


def read(table: Table, due_at: int | None, store_ms: int) -> int:
    """The table's time, given its next timer and the store's clock."""
    running, limit = store_ms - table.behind_ms, _limit(table, due_at)
    return max(table.now, running if limit is None else min(running, limit + TOLERANCE_MS))


def needs_adjusting(table: Table, due_at: int | None, store_ms: int) -> bool:
    """True after an outage or a halt, and after the store's clock has jumped either way."""
    running, limit = store_ms - table.behind_ms, _limit(table, due_at)
    too_late = limit is not None and running > limit + TOLERANCE_MS
    return too_late or running < table.now - TOLERANCE_MS


def adjustment(table: Table, store_ms: int) -> ev.Commit:
    """The commit that lets the clock run on from the time of the last one."""
    return ev.Commit(table.now, [ev.ClockSet(store_ms - table.now)])


def _limit(table: Table, due_at: int | None) -> int | None:
    """The time past which the clock cannot run until something has been committed."""
    if due_at is not None:
        return max(due_at, table.now)
    return table.now if is_halted(table) else None
