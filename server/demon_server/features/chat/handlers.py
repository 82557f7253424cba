"""Passes chat and reactions to everyone at the table, on every node. They are never logged."""

from random import Random

from demon_protocol import requests as rq
from demon_protocol.codec import encode_notice
from demon_protocol.notices import Said
from demon_protocol.refusal import Refusal
from demon_server.cluster.clock import Clock
from demon_server.session.session import Session


async def say(clock: Clock, rng: Random, session: Session, request: rq.Chat | rq.React) -> None:
    live = session.at_table()
    # A request with no number cannot be told from a repeat, so it always counts as new.
    number = request.n or -rng.getrandbits(62)
    line_id = live.chat.line_id(session.player, session.instance, number)
    if line_id in live.chat:
        return
    if not session.chat_limit.spend(clock.steady_ms()):
        raise Refusal("too_fast", "Give the others a moment to read that.")
    await session.identify(session.player)
    said = Said(
        type="said" if isinstance(request, rq.Chat) else "reacted",
        name=session.name,
        text=request.text if isinstance(request, rq.Chat) else request.emoji,
        id=line_id,
        at=clock.now(),
        seq=live.table.commits,
    )
    if seat := session.seat:
        said["seat"] = seat
    data = encode_notice(said)
    live.on_relay(data)
    await live.relay(data)
