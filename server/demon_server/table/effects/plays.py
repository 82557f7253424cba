"""The effects of the events that are about the cards in a race."""

from typing import Final

from demon_protocol.cards import FOUNDATION, RESERVE
from demon_server.rules.position import Steps, foundation_index
from demon_server.rules.progress import is_progress
from demon_server.table import events as ev
from demon_server.table.state import (
    RecentPlay,
    Table,
)

#: A play that comes later than this after a rival's was a mistake, not a lost contest.
CONTEST_MS: Final = 1500


def played(table: Table, event: ev.Played) -> None:
    round_, team = table.dealt, table.seats[event.seat].team
    apply_steps(table, team, event.steps)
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


def claimed(table: Table, event: ev.Claimed) -> None:
    table.dealt.claims.append(event.claim)


def released(table: Table, event: ev.Released) -> None:
    table.dealt.claims = [claim for claim in table.dealt.claims if claim.seat != event.seat]


def lost(table: Table, event: ev.Lost) -> None:
    loser, winner = table.dealt.figures[event.seat], table.dealt.figures[event.to_seat]
    loser["contests_lost"] += 1
    winner["contests_won"] += 1
    for figures in (loser, winner):
        figures["closest_ms"] = min(figures.get("closest_ms", event.margin_ms), event.margin_ms)


def went_out(table: Table, event: ev.WentOut) -> None:
    table.dealt.out = event.out


def voted(table: Table, event: ev.Voted) -> None:
    table.seats[event.seat].vote = event.choice


def found_unstuck(table: Table, event: ev.FoundUnstuck) -> None:
    table.dealt.checked_at = table.now


def shifted(table: Table, event: ev.Shifted) -> None:
    for team, steps in event.steps.items():
        apply_steps(table, team, steps)
    table.dealt.shifts += 1
    table.dealt.shifted_at = table.now
    for seat in table.seats.values():
        if seat.vote == "shift":
            seat.vote = None


def bot_paced(table: Table, event: ev.BotPaced) -> None:
    table.seats[event.seat].bot_due_at = event.due_at


def apply_steps(table: Table, team: str, steps: Steps) -> None:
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
