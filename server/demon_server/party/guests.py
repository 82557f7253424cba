"""Guests coming and going."""

from collections.abc import Container
from typing import Final

from demon_protocol.party import MAX_GUESTS
from demon_protocol.refusal import Refusal
from demon_server.party.state import Guest, Party

REMOVED: Final = "The host has removed you from the party."


def admit(party: Party, player: str, now: int) -> None:
    if player in party.removed:
        raise Refusal("locked", REMOVED)
    if player in party.guests:
        party.guests[player] = Guest(party.guests[player].number)
        return
    if len(party.guests) == MAX_GUESTS:
        del party.guests[_longest_gone(party, now)]
    party.arrivals += 1
    party.guests[player] = Guest(party.arrivals)


def note_absences(party: Party, here: Container[str], leavers: Container[str], now: int) -> None:
    for player, guest in party.guests.items():
        if player not in here and guest.away_since is None:
            guest.away_since, guest.left = now, player in leavers


def remove(party: Party, number: int) -> None:
    for player, guest in party.guests.items():
        if guest.number == number:
            del party.guests[player]
            party.removed.append(player)
            if party.tournament and player in party.tournament.finalists:
                party.tournament.finalists.remove(player)
            return
    raise Refusal("out_of_turn", "There is no such guest at the party.")


def _longest_gone(party: Party, now: int) -> str:
    """Whoever has a place in the standings keeps it."""
    gone = [
        (guest.away_since or 0, player)
        for player, guest in party.guests.items()
        if not guest.expected(now)
        if not (party.tournament and party.tournament.has_played(player))
    ]
    if not gone:
        raise Refusal("full", f"The party is full: it has {MAX_GUESTS} guests.")
    return min(gone)[1]
