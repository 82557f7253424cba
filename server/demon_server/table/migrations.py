"""Bringing the snapshots and commits of an earlier format up to date."""

from dataclasses import replace

from demon_server.table.events import Commit, RulesSet
from demon_server.table.race.standings import finishers
from demon_server.table.state import MatchRecord, Table, Visit


def commit_from_format_1(commit: Commit) -> None:
    """Playing to the target was the standard then. A match under way still ends at its target."""
    for event in commit.events:
        if isinstance(event, RulesSet) and event.rules.get("rounds") == "target":
            event.rules["rounds"] = "auto"


def from_format_1(table: Table) -> None:
    """Works out from the seats what the events now record as they are applied."""
    players = [seat.player for seat in table.seats.values() if seat.player]
    table.founder = next(iter(players), None)
    table.refereed = table.rated
    table.visits = dict.fromkeys(players, Visit(0, seated=True))
    if table.game.kind == "race" and table.game.rounds == "target":
        table.game = replace(table.game, rounds="auto")
        if table.round:
            table.round.game = replace(table.round.game, rounds="auto")
    if table.patience:
        table.patience.counts = table.patience.origin.number is not None
    elif table.phase == "finished":
        table.record = MatchRecord(table.game, finishers(table, table.totals))
