"""Links as people paste them, and the socket and table that each one means."""

import re
from dataclasses import dataclass
from typing import Final
from urllib.parse import urlsplit

from demon_protocol.party import PARTY_CODE, PARTY_PATH

_SOCKET_SCHEMES: Final = {"http": "ws", "https": "wss", "ws": "ws", "wss": "wss"}
_DEFAULT_PORTS: Final = {"ws": 80, "wss": 443}
_PATH: Final = re.compile(
    rf"(?P<prefix>.*?)(/t/(?P<code>[^/]+)(?P<watch>/watch)?|/ws|(?P<party>{PARTY_PATH}))/*"
)


@dataclass(frozen=True)
class Link:
    #: The server, in one spelling: `ws://host:port`, with a path if a proxy serves it under one.
    server: str
    code: str | None = None
    #: It invites a spectator.
    watch: bool = False

    @property
    def socket_url(self) -> str:
        return f"{self.server}/ws"

    @property
    def page_url(self) -> str:
        """What to open in a browser."""
        path = {None: "", PARTY_CODE: PARTY_PATH}.get(self.code, f"/t/{self.code}")
        return f"http{self.server.removeprefix('ws')}{path}{'/watch' * self.watch}"


def parse_link(text: str) -> Link:
    """Reads `http://host:port/t/CODE`, `host:port`, `wss://host/ws` and the like."""
    bare = text.strip().strip("<>\"'")
    try:
        parts = urlsplit(bare if "://" in bare else f"http://{bare}")
        host, port = (parts.hostname or "").encode("idna").decode(), parts.port
    except ValueError as error:
        raise ValueError(f"{text!r} is not a link to a server: {error}.") from None
    scheme = _SOCKET_SCHEMES.get(parts.scheme)
    if scheme is None or not host or " " in bare or not bare.isprintable():
        raise ValueError(
            f"{text!r} is not a link to a server. One looks like http://host:port/t/CODE."
        )
    address = f"[{host}]" if ":" in host else host
    if port not in (None, _DEFAULT_PORTS[scheme]):
        address += f":{port}"
    path = _PATH.fullmatch(parts.path)
    if path is None:  # Any other page of the site.
        return Link(f"{scheme}://{address}")
    code = PARTY_CODE if path["party"] else path["code"]
    return Link(f"{scheme}://{address}{path['prefix']}", code, bool(path["watch"]))
