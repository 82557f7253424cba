"""How long a tournament waits for a table that is in mid-round."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from demon_server.features.clubs.evening.state import Evening, Tournament
from demon_server.table.race import match
from demon_server.table.race.readiness import STEPPED_OUT_MS
from demon_server.table.state import Table


class Wait(NamedTuple):
    left_ms: int
    #: It is for players who are away, and no deal is being played.
    deserted: bool


def is_attended(table: Table) -> bool:
    return any(seat.present for seat in table.people.values())


def deal_left_ms(tournament: Tournament, table: Table, table_now: int) -> int:
    """The limit is on the time for which the deal has been played."""
    if tournament.cut_short:
        return 0
    played_ms = match.played_ms(table, table_now) if table.round else 0
    return max(0, tournament.plan.round_ms - played_ms)


def grace_left_ms(evening: Evening, table: Table, now: int, since: int = 0) -> int:
    """The wait for a deserted table. It runs from when the last of them went, or from `since`."""
    seated = [evening.guests.get(seat.player or "") for seat in table.people.values()]
    gone_at = [
        now if guest.away_since is None else max(guest.away_since, since)
        for guest in seated
        if guest and not guest.left
    ]
    return max([0, *(at + STEPPED_OUT_MS - now for at in gone_at)])


def pause_left_ms(tournament: Tournament, now: int) -> int | None:
    """The wait for free play, while all of it is paused. It is as long as for a deserted table."""
    if not tournament.finishing or tournament.paused_since is None:
        return None
    return max(0, tournament.paused_since + STEPPED_OUT_MS - now)


def for_round(
    evening: Evening, tables: Iterable[Table], table_times: Mapping[str, int], now: int
) -> Wait:
    """A round's wait: for the tables with players at them, and then for any deserted ones."""
    tournament = evening.tournament
    assert tournament
    unscored = [table for table in tables if table.directed_by and not table.sheet]
    if attended := list(filter(is_attended, unscored)):
        left = [deal_left_ms(tournament, table, table_times[table.code]) for table in attended]
        return Wait(max(left), deserted=False)
    left = [grace_left_ms(evening, table, now, tournament.ends_at) for table in unscored]
    return Wait(max(left, default=0), deserted=bool(unscored))


def in_mid_round(evening: Evening, tables: Iterable[Table], now: int) -> list[str]:
    """The codes of the tables with a round that somebody means to finish."""
    return [
        table.code
        for table in tables
        if not table.between_rounds and (is_attended(table) or grace_left_ms(evening, table, now))
    ]
