"""The failures after which a call is known to have had no effect."""

from demon_server.store.interface import Unavailable


class Rejected(Unavailable):
    """The store could not be reached, or it refused the call."""


class Full(Rejected):
    """The store has no room for the write."""
