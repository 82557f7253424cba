"""When being ready brings the next deal. Nobody who is away has agreed to one."""

from typing import Final

from demon_protocol.views import HeldUp
from demon_server.table.state import Seat, Table

#: A phone drops its connection while its owner sends the link to a friend, or its screen is off.
STEPPED_OUT_MS: Final = 60_000


def everyone_ready(table: Table) -> bool:
    present = [seat for seat in table.seats.values() if seat.present]
    return bool(present) and all(seat.ready for seat in present)


def held_up(table: Table) -> HeldUp | None:
    """Why no deal would come even if everyone present were ready. The host may still start one."""
    staying = [seat for seat in table.seats.values() if seat.bot or not seat.left]
    had_company = len(table.seats) > 1 or sum(v.seated for v in table.visits.values()) > 1
    if table.between_matches and len(staying) == 1 and had_company:
        return "alone"
    # A round has been dealt without some of them already, so they are not counted against the next.
    missing = [seat for seat in _away(table) if not seat.sat_out]
    if missing and len(missing) >= sum(seat.present for seat in staying):
        return "away"
    return None


def deal_due_at(table: Table) -> int | None:
    """`None` unless the table is ready. Even then, it waits for anyone who has only just gone."""
    if not everyone_ready(table) or held_up(table):
        return None
    return max([table.now, *(seat.active_at + STEPPED_OUT_MS for seat in _away(table))])


def _away(table: Table) -> list[Seat]:
    return [seat for seat in table.people.values() if not seat.present and not seat.bot]
