"""Who may see a club, and who may run it."""

from typing import NamedTuple

from demon_protocol.phrase import Phrase
from demon_protocol.refusal import Refusal
from demon_server.features.clubs.model.state import Club


class Visitor(NamedTuple):
    player: str
    #: The code that they came with.
    code: str
    #: They are at the machine that serves the game.
    local: bool


def why_barred(club: Club, visitor: Visitor) -> Refusal | None:
    """A party is open to its whole network, so a removed guest may watch, unless barred."""
    if club.closed or not club.id:
        return Refusal("no_table", Phrase("club-closed") if club.closed else Phrase("club-unknown"))
    if visitor.player in club.barred and not is_organiser(club, visitor):
        return Refusal("locked", why_gone(club, visitor.player))
    if club.is_party or club.active_number_of(visitor.player):
        return None
    if is_removed(club, visitor.player):
        return Refusal("locked", why_gone(club, visitor.player))
    if visitor.code != club.code:
        return Refusal("locked", Phrase("club-old-link"))
    return None


def require_access(club: Club, visitor: Visitor) -> None:
    if refusal := why_barred(club, visitor):
        raise refusal


def is_removed(club: Club, player: str) -> bool:
    number = club.number_of(player)
    return bool(number and club.members[number].removed)


def why_gone(club: Club, player: str) -> Phrase:
    """What to tell a player who is a member no longer."""
    if is_removed(club, player) or player in club.barred:
        return Phrase("club-you-were-removed", party=club.is_party)
    if club.number_of(player) is None and player in club.numbers():
        return Phrase("club-you-moved")
    return Phrase("club-you-left")


def is_organiser(club: Club, visitor: Visitor) -> bool:
    if club.is_party:
        return visitor.local
    number = club.active_number_of(visitor.player)
    return bool(number and club.members[number].organiser)


def require_organiser(club: Club, visitor: Visitor) -> None:
    require_access(club, visitor)
    if not is_organiser(club, visitor):
        raise Refusal("not_host", Phrase("club-only-organiser", party=club.is_party))
