"""The stuck rule, which sees to it that every round ends."""

from typing import Final

from demon_server.rules.moves import shift
from demon_server.rules.progress import MAX_FRUITLESS_SHIFTS, STUCK_MS, can_progress
from demon_server.table import events as ev
from demon_server.table.race.match import end_round
from demon_server.table.state import Round, Seat, Table

#: The search is too costly to run after every play, and an instant shift would startle players.
CHECK_AFTER_MS: Final = 3000
#: A shift would spoil a lesson's arranged cards, so its learner has far longer.
_LESSON_STUCK_MS: Final = 30 * 60_000


def due_at(table: Table) -> int:
    round_ = table.dealt
    if _carried_vote(table):
        return table.now
    return min(max(_quiet_since(round_), round_.checked_at) + CHECK_AFTER_MS, _stuck_at(table))


def check(table: Table, now: int) -> ev.Events:
    round_ = table.dealt
    vote = _carried_vote(table)
    if not vote and now < _stuck_at(table) and _anyone_can_progress(table):
        return [ev.FoundUnstuck()]
    if vote == "end" or round_.shifts >= MAX_FRUITLESS_SHIFTS:
        return end_round(table, now)
    return [ev.Shifted({team: shift(round_.position(team)) for team in round_.layouts})]


def voters(table: Table) -> list[str]:
    """The seats that must agree for a vote to carry."""
    seats = ((name, table.seats[name]) for name in table.dealt.figures)
    return [name for name, seat in seats if seat.vote or _attentive(seat)]


def _stuck_at(table: Table) -> int:
    return _quiet_since(table.dealt) + (_LESSON_STUCK_MS if table.teaching else STUCK_MS)


def _quiet_since(round_: Round) -> int:
    return max(round_.starts_at, round_.shifted_at, *round_.progress_at.values())


def _anyone_can_progress(table: Table) -> bool:
    round_ = table.dealt
    seats = [s for s in map(table.seats.__getitem__, round_.figures) if s.bot or not s.left]
    # The idle and the absent are passed over for the sake of a person who is kept waiting. With no
    # such person, as when a lone player stops to think, there is no hurry.
    if any(map(_attentive, seats)):
        seats = [seat for seat in seats if seat.bot or _attentive(seat)]
    return any(can_progress(round_.position(team)) for team in {seat.team for seat in seats})


def _carried_vote(table: Table) -> str | None:
    if not any(seat.vote for seat in table.seats.values()):
        return None
    votes = {table.seats[name].vote for name in voters(table)}
    if None in votes:
        return None
    # Whoever would end the round would rather shift than do nothing.
    return "end" if votes == {"end"} else "shift"


def _attentive(seat: Seat) -> bool:
    return seat.player is not None and not (seat.left or seat.idle or seat.bot)
