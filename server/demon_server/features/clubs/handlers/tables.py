"""The requests that sit down at a club's tables, and that run its tournament."""

from demon_protocol import party as pt
from demon_protocol.clubs import CLUB_CODE_LENGTH, SetMember
from demon_protocol.codec import Request
from demon_protocol.requests import Join
from demon_protocol.results import Joined
from demon_protocol.text import plain_code
from demon_server.features.clubs import membership
from demon_server.features.clubs.clubs import Clubs
from demon_server.features.clubs.evening import guests, tournament
from demon_server.features.clubs.evening.state import Evening
from demon_server.features.clubs.handlers.clubs import organise
from demon_server.features.clubs.model import access, members
from demon_server.features.clubs.model.access import Visitor
from demon_server.features.clubs.sessions import Attendee
from demon_server.features.clubs.storage import StoredClub
from demon_server.live.codes import read_code
from demon_server.session.router import Handler, not_offered
from demon_server.session.session import Session


async def join(
    clubs: Clubs, join_elsewhere: Handler[Join], session: Session, request: Join
) -> object:
    """Joins a club by its own code or any of its tables', as a reconnecting client does."""
    code = plain_code(request.code)
    if len(code) == CLUB_CODE_LENGTH or (code == pt.PARTY_CODE and clubs.holds_party):
        stored, visitor = await clubs.find(session, code)
    elif club_id := await _club_of_table(clubs, read_code(code)):
        stored, visitor = await _by_table(clubs, session, club_id)
    else:
        return await join_elsewhere(session, request)
    if request.watch:
        await membership.visit(clubs, stored, session.player)
    else:
        await membership.join(clubs, stored, session, visitor)
    async with clubs.directing(stored.id) as director:
        await director.admit(Attendee(session, visitor, watcher=request.watch, wanted=code))
    clubs.party_reached |= stored.club.value.is_party and not session.local
    return Joined(code=stored.club.value.code)


async def run_tournament(clubs: Clubs, session: Session, request: pt.TournamentOrder) -> None:
    stored, visitor = await clubs.find(session, _code(clubs, session, request))
    async with clubs.directing(stored.id) as director:
        access.require_organiser(director.stored.club.value, visitor)
        if isinstance(request, pt.StartTournament):
            session.may_open_table(request.rounds + request.finals)
        tables = await director.tables.in_use()

        def order(evening: Evening) -> None:
            now = director.progress.now
            match request:
                case pt.StartTournament():
                    tournament.start(evening, request, tables, now)
                case pt.Hurry():
                    tournament.hurry(evening, request, now)
                case pt.HoldBreak():
                    tournament.hold(evening)
                case pt.EndTournament():
                    tournament.end(evening)

        await director.step(order)


async def set_guest(
    clubs: Clubs, session: Session, request: pt.RemoveGuest | pt.ReadmitGuest
) -> None:
    code, removed = _code(clubs, session, request), isinstance(request, pt.RemoveGuest)
    change = SetMember(club=code, member=request.guest, removed=removed)
    await organise(clubs, session, code, lambda club: members.change(club, change))


async def get_call(clubs: Clubs, session: Session, request: pt.GetCall) -> pt.Call:
    stored, _ = await clubs.find(session, _code(clubs, session, request))
    return pt.Call(called=guests.is_called(stored.evening.value, session.player))


def _code(clubs: Clubs, session: Session, request: Request) -> str:
    """The code of the club that a request is about."""
    assert isinstance(request, pt.AboutTables)
    if request.club is not None:
        return request.club
    if session.live and (visitor := _attending(clubs, session, session.live.table.club)):
        return visitor.code
    if not clubs.holds_party:
        raise not_offered(request)
    return pt.PARTY_CODE


async def _club_of_table(clubs: Clubs, code: str) -> str:
    """The id of its club. A party's table is like any other while no party is being held."""
    live = clubs.registry.table(code)
    if not live.table.code:
        await live.perform(lambda table, now: [])  # It may have yet to load.
    return "" if live.table.club == pt.PARTY_CODE and not clubs.holds_party else live.table.club


async def _by_table(clubs: Clubs, session: Session, club_id: str) -> tuple[StoredClub, Visitor]:
    """A table's code lets no stranger in, or replacing the club's link would keep nobody out."""
    stored = await clubs.read(club_id)
    code = stored.club.value.code if stored.club.value.is_party else ""
    visitor = _attending(clubs, session, club_id) or Visitor(session.player, code, session.local)
    access.require_access(stored.club.value, visitor)
    return stored, visitor._replace(code=visitor.code or stored.club.value.code)


def _attending(clubs: Clubs, session: Session, club_id: str) -> Visitor | None:
    director = clubs.directors.get(club_id)
    attendee = director.sessions.attendees.get(session) if director else None
    return attendee.visitor if attendee else None
