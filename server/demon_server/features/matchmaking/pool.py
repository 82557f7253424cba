"""Everyone who is looking for a quick match, and who is to play whom. It does no I/O.

The pool is one document, so a player leaves it for exactly one table. Each node writes for all
its seekers at once, and so nodes contend for it, not players.
"""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Final, NamedTuple

TABLE_SIZE: Final = 4
#: A table that is not full waits this long for more.
GATHER_MS: Final = 3000
#: The gap in rating that a seeker accepts: at first a match or two's worth, and after half a
#: minute that between a newcomer and an expert.
FIRST_GAP: Final = 150
GAP_A_SECOND: Final = 40
#: The same for round trips, in ms. Like connections leave least to credit in a contest.
FIRST_LAG_GAP_MS: Final = 40
LAG_GAP_A_SECOND_MS: Final = 15
#: No credit makes up for more, and with this limit nobody waits 8 s for a like connection.
_LONGEST_LAG_MS: Final = 150
#: A node that has not written for this long has died, and its seekers are not to be seated.
NODE_SILENCE_MS: Final = 2000
#: Long enough for every connection of a player, on any node, to hear of the same table.
BOOKING_MS: Final = 15_000


class Ticket(NamedTuple):
    """One seeker's entry in the pool."""

    rating: int
    since: int
    #: A table that the player is done with, though its booking may still stand.
    past_table: str | None = None
    #: The players whom they have blocked.
    blocked: tuple[str, ...] = ()
    round_trip_ms: int = 0
    #: They are racing bots, and get no table until they have answered a call.
    busy: bool = False

    def suits(self, other: "Ticket", now: int) -> bool:
        """Whether the two connections are alike enough, for how long one has been waiting."""
        own_ms, other_ms = (min(each.round_trip_ms, _LONGEST_LAG_MS) for each in (self, other))
        waited_ms = max(0, now - min(self.since, other.since))
        return abs(own_ms - other_ms) <= FIRST_LAG_GAP_MS + LAG_GAP_A_SECOND_MS * waited_ms // 1000

    def gap(self, now: int) -> int:
        return FIRST_GAP + GAP_A_SECOND * max(0, now - self.since) // 1000


class Line(NamedTuple):
    """One node's seekers, by player."""

    at: int
    tickets: dict[str, Ticket]


class Booking(NamedTuple):
    """A table that the pool has chosen for these players."""

    at: int
    code: str
    players: tuple[str, ...]


@dataclass(slots=True)
class Pool:
    #: By node.
    lines: dict[str, Line] = field(default_factory=dict)
    #: By player.
    bookings: dict[str, Booking] = field(default_factory=dict)

    @property
    def waiting(self) -> dict[str, Ticket]:
        return {
            player: ticket
            for line in self.lines.values()
            for player, ticket in line.tickets.items()
            if player not in self.bookings
        }


def match_up(pool: Pool, node: str, own: Line, new_code: Callable[[], str]) -> Pool:
    """Replaces one node's line, forgets what is stale, and books every table that can be made.

    What seems to be far in the future is stale too: the clock has been set back since.
    """
    now = own.at
    lines = {name: line for name, line in pool.lines.items() if _is_fresh(line, now)}
    bookings = {
        player: booking
        for player, booking in pool.bookings.items()
        if abs(now - booking.at) < BOOKING_MS
        and not (player in own.tickets and own.tickets[player].past_table == booking.code)
    }
    updated = Pool(lines | {node: own}, bookings)
    ready = {player: ticket for player, ticket in updated.waiting.items() if not ticket.busy}
    for players in tables(ready, now):
        bookings |= dict.fromkeys(players, Booking(now, new_code(), players))
    updated.lines = {
        name: Line(at, left)
        for name, (at, tickets) in updated.lines.items()
        if (left := {player: each for player, each in tickets.items() if player not in bookings})
    }
    return updated


def called(pool: Pool, now: int) -> set[str]:
    """Everyone who would have a table, if the busy seekers answered."""
    waiting = pool.waiting
    if not any(ticket.busy for ticket in waiting.values()):
        return set()
    return {player for players in tables(waiting, now) for player in players}


def count_seekers(pool: Pool, now: int) -> int:
    """A dead node's line stays in the pool until some node polls, and is not counted."""
    lines = {name: each for name, each in pool.lines.items() if _is_fresh(each, now)}
    return len(Pool(lines, pool.bookings).waiting)


def _is_fresh(line: Line, now: int) -> bool:
    return abs(now - line.at) < NODE_SILENCE_MS


def tables(waiting: Mapping[str, Ticket], now: int) -> Iterator[tuple[str, ...]]:
    """Neighbours in rating, each of whom accepts the gap from the table's lowest to its highest."""
    queue = deque(sorted(waiting, key=lambda each: (waiting[each].rating, waiting[each].since)))
    while queue:
        players = _neighbours(queue, waiting, now)
        group = [waiting[player] for player in players]
        while any(group[-1].rating - group[0].rating > each.gap(now) for each in group):
            group.pop()
        gathered = any(now - each.since >= GATHER_MS for each in group)
        if len(group) == TABLE_SIZE or (len(group) > 1 and gathered):
            yield tuple(players[: len(group)])
            for player in players[: len(group)]:
                queue.remove(player)
        else:
            queue.popleft()


def _neighbours(queue: Iterable[str], waiting: Mapping[str, Ticket], now: int) -> list[str]:
    """A table's worth from the front of the queue, less anyone blocked or unlike in connection."""
    chosen: list[str] = []
    for player in queue:
        ticket = waiting[player]
        if not any(
            other in ticket.blocked
            or player in waiting[other].blocked
            or not ticket.suits(waiting[other], now)
            for other in chosen
        ):
            chosen.append(player)
            if len(chosen) == TABLE_SIZE:
                break
    return chosen
