"""Guests coming and going."""

from collections.abc import Container
from typing import Final

from demon_protocol.party import MAX_GUESTS
from demon_protocol.refusal import Refusal
from demon_server.features.party.model.state import Guest, Party

REMOVED: Final = "The host has removed you from the party."


def admit(party: Party, player: str, now: int) -> None:
    if player in party.removed:
        raise Refusal("locked", REMOVED)
    if party.tournament and player in party.tournament.called:
        party.tournament.called.remove(player)
    if player in party.guests:
        party.guests[player] = Guest(party.guests[player].number)
        return
    _make_room(party, now)
    party.arrivals += 1
    party.guests[player] = Guest(party.arrivals)


def note_absences(party: Party, here: Container[str], leavers: Container[str], now: int) -> None:
    for player, guest in party.guests.items():
        if player not in here:
            guest.left |= player in leavers
            if guest.away_since is None:
                guest.away_since = now


def remove(party: Party, number: int) -> None:
    """Their results are kept in case they are readmitted. Only a finished tournament shows them."""
    player = _player(party, number)
    party.guests.pop(player, None)
    party.removed[player] = number


def readmit(party: Party, number: int, now: int) -> None:
    """They are not dealt in until they have come back."""
    player = _player(party, number)
    if player in party.removed:
        _make_room(party, now)
        del party.removed[player]
        party.guests[player] = Guest(number, away_since=now, left=True)


def is_called(party: Party, player: str) -> bool:
    tournament = party.tournament
    if tournament is None or tournament.phase == "finished":
        return False
    return player in tournament.called and player not in party.removed


def _player(party: Party, number: int) -> str:
    numbers = {player: guest.number for player, guest in party.guests.items()} | party.removed
    for player, own in numbers.items():
        if own == number:
            return player
    raise Refusal("out_of_turn", "There is no such guest at the party.")


def _make_room(party: Party, now: int) -> None:
    """Forgets the guest who is longest gone. Whoever has a place in the standings keeps it."""
    if len(party.guests) < MAX_GUESTS:
        return
    gone = [
        (guest.away_since or 0, player)
        for player, guest in party.guests.items()
        if not guest.expected(now)
        if not (party.tournament and party.tournament.keeps_place(player))
    ]
    if not gone:
        raise Refusal("full", f"The party is full: it has {MAX_GUESTS} guests.")
    del party.guests[min(gone)[1]]
