"""The words in which a request is refused when something other than the request is at fault."""

import logging
from typing import Final

from demon_protocol.phrase import Phrase
from demon_protocol.refusal import Refusal
from demon_server.format import NewerFormat
from demon_server.store.interface import Unavailable
from demon_server.store.outages import Full, Rejected

log = logging.getLogger(__name__)


def refusal_for(error: Exception, *, greeting: bool = False) -> Refusal:
    """A store that has stopped answering may yet make a write, but a greeting makes none."""
    if isinstance(error, Refusal):
        return error
    if isinstance(error, NewerFormat):
        # Clients give up on a `hello` that is refused as `version`, but the next node may be newer.
        code: Final = "unavailable" if greeting else "version"
        return Refusal(code, Phrase("session-newer-format"))
    if greeting and isinstance(error, Unavailable) and not isinstance(error, Full):
        reason = Phrase("session-no-storage")  # Clients try again by themselves.
    elif isinstance(error, Full):
        reason = Phrase("session-storage-full")
    elif isinstance(error, Rejected):
        reason = Phrase("session-no-storage-try-again")
    elif isinstance(error, Unavailable):
        reason = Phrase("session-storage-silent")
    else:
        log.error("A request has failed.", exc_info=error)
        reason = Phrase("session-failed")
    return Refusal("unavailable", reason)
