"""The requests that start a club, follow its page, and change it or its members."""

from collections.abc import Callable
from functools import partial
from hashlib import blake2b
from random import Random

from demon_protocol import clubs as pc
from demon_protocol.languages.erased import ERASED_NAME
from demon_protocol.phrase import Phrase
from demon_protocol.refusal import Refusal
from demon_server import profiles
from demon_server.features.clubs import membership
from demon_server.features.clubs.clubs import Clubs
from demon_server.features.clubs.evening import presence
from demon_server.features.clubs.model import access, members, succession
from demon_server.features.clubs.model.state import ID_LENGTH, Club, Member
from demon_server.features.clubs.sessions import Follower
from demon_server.features.clubs.storage import LINKS, Link, StoredClub
from demon_server.live.codes import new_code
from demon_server.live.profile_changes import ProfileChanges
from demon_server.rules.options import changed_values
from demon_server.session.session import Session
from demon_server.table.race.hosting import race_game


async def start(clubs: Clubs, session: Session, request: pc.StartClub) -> pc.ClubLink:
    game, now = race_game(request.game, request.rules), clubs.clock.now()
    stored = await clubs.read(_new_id(clubs.registry.rng, session, request))
    if not stored.club.value.id:
        if not session.limits.clubs.spend(clubs.clock.steady_ms()):
            session.limits.report("clubs")
            raise Refusal("too_fast", Phrase("club-started-too-many"))
        await membership.enrol(clubs.store, session, stored.id)
        code, founder = await _new_link(clubs, stored.id), Member(session.player, now, now, True)
        club = Club(stored.id, code, request.name, game.name, changed_values(game), now)
        club.members, club.arrivals = {1: founder}, 1
        if not await stored.club.replace(club):
            await stored.club.refresh()
    access.require_access(stored.club.value, access.Visitor(session.player, "", session.local))
    await membership.note_activity(clubs, stored)
    return pc.ClubLink(code=stored.club.value.code)


async def list_clubs(clubs: Clubs, session: Session, request: pc.ListClubs) -> list[pc.ClubListing]:
    return await membership.clubs_of(clubs, session.player)


async def follow(clubs: Clubs, session: Session, request: pc.FollowClub) -> None:
    stored, visitor = await clubs.find(session, request.club)
    await membership.visit(clubs, stored, session.player)
    await unfollow(clubs, session, pc.UnfollowClub())
    async with clubs.directing(stored.id) as director:
        await director.follow(Follower(session, visitor))


async def unfollow(clubs: Clubs, session: Session, request: pc.UnfollowClub) -> None:
    for director in clubs.directors.values():
        director.sessions.unfollow(session)


async def join(clubs: Clubs, session: Session, request: pc.JoinClub) -> pc.ClubLink:
    stored, visitor = await clubs.find(session, request.club)
    await membership.join(clubs, stored, session, visitor)
    return pc.ClubLink(code=stored.club.value.code)


async def leave(clubs: Clubs, session: Session, request: pc.LeaveClub) -> None:
    stored, _ = await clubs.find(session, request.club)
    await stored.club.change(lambda club: members.leave(club, session.player, clubs.clock.now()))
    await membership.note_activity(clubs, stored)
    await clubs.settle(stored.id)


async def step_in(clubs: Clubs, session: Session, request: pc.StepIn) -> None:
    stored, _ = await clubs.find(session, request.club)
    await membership.visit(clubs, stored, session.player)
    here, now = presence.here(stored.evening.value, clubs.heartbeat.alive), clubs.clock.now()
    await stored.club.change(lambda club: succession.step_in(club, session.player, here, now))
    await clubs.settle(stored.id)


async def configure(clubs: Clubs, session: Session, request: pc.ConfigureClub) -> None:
    def change(club: Club) -> None:
        club.name = request.name or club.name
        if request.game is not None or request.rules is not None:
            game = race_game(request.game or club.game, request.rules or {})
            club.game, club.rules = game.name, changed_values(game)

    await organise(clubs, session, request.club, change)


async def replace_link(clubs: Clubs, session: Session, request: pc.ReplaceLink) -> pc.ClubLink:
    stored, visitor = await clubs.find(session, request.club)
    access.require_organiser(stored.club.value, visitor)
    if stored.club.value.is_party:
        raise Refusal("out_of_turn", Phrase("club-party-keeps-link"))
    session.may_keep()
    code = await _new_link(clubs, stored.id)

    def change(club: Club) -> None:
        if club.code == visitor.code:
            club.code = code

    stored = await organise(clubs, session, request.club, change)
    return pc.ClubLink(code=stored.club.value.code)


async def set_member(
    clubs: Clubs, changes: ProfileChanges, session: Session, request: pc.SetMember
) -> None:
    if request.name and profiles.looks_erased(request.name):
        raise Refusal("illegal", Phrase("identity-name-kept", name=ERASED_NAME))
    stored = await organise(clubs, session, request.club, partial(members.change, request=request))
    if request.name is not None:
        player = members.find(stored.club.value, request.member).player
        await membership.rename(clubs.store, changes, stored.id, player, request.name)
        await clubs.settle(stored.id)


async def organise(
    clubs: Clubs, session: Session, code: str, change: Callable[[Club], None]
) -> StoredClub:
    """Makes an organiser's change. They are checked against the very version that is changed."""
    stored, visitor = await clubs.find(session, code)

    def checked(club: Club) -> None:
        access.require_organiser(club, visitor)
        members.note_visits(club, [visitor.player], clubs.clock.now())
        change(club)

    await stored.club.change(checked)
    await clubs.settle(stored.id)
    return stored


def _new_id(rng: Random, session: Session, request: pc.StartClub) -> str:
    """The same each time that a request is sent, so that a repeat starts no second club."""
    if request.n:
        seed = f"{session.player}/{session.instance}/{request.n}/{request.name}"
        rng = Random(blake2b(seed.encode()).digest())
    return new_code(rng, ID_LENGTH)


async def _new_link(clubs: Clubs, club_id: str) -> str:
    while True:
        code = new_code(clubs.registry.rng, pc.CLUB_CODE_LENGTH)
        link = await LINKS.change(clubs.store, code, lambda old: Link(old.club or club_id))
        if link.club == club_id:
            return code
