"""What `racing-demon admin` asks of a server that holds the lock on its data folder."""

from typing import Literal

from typing_extensions import TypedDict

from demon_protocol.requests import Numbered, Word
from demon_protocol.views import Phase


class Operate(Numbered):
    """For `tables` the result is a list of `TableReport`, and for the others a sentence."""

    type: Literal["operate"] = "operate"
    #: From the data folder, which only the server's own user can read.
    secret: Word = ""
    action: Literal["tables", "close", "ban", "unban", "remove-name"]
    #: A table's code, or a player's id.
    subject: Word = ""


class PlayerReport(TypedDict):
    id: str
    name: str
    present: bool


class TableReport(TypedDict):
    code: str
    game: str
    phase: Phase
    public: bool
    players: list[PlayerReport]
    bots: int
    spectators: int
