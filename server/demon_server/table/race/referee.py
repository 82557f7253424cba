"""Holds the people at a refereed table to what hands can do.

A network can delay commands and deliver them together, but cannot bring one sooner. So each check
times a command from something that the server did, and never from another command.
"""

from typing import Final

from demon_protocol import requests as rq
from demon_protocol.cards import is_foundation
from demon_protocol.phrase import Phrase
from demon_server.rules.building import foundations_for
from demon_server.rules.position import foundation_index
from demon_server.table import events as ev
from demon_server.table.race import match
from demon_server.table.state import Seat, Table

#: The quickest people reach this rate only in bursts. The cap is on the average since the deal.
PLAYS_A_SECOND: Final = 10
SPARE_PLAYS: Final = 30
#: A key that is held down can meet the cap, but founds nothing. A script founds at least this many
#: cards, with no more than this many plays for each.
_SCRIPT_FOUNDS: Final = 8
_SCRIPT_PLAYS_A_CARD: Final = 10

#: Nobody sees a card and acts on it sooner. In athletics, a quicker start is a false one.
REACTION_MS: Final = 100
#: A person who taps a card until it fits can be this quick, but not again and again all over their
#: layout. Each quicker reaction is a mark, each slower one takes some away, and many mean a script.
INSTANT_MS: Final = 50
SCRIPT_MARKS: Final = 10
_MARKS_FORGIVEN: Final = 3

TOO_FAST: Final = Phrase("table-too-fast", plays=PLAYS_A_SECOND)


def is_over_cap(table: Table, name: str, now: int) -> bool:
    """Time in which the table's clock stood still counts too, since hands do not stop with it."""
    figures = table.dealt.figures[name]
    hands_ms = match.played_ms(table, now) + table.stopped_ms
    return figures["commands"] >= SPARE_PLAYS + PLAYS_A_SECOND * hands_ms // 1000


def judge_pace(table: Table, name: str) -> ev.Events:
    """For a seat that is over the cap."""
    figures = table.dealt.figures[name]
    needed = max(_SCRIPT_FOUNDS, figures["commands"] / _SCRIPT_PLAYS_A_CARD)
    flagged = figures["founded"] >= needed and not table.seats[name].scripted
    return [ev.Flagged(name)] if flagged else []


def opened_at(table: Table, seat: Seat, play: rq.Move) -> int | None:
    """When a rival made room for this foundation play, if it needed a rival's card."""
    if not is_foundation(play.target):
        return None
    round_ = table.dealt
    piles = [foundation_index(f) for f in foundations_for(round_.position(seat.team), play.card)]
    if any(i == len(round_.owners) or round_.owners[i][-1] == seat.team for i in piles):
        return None
    return min((round_.landed_at[i] for i in piles), default=None)


def judge_reaction(table: Table, name: str, source: str, opened: int, at: int) -> ev.Events:
    """For a play from `source` that arrived `at`, onto a rival's card that landed at `opened`."""
    seat = table.seats[name]
    showing_since = table.dealt.touched_at.get(seat.team, {}).get(source, 0)
    # It answers nothing if it came first, its own card showed later, or the clock was stopped.
    if seat.scripted or at < opened or opened <= max(showing_since, table.clock_set_at):
        return []
    if at - table.credit_ms(seat) - opened >= INSTANT_MS:
        marks = max(0, seat.marks - _MARKS_FORGIVEN)
        return [ev.Marked(name, marks, seat.marked_pile)] if seat.marks else []
    if source == seat.marked_pile:  # A finger can keep tapping one pile until its card fits.
        return []
    if seat.marks + 1 >= SCRIPT_MARKS:
        return [ev.Flagged(name)]
    return [ev.Marked(name, seat.marks + 1, source)]
