"""The effects of the events that are about the course of a round and of a match."""

from dataclasses import replace
from typing import Final

from demon_protocol.views import Figures
from demon_server.table import events as ev
from demon_server.table.effects.settings import interned
from demon_server.table.race import standings
from demon_server.table.state import (
    MatchRecord,
    Patience,
    Round,
    Table,
)

#: Nobody remembers the cards of a deal after this many others.
_REMEMBERED_DEALS: Final = 200
#: Every view holds them. The oldest is dropped first.
MAX_RULINGS: Final = 50


def dealt(table: Table, event: ev.Dealt) -> None:
    if table.rated and table.phase == "finished":
        table.rated, table.directed_by = False, None
    if table.phase == "finished":
        table.rulings, table.refereed = [], False
        for seat in table.seats.values():
            seat.scripted = False
    if table.between_matches:
        table.sheet, table.totals, table.winner, table.record = [], {}, None, None
        table.set_rounds = None
    table.adjourned = False
    first_team, origin = next(iter(event.layouts)), event.origin
    table.rounds_dealt += 1
    table.round = Round(
        id=table.rounds_dealt,
        game=interned(replace(table.game, columns=event.columns, extra_columns="none")),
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
    # Only a referee, or a bot that must notice its partner's moves, needs these times.
    if table.refereed or len(table.dealt.figures) > len(event.layouts):
        table.dealt.touched_at = {team: {} for team in event.layouts}
    if table.patience and table.patience.seen:
        others = [digest for digest in table.seen_deals if digest != table.solo.origin.digest]
        table.seen_deals = [*others, table.solo.origin.digest][-_REMEMBERED_DEALS:]
    table.patience = Patience(origin, counts=origin.number is not None) if origin else None
    table.phase = "playing" if origin else "countdown"
    for seat in table.seats.values():
        seat.ready, seat.vote, seat.sat_out = False, None, not seat.nodes


def length_set(table: Table, event: ev.LengthSet) -> None:
    table.set_rounds = event.rounds


def allowances_set(table: Table, event: ev.AllowancesSet) -> None:
    table.dealt.allowances = event.allowances


def cleared(table: Table, event: ev.Cleared) -> None:
    table.phase, table.round, table.sheet, table.totals, table.winner = "lobby", None, [], {}, None
    table.record = None


def began(table: Table, event: ev.Began) -> None:
    table.phase = "playing"
    for seat in table.seats.values():
        if seat.nodes:
            seat.active_at, seat.idle = table.now, False


def paused(table: Table, event: ev.Paused) -> None:
    table.phase = "paused"
    table.dealt.earlier_ms += max(0, table.now - table.dealt.starts_at)


def resumed(table: Table, event: ev.Resumed) -> None:
    table.phase = "playing" if table.patience else "countdown"
    table.dealt.starts_at = event.starts_at


def scored(table: Table, event: ev.Scored) -> None:
    table.phase = "scored"
    table.sheet = [*table.sheet, event.row]
    table.totals |= {team: score["total"] for team, score in event.row["scores"].items()}
    for seat in table.seats.values():
        seat.vote = None


def ruled(table: Table, event: ev.Ruled) -> None:
    table.rulings = [*table.rulings, event.ruling][-MAX_RULINGS:]


def voided(table: Table, event: ev.Voided) -> None:
    table.sheet = [row for row in table.sheet if row["round"] != event.round]
    table.totals = {
        team: score["total"] for row in table.sheet for team, score in row["scores"].items()
    }
    if table.totals:
        table.phase, table.dealt.void = "scored", True
    else:
        table.phase, table.round, table.sheet, table.adjourned = "lobby", None, [], False
    for seat in table.seats.values():
        seat.ready, seat.vote = False, None


def adjourned(table: Table, event: ev.Adjourned) -> None:
    table.adjourned = True
    for seat in table.seats.values():
        seat.ready = False


def match_won(table: Table, event: ev.MatchWon) -> None:
    finishers = standings.finishers(table, table.totals)
    table.phase, table.winner, table.adjourned = "finished", event.result.winner, False
    table.record = MatchRecord(table.game, finishers)
    table.unfiled_matches.append(event.result)
    for seat in table.seats.values():
        seat.ready = False
    for finisher in event.result.finishers:
        if finisher.form is not None:
            table.seats[finisher.seat].form = finisher.form
