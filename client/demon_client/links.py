"""Links as people paste them, and the socket and table that each one means."""

import re
import unicodedata
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv6Address
from typing import Final
from urllib.parse import parse_qs, quote, unquote, urlsplit

from demon_protocol.challenges import DAILY
from demon_protocol.clubs import CLUB_CODE_LENGTH
from demon_protocol.party import PARTY_CODE, PARTY_PATH
from demon_protocol.phrase import Phrase

_SOCKET_SCHEMES: Final = {"http": "ws", "https": "wss", "ws": "ws", "wss": "wss"}
_DEFAULT_PORTS: Final = {"ws": 80, "wss": 443}
_PATH: Final = re.compile(
    r"(?P<prefix>.*(?=/ws/*$)|.*?)"  # `/c/ws` is a socket under `/c`, and no club.
    rf"(/t/(?P<code>[^/]+)(?P<watch>/watch)?|/ws|(?P<party>{PARTY_PATH})"
    r"|/c/(?P<club>[^/]+)((?P<screen>/tv)|/play|/members|/season(/\d+)?)?"
    r"|/place/(?P<place>[^/]+)|/challenge/(?P<challenge>[^/]+)"
    r"|(?P<daily>/daily(?P<race>-race)?)(/(?P<day>\d{4}-\d\d-\d\d))?)/*",
    re.IGNORECASE,
)
#: How much of a bad link its error repeats.
_LONGEST_QUOTE: Final = 200
_HOST_NAME: Final = re.compile(r"[\w-]+(\.[\w-]+)*\.?")
_IPV6: Final = re.compile(r"[\da-f.]*:[\da-f.:]+(%[\w.-]+)?", re.ASCII)
#: What a sentence or a chat program puts around a link. An IPv6 address keeps its brackets.
_OPENERS: Final = re.compile(r"^(?:(?!\[[\da-f.]*:|/)[\W_])+", re.IGNORECASE)
_BEFORE_CLOSERS: Final = re.compile(r"[^\[]*\[[\w.:%-]*\](?=[\W_]*$)|.*(?:[^\W_]|/)", re.DOTALL)


@dataclass(frozen=True)
class Link:
    #: The server, in one spelling: `ws://host:port`, with a path if a proxy serves it under one.
    server: str
    code: str | None = None
    #: It invites a spectator.
    watch: bool = False
    #: The secret of a one-time link to a member's place in a club.
    place: str | None = None
    #: A challenge's id, or a daily race's day.
    challenge: str | None = None
    #: A daily deal's game, and its day unless that is today.
    daily_deal: tuple[str, str | None] | None = None

    @property
    def socket_url(self) -> str:
        return f"{self.server}/ws"

    @property
    def page_url(self) -> str:
        """What to open in a browser."""
        path = f"/t/{self.code}{'/watch' * self.watch}" if self.code else ""
        if self.code == PARTY_CODE and not self.watch:
            path = PARTY_PATH
        elif self.code and len(self.code) == CLUB_CODE_LENGTH:
            path = f"/c/{self.code}{'/tv' * self.watch}"
        elif self.place:
            path = f"/place/{self.place}"
        elif self.challenge:
            path = f"/challenge/{self.challenge}"
        return f"http{self.server.removeprefix('ws')}{path}"


def parse_link(text: str) -> Link:
    """Reads `http://host:port/t/CODE`, `host:port`, `wss://host/ws` and the like."""
    try:
        return _parse(_bare(text))
    except ValueError:
        raise ValueError(Phrase("client-not-a-link", text=repr(text[:_LONGEST_QUOTE]))) from None


def _bare(text: str) -> str:
    link = _BEFORE_CLOSERS.match(_OPENERS.sub("", unicodedata.normalize("NFKC", text)))
    return link[0] if link else ""


def _parse(bare: str) -> Link:
    parts = urlsplit(bare if "://" in bare else f"http://{bare}")
    scheme = _SOCKET_SCHEMES.get(parts.scheme)
    # With a login, `http://cards.example@elsewhere` would lead elsewhere.
    if (
        not scheme
        or "@" in parts.netloc
        or parts.port == 0
        or " " in bare
        or not unquote(bare).isprintable()
    ):
        raise ValueError(bare)
    server = f"{scheme}://{_host(parts.hostname or '')}"
    if parts.port not in (None, _DEFAULT_PORTS[scheme]):
        server += f":{parts.port}"
    # A site that adds its own query may have taken the sentence's punctuation into the path.
    path = _PATH.fullmatch(_bare(unquote(parts.path)))
    if path is None:  # Any other page of the site.
        return Link(server)
    server += quote(path["prefix"])
    if path["race"] or path["challenge"]:
        return Link(server, challenge=path["challenge"] or path["day"] or DAILY)
    if path["daily"]:
        game = parse_qs(parts.query).get("game", ["canfield"])[0]
        return Link(server, daily_deal=(game, path["day"]))
    code = PARTY_CODE if path["party"] else _plain(path["code"] or path["club"])
    watch = bool(path["watch"] or path["screen"])
    return Link(server, code, watch, _plain(path["place"]))


def _plain(code: str | None) -> str | None:
    if code is not None:
        code = re.sub(r"[\W_]", "", code)
        if not (code.isascii() and code.isalnum()):
            raise ValueError(code)
    return code


def _host(name: str) -> str:
    if _IPV6.fullmatch(name):
        return f"[{IPv6Address(name)}]"
    name = name.encode("idna").decode()
    if not _HOST_NAME.fullmatch(name):
        raise ValueError(name)
    # The system would take a mistyped `192.168.7` for 192.168.0.7.
    return str(IPv4Address(name)) if name.rstrip(".").rpartition(".")[2].isdigit() else name
