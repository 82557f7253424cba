"""The messages of a game on the local network."""

from typing import Literal, TypeAlias

from demon_protocol.requests import Numbered


class Share(Numbered):
    """Opens a server that runs on this machine alone to the local network."""

    type: Literal["share"] = "share"


PartyRequest: TypeAlias = Share
