"""The words in which a request is refused when something other than the request is at fault."""

import logging
from typing import Final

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
        return Refusal(code, "That was stored by a newer version of the server.")
    if greeting and isinstance(error, Unavailable) and not isinstance(error, Full):
        reason = "The server cannot reach its storage just now."  # Clients try again by themselves.
    elif isinstance(error, Full):
        reason = "The server's storage is full, so it could not finish that. Try again later."
    elif isinstance(error, Rejected):
        reason = "The server cannot reach its storage just now. Try again in a moment."
    elif isinstance(error, Unavailable):
        reason = (
            "The server's storage stopped answering, so that may or may not have been done. "
            "Check again in a moment."
        )
    else:
        log.error("A request has failed.", exc_info=error)
        reason = "The server failed at that. Try again."
    return Refusal("unavailable", reason)
