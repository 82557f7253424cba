"""What an operator decides about a node."""

from dataclasses import dataclass
from ipaddress import IPv4Network, IPv6Network
from pathlib import Path
from typing import Final, TypeAlias

Network: TypeAlias = IPv4Network | IPv6Network

DAY_MS: Final = 24 * 3600 * 1000
MAX_REPLAY_DAYS: Final = 36_500
MEGABYTE: Final = 1_000_000


@dataclass(frozen=True, slots=True)
class Settings:
    #: Where players reach the server, when a proxy or a LAN address stands in between.
    public_url: str | None = None
    #: The token of the person at this machine, when the server is theirs alone.
    local_token: str | None = None
    #: For each connection. The fastest players send five a second, and as many cursor moves.
    messages_a_second: int = 100
    #: Sixty guests behind one router, each with a few tabs or a socket that has not yet timed out.
    sockets_an_address: int = 250
    trusted_proxies: tuple[Network, ...] = ()
    #: Off by default, since a proxy that does not set the header passes on a client's.
    proxy_round_trip: bool = False
    #: Who may read /metrics, besides this machine.
    metrics_readers: tuple[Network, ...] = ()
    #: A node that only runs an operator's command leaves results to those that may have a feed.
    files_results: bool = True
    #: With it, `admin` can act through this server's socket.
    admin_secret: str | None = None
    #: The loopback address of a personal server, which can then be shared or hold a party.
    own_url: str | None = None
    #: Where a personal server notes that it is shared, so that a restart can share it again.
    reopening_folder: Path | None = None
    #: Replays and finished tables are dropped at this age, or past this budget, oldest first.
    replay_days: int = 30
    #: Half of the shipped Redis's `maxmemory`.
    replay_megabytes: int = 500
    server_name: str | None = None
    #: How players can reach the operator.
    contact: str | None = None
    #: Only players who have shown the invitation link may connect.
    invited_only: bool = False
    #: Names and scores go to an MQTT broker, which players are told.
    has_feed: bool = False


@dataclass(slots=True)
class PublicUrl:
    """Where players reach the server now. It starts as the setting, and sharing changes it."""

    value: str | None
