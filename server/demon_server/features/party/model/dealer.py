"""What a party does at its tables. At a tournament's, it takes the place of a host."""

from random import Random

from demon_server.features.party.model import waiting
from demon_server.features.party.model.state import Party
from demon_server.table import events as ev
from demon_server.table import seating
from demon_server.table.race import match
from demon_server.table.state import Table


def next_events(party: Party, rng: Random, table: Table, now: int, *, overdue: bool) -> ev.Events:
    """The events that bring a table into line with the party. `now` is on the table's clock.

    `overdue` says that the round waits no longer for tables that have been deserted.
    """
    if not (table.directed_by or table.supervised):
        return [ev.Supervised()]
    # A card that is being judged is settled first.
    if table.round and table.round.claims:
        return []
    for seat in table.seats.values():
        if seat.player and seat.player in party.removed and not seat.left:
            return unseat(seat.player, table, now)
    if party.tournament is None or not table.directed_by:
        return []
    if table.phase == "lobby" and table.seats:
        return match.deal_round(table, now, rng)
    if table.between_rounds or table.dealt.out:
        return []
    given_up = overdue and not waiting.is_attended(table)
    if given_up or not waiting.deal_left_ms(party.tournament, table, now):
        return match.end_round(table, now)
    return []


def unseat(player: str, table: Table, now: int) -> ev.Events:
    return seating.leave(table, player)
