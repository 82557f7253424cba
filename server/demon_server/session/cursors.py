"""Shows the others at a table where a player is pointing. That is never answered or logged."""

from demon_protocol import requests as rq
from demon_protocol.codec import encode_notice
from demon_protocol.notices import Reached
from demon_server.session.session import Session


def relay_cursor(session: Session, request: rq.Reach) -> None:
    live, seat = session.live, session.seat
    if live is None or seat is None:
        return
    reached = Reached(type="reached", seat=seat)
    if request.pile:
        reached["pile"] = request.pile
    data = encode_notice(reached)
    for other in live.broadcast.sessions:
        if other is not session and session.player not in other.ignored:
            other.send(data, True)
    if len(live.table.nodes) > 1:
        live.relay_soon(data)
