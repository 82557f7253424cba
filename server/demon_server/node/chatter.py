"""Chat, reactions and hands: passed to everyone at the table, on every node, and never logged."""

from demon_protocol import requests as rq
from demon_protocol.codec import encode_notice
from demon_protocol.notices import Reached, Said
from demon_protocol.refusal import Refusal
from demon_server.node.visitor import Visitor


async def say(visitor: Visitor, request: rq.Chat | rq.React) -> None:
    live = visitor.at_table()
    # A request with no number cannot be told from a repeat, so it always counts as new.
    number = request.n or -visitor.node.rng.getrandbits(62)
    line_id = live.chat.line_id(visitor.player, visitor.instance, number)
    if line_id in live.chat:
        return
    if not visitor.sayings.spend(visitor.node.clock.steady_ms()):
        raise Refusal("too_fast", "Give the others a moment to read that.")
    await visitor.identify(visitor.player)
    said = Said(
        type="said" if isinstance(request, rq.Chat) else "reacted",
        name=visitor.name,
        text=request.text if isinstance(request, rq.Chat) else request.emoji,
        id=line_id,
        at=visitor.node.clock.now(),
        seq=live.table.commits,
    )
    if seat := visitor.seat:
        said["seat"] = seat
    data = encode_notice(said)
    live.relayed(data)
    await live.relay(data)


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
        visitor.node.spawn(live.relay(data))
