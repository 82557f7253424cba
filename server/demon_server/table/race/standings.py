"""The order of the teams in a match. Every sheet, history, rating and feed takes it from here."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from demon_server.table.state import Finisher, Table


class Standing(NamedTuple):
    #: From 1. Equal totals share the better place.
    place: int
    team: str
    total: int
    #: All of its members have left.
    left: bool
    members: tuple[Finisher, ...]


def finishers(table: Table, totals: Mapping[str, int]) -> tuple[Finisher, ...]:
    """Everyone whose team has been dealt into the match, as they stand with these totals."""
    dealt = table.round.layouts if table.round and not table.round.void else {}
    return tuple(
        Finisher(
            seat.player,
            seat.team,
            totals.get(seat.team, 0),
            seat.left and not seat.bot,
            name,
            scripted=seat.scripted,
        )
        for name, seat in table.seats.items()
        if seat.team in totals or seat.team in dealt
    )


def ranked(everyone: Sequence[Finisher]) -> list[Standing]:
    """Best first. Teams that left share the last place whatever their totals, unless all did."""
    teams: dict[str, list[Finisher]] = {}
    for finisher in sorted(everyone, key=lambda each: -each.total):
        teams.setdefault(finisher.team, []).append(finisher)
    stayed = {each.team: each.total for each in everyone if not each.left}
    contenders = stayed or {each.team: each.total for each in everyone}

    def place(team: str) -> int:
        if team not in contenders:
            return len(contenders) + 1
        return 1 + sum(total > contenders[team] for total in contenders.values())

    standings = [
        Standing(place(team), team, members[0].total, team not in stayed, tuple(members))
        for team, members in teams.items()
    ]
    return sorted(standings, key=lambda standing: standing.place)


def places(everyone: Sequence[Finisher]) -> list[int]:
    """Each finisher's place, in their own order."""
    by_team = {standing.team: standing.place for standing in ranked(everyone)}
    return [by_team[each.team] for each in everyone]


def sole_winner(table: Table) -> str | None:
    """The team that has won the match, unless it shares first place."""
    return table.winner if table.winner and not is_tied(of_table(table)) else None


def is_tied(standings: Sequence[Standing]) -> bool:
    return sum(standing.place == 1 for standing in standings) > 1


def of_table(table: Table) -> list[Standing]:
    """A finished match's standings are its record, whatever has become of the seats since."""
    return ranked(table.record.finishers if table.record else finishers(table, table.totals))
