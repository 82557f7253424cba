"""The effects of the events that are about who sits where, and their own settings."""

from copy import deepcopy

from demon_server.table import dedup
from demon_server.table import events as ev
from demon_server.table.effects.settings import note_visit
from demon_server.table.state import Seat, Table


def answered(table: Table, event: ev.Answered) -> None:
    seat = table.seats[event.seat]
    seat.active_at = seat.heard_at = table.now
    seat.idle = seat.warned = False
    dedup.record(seat, event.command_id, accepted=event.refusal is None)


def seated(table: Table, event: ev.Seated) -> None:
    table.seats[event.seat] = Seat(event.team, event.player, event.bot, active_at=table.now)
    if event.player:
        table.founder = table.founder or event.player
        note_visit(table, event.player, seated=True)


def unseated(table: Table, event: ev.Unseated) -> None:
    team = table.seats.pop(event.seat).team
    _forget_if_empty(table, team)
    if not table.between_matches:
        _strike_from_match(table, event.seat, team)


def connected(table: Table, event: ev.Connected) -> None:
    seat = table.seats[event.seat]
    if event.nodes and table.between_rounds and not any(s.present for s in table.seats.values()):
        # Everyone may have been cut off together, so the wait for the others begins only now.
        for other in table.seats.values():
            other.active_at = table.now
    seat.nodes, seat.sat_out = event.nodes, False
    seat.active_at = seat.heard_at = table.now
    seat.idle = seat.warned = False


def left(table: Table, event: ev.Left) -> None:
    seat = table.seats[event.seat]
    seat.left, seat.ready, seat.vote = event.left, False, None


def idled(table: Table, event: ev.Idled) -> None:
    table.seats[event.seat].idle = True


def warned(table: Table, event: ev.Warned) -> None:
    table.seats[event.seat].warned = True


def barred(table: Table, event: ev.Barred) -> None:
    table.removed.append(event.player)


def renamed(table: Table, event: ev.Renamed) -> None:
    """Its only effect is that nodes read the name again."""


def readied(table: Table, event: ev.Readied) -> None:
    table.seats[event.seat].ready = event.ready


def preferred(table: Table, event: ev.Preferred) -> None:
    seat = table.seats[event.seat]
    seat.auto_call, seat.auto_found = event.auto_call, event.auto_found


def measured(table: Table, event: ev.Measured) -> None:
    table.seats[event.seat].round_trip_ms = event.round_trip_ms


def confirmed(table: Table, event: ev.Confirmed) -> None:
    table.seats[event.seat].confirmed_ms = event.round_trip_ms


def declared(table: Table, event: ev.Declared) -> None:
    table.seats[event.seat].program = True


def marked(table: Table, event: ev.Marked) -> None:
    seat = table.seats[event.seat]
    seat.marks, seat.marked_pile = event.marks, event.pile


def flagged(table: Table, event: ev.Flagged) -> None:
    table.seats[event.seat].scripted = True


def reported(table: Table, event: ev.Reported) -> None:
    table.seats[event.seat].reported = True


def teamed(table: Table, event: ev.Teamed) -> None:
    seat = table.seats[event.seat]
    before, seat.team = seat.team, event.team
    _forget_if_empty(table, before)


def handicapped(table: Table, event: ev.Handicapped) -> None:
    table.reserves[event.team] = event.reserve


def bot_set(table: Table, event: ev.BotSet) -> None:
    seat = table.seats[event.seat]
    if seat.player is None and seat.bot != event.level:
        seat.form = None
    seat.bot = event.level


def styled(table: Table, event: ev.Styled) -> None:
    table.seats[event.seat].style = event.style


def form_set(table: Table, event: ev.FormSet) -> None:
    table.seats[event.seat].form = event.form


def _forget_if_empty(table: Table, team: str) -> None:
    """Drops an empty team's handicap, which the next newcomer would otherwise inherit."""
    if all(seat.team != team for seat in table.seats.values()):
        table.reserves.pop(team, None)


def _strike_from_match(table: Table, name: str, team: str) -> None:
    """Takes a seat's scores off the sheet, so that whoever gets its number starts with none."""
    gone = team if all(seat.team != team for seat in table.seats.values()) else ""
    table.sheet = deepcopy(table.sheet)  # Views that have been sent share the old rows.
    for row in table.sheet:
        row["figures"].pop(name, None)
        row["scores"].pop(gone, None)
        if row.get("out") == gone:
            del row["out"]
    round_ = table.dealt
    round_.figures.pop(name, None)
    round_.layouts.pop(gone, None)
    table.totals.pop(gone, None)
    if round_.out and round_.out.team == gone:
        round_.out = None
