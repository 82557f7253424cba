"""Why a request was not carried out."""

from typing import Literal, TypeAlias

from demon_protocol.phrase import Text

Code: TypeAlias = Literal[
    "malformed",  # Not msgpack, or not a message.
    "too_large",
    "too_fast",
    "version",  # The client speaks another version of the protocol.
    "out_of_turn",  # A sound message at the wrong moment.
    "no_table",
    "not_seated",
    "not_host",
    "full",
    "locked",
    "banned",
    "uninvited",  # The server is closed to all who have not shown its invitation.
    "bad_rules",
    "bad_record",
    "unfinished",  # It would throw away a solo game; send it again with `abandon`.
    "illegal",  # Against the rules of the game.
    "beaten",  # A rival's card reached the foundation first.
    "unavailable",  # The server cannot do it now; it may later.
]


class Refusal(Exception):
    """A code for programs, and a sentence that a player can read."""

    def __init__(self, code: Code, text: Text) -> None:
        super().__init__(text)
        self.code: Code = code
        #: Pass this on, so that each connection can put it into its own language.
        self.text = text

    @property
    def reason(self) -> str:
        """In English, unless a server has sent it in another language."""
        return str(self.text)
