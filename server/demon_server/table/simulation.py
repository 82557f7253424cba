"""Bots playing rounds and matches on a simulated clock, through the same timers as a live table."""

from collections.abc import Iterator, Sequence
from random import Random

from demon_protocol.limits import MAX_PARTNERS
from demon_protocol.views import SheetRow
from demon_server.rules.game import Game
from demon_server.table import seating
from demon_server.table.apply import apply
from demon_server.table.events import Commit, Teamed
from demon_server.table.race import match
from demon_server.table.state import MatchResult, Table
from demon_server.table.timers import next_timer


def bot_table(game: Game, levels: Sequence[int], *, partners: bool = False) -> Table:
    """A bot of each level. As `partners`, the first two are team 1, the next two team 2, and on."""
    table = Table()
    apply(table, Commit(0, seating.open_table("BOTS", game, bots=levels)))
    if partners:
        teams = (seating.PLACES[i // MAX_PARTNERS] for i in range(len(levels)))
        apply(table, Commit(0, [*map(Teamed, table.seats, teams)]))
    return table


def play_round(table: Table, rng: Random) -> Iterator[Commit]:
    """Deals and plays one round. Each commit is yielded just before it is applied."""
    apply(table, Commit(table.now, match.deal_round(table, table.now, rng)))
    while timer := next_timer(table):
        now = max(table.now, timer.due_at)
        commit = Commit(now, timer.fire(now, rng))
        yield commit
        apply(table, commit)


def play_match(table: Table, rng: Random) -> MatchResult:
    while table.phase != "finished":
        for _ in play_round(table, rng):
            pass
    return table.unfiled_matches[-1]


def bot_rounds(table: Table, count: int, rng: Random) -> Iterator[SheetRow]:
    """The score sheet's row for one round after another, match after match."""
    for _ in range(count):
        for _ in play_round(table, rng):
            pass
        yield table.sheet[-1]
