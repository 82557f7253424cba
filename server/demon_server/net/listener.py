"""A listening socket. It imports little, so a port can be taken before the server is loaded."""

import errno
import socket
import sys
from typing import Final

from demon_protocol.refusal import Refusal

#: Room for a whole node's players to reconnect at once.
BACKLOG: Final = 4096
_LAST_PORT: Final = 65535
#: On Windows, Hyper-V keeps ranges of ports to itself, and those are "forbidden".
_TAKEN: Final = (errno.EADDRINUSE, errno.EACCES) if sys.platform == "win32" else (errno.EADDRINUSE,)


def bind(host: str, port: int, *, or_any: bool = False) -> socket.socket:
    """Raises `Refusal`. With `or_any`, it takes the first free port from this one up.

    That is the same one after a restart, and a browser keeps its player's token by port.
    """
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    while True:
        try:
            return socket.create_server(
                (host, port), family=family, backlog=BACKLOG, dualstack_ipv6=host == "::"
            )
        except OSError as error:
            if not (or_any and error.errno in _TAKEN and port < _LAST_PORT):
                cause = str(error.strerror).partition(" (while attempting")[0]
                option = "--port" if error.errno in (*_TAKEN, errno.EACCES) else "--host"
                raise Refusal(
                    "unavailable", f"Cannot listen on {host}, port {port}: {cause}. See {option}."
                ) from None
        port += 1


def url_of(listener: socket.socket) -> str:
    """The address to open on this machine."""
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
