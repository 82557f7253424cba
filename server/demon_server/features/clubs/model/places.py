"""One-time links, which hand a member's place and record to another player."""

from hashlib import blake2b
from typing import Final

from demon_protocol.phrase import Phrase
from demon_protocol.refusal import Refusal
from demon_server.features.clubs.model import members
from demon_server.features.clubs.model.state import DAY_MS, Club, Offer

#: A link that is made on one club night is good until the next.
OFFER_LASTS_MS: Final = 7 * DAY_MS
#: More devices than could still have a seat in an unfinished match.
_FORMER_PLAYERS_KEPT: Final = 8


def offer(club: Club, number: int, organiser: str, secret: str, now: int) -> None:
    member = members.find(club, number)
    if member.removed:
        raise Refusal("out_of_turn", Phrase("club-place-removed"))
    member.offer = Offer(_digest(secret), now + OFFER_LASTS_MS, club.number_of(organiser))


def offered(club: Club, secret: str, player: str, now: int) -> int:
    """The member whose place this player may take, or has taken with this very secret."""
    digest = _digest(secret)
    for number, member in club.members.items():
        if not club.closed and (offer := member.offer) and offer.digest == digest:
            if offer.used and member.player == player:
                return number
            if offer.used or now >= offer.expires_at or not _still_runs_it(club, offer.by):
                break
            if member.player == player:
                raise Refusal("out_of_turn", Phrase("club-place-own"))
            # Trying the link out must not merge an organiser with the member whom it is for.
            if offer.by and offer.by == club.number_of(player):
                raise Refusal("out_of_turn", Phrase("club-place-own-link"))
            return number
    raise Refusal("no_table", Phrase("club-place-expired"))


def claim(club: Club, secret: str, player: str, now: int) -> None:
    """If the player has joined already, as a second member, the two become one."""
    number = offered(club, secret, player, now)
    member = club.members[number]
    assert member.offer
    if member.offer.used:
        return
    members.drop_former(club, player)
    if own := club.number_of(player):
        second = club.members.pop(own)
        club.merges.append((own, number))
        member.organiser |= second.organiser
        member.former += second.former
    member.former = [*member.former, member.player][-_FORMER_PLAYERS_KEPT:]
    member.player, member.left, member.seen_at = player, False, now
    member.offer = member.offer._replace(used=True)


def _still_runs_it(club: Club, number: int | None) -> bool:
    return club.is_party or (number in club.members and club.members[number].organiser)


def _digest(secret: str) -> str:
    return blake2b(secret.encode(), digest_size=16).hexdigest()
