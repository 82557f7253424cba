"""Who sits where outside a tournament: everyone at one table, for as long as they fit."""

from collections.abc import Sequence

from demon_server.table import seating
from demon_server.table.state import Table


def own_table(tables: Sequence[Table], player: str) -> Table | None:
    """The newest table at which the player sits. One who moves holds two seats for a moment."""
    for table in reversed(tables):
        if (name := table.seat_of(player)) and not table.seats[name].left:
            return table
    return None


def in_use(table: Table) -> bool:
    return bool(table.people) or table.kept_for_good


def admits(table: Table, player: str) -> bool:
    """An operator's ban bars a player from their table, even once it is lifted."""
    return player not in table.removed


def table_for(tables: Sequence[Table], player: str, wanted: str) -> Table | None:
    """Their own, or the one they were invited to, or one whose unfinished match they are in.

    Failing those, it is the quietest that is not deserted.
    """
    with_room = [
        table
        for table in tables
        if admits(table, player) and (table.seat_of(player) or seating.new_seat(table, player))
    ]
    return own_table(tables, player) or min(
        with_room,
        key=lambda table: (
            table.code != wanted,
            not (table.kept_for_good and table.seat_of(player)),
            not _present(table),
            len(_present(table)),
        ),
        default=None,
    )


def table_to_watch(tables: Sequence[Table], player: str, wanted: str) -> Table | None:
    open_tables = [table for table in tables if admits(table, player)]
    return min(open_tables, key=lambda table: table.code != wanted, default=None)


def company(tables: Sequence[Table], player: str) -> list[str]:
    """Who moves to a new table with this player: up to half of one, but nobody in a match."""
    groups = []
    for table in tables:
        crowd, busy = _present(table), _in_match(table)
        free = [each for each in crowd if each not in busy and admits(table, player)]
        groups.append(free[max(0, len(free) - (len(crowd) - 1) // 2) :])
    return max(groups, key=len, default=[])


def _in_match(table: Table) -> set[str | None]:
    teams = () if table.between_matches else {*table.totals, *table.dealt.layouts}
    return {seat.player for seat in table.seats.values() if seat.team in teams}


def _present(table: Table) -> list[str]:
    return [seat.player for seat in table.seats.values() if seat.player and seat.present]
