"""What the network layer needs of the rest of a node."""

from collections.abc import Callable
from dataclasses import dataclass

from demon_server.cluster.clock import Clock
from demon_server.limits.ip_limits import IpLimitsByAddress
from demon_server.process.metrics import Metrics
from demon_server.session.dispatcher import Dispatcher
from demon_server.session.session import Link
from demon_server.settings import PublicUrl, Settings


@dataclass(frozen=True, slots=True)
class ServerContext:
    settings: Settings
    public_url: PublicUrl
    clock: Clock
    ip_limits: IpLimitsByAddress
    metrics: Metrics
    is_healthy: Callable[[], bool]
    #: Starts the session of a connection that has become a WebSocket.
    open_session: Callable[[Link], Dispatcher]
