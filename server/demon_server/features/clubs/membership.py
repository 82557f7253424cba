"""A player's clubs: joining one, listing them, and being forgotten by them all."""

from collections.abc import Container
from functools import partial
from typing import Final

from demon_protocol.clubs import MAX_CLUBS, ClubListing
from demon_protocol.party import PARTY_CODE
from demon_protocol.phrase import Phrase
from demon_protocol.refusal import Refusal
from demon_server.features.clubs.clubs import Clubs
from demon_server.features.clubs.evening import presence
from demon_server.features.clubs.model import access, members
from demon_server.features.clubs.model.access import Visitor
from demon_server.features.clubs.model.state import Club
from demon_server.features.clubs.seasons.state import Ledger
from demon_server.features.clubs.storage import (
    BOARD,
    CLUBS,
    EVENINGS,
    PLAYERS_CLUBS,
    PlayersClubs,
    StoredClub,
)
from demon_server.live.profile_changes import ProfileChanges
from demon_server.profiles import Profile, change_profile
from demon_server.session.session import Session
from demon_server.store.interface import Store

#: Clubs that a player has left still know them, and must be found if they are erased.
_MAX_CLUBS_EVER: Final = 4 * MAX_CLUBS


async def join(clubs: Clubs, stored: StoredClub, session: Session, visitor: Visitor) -> None:
    def add(club: Club) -> None:
        access.require_access(club, visitor)
        members.join(club, visitor.player, stored.ledger.value.played, clubs.clock.now())

    if stored.club.value.active_number_of(visitor.player):
        await visit(clubs, stored, visitor.player)
        return
    add(stored.club.draft())  # A refusal comes before anything is written.
    await enrol(clubs.store, session, stored.id)
    await stored.club.change(add)
    await note_activity(clubs, stored)


async def visit(clubs: Clubs, stored: StoredClub, player: str) -> None:
    now = clubs.clock.now()
    if members.visits_due(stored.club.value, [player], now):
        await stored.club.change(lambda club: members.note_visits(club, [player], now))
        await note_activity(clubs, stored)


async def note_activity(clubs: Clubs, stored: StoredClub) -> None:
    """Call it after a change of members. It keeps the operator's list, and tells those there."""
    score = None if stored.club.value.closed else clubs.clock.now()
    await clubs.store.set_score(BOARD, stored.id, score)
    await clubs.changed(stored.id)


async def enrol(store: Store, session: Session, club_id: str) -> None:
    """Call it before making the player a member."""
    await session.identify(session.player)
    own = (await PLAYERS_CLUBS.read(store, session.player)).clubs
    others = await CLUBS.read_each(store, own if len(own) >= MAX_CLUBS else [])
    if (
        sum(_is_in(club, session.player) for id_, club in others.items() if id_ != club_id)
        >= MAX_CLUBS
    ):
        raise Refusal("full", Phrase("club-in-too-many", most=MAX_CLUBS))
    if club_id not in own:
        if len(own) >= _MAX_CLUBS_EVER:
            raise Refusal("full", Phrase("club-joined-too-many", most=_MAX_CLUBS_EVER))
        session.may_stay()
        session.may_keep()
        await PLAYERS_CLUBS.change(
            store, session.player, lambda old: PlayersClubs([*dict.fromkeys([*old.clubs, club_id])])
        )


async def rename(
    store: Store, changes: ProfileChanges, club_id: str, player: str, name: str | None
) -> None:
    """Sets the player's name in this club or, with none, gives them their own back."""

    def set_name(profile: Profile) -> None:
        profile.club_names.pop(club_id, None)
        if name:
            profile.club_names[club_id] = name

    await change_profile(store, player, set_name)
    await changes.announce(player)


async def clubs_of(clubs: Clubs, player: str) -> list[ClubListing]:
    """The one last visited first."""
    ids = (await PLAYERS_CLUBS.read(clubs.store, player)).clubs
    own = [
        club
        for club in (await CLUBS.read_each(clubs.store, ids)).values()
        if _is_in(club, player) and (clubs.holds_party or not club.is_party)
    ]
    evenings = await EVENINGS.read_each(clubs.store, [club.id for club in own])
    rows = []
    for club in reversed(own):
        active, evening = club.active, evenings[club.id]
        member = active[club.active_number_of(player) or 0]
        here: Container[str] = presence.here(evening, clubs.heartbeat.alive).keys() - {player}
        row = ClubListing(
            code=club.code,
            name=club.name,
            members=len(active),
            here=sum(each.player in here for each in active.values()),
            organiser=member.organiser,
            unfinished=evening.unfinished,
        )
        rows.append((member.seen_at, row))
    return [row for _, row in sorted(rows, key=lambda each: -each[0])]


async def forget(clubs: Clubs, player: str) -> None:
    """Takes an erased player out of every club that knows them."""
    own = (await PLAYERS_CLUBS.read(clubs.store, player)).clubs
    # A party that format 1 stored has guests whose own lists lack it.
    for club_id in dict.fromkeys([*own, PARTY_CODE]):
        stored = await clubs.read(club_id)
        club = stored.club.value
        if not (club.id and (club_id in own or player in club.numbers())):
            continue
        if number := club.number_of(player):
            await stored.ledger.change(partial(_forget_form, number))
        await stored.club.change(partial(members.forget, player=player, now=clubs.clock.now()))
        await note_activity(clubs, stored)
        await clubs.settle(club_id)
    if own:
        await PLAYERS_CLUBS.change(clubs.store, player, lambda old: PlayersClubs())


def _forget_form(number: int, ledger: Ledger) -> None:
    ledger.played.pop(number, None)


def _is_in(club: Club, player: str) -> bool:
    return not club.closed and club.active_number_of(player) is not None
