"""Passes chat and reactions to the table, on every node. They are never logged."""

from random import Random

from demon_protocol import requests as rq
from demon_protocol.codec import encode_notice
from demon_protocol.notices import Said
from demon_protocol.party import PARTY_CODE
from demon_protocol.phrase import Phrase
from demon_protocol.refusal import Refusal
from demon_server.cluster.clock import Clock
from demon_server.profiles import shown_name
from demon_server.session.session import Session
from demon_server.table.race import visitors


async def say(clock: Clock, rng: Random, session: Session, request: rq.Chat | rq.React) -> None:
    live = session.at_table()
    # A request with no number cannot be told from a repeat, so it always counts as new.
    number = request.n or -rng.getrandbits(62)
    line_id = live.chat.line_id(session.player, session.instance, number)
    if line_id in live.chat:
        return
    if not session.chat_limit.spend(clock.steady_ms()):
        raise Refusal("too_fast", Phrase("table-chat-too-fast"))
    if isinstance(request, rq.Chat):
        session.switches.require("chat")
    profile = await session.identify(session.player)
    muted_ms = profile.muted_until - clock.now()
    if muted_ms > 0:
        raise Refusal("locked", _why_muted(muted_ms))
    if visitors.is_silenced(live.table, session.player):
        raise Refusal("locked", _why_silenced(live.table.club))
    said = Said(
        type="said" if isinstance(request, rq.Chat) else "reacted",
        name=shown_name(session.player, profile, live.table.club),
        who=visitors.alias(live.code, session.player),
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


def _why_silenced(club: str) -> Phrase:
    return Phrase(
        "table-silenced", at="party" if club == PARTY_CODE else "club" if club else "table"
    )


def _why_muted(wait_ms: int) -> Phrase:
    minutes = -(-wait_ms // 60_000)
    if minutes <= 120:
        return Phrase("table-muted-minutes", minutes=minutes)
    if (hours := round(minutes / 60)) <= 48:
        return Phrase("table-muted-hours", hours=hours)
    return Phrase("table-muted-days", days=round(hours / 24))
