"""What an operator decides about a node."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Settings:
    #: Where players reach the server, when a proxy or a LAN address stands in between.
    public_url: str | None = None
    #: The token of the person at this machine, when the server is theirs alone.
    local_token: str | None = None
    #: For each connection. The fastest players send five a second, and as many hand positions.
    messages_a_second: int = 100
