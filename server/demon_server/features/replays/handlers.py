"""The requests for a finished round's replay, and for its review."""

from collections.abc import Awaitable, Callable
from functools import partial

from demon_protocol import limits
from demon_protocol import requests as rq
from demon_protocol.phrase import Phrase
from demon_protocol.refusal import Refusal
from demon_protocol.results import Replay
from demon_protocol.reviewing import GetReview, RoundReview
from demon_protocol.views import View
from demon_server.cluster.clock import Clock
from demon_server.features.replays.reading import read_replay, read_reviews
from demon_server.live.codes import read_code
from demon_server.session.reading import charge_commit
from demon_server.session.session import Session
from demon_server.store.interface import Store


async def get_replay(
    store: Store,
    clock: Clock,
    require_no_secret: Callable[[Session, View], Awaitable[None]],
    require_operator: Callable[[str], Awaitable[None]],
    session: Session,
    request: rq.GetReplay,
) -> Replay:
    code, charge = read_code(request.code), partial(charge_commit, session, clock)
    session.may_guess()
    if len(code) == limits.CODE_LENGTH and (
        replay := await read_replay(
            store, code, request.round, charge, request.seat, session.player
        )
    ):
        if request.secret:
            await require_operator(request.secret)
        else:
            await require_no_secret(session, replay["view"])
        return replay
    raise _not_kept(session)


async def get_review(
    store: Store, clock: Clock, session: Session, request: GetReview
) -> RoundReview:
    code, charge = read_code(request.code), partial(charge_commit, session, clock)
    session.may_guess()
    reviews = None
    if len(code) == limits.CODE_LENGTH:
        reviews = await read_reviews(store, code, request.round, [session.player], charge)
    if reviews is None:
        raise _not_kept(session)
    if session.player not in reviews:
        raise Refusal("not_seated", Phrase("review-not-yours"))
    return reviews[session.player]


def _not_kept(session: Session) -> Refusal:
    session.limits.wrong_codes.charge()
    return Refusal("no_table", Phrase("replay-not-kept"))
