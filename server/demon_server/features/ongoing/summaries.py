"""Who has a game going at a table, and the summary of it that their first page shows."""

from typing import NamedTuple

from demon_protocol.views import AttemptKind
from demon_server.profiles import DAILY_PREFIX
from demon_server.table import solo
from demon_server.table.state import Table


class Summary(NamedTuple):
    game: str
    is_solo: bool
    #: A match's present or next round, which is 0 before its first deal, or a solo game's moves.
    progress: int
    adjourned: bool
    people: tuple[str, ...]
    bots: int
    used_at: int
    attempt: AttemptKind | None = None


def players_at(table: Table) -> tuple[str, ...]:
    """Those who can come back and play on. Clubs and the calendar list their own tables."""
    if table.code.startswith(DAILY_PREFIX):
        return ()
    if table.patience:
        going = solo.under_way(table) and (table.solo.started or bool(table.solo.done))
    else:
        over = table.phase == "finished" or table.closed or table.log_is_full
        undealt = table.attempt is not None and table.phase == "lobby"
        going = not (over or undealt or table.lesson or table.supervised)
    return tuple(seat.player for seat in table.people.values() if seat.player) if going else ()


def summary_of(table: Table) -> Summary:
    rounds = 0 if table.phase == "lobby" else len(table.sheet) + 1
    return Summary(
        game=table.game.name,
        is_solo=table.patience is not None,
        progress=table.solo.move_count if table.patience else rounds,
        adjourned=table.adjourned,
        people=players_at(table),
        bots=sum(not (seat.player or seat.left) for seat in table.seats.values()),
        used_at=table.now + table.behind_ms,
        attempt=table.attempt.kind if table.attempt else None,
    )
