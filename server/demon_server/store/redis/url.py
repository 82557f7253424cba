"""Parses a Redis URL. No error quotes the URL, since any part of a bad one may be a password."""

import re
from dataclasses import dataclass, field
from typing import Any, Final, NamedTuple
from urllib.parse import unquote, urlsplit

from redis.asyncio.connection import RedisSSLContext, parse_url
from redis.exceptions import RedisError

from demon_server.store.interface import StoreError

_SENTINEL: Final = "+sentinel"
_DEFAULT_PORTS: Final = {
    "redis": 6379,
    "rediss": 6379,
    "redis+sentinel": 26379,
    "rediss+sentinel": 26379,
    "unix": 0,
}
_OPTIONS: Final = (
    "db",
    "aof",
    "replicas",
    "username",
    "password",
    "sentinel_username",
    "sentinel_password",
)
_LOGINS: Final = ("", "sentinel_")
_TLS_OPTIONS: Final = (
    "ssl_ca_certs",
    "ssl_ca_path",
    "ssl_certfile",
    "ssl_keyfile",
    "ssl_password",
    "ssl_cert_reqs",
    "ssl_check_hostname",
)
_ESCAPE: Final = "In a password, write / ? # @ [ ] and % as %2F %3F %23 %40 %5B %5D and %25."


class Address(NamedTuple):
    #: With no port, the path of a unix socket.
    host: str
    port: int | None

    def __str__(self) -> str:
        return self.host if self.port is None else f"{self.host}:{self.port}"


@dataclass(frozen=True)
class Access:
    """The TLS settings, login and database with which to connect to a server."""

    tls: RedisSSLContext | None
    username: str | None
    password: str | None = field(repr=False)
    database: int = 0


@dataclass(frozen=True)
class RedisUrl:
    #: One server, some members of a cluster, or the sentinels.
    addresses: tuple[Address, ...]
    access: Access
    #: The name by which the sentinels know the primary, if there are sentinels.
    service: str | None
    sentinel_access: Access
    #: Whether to insist on the append-only file, which `aof=off` waives.
    needs_aof: bool
    #: How many replicas must have a write before it counts. `None` is one, if there are any.
    replicas: int | None


class _BadUrl(Exception):
    """A fault in the URL, with a message that is safe to show."""


def read_url(url: str) -> RedisUrl:
    try:
        return _read(url)
    except _BadUrl as error:
        cause = str(error)
    except ValueError:
        cause = f"has a host, port or option that cannot be read. {_ESCAPE}"
    # Raised out here, so that it keeps no hold of an error that quotes the URL.
    raise StoreError(f"The Redis URL {cause}")


def _read(url: str) -> RedisUrl:
    parts = urlsplit(url)
    if parts.scheme not in _DEFAULT_PORTS or "://" not in url:
        raise _BadUrl(f"must start with one of {', '.join(f'{s}://' for s in _DEFAULT_PORTS)}.")
    scheme = parts.scheme.removesuffix(_SENTINEL)
    if parts.fragment or "@" in parts.query or (scheme != "unix" and "@" in parts.path):
        raise _BadUrl(f"has a stray # or @. {_ESCAPE}")
    login, at, hosts = parts.netloc.rpartition("@")
    options: dict[str, Any] = dict(parse_url(f"{scheme}://{login}{at}?{parts.query}"))
    options.pop("connection_class", None)
    known = _OPTIONS + (_TLS_OPTIONS if scheme == "rediss" else ())
    if not options.keys() <= set(known):
        raise _BadUrl(f"has an unknown option. {parts.scheme}:// takes {', '.join(known)}.")
    if options.get("aof", "off") != "off":
        raise _BadUrl("has an aof that is not off.")
    if not re.fullmatch("[0-9]{1,2}", options.get("replicas", "0")):
        raise _BadUrl("has a replicas that is not a number from 0 to 99.")
    # Without a password no login is sent, and the default user's rights would quietly apply.
    if any(f"{who}username" in options and f"{who}password" not in options for who in _LOGINS):
        raise _BadUrl("has a user name but no password. Write user:password@ or :password@.")

    path = unquote(parts.path)
    service = None
    if scheme == "unix":
        if hosts or not path:
            raise _BadUrl("needs the socket's whole path, as in unix:///run/redis.sock.")
        addresses, database = [Address(path, None)], ""
    else:
        addresses = [_address(host, _DEFAULT_PORTS[parts.scheme]) for host in hosts.split(",")]
        database = path.strip("/")
    if parts.scheme.endswith(_SENTINEL):
        service, _, database = database.partition("/")
        if not service:
            raise _BadUrl("needs the primary's name, as in redis+sentinel://host:26379/name.")
    if database and not database.isdecimal():
        raise _BadUrl("has a path that is not a database's number.")

    tls = _tls(options) if scheme == "rediss" else None
    number = options.get("db", int(database or 0))
    return RedisUrl(
        tuple(addresses),
        Access(tls, options.get("username"), options.get("password"), number),
        service,
        Access(tls, options.get("sentinel_username"), options.get("sentinel_password")),
        needs_aof="aof" not in options,
        replicas=int(options["replicas"]) if "replicas" in options else None,
    )


def _address(host: str, default_port: int) -> Address:
    parts = urlsplit(f"//{host}")
    if not parts.hostname:
        raise _BadUrl("names no host.")
    parts.hostname.encode("idna")  # Raises a ValueError now, where connecting would later.
    return Address(parts.hostname, default_port if parts.port is None else parts.port)


def _tls(options: dict[str, Any]) -> RedisSSLContext:
    settings: dict[str, Any] = {"cert_reqs": "required", "check_hostname": True, "password": ""}
    settings |= {
        name.removeprefix("ssl_"): options[name] for name in _TLS_OPTIONS if name in options
    }
    try:
        context = RedisSSLContext(**settings)
        context.get()  # Loads the files now, so that a bad one stops the start.
        return context
    except RedisError:
        raise _BadUrl("has an ssl_cert_reqs that is not required, optional or none.") from None
    except (OSError, TypeError) as error:
        raise _BadUrl(f"names a certificate or key that cannot be loaded: {error}.") from None
