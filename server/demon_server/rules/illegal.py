"""The refusals of a move. They are not compiled, so that any module can subclass them."""

from demon_protocol.phrase import Text
from demon_protocol.refusal import Refusal


class Illegal(Refusal):
    def __init__(self, reason: Text) -> None:
        super().__init__("illegal", reason)


class NoFoundation(Illegal):
    """The card is free to go, but no foundation takes it. In a race, one just may have."""
