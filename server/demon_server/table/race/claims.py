"""Plays in a race, and who gets a foundation that two players want.

A foundation play ranks by its arrival less its seat's credit, which makes up for the round trip.
It is held as a claim only while a rival's play, still on its way, could rank before it.
"""

from typing import Final

from mypy_extensions import mypyc_attr

from demon_protocol.card_phrases import card_phrase
from demon_protocol.cards import FOUNDATION, RESERVE, STOCK, Card, is_foundation
from demon_protocol.offers import Possible
from demon_protocol.phrase import Phrase
from demon_protocol.refusal import Refusal
from demon_server.rules.building import foundations_for
from demon_server.rules.illegal import NoFoundation
from demon_server.rules.moves import AnyMove, steps_for
from demon_server.rules.position import Piles, Steps, foundation_index
from demon_server.rules.progress import is_progress, taken_from_reserve
from demon_server.table import events as ev
from demon_server.table.effects.plays import CONTEST_MS
from demon_server.table.state import Claim, CommandId, Out, Seat, Table

#: Connections this close are equals, so nothing is held on a good LAN.
EQUAL_WITHIN_MS: Final = 15
#: Time for a play that another node received just before a deadline to reach the log.
SETTLING_MS: Final = 10


@mypyc_attr(native_class=False)
class Held(Exception):
    """The decision must wait for a claim to be settled, and then be made again."""


def play(
    table: Table, name: str, move: AnyMove, arrived_at: int, now: int, command_id: CommandId | None
) -> ev.Events:
    """Carries out a move and answers it, or holds it unanswered as a claim."""
    round_, seat = table.dealt, table.seats[name]
    rank_at = arrived_at - table.credit_ms(seat)
    try:
        steps = steps_for(round_.position(seat.team), move)
    except NoFoundation:
        if isinstance(move, Possible) and (
            lost := _lose(table, name, move.card, rank_at, command_id)
        ):
            return lost
        raise
    first = steps[0]
    contested = is_foundation(first.target) and first.card[0] != "A"
    if contested:
        rank_at = arrived_at - _credit_on(table, seat, first.target)
    _require_in_time(table, rank_at)
    if contested and (deadline_at := _held_until(table, seat, steps, rank_at, arrived_at, now)):
        return [ev.Claimed(Claim(name, first.card, first.source, rank_at, deadline_at, command_id))]
    return _land(table, name, steps, rank_at, command_id)


def call(table: Table, name: str, arrived_at: int) -> ev.Events:
    seat = table.seats[name]
    if left := table.dealt.position(seat.team).reserve_left:
        raise Refusal("illegal", Phrase("table-early-call", left=left))
    rank_at = arrived_at - table.credit_ms(seat)
    _require_in_time(table, rank_at)
    return [_go_out(table, seat, rank_at)]


def is_held(table: Table, team: str) -> bool:
    """While a layout has a claim, its later commands wait."""
    round_ = table.round
    return round_ is not None and any(table.seats[c.seat].team == team for c in round_.claims)


def require_settled(table: Table, team: str) -> None:
    if is_held(table, team):
        raise Held


def next_settlement(table: Table) -> tuple[int, Claim]:
    """Of the claims on one card, the best ranked, or first of equals, goes first.

    One that has lost need not wait.
    """
    round_ = table.dealt
    best = {c.card: c for c in sorted(round_.claims, key=lambda c: c.rank_at)[::-1]}
    position = round_.position(next(iter(round_.layouts)))
    return min(
        (claim.deadline_at + SETTLING_MS if foundations_for(position, card) else table.now, claim)
        for card, claim in best.items()
    )


def settle(table: Table, claim: Claim) -> ev.Events:
    name, card, source, rank_at, _, command_id = claim
    position = table.dealt.position(table.seats[name].team)
    try:
        _require_in_time(table, rank_at)
        steps = steps_for(position, Possible(card, source, FOUNDATION))
    except Refusal as refusal:
        outcome = _lose(table, name, card, rank_at, command_id) or answer(name, command_id, refusal)
    else:
        outcome = _land(table, name, steps, rank_at, command_id)
    return [ev.Released(name), *outcome]


def answer(name: str, command_id: CommandId | None, refusal: Refusal | None = None) -> ev.Events:
    """The event that answers a command. A bot's play has no id, and gets none."""
    if command_id is None:
        return []
    return [ev.Answered(name, command_id, (refusal.code, refusal.text) if refusal else None)]


def _land(
    table: Table, name: str, steps: Steps, rank_at: int, command_id: CommandId | None
) -> ev.Events:
    round_, seat = table.dealt, table.seats[name]
    events: ev.Events = [ev.Played(name, steps, rank_at)]
    if steps[0].source != STOCK and is_progress(steps):
        if seat.vote:
            events.append(ev.Voted(name, None))
        taken = taken_from_reserve(steps)
        emptied = taken > 0 and taken == len(round_.layouts[seat.team][RESERVE])
        if emptied and (round_.game.ends == "empty" or seat.auto_call):
            events.append(_go_out(table, seat, rank_at))
    if command_id is not None:
        events.append(ev.Answered(name, command_id))
    return events


def _lose(
    table: Table, name: str, card: Card, rank_at: int, command_id: CommandId | None
) -> ev.Events:
    """The events of a lost contest, if a rival has only just founded the same card."""
    team = table.seats[name].team
    for rival in reversed(table.dealt.recent):
        margin_ms = max(0, rank_at - rival.rank_at)
        if rival.founded == card and table.seats[rival.seat].team != team:
            if margin_ms > CONTEST_MS:
                break
            named = card_phrase(card, table.game.pack)
            reason = Phrase("table-beaten", card=named, margin=margin_ms)
            lost = ev.Lost(name, rival.seat, card, margin_ms)
            return [lost, *answer(name, command_id, Refusal("beaten", reason))]
    return []


def _held_until(
    table: Table, seat: Seat, steps: Steps, rank_at: int, arrived_at: int, now: int
) -> int:
    """The claim's deadline, or 0 if there is a foundation for all who might rank before it."""
    round_, pile, card = table.dealt, steps[0].target, steps[0].card
    deadlines = [
        claim.deadline_at
        for claim in round_.claims
        if claim.card == card and claim.rank_at <= rank_at
    ]
    deadlines += [
        rank_at + credit_ms
        for credit_ms in _credits_of_rivals(table, seat, card, pile)
        if credit_ms > arrived_at - rank_at + EQUAL_WITHIN_MS and rank_at + credit_ms > now
    ]
    if not deadlines or len(foundations_for(round_.position(seat.team), card)) > len(deadlines):
        return 0
    return max(deadlines)


def _credits_of_rivals(table: Table, seat: Seat, card: Card, pile: str) -> list[int]:
    """One for each connected rival team that shows the card and has not yet claimed with it."""
    round_ = table.dealt
    credits: dict[str, int] = {}
    for rival in table.seats.values():
        if rival.round_trip_ms > EQUAL_WITHIN_MS and rival.team != seat.team:
            credits[rival.team] = max(credits.get(rival.team, 0), _credit_on(table, rival, pile))
    for claim in round_.claims:
        if claim.card == card:
            credits.pop(table.seats[claim.seat].team, None)
    return [ms for team, ms in credits.items() if _shows(round_.layouts.get(team, {}), card)]


def _shows(piles: Piles, card: Card) -> bool:
    return any(name != STOCK and bool(cards) and cards[-1] == card for name, cards in piles.items())


def _credit_on(table: Table, seat: Seat, pile: str) -> int:
    """A seat has no credit on a pile that its own card tops, since it saw that card first."""
    own = table.dealt.owners[foundation_index(pile)][-1] == seat.team
    return 0 if own else table.credit_ms(seat)


def _go_out(table: Table, seat: Seat, rank_at: int) -> ev.WentOut:
    longest_ms = max(map(table.credit_ms, table.seats.values()))
    return ev.WentOut(Out(seat.team, rank_at, rank_at + longest_ms))


def _require_in_time(table: Table, rank_at: int) -> None:
    if table.dealt.out and rank_at >= table.dealt.out.rank_at:
        raise Refusal("out_of_turn", Phrase("table-someone-out"))
