"""The request for a finished round's replay."""

from demon_protocol import limits
from demon_protocol import requests as rq
from demon_protocol.refusal import Refusal
from demon_protocol.results import Replay
from demon_server.cluster.clock import Clock
from demon_server.features.replays.reading import read_replay
from demon_server.live.codes import read_code
from demon_server.session.session import Session
from demon_server.store.interface import Store


async def get_replay(store: Store, clock: Clock, session: Session, request: rq.GetReplay) -> Replay:
    code = read_code(request.code)

    def charge() -> None:
        if not session.limits.replayed_commits.spend(clock.steady_ms()):
            session.limits.report("replays")
            raise Refusal("too_fast", "That is too many replays at once. Wait a little.")

    session.may_guess()
    is_race = len(code) == limits.CODE_LENGTH
    if is_race and (replay := await read_replay(store, code, request.round, charge)):
        return replay
    session.limits.wrong_codes.charge()
    raise Refusal("no_table", "That replay is no longer kept, or its round has not finished.")
