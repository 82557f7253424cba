"""A rated table has no host. It deals by itself, and nobody can keep the others waiting."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from operator import itemgetter
from random import Random
from typing import Final, TypeAlias

from demon_server.rules.catalogue import CATALOGUE
from demon_server.table import events as ev
from demon_server.table import seating
from demon_server.table.race import match, readiness, standings
from demon_server.table.state import Seat, Table

GAME: Final = CATALOGUE["nerts"].game
#: For everyone to take their seat, on a slow connection too.
ARRIVAL_MS: Final = 8000
#: Time to reload a page or to ride through a tunnel.
AWAY_MS: Final = 60_000
#: Even a player with no move turns their stock.
IDLE_MS: Final = 120_000
#: An idle player is told this long before they forfeit.
WARNING_MS: Final = 30_000
#: Players who fall silent within this time of each other have probably lost the same network.
_TOGETHER_MS: Final = 20_000
#: After this long without play, a win would go to whoever happened to look in first.
MAX_STOPPED_MS: Final = 10 * 60_000

#: When it is due, and what then gives its events.
RatedTimer: TypeAlias = tuple[int, Callable[[int, Random], ev.Events]]


def open_table(code: str, players: Sequence[str]) -> ev.Events:
    return [*seating.open_table(code, GAME, players), ev.Directed("players"), ev.Rated()]


def awaits(table: Table, player: str) -> bool:
    """Whether the player is in a rated match here that is still to be decided."""
    staying = [seat.player for seat in table.people.values()]
    called_off = table.closed or table.stopped_ms > MAX_STOPPED_MS
    return table.at_stake and not called_off and player in staying and len(staying) > 1


def forfeits_at(seat: Seat) -> int:
    return seat.heard_at + (IDLE_MS if seat.present else AWAY_MS)


def is_outlasted(table: Table, seat: Seat) -> bool:
    """Whether there is anyone for a silent seat to forfeit to."""
    return any(_outlasts(rival, seat) for rival in table.people.values())


def called_off_at(table: Table) -> int:
    """With everyone silent, there is nobody to forfeit to."""
    return max(map(forfeits_at, table.people.values()))


def next_timer(table: Table) -> RatedTimer | None:
    """When the table next acts by itself, beside the timers of a round, and what it then does."""
    people = table.people
    if table.round and table.round.claims:
        return None
    if table.stopped_ms > MAX_STOPPED_MS:
        return table.now, _call_off
    if table.phase == "lobby":
        if len(people) < 2:
            return None
        if all(seat.present for seat in people.values()):
            return table.now, partial(match.deal_round, table)
        absent = [name for name, seat in people.items() if not seat.present]
        return table.opened_at + ARRIVAL_MS, lambda now, rng: [*map(ev.Unseated, absent)]
    if len(people) < 2:
        return table.now, lambda now, rng: _award(table, now)
    return min(_timers_in_match(table, people), key=itemgetter(0))


def _timers_in_match(table: Table, people: dict[str, Seat]) -> Iterator[RatedTimer]:
    for name, seat in people.items():
        if seat.present and not seat.warned:
            yield forfeits_at(seat) - WARNING_MS, _committing(ev.Warned(name))
        elif is_outlasted(table, seat):
            yield forfeits_at(seat), _committing(ev.Left(name, left=True))
    yield called_off_at(table), _call_off
    if table.phase == "scored":
        deal_at = table.now if readiness.everyone_ready(table) else match.break_ends_at(table)
        yield deal_at, partial(match.deal_round, table)


def _outlasts(rival: Seat, seat: Seat) -> bool:
    """Whether the rival has shown that play was possible while the seat was silent.

    Staying connected shows it against someone who is away, since that takes answering pings.
    """
    return rival.present and (not seat.present or rival.heard_at > seat.heard_at + _TOGETHER_MS)


def _committing(event: ev.Event) -> Callable[[int, Random], ev.Events]:
    return lambda now, rng: [event]


def _call_off(now: int, rng: Random) -> ev.Events:
    return [ev.Closed()]


def _award(table: Table, now: int) -> ev.Events:
    """The last one in wins at once. The round under way is not scored."""
    winner = standings.of_table(table)[0].team
    return [ev.MatchWon(match.result(table, table.totals, winner, now))]
