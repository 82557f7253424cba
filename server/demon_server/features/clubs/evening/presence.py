"""Who is at a club, through whichever node, and when its evening is over."""

from collections.abc import Container, Mapping, Sequence
from typing import Final

from demon_server.features.clubs.evening.state import Evening, Where
from demon_server.table.state import Table

_HOUR_MS: Final = 3600 * 1000
#: An evening at which no guest has been for this long was yesterday's.
OVER_AFTER_MS: Final = 12 * _HOUR_MS
#: Online, a finished tournament makes way sooner, since no organiser may be there to end it.
FINISHED_FOR_MS: Final = _HOUR_MS // 4


def note(evening: Evening, node: str, own: Mapping[str, Where], alive: Container[str]) -> None:
    """Each node notes who is connected to it. Any node drops what a dead one had noted."""
    others = {n: each for n, each in evening.present.items() if n != node and n in alive}
    evening.present = others | ({node: dict(own)} if own else {})


def here(evening: Evening, alive: Container[str] | None = None) -> dict[str, Where]:
    """By player. One who is both on the page and at a table is at a table."""
    players: dict[str, Where] = {}
    for node, each in evening.present.items():
        if alive is None or node in alive:
            players |= {p: where for p, where in each.items() if players.get(p) != "table"}
    return players


def at_tables(evening: Evening) -> set[str]:
    return {player for player, where in here(evening).items() if where == "table"}


def is_over(evening: Evening, date: int, *, party: bool) -> bool:
    finished = not party and evening.tournament and evening.tournament.phase == "finished"
    lasts_ms = FINISHED_FOR_MS if finished else OVER_AFTER_MS
    return bool(evening.attended_at and date - evening.attended_at >= lasts_ms)


def close(evening: Evening, tables: Sequence[Table]) -> None:
    """Only the unfinished matches stay for the next evening."""
    evening.tables = [*evening.shelved, *(table.code for table in tables if table.kept_for_good)]
    evening.guests, evening.removed, evening.shelved = {}, {}, []
    evening.tournament, evening.attended_at = None, 0
    evening.outdated = list(evening.tables)
