"""A rated table has no host. It deals by itself, and nobody can keep the others waiting."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import Final, TypeAlias

from demon_server.rules.catalogue import CATALOGUE
from demon_server.table import events as ev
from demon_server.table import match, seating
from demon_server.table.state import Seat, Table

GAME: Final = CATALOGUE["nerts"].game
#: For everyone to take their seat, on a slow connection too.
ARRIVAL_MS: Final = 8000
#: Time to reload a page or to ride through a tunnel.
AWAY_MS: Final = 60_000
#: Even a player with no move turns their stock.
IDLE_MS: Final = 120_000
#: A ruling as late as this had no server to make it, and then players could not play either.
_OUTAGE_MS: Final = 5000

Ruling: TypeAlias = tuple[int, Callable[[int, Random], ev.Events]]


def open_table(code: str, players: Sequence[str]) -> ev.Events:
    return [*seating.open_table(code, GAME, players), ev.Directed("players"), ev.Rated()]


def awaits(table: Table, player: str) -> bool:
    """Whether the player is in a rated match here that is still to be decided."""
    staying = [seat.player for seat in _staying(table).values()]
    return table.at_stake and not table.closed and player in staying and len(staying) > 1


def next_ruling(table: Table) -> Ruling | None:
    """When the table next acts by itself, beside the timers of a round, and what it then does."""
    staying = _staying(table)
    if table.phase == "lobby":
        if len(staying) < 2:
            return None
        if all(seat.present for seat in staying.values()):
            return table.now, partial(match.deal_round, table)
        absent = [name for name, seat in staying.items() if not seat.present]
        return table.opened_at + ARRIVAL_MS, lambda now, rng: [*map(ev.Unseated, absent)]
    if table.dealt.claims:
        return None
    if len(staying) < 2:
        return table.now, lambda now, rng: _award(table, now)
    time_out_at = min(_deadlines(table).values())
    if table.phase == "scored":
        deal_at = table.now if match.everyone_ready(table) else match.break_ends_at(table)
        if deal_at < time_out_at:
            return deal_at, partial(match.deal_round, table)
    return time_out_at, lambda now, rng: _time_out(table, now)


def _staying(table: Table) -> dict[str, Seat]:
    return {name: seat for name, seat in table.seats.items() if not seat.left}


def _deadlines(table: Table) -> dict[str, int]:
    return {
        name: seat.heard_at + (IDLE_MS if seat.present else AWAY_MS)
        for name, seat in _staying(table).items()
    }


def _time_out(table: Table, now: int) -> ev.Events:
    deadlines = _deadlines(table)
    first_at = min(deadlines.values())
    if now - first_at > _OUTAGE_MS:
        # Stating a seat's connections again starts its time afresh.
        return [ev.Connected(name, table.seats[name].nodes) for name in deadlines]
    return [ev.Left(name, left=True) for name, at in deadlines.items() if at == first_at]


def _award(table: Table, now: int) -> ev.Events:
    """The last one in wins at once. The round under way is not scored."""
    totals = {seat.team: table.totals.get(seat.team, 0) for seat in table.seats.values()}
    teams = [seat.team for seat in _staying(table).values()] or totals
    return [ev.MatchWon(match.result(table, totals, max(teams, key=totals.__getitem__), now))]
