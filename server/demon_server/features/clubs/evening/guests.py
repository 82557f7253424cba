"""Guests coming and going. A guest is a member who has sat down this evening."""

from collections.abc import Container
from contextlib import suppress

from demon_protocol.party import MAX_GUESTS
from demon_protocol.phrase import Phrase
from demon_protocol.refusal import Refusal
from demon_server.features.clubs.evening.state import Evening, Guest
from demon_server.features.clubs.model.state import Club


def admit(evening: Evening, player: str, number: int, now: int) -> None:
    if evening.tournament and player in evening.tournament.called:
        evening.tournament.called.remove(player)
    if player not in evening.guests:
        _make_room(evening, now)
    evening.removed.pop(player, None)
    evening.guests[player] = Guest(number)


def note_absences(
    evening: Evening, here: Container[str], leavers: Container[str], now: int
) -> None:
    for player, guest in evening.guests.items():
        if player in here:
            guest.away_since, guest.left = None, False
        else:
            guest.left |= player in leavers
            if guest.away_since is None:
                guest.away_since = now


def follow_members(evening: Evening, club: Club, now: int) -> None:
    """Brings the guests into line with the club, whose members may have changed in any way."""
    merged = club.merged()
    numbers = evening.came
    # A member who was merged into another comes last, so that the other's results are kept.
    for player, number in sorted(numbers.items(), key=lambda each: each[1] in merged):
        member = club.members.get(merged.get(number, number))
        if member is None:
            remove(evening, player)
            _hand_over(evening, player, f"erased {number}")
        elif member.player != player:
            _hand_over(evening, player, member.player)
    for number, member in club.members.items():
        if guest := evening.guests.get(member.player):
            guest.number = number
            if not member.active:
                remove(evening, member.player)
        elif member.player in evening.removed:
            evening.removed[member.player] = number
            if member.active:
                with suppress(Refusal):  # They can still come once there is room.
                    readmit(evening, member.player, now)


def remove(evening: Evening, player: str) -> None:
    """Their results are kept in case they are readmitted. Only a finished tournament shows them."""
    if guest := evening.guests.pop(player, None):
        evening.removed[player] = guest.number


def readmit(evening: Evening, player: str, now: int) -> None:
    """They are not dealt in until they have come back."""
    _make_room(evening, now)
    evening.guests[player] = Guest(evening.removed.pop(player), away_since=now, left=True)


def is_called(evening: Evening, player: str) -> bool:
    tournament = evening.tournament
    if tournament is None or tournament.phase == "finished":
        return False
    return player in tournament.called and player in evening.guests


def _hand_over(evening: Evening, old: str, new: str) -> None:
    """Where both players have a result, the old one's stays."""
    if old == new:
        return
    if guest := evening.guests.pop(old, None):
        evening.guests.setdefault(new, guest)
        evening.removed.pop(new, None)
    if (number := evening.removed.pop(old, None)) and new not in evening.guests:
        evening.removed[new] = number
    if tournament := evening.tournament:
        for results in (*tournament.results, tournament.early_results):
            if old in results:
                results[new] = results.pop(old)
        for players in (tournament.finalists, tournament.called, tournament.placed):
            players[:] = dict.fromkeys(new if player == old else player for player in players)


def _make_room(evening: Evening, now: int) -> None:
    """Forgets the guest who is longest gone. Whoever has a place in the standings keeps it."""
    if len(evening.guests) < MAX_GUESTS:
        return
    gone = [
        (guest.away_since or 0, player)
        for player, guest in evening.guests.items()
        if not guest.expected(now)
        if not (evening.tournament and evening.tournament.keeps_place(player))
    ]
    if not gone:
        raise Refusal("full", Phrase("party-full", most=MAX_GUESTS))
    del evening.guests[min(gone)[1]]
