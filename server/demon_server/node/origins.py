"""Where a request comes from."""

from ipaddress import ip_address
from urllib.parse import urlsplit

from websockets.datastructures import Headers


def is_ours(headers: Headers, public_url: str | None) -> bool:
    """Whether the page that opens a socket is one that we served. Programs send no origin."""
    ours = {host.lower() for host in headers.get_all("Host")}
    if public_url:
        ours.add(urlsplit(public_url).netloc.lower())
    return all(origin.lower().partition("://")[2] in ours for origin in headers.get_all("Origin"))


def is_local(peer: str, headers: Headers) -> bool:
    """The name matters too: another site could point a name of its own at this machine."""
    names = {host.lower().rsplit(":", 1)[0] for host in headers.get_all("Host")}
    by_name = bool(names) and names <= {"localhost", "127.0.0.1", "[::1]"}
    return by_name and ip_address(peer).is_loopback and "X-Forwarded-For" not in headers
