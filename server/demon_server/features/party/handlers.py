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
    """Any table of the party leads to it, so a client that reconnects need know no better."""
    if not director.is_open:
        return await join_elsewhere(session, request)
    code = plain_code(request.code)
    if code != pt.PARTY_CODE:
        code = read_code(code)
        if not await director.has_table(code):
            return await join_elsewhere(session, request)
    await director.receive(PartySession(session, watcher=request.watch, wanted=code))
    return Joined(code=pt.PARTY_CODE)


async def obey(director: Director, session: Session, order: pt.HostsOrder) -> None:
    _require_party(director, order)
    session.require_local()
    async with director.changing() as party:
        now = director.now
        match order:
            case pt.StartTournament():
                tournament.start(party, order, await director.tables(), now)
            case pt.Hurry():
                tournament.hurry(party, order, now)
            case pt.HoldBreak():
                tournament.hold(party)
            case pt.EndTournament():
                tournament.end(party)
            case pt.RemoveGuest():
                guests.remove(party, order.guest)
            case pt.ReadmitGuest():
                guests.readmit(party, order.guest, now)


async def get_call(director: Director, session: Session, request: pt.GetCall) -> pt.Call:
    _require_party(director, request)
    return pt.Call(called=guests.is_called(director.party, session.player))


def _require_party(director: Director, request: Request) -> None:
    if not director.is_open:
        raise not_offered(request)
