"""Who sits where: opening a table, and people coming and going."""

from collections.abc import Collection, Container, Iterator, Sequence
from typing import Final

from demon_protocol.limits import MAX_SEATS
from demon_protocol.phrase import Phrase
from demon_protocol.refusal import Refusal
from demon_server.rules.game import Game
from demon_server.rules.options import rule_values
from demon_server.table import events as ev
from demon_server.table import solo
from demon_server.table.race import claims
from demon_server.table.state import Table

#: The names of seats, and of teams.
PLACES: Final = tuple(str(number) for number in range(1, MAX_SEATS + 1))
#: A smaller change in a round trip is noise, and not worth a commit.
_NOTABLE_CHANGE_MS: Final = 5
#: At a refereed table, this much of a round trip is believed beyond what is confirmed. It covers
#: a device's own delay, and is too little to win a contest with.
UNCONFIRMED_MS: Final = 60
NO_PROGRAMS: Final = Phrase("table-no-programs")
FORFEITED: Final = Phrase("table-forfeited")
CALLED_OFF: Final = Phrase("table-called-off")
LOG_FULL: Final = Phrase("table-log-full")


def open_table(
    code: str,
    game: Game,
    players: Sequence[str] = (),
    bots: Sequence[int] = (),
    *,
    public: bool = False,
    lesson: bool = False,
) -> ev.Events:
    """A new table, with seats kept for these people and then for bots of these levels."""
    sitters = [*((player, None) for player in players), *((None, level) for level in bots)]
    return [
        ev.Opened(code, lesson),
        ev.RulesSet(game.name, rule_values(game)),
        ev.AccessSet(public, locked=False),
        *(ev.Seated(PLACES[i], PLACES[i], *sitter) for i, sitter in enumerate(sitters)),
    ]


def arrive(table: Table, player: str, node: str, now: int, *, watch: bool = False) -> ev.Events:
    """Gives a player their own seat back, or else a new one. Whoever gets none may watch."""
    name, visit = table.seat_of(player), table.visits.get(player)
    if table.closed and table.at_stake and name:
        raise Refusal("no_table", CALLED_OFF)
    if not table.code or table.closed or (table.patience and (name is None or watch)):
        raise Refusal("no_table", Phrase("table-unknown"))
    if table.log_is_full:
        raise Refusal("too_large", LOG_FULL)
    if table.attempt and name is None:
        raise Refusal("locked", Phrase("table-set-cards"))
    if player in table.removed:
        raise Refusal("locked", Phrase("table-removed"))
    if name is None and visit is None and table.locked:
        raise Refusal("locked", Phrase("table-locked"))
    if name is None:
        may_sit = not (watch or table.directed_by) and (
            not table.locked or (visit and visit.seated)
        )
        if may_sit and (seating := new_seat(table, player)):
            taken = [event.seat for event in seating if isinstance(event, ev.Seated)]
            return [*seating, *(ev.Connected(seat, (node,)) for seat in taken)]
        return [] if visit else [ev.Admitted(player)]
    if watch:
        return []
    seat = table.seats[name]
    if seat.left and table.at_stake:
        raise Refusal("locked", FORFEITED)
    return _connect(table, name, node, now) + ([ev.Left(name, left=False)] if seat.left else [])


def declare(table: Table, player: str, *, program: bool, confirmed_ms: int) -> ev.Events:
    """Notes what is known of a client, before it may play.

    The least confirmed of a seat's connections counts. Otherwise a slow one could earn credit for
    the plays of a quick one.
    """
    name = table.seat_of(player)
    if name is None or table.patience:
        return []
    seat = table.seats[name]
    events: ev.Events = [ev.Declared(name)] if program and not seat.program else []
    if table.refereed and (seat.confirmed_ms is None or confirmed_ms < seat.confirmed_ms):
        events.append(ev.Confirmed(name, confirmed_ms))
        if seat.round_trip_ms > confirmed_ms + UNCONFIRMED_MS:
            events.append(ev.Measured(name, confirmed_ms + UNCONFIRMED_MS))
    return events


def require_welcome(table: Table, player: str, *, program: bool) -> None:
    if program and table.at_stake and table.seat_of(player):
        raise Refusal("locked", NO_PROGRAMS)


def new_seat(table: Table, player: str | None, bot: int | None = None) -> ev.Events:
    """Seats a newcomer, if there is room. Someone who is away makes way for a person, not a bot."""
    seats = dict(table.seats)
    freeing: ev.Events = []
    if len(seats) == MAX_SEATS:
        if (spare := _spare_seat(table)) is None or not (player or seats[spare].left):
            return []
        del seats[spare]
        freeing = [ev.Unseated(spare)]
    team = next(_free({seat.team for seat in seats.values()}))
    return [*freeing, ev.Seated(next(_free(seats)), team, player, bot)]


def is_full(table: Table) -> bool:
    return len(table.seats) == MAX_SEATS and _spare_seat(table) is None


def _spare_seat(table: Table) -> str | None:
    """The seat that makes way at a full table. A person's place in a match is never taken."""
    seats = list(table.seats.items())
    if table.between_matches:
        gone = [n for n, s in seats if s.idle and not s.nodes and s.player != table.founder]
        spare = gone + [name for name, seat in seats if seat.left]
    else:
        round_ = table.dealt
        is_over = table.between_rounds and len(round_.layouts) > 1
        removed_bots = [name for name, seat in seats if seat.left and not (seat.player or seat.bot)]
        spare = [name for name in removed_bots if is_over or name not in round_.figures]
    return spare[-1] if spare else None


def sync_presence(
    table: Table, node: str, players: Container[str], spectators: int, now: int
) -> ev.Events:
    """Brings the log into line with who is connected to one node. A seat waits for its player."""
    events: ev.Events = []
    if table.code and table.spectators.get(node, 0) != spectators:
        events.append(ev.Watched(node, spectators))
    for name, seat in table.seats.items():
        if seat.player is None or seat.player not in players:
            events += _disconnect(table, name, {node}, now)
        elif node not in seat.nodes:
            events += _connect(table, name, node, now)
    return events


def leave(table: Table, player: str) -> ev.Events:
    """An adjourned match keeps the seat for its player."""
    return [] if table.adjourned else leave_for_good(table, player)


def leave_for_good(table: Table, player: str) -> ev.Events:
    name = table.seat_of(player)
    return vacate(table, name) if name and not table.patience else []


def close(table: Table) -> ev.Events:
    if not table.code or table.patience:
        raise Refusal("no_table", Phrase("table-unknown-race"))
    for seat in table.seats.values():
        claims.require_settled(table, seat.team)
    return [] if table.closed else [ev.Closed()]


def vacate(table: Table, name: str) -> ev.Events:
    """Gives up a seat. One that is on the score sheet is kept, empty, until the next match.

    It raises `Held` while the seat has a claim, whose answer would otherwise reach nobody.
    """
    claims.require_settled(table, table.seats[name].team)
    return [ev.Unseated(name)] if table.phase == "lobby" else [ev.Left(name, left=True)]


def lose_nodes(table: Table, dead: Collection[str], now: int) -> ev.Events:
    """Marks as away whoever was connected through a dead node."""
    events: ev.Events = [ev.Watched(node, 0) for node in table.spectators if node in dead]
    for name in table.seats:
        events += _disconnect(table, name, dead, now)
    return events


def rename(table: Table, player: str) -> ev.Events:
    shown = player in table.named_players and not table.log_is_full
    return [ev.Renamed(table.seat_of(player) or "")] if shown else []


def measure(table: Table, player: str, round_trip_ms: int) -> ev.Events:
    name = table.seat_of(player)
    if name is None or table.patience or table.log_is_full:
        return []
    before = table.seats[name].round_trip_ms
    if table.refereed:
        round_trip_ms = min(round_trip_ms, (table.seats[name].confirmed_ms or 0) + UNCONFIRMED_MS)
    cap = table.game.credit_ms
    notable = abs(min(before, cap) - min(round_trip_ms, cap)) >= _NOTABLE_CHANGE_MS
    return [ev.Measured(name, round_trip_ms)] if notable else []


def _connect(table: Table, name: str, node: str, now: int) -> ev.Events:
    seat = table.seats[name]
    events: ev.Events = [] if node in seat.nodes else [ev.Connected(name, (*seat.nodes, node))]
    if seat.bot:
        events.append(ev.BotSet(name, None))
    return events + solo.resume_clock(table, now)


def _disconnect(table: Table, name: str, gone: Collection[str], now: int) -> ev.Events:
    before = table.seats[name].nodes
    nodes = tuple(node for node in before if node not in gone)
    if nodes == before:
        return []
    return [ev.Connected(name, nodes), *([] if nodes else solo.stop_clock(table, now))]


def _free(taken: Container[str]) -> Iterator[str]:
    return (place for place in PLACES if place not in taken)
