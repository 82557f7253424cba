"""What an MQTT URL says. No error quotes the URL, since any part of a bad one may be a password."""

import re
import ssl
from dataclasses import dataclass, field
from typing import Final
from urllib.parse import parse_qsl, unquote, urlsplit

from demon_protocol.refusal import Refusal

_DEFAULT_PORTS: Final = {"mqtt": 1883, "mqtts": 8883}
_DEFAULT_PREFIX: Final = "racing-demon"
#: No wildcard, no empty level, and no `$`, which starts the broker's own topics.
_PREFIX: Final = re.compile(r"[\w.-]+(/[\w.-]+)*")
_OPTIONS: Final = {"mqtt": ("tables",), "mqtts": ("tables", "ca", "cert", "key")}
_ESCAPE: Final = "In a password, write / ? # @ [ ] and % as %2F %3F %23 %40 %5B %5D and %25."


@dataclass(frozen=True, slots=True)
class MqttUrl:
    host: str
    port: int
    username: str | None
    password: str | None = field(repr=False)
    tls: ssl.SSLContext | None
    prefix: str
    #: Whether private tables' scores and results are left out.
    public_only: bool


def read_url(url: str) -> MqttUrl:
    """Raises `Refusal`."""
    try:
        return _read(url.strip())
    except ValueError:
        raise _bad(f"has a host, port or option that cannot be read. {_ESCAPE}") from None


def _read(url: str) -> MqttUrl:
    parts = urlsplit(url)
    if parts.scheme not in _DEFAULT_PORTS:
        raise _bad("must start with mqtt:// or mqtts://.")
    if "#" in url or "@" in parts.path + parts.query:
        raise _bad(f"has a stray # or @. {_ESCAPE}")
    if not parts.hostname or parts.port == 0:
        raise _bad("needs a host, and any port from 1, as in mqtt://localhost:1883.")
    parts.hostname.encode("idna")  # Raises a ValueError now, where connecting would later.
    if parts.password and not parts.username:
        raise _bad("has a password but no user. MQTT needs both: mqtt://user:password@host.")
    prefix = unquote(parts.path).strip("/") or _DEFAULT_PREFIX
    if not _PREFIX.fullmatch(prefix):
        raise _bad("has a topic prefix with something other than letters, digits and . _ - /.")
    options = dict(parse_qsl(parts.query, keep_blank_values=True, strict_parsing=True))
    if not options.keys() <= set(known := _OPTIONS[parts.scheme]):
        raise _bad(f"has an unknown option. {parts.scheme}:// takes {', '.join(known)}.")
    if options.get("tables") not in (None, "all", "public"):
        raise _bad("must have tables=all or tables=public.")
    return MqttUrl(
        host=parts.hostname,
        port=parts.port or _DEFAULT_PORTS[parts.scheme],
        username=unquote(parts.username) if parts.username else None,
        password=unquote(parts.password) if parts.password else None,
        tls=_tls(options) if parts.scheme == "mqtts" else None,
        prefix=prefix,
        public_only=options.get("tables") != "all",
    )


def _tls(options: dict[str, str]) -> ssl.SSLContext:
    if "key" in options and "cert" not in options:
        raise _bad("has a key but no cert.")
    try:
        context = ssl.create_default_context(cafile=options.get("ca"))
        if "cert" in options:
            # With no password given, an encrypted key would stop the server at a prompt.
            context.load_cert_chain(options["cert"], options.get("key"), password="")
    except OSError as error:
        raise _bad(f"names a certificate or key that cannot be loaded: {error}.") from None
    return context


def _bad(cause: str) -> Refusal:
    return Refusal("malformed", f"The MQTT URL {cause}")
