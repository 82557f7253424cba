"""Chat, reactions and hands: passed to everyone at the table, on every node, and never stored."""

from contextlib import suppress

from demon_protocol import requests as rq
from demon_protocol.codec import encode_notice
from demon_protocol.notices import Reached, Said
from demon_protocol.refusal import Refusal
from demon_server.node.live_table import LiveTable
from demon_server.node.visitor import Visitor
from demon_server.store.interface import Unavailable


async def say(visitor: Visitor, request: rq.Chat | rq.React) -> None:
    live = visitor.at_table()
    if not visitor.sayings.spend(visitor.node.clock.now()):
        raise Refusal("too_fast", "Give the others a moment to read that.")
    await visitor.identify(visitor.player)
    if isinstance(request, rq.Chat):
        said = Said(type="said", name=visitor.name, text=request.text)
    else:
        said = Said(type="reacted", name=visitor.name, text=request.emoji)
    if seat := visitor.seat:
        said["seat"] = seat
    data = encode_notice(said)
    live.audience.tell(data)
    await _relay(visitor, live, data)


def reach(visitor: Visitor, request: rq.Reach) -> None:
    live, seat = visitor.live, visitor.seat
    if live is None or seat is None:
        return
    reached = Reached(type="reached", seat=seat)
    if request.pile:
        reached["pile"] = request.pile
    data = encode_notice(reached)
    live.audience.tell(data, but=visitor, soon=True)
    if len(live.table.nodes) > 1:
        visitor.node.spawn(_relay(visitor, live, data))


async def _relay(visitor: Visitor, live: LiveTable, data: bytes) -> None:
    with suppress(Unavailable):
        await visitor.node.store.relay(live.code, data)
