"""The requests that give a member on a new device their old place back."""

from typing import Final

from demon_protocol import clubs as pc
from demon_protocol.refusal import Refusal
from demon_protocol.text import plain_code
from demon_server import profiles
from demon_server.features.clubs import membership
from demon_server.features.clubs.clubs import Clubs
from demon_server.features.clubs.handlers.clubs import organise
from demon_server.features.clubs.model import places
from demon_server.features.clubs.model.names import MemberNames
from demon_server.features.clubs.model.state import Club
from demon_server.features.clubs.storage import StoredClub
from demon_server.live.codes import new_code
from demon_server.live.profile_changes import ProfileChanges
from demon_server.session.session import Session

#: A secret is the club's id and then this many random letters, which hold 76 bits.
_RANDOM_LENGTH: Final = 16


async def offer(clubs: Clubs, session: Session, request: pc.OfferPlace) -> pc.PlaceOffer:
    letters, now = new_code(clubs.registry.rng, _RANDOM_LENGTH), clubs.clock.now()

    def change(club: Club) -> None:
        places.offer(club, request.member, session.player, club.id + letters, now)

    stored = await organise(clubs, session, request.club, change)
    return pc.PlaceOffer(secret=stored.id + letters, expires_at=now + places.OFFER_LASTS_MS)


async def check(clubs: Clubs, session: Session, request: pc.CheckPlace) -> pc.Place:
    stored, number = await _find(clubs, session, plain_code(request.secret))
    club = stored.club.value
    own = await profiles.read_profiles(clubs.store, [club.members[number].player, session.player])
    names = MemberNames(club, own)
    place = pc.Place(club=club.name, name=names.name(number))
    if (second := club.number_of(session.player)) and second != number:
        place["joined_as"] = names.name(second)
    return place


async def claim(
    clubs: Clubs, changes: ProfileChanges, session: Session, request: pc.ClaimPlace
) -> pc.ClubLink:
    """A player who has chosen no name takes the member's. One that an organiser gave goes too."""
    secret, player = plain_code(request.secret), session.player
    stored, number = await _find(clubs, session, secret)
    former = stored.club.value.members[number].player
    old = await profiles.read_profile(clubs.store, former)

    def take_names(profile: profiles.Profile) -> None:
        profile.name = profile.name or old.name
        if stored.id in old.club_names:
            profile.club_names[stored.id] = old.club_names[stored.id]

    await membership.enrol(clubs.store, session, stored.id)
    await profiles.change_profile(clubs.store, player, take_names)
    await changes.announce(player)
    await stored.club.change(lambda club: places.claim(club, secret, player, clubs.clock.now()))
    if former != player and stored.id in old.club_names:
        await membership.rename(clubs.store, changes, stored.id, former, None)
    await clubs.settle(stored.id)
    return pc.ClubLink(code=stored.club.value.code)


async def _find(clubs: Clubs, session: Session, secret: str) -> tuple[StoredClub, int]:
    session.may_guess()
    stored = await clubs.read(secret[:-_RANDOM_LENGTH])
    try:
        return stored, places.offered(stored.club.value, secret, session.player, clubs.clock.now())
    except Refusal:
        session.limits.wrong_codes.charge()
        raise
