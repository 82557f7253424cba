"""Bringing a snapshot of an earlier format up to date. Its commits need no such step."""

from demon_server.table.race.standings import finishers
from demon_server.table.state import MatchRecord, Table, Visit


def from_format_1(table: Table) -> None:
    """Works out from the seats what the events now record as they are applied."""
    players = [seat.player for seat in table.seats.values() if seat.player]
    table.founder = next(iter(players), None)
    table.visits = dict.fromkeys(players, Visit(0, seated=True))
    if table.patience:
        table.patience.counts = table.patience.origin.number is not None
    elif table.phase == "finished":
        table.record = MatchRecord(table.game, finishers(table, table.totals))
