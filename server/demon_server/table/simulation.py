"""Bots playing whole rounds on a simulated clock, through the same timers as at a live table."""

from collections.abc import Iterator, Sequence
from random import Random

from demon_protocol.views import SheetRow
from demon_server.rules.game import Game
from demon_server.table import match, seating
from demon_server.table.apply import apply
from demon_server.table.events import Commit
from demon_server.table.state import Table
from demon_server.table.timers import next_timer


def bot_rounds(game: Game, levels: Sequence[int], rng: Random) -> Iterator[SheetRow]:
    """The score sheet's row for one round after another, match after match."""
    table = Table()
    apply(table, Commit(0, seating.open_table("BOTS", game, bots=levels)))
    while True:
        apply(table, Commit(table.now, match.deal_round(table, table.now, rng)))
        while timer := next_timer(table):
            now = max(table.now, timer.due_at)
            apply(table, Commit(now, timer.fire(now, rng)))
        yield table.sheet[-1]
