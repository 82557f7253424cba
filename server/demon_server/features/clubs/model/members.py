"""Members joining, leaving, and being removed or forgotten."""

from collections.abc import Container

from demon_protocol.clubs import MAX_MEMBERS, SetMember
from demon_protocol.phrase import Phrase
from demon_protocol.refusal import Refusal
from demon_server.features.clubs.model import access, succession
from demon_server.features.clubs.model.state import DAY_MS, Club, Member


def join(club: Club, player: str, played: Container[int], now: int) -> None:
    """One who had left gets their record back. `played` holds the members who have a record."""
    if access.is_removed(club, player):
        raise Refusal("locked", access.why_gone(club, player))
    if number := club.number_of(player):
        member = club.members[number]
        if member.left:
            member.left, member.joined_at = False, now
        note_visits(club, [player], now)
        return
    _make_room(club, played, now)
    drop_former(club, player)
    club.arrivals += 1
    club.members[club.arrivals] = Member(player, joined_at=now, seen_at=now)


def visits_due(club: Club, players: Container[str], now: int) -> list[Member]:
    """The members among these whose last visit was noted over a day ago."""
    visitors = (member for member in club.members.values() if member.player in players)
    return [member for member in visitors if member.active and now - member.seen_at >= DAY_MS]


def note_visits(club: Club, players: Container[str], now: int) -> None:
    for member in visits_due(club, players, now):
        member.seen_at = now


def leave(club: Club, player: str, now: int) -> None:
    if number := club.active_number_of(player):
        member = club.members[number]
        member.left, member.organiser = True, False
        _carry_on(club, now)


def change(club: Club, request: SetMember) -> None:
    member = find(club, request.member)
    if request.removed is not None:
        member.removed = request.removed
    if not member.removed and member.player in club.barred:
        club.barred.remove(member.player)
    if member.removed:
        member.organiser, member.offer = False, None
    if request.organiser is not None:
        if club.is_party:
            raise Refusal("out_of_turn", Phrase("club-party-has-no-organisers"))
        if request.organiser and not member.active:
            raise Refusal("out_of_turn", Phrase("club-organiser-must-be-member"))
        member.organiser = request.organiser
    if not (club.is_party or succession.organisers(club)):
        raise Refusal("out_of_turn", Phrase("club-needs-organiser"))


def forget(club: Club, player: str, now: int) -> None:
    """Their matches keep only a number, which then leads to nothing."""
    drop_former(club, player)
    club.silenced = [each for each in club.silenced if each != player]
    club.barred = [each for each in club.barred if each != player]
    if number := club.number_of(player):
        del club.members[number]
        _carry_on(club, now)


def drop_former(club: Club, player: str) -> None:
    for member in club.members.values():
        if player in member.former:
            member.former.remove(player)


def find(club: Club, number: int) -> Member:
    if number not in club.members:
        raise Refusal("out_of_turn", Phrase("club-no-such-member"))
    return club.members[number]


def _carry_on(club: Club, now: int) -> None:
    """A club that has lost its last organiser gets another, and one with no members closes."""
    if club.is_party:
        return
    if not club.active:
        club.closed, club.name = True, ""
    elif not succession.organisers(club):
        club.members[succession.next_organiser(club, now)].organiser = True


def _make_room(club: Club, played: Container[int], now: int) -> None:
    """Forgets whoever never played and is longest gone, so that a flood of strangers passes."""
    if len(club.members) < MAX_MEMBERS:
        return
    spare = [
        (member.active, member.seen_at, number)
        for number, member in club.members.items()
        if number not in played and not member.organiser
        if not member.active or now - member.seen_at > 2 * DAY_MS
    ]
    if not spare:
        raise Refusal("full", Phrase("club-full", most=MAX_MEMBERS))
    del club.members[min(spare)[-1]]
