"""Where a request comes from."""

import logging
import re
from collections import defaultdict
from collections.abc import Sequence
from ipaddress import IPv4Address, IPv6Address, ip_address
from typing import Final, NamedTuple, TypeAlias
from urllib.parse import urlsplit

from websockets.datastructures import Headers
from websockets.http11 import Request

from demon_server.settings import Network

Ip: TypeAlias = IPv4Address | IPv6Address

log = logging.getLogger(__name__)

_PORT: Final = re.compile(r":\d+$")
#: Some proxies write a hop with its port.
_HOP: Final = re.compile(r"\[(.*)\](?::\d+)?|^([\d.]+):\d+$")
#: For each fault: more proxies or names than a server has, and too few lines to fill a log with.
MOST_REPORTS: Final = 8
#: Longer than any host's name.
_MOST_LOGGED_CHARACTERS: Final = 300
_reported: Final[defaultdict[str, list[dict[str, str]]]] = defaultdict(list)


class Caller(NamedTuple):
    ip: Ip
    #: It came through a proxy, trusted or not, so a loopback address does not mean this machine.
    forwarded: bool
    #: It is on this machine, and used a loopback name. The name matters, since another site
    #: could point a name of its own here.
    local: bool


def read_ip(text: str) -> Ip:
    ip = ip_address(text.strip().partition("%")[0])
    return ip.ipv4_mapped or ip if isinstance(ip, IPv6Address) else ip


def within(ip: Ip, networks: Sequence[Network]) -> bool:
    return any(ip in network for network in networks)


def find_caller(peer: Ip, headers: Headers, proxies: Sequence[Network]) -> Caller:
    """Each proxy appends the address that it heard from, and only trusted ones are believed."""
    hops = [hop for value in headers.get_all("X-Forwarded-For") for hop in value.split(",")]
    forwarded = bool(hops) or "Forwarded" in headers or "X-Real-IP" in headers
    if hops and peer.is_private and not within(peer, proxies):
        _report_once(
            "Everyone behind this proxy shares one address's limits. See --trusted-proxy.",
            address=str(peer),
        )
    ip = peer
    while hops and within(ip, proxies):
        try:
            ip = read_ip(_HOP.sub(r"\1\2", hops.pop().strip()))
        except ValueError:
            break
    names = {_PORT.sub("", host.lower()) for host in headers.get_all("Host")}
    by_name = bool(names) and names <= {"localhost", "127.0.0.1", "[::1]"}
    return Caller(ip, forwarded, local=by_name and ip.is_loopback and not forwarded)


def is_ours(headers: Headers, public_url: str | None) -> bool:
    """Whether the page that opens a socket is one that we served. Programs send no origin."""
    ours = {host.lower() for host in headers.get_all("Host")}
    if public_url:
        ours.add(urlsplit(public_url).netloc.lower())
    return all(origin.lower().partition("://")[2] in ours for origin in headers.get_all("Origin"))


def report_proxy_faults(
    peer: Ip, request: Request, public_url: str | None, proxies: tuple[Network, ...]
) -> None:
    """Logs what a proxy seems to have done to a request for a socket, since a page cannot tell."""
    headers = request.headers
    if "Sec-WebSocket-Key" not in headers:
        return
    options = ",".join(headers.get_all("Connection")).lower()
    if not ("Upgrade" in headers and "upgrade" in options and request.protocol == "HTTP/1.1"):
        _report_once(
            "A socket was refused, because a proxy did not pass on the Upgrade and Connection "
            "headers over HTTP/1.1. Set it to pass WebSockets.",
            address=str(peer),
        )
    if not is_ours(headers, public_url):
        _report_once(
            "A socket was refused, because its Origin is not its Host. If that origin is this "
            "server's, have the proxy pass Host on unchanged, or set --public-url to it.",
            origin=", ".join(headers.get_all("Origin")),
            host=", ".join(headers.get_all("Host")),
        )
    # The operator's own programs may come from the proxy's address, and they send no origin.
    from_proxy = "Origin" in headers and within(peer, proxies)
    if from_proxy and "X-Forwarded-For" not in headers:
        _report_once(
            "This proxy sends no X-Forwarded-For, so its players cannot be told apart.",
            address=str(peer),
        )


def _report_once(fault: str, **details: str) -> None:
    details = {name: text[:_MOST_LOGGED_CHARACTERS] for name, text in details.items()}
    reported = _reported[fault]
    if details not in reported and len(reported) < MOST_REPORTS:
        reported.append(details)
        log.warning(fault, extra=details)
