"""Reports the seats that a table's referee has taken for scripts."""

from contextlib import suppress
from functools import partial
from typing import Final

from demon_protocol.refusal import Refusal
from demon_server.features.moderation.reports import Reports, report_id
from demon_server.live.live_table import LiveTable
from demon_server.table.events import Events, Reported
from demon_server.table.state import Table

_NOTE: Final = "This seat played or reacted faster than hands can, so the match gains it nothing."


async def report_scripts(reports: Reports, live: LiveTable) -> None:
    """A hook. The report is filed while the round that shows the cause is the latest."""
    table = live.table
    for name, seat in list(table.seats.items()):
        if seat.scripted and seat.player and not seat.reported:
            key = report_id(f"{table.code}.{table.opened_at}.{name}")
            # An erased player, or a full list of reports, must not hold up the table's other hooks.
            with suppress(Refusal):
                await reports.file(key, seat.player, "cheating", note=_NOTE, table=table)
            await live.perform(partial(_note_reported, name))


def _note_reported(name: str, table: Table, now: int) -> Events:
    seat = table.seats.get(name)
    return [Reported(name)] if seat and not seat.reported else []
