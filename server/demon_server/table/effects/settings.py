"""The effects of the events that are about a table's settings, its clock and its spectators."""

from functools import lru_cache
from typing import Final

from demon_server.rules.game import Game
from demon_server.rules.options import with_values
from demon_server.table import events as ev
from demon_server.table.state import (
    Table,
    Visit,
)

#: Twice as many as can be at a table at once.
MAX_VISITS: Final = 1024


def opened(table: Table, event: ev.Opened) -> None:
    table.code, table.lesson, table.opened_at = event.code, event.lesson, table.now


def rules_set(table: Table, event: ev.RulesSet) -> None:
    game = with_values(event.game, event.rules)
    if (game.name, game.reserve) != (table.game.name, table.game.reserve):
        table.reserves.clear()
    table.game = interned(game)
    # Nobody is held to rules that they have not seen.
    for seat in table.seats.values():
        seat.ready = False


def access_set(table: Table, event: ev.AccessSet) -> None:
    if event.locked and not table.locked:
        # A lock lets back in whoever was there, and not whoever had given up a seat before it.
        table.visits = {
            player: visit
            for player, visit in table.visits.items()
            if not visit.seated or player == table.founder or table.seat_of(player)
        }
    table.public, table.locked = event.public, event.locked


def directed(table: Table, event: ev.Directed) -> None:
    table.directed_by = event.by


def rated(table: Table, event: ev.Rated) -> None:
    table.rated = table.refereed = True


def refereed(table: Table, event: ev.Refereed) -> None:
    table.refereed = True


def attempt_set(table: Table, event: ev.AttemptSet) -> None:
    table.attempt = event.attempt


def supervised(table: Table, event: ev.Supervised) -> None:
    table.club = event.club
    table.supervised, table.public, table.locked = True, False, False
    table.removed.clear()
    table.silenced.clear()


def closed(table: Table, event: ev.Closed) -> None:
    table.closed = table.locked = True


def clock_set(table: Table, event: ev.ClockSet) -> None:
    table.stopped_ms += max(0, event.behind_ms - table.behind_ms)
    table.behind_ms, table.clock_set_at = event.behind_ms, table.now


def ticked(table: Table, event: ev.Ticked) -> None:
    """Its only effect is its commit's time."""


def admitted(table: Table, event: ev.Admitted) -> None:
    note_visit(table, event.player, seated=False)


def watched(table: Table, event: ev.Watched) -> None:
    table.spectators[event.node] = event.spectators
    if not event.spectators:
        del table.spectators[event.node]
        table.watchers.pop(event.node, None)


def watchers_changed(table: Table, event: ev.WatchersChanged) -> None:
    went = set(event.went)
    stayed = [player for player in table.watchers.pop(event.node, []) if player not in went]
    if stayed or event.came:
        table.watchers[event.node] = stayed + event.came


def silenced(table: Table, event: ev.Silenced) -> None:
    if event.silenced:
        table.silenced.append(event.player)
    else:
        table.silenced.remove(event.player)


def filed(table: Table, event: ev.Filed) -> None:
    table.unfiled_solos = [r for r in table.unfiled_solos if r.id not in event.result_ids]
    table.unfiled_matches = [r for r in table.unfiled_matches if r.id not in event.result_ids]


@lru_cache(maxsize=256)
def interned(game: Game) -> Game:
    """Every play reads its game's fields, so tables with the same rules share one copy."""
    return game


def note_visit(table: Table, player: str, *, seated: bool) -> None:
    earlier = table.visits.pop(player, None)
    table.visits[player] = Visit(earlier.since if earlier else table.commits, seated)
    if len(table.visits) > MAX_VISITS:
        del table.visits[next(iter(table.visits))]
