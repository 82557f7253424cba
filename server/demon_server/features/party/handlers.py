"""The requests that a server takes while it holds a party."""

from demon_protocol import party as pt
from demon_protocol.codec import Request
from demon_protocol.requests import Join
from demon_protocol.results import Joined
from demon_protocol.text import plain_code
from demon_server.features.party.director import Director
from demon_server.features.party.model import guests, tournament
from demon_server.features.party.sessions import PartySession
from demon_server.live.codes import read_code
from demon_server.session.router import Handler, not_offered
from demon_server.session.session import Session


async def join(
    director: Director, join_elsewhere: Handler[Join], session: Session, request: Join
) -> object:
    """Joins the party by its own code or any of its tables', as a reconnecting client does."""
    if not director.is_open:
        return await join_elsewhere(session, request)
    code = plain_code(request.code)
    if code != pt.PARTY_CODE:
        code = read_code(code)
        if not await director.has_table(code):
            return await join_elsewhere(session, request)
    await director.admit(PartySession(session, watcher=request.watch, wanted=code))
    return Joined(code=pt.PARTY_CODE)


async def host_request(director: Director, session: Session, request: pt.HostsOrder) -> None:
    _require_party(director, request)
    session.require_local()
    async with director.changing() as party:
        now = director.now
        match request:
            case pt.StartTournament():
                tournament.start(party, request, await director.tables(), now)
            case pt.Hurry():
                tournament.hurry(party, request, now)
            case pt.HoldBreak():
                tournament.hold(party)
            case pt.EndTournament():
                tournament.end(party)
            case pt.RemoveGuest():
                guests.remove(party, request.guest)
            case pt.ReadmitGuest():
                guests.readmit(party, request.guest, now)


async def get_call(director: Director, session: Session, request: pt.GetCall) -> pt.Call:
    _require_party(director, request)
    return pt.Call(called=guests.is_called(director.party, session.player))


def _require_party(director: Director, request: Request) -> None:
    if not director.is_open:
        raise not_offered(request)
