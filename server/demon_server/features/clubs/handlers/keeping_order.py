"""The request by which an organiser, or a party's host, silences or removes someone at a table."""

from demon_protocol.moderating import Supervise
from demon_protocol.phrase import Phrase
from demon_protocol.refusal import Refusal
from demon_server.features.clubs.clubs import Clubs
from demon_server.features.clubs.handlers.clubs import organise
from demon_server.features.clubs.model import keeping_order
from demon_server.session.session import Session
from demon_server.table.race import visitors


async def supervise(clubs: Clubs, session: Session, request: Supervise) -> None:
    live = session.at_table()
    if not live.table.club:
        raise Refusal("out_of_turn", Phrase("club-table-has-none"))
    player = live.chat.find(request.who, live.table)
    if player is None:
        raise Refusal("out_of_turn", visitors.NOBODY)
    if player == session.player:
        raise Refusal("not_host", Phrase("table-not-yourself"))
    code = (await clubs.read(live.table.club)).club.value.code
    await organise(
        clubs, session, code, lambda club: keeping_order.impose(club, player, request.measure)
    )
