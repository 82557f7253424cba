"""How each event changes a table. It decides nothing, so any log replays the same."""

from collections.abc import Callable, Sequence
from copy import deepcopy
from dataclasses import replace
from functools import lru_cache
from typing import Any, Final, TypeVar, get_type_hints

from demon_protocol.cards import FOUNDATION, RESERVE
from demon_protocol.views import Figures
from demon_server.rules.game import Game
from demon_server.rules.options import with_values
from demon_server.rules.position import Steps, foundation_index
from demon_server.rules.progress import is_progress
from demon_server.table import events as ev
from demon_server.table import receipts, standings
from demon_server.table.deeds import Deed
from demon_server.table.state import (
    MatchRecord,
    Patience,
    RecentPlay,
    Restart,
    Round,
    Seat,
    Table,
    Visit,
)

#: A play that comes later than this after a rival's was a mistake, not a lost contest.
CONTEST_MS: Final = 1500
#: Twice as many as can be at a table at once.
MAX_VISITS: Final = 1024
#: A player who wants an earlier position than these can still undo.
_REMEMBERED_EXPORTS: Final = 50
#: Nobody remembers the cards of a deal after this many others.
_REMEMBERED_DEALS: Final = 200

Effect = TypeVar("Effect", bound=Callable[[Table, Any], None])
_EFFECTS: Final[dict[type, Callable[[Table, Any], None]]] = {}


def apply(table: Table, commit: ev.Commit) -> None:
    table.now = commit.at
    table.commits += 1
    for event in commit.events:
        _EFFECTS[type(event)](table, event)


def _effect(function: Effect) -> Effect:
    _EFFECTS[get_type_hints(function)["event"]] = function
    return function


@_effect
def _table(table: Table, event: ev.Opened) -> None:
    table.code, table.lesson, table.opened_at = event.code, event.lesson, table.now


@_effect
def _rules(table: Table, event: ev.RulesSet) -> None:
    game = with_values(event.game, event.rules)
    if (game.name, game.reserve) != (table.game.name, table.game.reserve):
        table.reserves.clear()
    table.game = _shared(game)
    # Nobody is held to rules that they have not seen.
    for seat in table.seats.values():
        seat.ready = False


@_effect
def _access(table: Table, event: ev.AccessSet) -> None:
    if event.locked and not table.locked:
        # A lock lets back in whoever was there, and not whoever had given up a seat before it.
        table.visits = {
            player: visit
            for player, visit in table.visits.items()
            if not visit.seated or player == table.founder or table.seat_of(player)
        }
    table.public, table.locked = event


@_effect
def _directed(table: Table, event: ev.Directed) -> None:
    table.directed_by = event.by


@_effect
def _rated(table: Table, event: ev.Rated) -> None:
    table.rated = True


@_effect
def _closed(table: Table, event: ev.Closed) -> None:
    table.closed = table.locked = True


@_effect
def _supervised(table: Table, event: ev.Supervised) -> None:
    table.supervised, table.public, table.locked = True, False, False
    table.removed.clear()


@_effect
def _clock_set(table: Table, event: ev.ClockSet) -> None:
    table.stopped_ms += max(0, event.behind_ms - table.behind_ms)
    table.behind_ms = event.behind_ms


@_effect
def _ticked(table: Table, event: ev.Ticked) -> None:
    """Its only effect is its commit's time."""


@_effect
def _admitted(table: Table, event: ev.Admitted) -> None:
    _note_visit(table, event.player, seated=False)


@_effect
def _watched(table: Table, event: ev.Watched) -> None:
    table.spectators[event.node] = event.spectators
    if not event.spectators:
        del table.spectators[event.node]


@_effect
def _answered(table: Table, event: ev.Answered) -> None:
    seat = table.seats[event.seat]
    seat.active_at = seat.heard_at = table.now
    seat.idle = seat.warned = False
    receipts.record(seat, event.ticket, accepted=event.refusal is None)


@_effect
def _filed(table: Table, event: ev.Filed) -> None:
    table.unfiled_solos = [r for r in table.unfiled_solos if r.id not in event.result_ids]
    table.unfiled_matches = [r for r in table.unfiled_matches if r.id not in event.result_ids]


@_effect
def _seated(table: Table, event: ev.Seated) -> None:
    table.seats[event.seat] = Seat(event.team, event.player, event.bot, active_at=table.now)
    if event.player:
        table.founder = table.founder or event.player
        _note_visit(table, event.player, seated=True)


@_effect
def _unseated(table: Table, event: ev.Unseated) -> None:
    team = table.seats.pop(event.seat).team
    _forget_if_empty(table, team)
    if not table.between_matches:
        _strike_from_match(table, event.seat, team)


@_effect
def _connected(table: Table, event: ev.Connected) -> None:
    seat = table.seats[event.seat]
    seat.nodes = event.nodes
    seat.active_at = seat.heard_at = table.now
    seat.idle = seat.warned = False


@_effect
def _left(table: Table, event: ev.Left) -> None:
    seat = table.seats[event.seat]
    seat.left, seat.ready, seat.vote = event.left, False, None


@_effect
def _idled(table: Table, event: ev.Idled) -> None:
    table.seats[event.seat].idle = True


@_effect
def _warned(table: Table, event: ev.Warned) -> None:
    table.seats[event.seat].warned = True


@_effect
def _barred(table: Table, event: ev.Barred) -> None:
    table.removed.append(event.player)


@_effect
def _renamed(table: Table, event: ev.Renamed) -> None:
    """Its only effect is that nodes read the name again."""


@_effect
def _readied(table: Table, event: ev.Readied) -> None:
    table.seats[event.seat].ready = event.ready


@_effect
def _preferred(table: Table, event: ev.Preferred) -> None:
    seat = table.seats[event.seat]
    seat.auto_call, seat.auto_found = event.auto_call, event.auto_found


@_effect
def _measured(table: Table, event: ev.Measured) -> None:
    table.seats[event.seat].round_trip_ms = event.round_trip_ms


@_effect
def _teamed(table: Table, event: ev.Teamed) -> None:
    seat = table.seats[event.seat]
    before, seat.team = seat.team, event.team
    _forget_if_empty(table, before)


@_effect
def _handicapped(table: Table, event: ev.Handicapped) -> None:
    table.reserves[event.team] = event.reserve


@_effect
def _bot_set(table: Table, event: ev.BotSet) -> None:
    table.seats[event.seat].bot = event.level


@_effect
def _dealt(table: Table, event: ev.Dealt) -> None:
    if table.rated and table.phase == "finished":
        table.rated, table.directed_by = False, None
    if table.between_matches:
        table.sheet, table.totals, table.winner, table.record = [], {}, None, None
    first_team, origin = next(iter(event.layouts)), event.origin
    table.rounds_dealt += 1
    table.round = Round(
        id=table.rounds_dealt,
        game=_shared(replace(table.game, columns=event.columns, extra_columns="none")),
        seed=event.seed,
        layouts=dict(event.layouts),
        foundations=event.foundations,
        owners=[[first_team] * len(cards) for cards in event.foundations],
        landed_at=[table.now for _ in event.foundations],
        recycles=dict.fromkeys(event.layouts, 0),
        figures={
            name: Figures(founded=0, commands=0, contests_won=0, contests_lost=0)
            for name, seat in table.seats.items()
            if seat.team in event.layouts
        },
        starts_at=event.starts_at,
    )
    if table.patience and table.patience.seen:
        others = [digest for digest in table.seen_deals if digest != table.solo.origin.digest]
        table.seen_deals = [*others, table.solo.origin.digest][-_REMEMBERED_DEALS:]
    table.patience = Patience(origin, counts=origin.number is not None) if origin else None
    table.phase = "playing" if origin else "countdown"
    for seat in table.seats.values():
        seat.ready, seat.vote = False, None


@_effect
def _cleared(table: Table, event: ev.Cleared) -> None:
    table.phase, table.round, table.sheet, table.totals, table.winner = "lobby", None, [], {}, None
    table.record = None


@_effect
def _began(table: Table, event: ev.Began) -> None:
    table.phase = "playing"
    for seat in table.seats.values():
        if seat.nodes:
            seat.active_at, seat.idle = table.now, False


@_effect
def _paused(table: Table, event: ev.Paused) -> None:
    table.phase = "paused"
    table.dealt.earlier_ms += max(0, table.now - table.dealt.starts_at)


@_effect
def _resumed(table: Table, event: ev.Resumed) -> None:
    table.phase = "playing" if table.patience else "countdown"
    table.dealt.starts_at = event.starts_at


@_effect
def _played(table: Table, event: ev.Played) -> None:
    round_, team = table.dealt, table.seats[event.seat].team
    _carry(table, team, event.steps)
    figures = round_.figures[event.seat]
    figures["commands"] += 1
    touched_at = round_.touched_at.setdefault(team, {})
    for step in event.steps:
        touched_at[step.source] = touched_at[step.target] = table.now
    if not is_progress(event.steps):
        return
    round_.progress_at[team], round_.shifts = table.now, 0
    first = event.steps[0]
    founded = first.target[0] == FOUNDATION
    figures["founded"] += founded
    play = RecentPlay(
        event.seat,
        event.rank_at,
        founded=first.card if founded else None,
        finished_pile=founded and first.card[0] == round_.game.ranks[-1],
        from_reserve=sum([step.source == RESERVE for step in event.steps]),
    )
    round_.recent = [p for p in round_.recent if p.rank_at >= table.now - CONTEST_MS] + [play]


@_effect
def _claimed(table: Table, event: ev.Claimed) -> None:
    table.dealt.claims.append(event.claim)


@_effect
def _released(table: Table, event: ev.Released) -> None:
    table.dealt.claims = [claim for claim in table.dealt.claims if claim.seat != event.seat]


@_effect
def _lost(table: Table, event: ev.Lost) -> None:
    loser, winner = table.dealt.figures[event.seat], table.dealt.figures[event.to_seat]
    loser["contests_lost"] += 1
    winner["contests_won"] += 1
    for figures in (loser, winner):
        figures["closest_ms"] = min(figures.get("closest_ms", event.margin_ms), event.margin_ms)


@_effect
def _went_out(table: Table, event: ev.WentOut) -> None:
    table.dealt.out = event.out


@_effect
def _voted(table: Table, event: ev.Voted) -> None:
    table.seats[event.seat].vote = event.choice


@_effect
def _found_unstuck(table: Table, event: ev.FoundUnstuck) -> None:
    table.dealt.checked_at = table.now


@_effect
def _shifted(table: Table, event: ev.Shifted) -> None:
    for team, steps in event.steps.items():
        _carry(table, team, steps)
    table.dealt.shifts += 1
    table.dealt.shifted_at = table.now
    for seat in table.seats.values():
        if seat.vote == "shift":
            seat.vote = None


@_effect
def _bot_paced(table: Table, event: ev.BotPaced) -> None:
    table.seats[event.seat].bot_due_at = event.due_at


@_effect
def _scored(table: Table, event: ev.Scored) -> None:
    table.phase = "scored"
    table.sheet = [*table.sheet, event.row]
    table.totals |= {team: score["total"] for team, score in event.row["scores"].items()}
    for seat in table.seats.values():
        seat.vote = None


@_effect
def _match_won(table: Table, event: ev.MatchWon) -> None:
    table.phase, table.winner = "finished", event.result.winner
    table.record = MatchRecord(table.game, standings.finishers(table, table.totals))
    table.unfiled_matches.append(event.result)


@_effect
def _did(table: Table, event: ev.Did) -> None:
    table.solo.undone.clear()
    _make(table, [event.deed])


@_effect
def _imported(table: Table, event: ev.Imported) -> None:
    patience, round_ = table.solo, table.dealt
    patience.done, patience.move_count = list(event.deeds), len(event.deeds)
    patience.assisted = True
    round_.recycles = dict.fromkeys(round_.layouts, event.recycles)


@_effect
def _undid(table: Table, event: ev.Undid) -> None:
    _take_back(table, event.deeds)


@_effect
def _redid(table: Table, event: ev.Redid) -> None:
    _make(table, [table.solo.undone.pop() for _ in range(event.deeds)])


@_effect
def _restarted(table: Table, event: ev.Restarted) -> None:
    patience = table.solo
    restart = Restart(len(patience.done), patience.time_ms(table.now))
    _take_back(table, restart.deeds)
    patience.restart, patience.elapsed_ms, patience.running_since = restart, 0, None


@_effect
def _exported(table: Table, event: ev.Exported) -> None:
    table.solo.assisted = True
    table.solo.exports = [*table.solo.exports, event.digest][-_REMEMBERED_EXPORTS:]


@_effect
def _restored(table: Table, event: ev.Restored) -> None:
    _take_back(table, len(table.solo.done))
    table.solo.undone.clear()
    _make(table, event.deeds)


@_effect
def _helped(table: Table, event: ev.Helped) -> None:
    table.solo.assisted = True
    if event.shown:
        table.solo.undone, table.solo.restart = list(reversed(event.shown)), None


@_effect
def _conceded(table: Table, event: ev.Conceded) -> None:
    table.solo.counts = False
    if event.result:
        table.unfiled_solos.append(event.result)


@_effect
def _clocked(table: Table, event: ev.Clocked) -> None:
    table.solo.elapsed_ms, table.solo.running_since = event


@_effect
def _solo_ended(table: Table, event: ev.SoloEnded) -> None:
    table.phase = "finished"
    if event.result:
        table.solo.assisted = event.result.assisted
        table.unfiled_solos.append(event.result)


@lru_cache(maxsize=256)
def _shared(game: Game) -> Game:
    """Every play reads its game's fields, so tables with the same rules share one copy."""
    return game


def _forget_if_empty(table: Table, team: str) -> None:
    """Or the next newcomer would inherit the team's handicap."""
    if all(seat.team != team for seat in table.seats.values()):
        table.reserves.pop(team, None)


def _note_visit(table: Table, player: str, *, seated: bool) -> None:
    earlier = table.visits.pop(player, None)
    table.visits[player] = Visit(earlier.since if earlier else table.commits, seated)
    if len(table.visits) > MAX_VISITS:
        del table.visits[next(iter(table.visits))]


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


def _make(table: Table, deeds: Sequence[Deed]) -> None:
    patience = table.solo
    steps = tuple([step for deed in deeds for step in deed.steps])
    _carry(table, next(iter(table.dealt.layouts)), steps)
    patience.move_count += sum([len(deed.moves) for deed in deeds])
    patience.done += deeds
    patience.started, patience.restart = patience.started or bool(deeds), None


def _take_back(table: Table, count: int) -> None:
    patience = table.solo
    deeds = [patience.done.pop() for _ in range(count)]
    steps = tuple([step for deed in deeds for step in deed.steps_back])
    _carry(table, next(iter(table.dealt.layouts)), steps)
    patience.move_count -= sum([len(deed.moves) for deed in deeds])
    patience.undone += deeds
    patience.assisted = True


def _carry(table: Table, team: str, steps: Steps) -> None:
    round_ = table.dealt
    _, round_.layouts[team], round_.foundations, round_.recycles[team] = round_.position(
        team
    ).after(steps)
    for source, target, size, _, _ in steps:
        if target[0] == FOUNDATION:
            index = foundation_index(target)
            if index == len(round_.owners):
                round_.owners.append([])
                round_.landed_at.append(0)
            round_.owners[index] += [team] * size
            round_.landed_at[index] = table.now
        elif source[0] == FOUNDATION:
            del round_.owners[foundation_index(source)][-size:]
            if not round_.owners[-1]:
                del round_.owners[-1], round_.landed_at[-1]
