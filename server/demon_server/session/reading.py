"""The limit on how much of old rounds an address may have read back."""

from demon_protocol.phrase import Phrase
from demon_protocol.refusal import Refusal
from demon_server.cluster.clock import Clock
from demon_server.session.session import Session


def charge_commit(session: Session, clock: Clock) -> None:
    if not session.limits.replayed_commits.spend(clock.steady_ms()):
        session.limits.report("replays")
        raise Refusal("too_fast", Phrase("session-too-many-replays"))
