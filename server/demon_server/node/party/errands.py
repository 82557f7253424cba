"""The requests that a server takes while it holds a party."""

from typing import get_args

from demon_protocol import party as pt
from demon_protocol.refusal import Refusal
from demon_protocol.requests import Join
from demon_protocol.results import Joined
from demon_protocol.text import plain_code
from demon_server.node.codes import read_code
from demon_server.node.party.attendees import Attendee
from demon_server.node.party.director import Director
from demon_server.node.visitor import Visitor
from demon_server.party import guests, tournament


def offer_party(director: Director) -> None:
    errands = director.node.errands
    join_elsewhere = errands[Join]

    async def join(visitor: Visitor, request: Join) -> object:
        """Any table of the party leads to it, so a client that reconnects need know no better."""
        code = plain_code(request.code)
        if code != pt.PARTY_CODE:
            code = read_code(code)
            if not await director.has_table(code):
                return await join_elsewhere(visitor, request)
        await director.receive(Attendee(visitor, watcher=request.watch, wanted=code))
        return Joined(code=pt.PARTY_CODE)

    async def obey(visitor: Visitor, order: pt.HostsOrder) -> None:
        require_host(visitor)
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

    async def get_call(visitor: Visitor, request: pt.GetCall) -> pt.Call:
        return pt.Call(called=guests.is_called(director.party, visitor.player))

    errands[Join], errands[pt.GetCall] = join, get_call
    errands |= dict.fromkeys(get_args(pt.HostsOrder), obey)


def require_host(visitor: Visitor) -> None:
    if not visitor.local:
        raise Refusal(
            "not_host", "Only the person at the machine that serves the game can do that."
        )
