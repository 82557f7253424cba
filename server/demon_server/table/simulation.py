"""Bots playing rounds on a simulated clock, through the same timers as a live table."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import Protocol

from demon_protocol.limits import MAX_PARTNERS
from demon_protocol.views import SheetRow
from demon_server.rules.game import Game
from demon_server.table import seating
from demon_server.table.apply import apply
from demon_server.table.events import Began, BotPaced, Commit, Events, Teamed
from demon_server.table.race import match
from demon_server.table.state import Table
from demon_server.table.timers import next_timer


class Sitter(Protocol):
    """Plays a seat in place of the bot that the table has there."""

    def first_pause_ms(self) -> int: ...

    def act(self, table: Table, seat: str, now: int) -> Events:
        """The events of its play, if any, and then a `BotPaced` for when it next acts."""


def bot_table(game: Game, levels: Sequence[int], *, partners: bool = False) -> Table:
    """A bot of each level. As `partners`, the first two are team 1, the next two team 2, and on."""
    table = Table()
    apply(table, Commit(0, seating.open_table("BOTS", game, bots=levels)))
    if partners:
        teams = (seating.PLACES[i // MAX_PARTNERS] for i in range(len(levels)))
        apply(table, Commit(0, [*map(Teamed, table.seats, teams)]))
    return table


def play_round(table: Table, rng: Random) -> Iterator[Commit]:
    """Deals and plays one round. Each commit but the deal is yielded just before it is applied."""
    apply(table, Commit(table.now, match.deal_round(table, table.now, rng)))
    return play_on(table, rng, {})


def play_on(table: Table, rng: Random, sitters: Mapping[str, Sitter]) -> Iterator[Commit]:
    """Plays a dealt round to its end. `sitters` are by seat."""
    while timer := next_timer(table):
        now = max(table.now, timer.due_at)
        sitter = sitters.get(timer.bot)
        events = sitter.act(table, timer.bot, now) if sitter else timer.fire(now, rng)
        if sitters and type(events[0]) is Began:
            events += [BotPaced(seat, now + s.first_pause_ms()) for seat, s in sitters.items()]
        commit = Commit(now, events)
        yield commit
        apply(table, commit)


def bot_rounds(table: Table, count: int, rng: Random) -> Iterator[SheetRow]:
    """The score sheet's row for one round after another, match after match."""
    for _ in range(count):
        for _ in play_round(table, rng):
            pass
        yield table.sheet[-1]
