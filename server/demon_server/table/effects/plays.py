"""The effects of the events that are about the cards in a race."""

from typing import Final

from demon_protocol.cards import STOCK, is_foundation
from demon_server.rules.position import Steps, foundation_index
from demon_server.rules.progress import is_progress, taken_from_reserve
from demon_server.table import events as ev
from demon_server.table.state import (
    RecentPlay,
    Table,
)

#: A play that comes later than this after a rival's was a mistake, not a lost contest.
CONTEST_MS: Final = 1500


def played(table: Table, event: ev.Played) -> None:
    round_, team, steps = table.dealt, table.seats[event.seat].team, event.steps
    apply_steps(table, team, steps)
    figures = round_.figures[event.seat]
    figures["commands"] += 1
    if (touched_at := round_.touched_at.get(team)) is not None:
        for step in steps:
            touched_at[step.source] = touched_at[step.target] = table.now
    if not is_progress(steps):
        return
    round_.progress_at[team], round_.shifts = table.now, 0
    first = steps[0]
    founded = is_foundation(first.target)
    if founded:
        figures["founded"] += 1
    finished_pile = founded and first.card[0] == round_.game.ranks[-1]
    card = first.card if founded else None
    round_.recent = [play for play in round_.recent if play.rank_at >= table.now - CONTEST_MS]
    round_.recent.append(
        RecentPlay(event.seat, event.rank_at, card, finished_pile, taken_from_reserve(steps))
    )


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
        # A first pass that is cut short does not count, since a bot has not seen all its cards.
        unfinished = not table.dealt.recycles[team] and bool(table.dealt.layouts[team][STOCK])
        apply_steps(table, team, steps)
        if unfinished:
            table.dealt.recycles[team] = 0
    table.dealt.shifts += 1
    table.dealt.shifted_at = table.now
    for seat in table.seats.values():
        if seat.vote == "shift":
            seat.vote = None


def bot_paced(table: Table, event: ev.BotPaced) -> None:
    table.seats[event.seat].bot_due_at = event.due_at


def apply_steps(table: Table, team: str, steps: Steps) -> None:
    round_ = table.dealt
    before = round_.position(team)
    after = before.after(steps)
    round_.layouts[team], round_.foundations = after.piles, after.foundations
    if after.recycles != before.recycles:
        round_.recycles[team] = after.recycles
    for step in steps:
        source, target, size = step.source, step.target, step.size
        if is_foundation(target):
            index = foundation_index(target)
            if index == len(round_.owners):
                round_.owners.append([])
                round_.landed_at.append(0)
            round_.owners[index] += [team] * size
            round_.landed_at[index] = table.now
        elif is_foundation(source):
            del round_.owners[foundation_index(source)][-size:]
            if not round_.owners[-1]:
                del round_.owners[-1], round_.landed_at[-1]
