"""Evidence of a connection's round trip that, unlike a pong, the client's program cannot delay."""

import asyncio
import re
import socket
import struct
import sys
from typing import Final

from websockets.datastructures import Headers

#: In microseconds, as nginx's `$tcpinfo_rtt` is.
HEADER: Final = "X-Round-Trip"
_MICROSECONDS: Final = re.compile(r"[0-9]{1,9}")
#: `tcpi_min_rtt`, in Linux's `struct tcp_info`. The smoothed figure would grow with the
#: acknowledgements that wait for a late pong.
_LEAST_ROUND_TRIP: Final = struct.Struct("148xI")
_NOT_MEASURED: Final = 2**32 - 1


def from_kernel_ms(transport: asyncio.BaseTransport) -> int:
    """The least round trip that the kernel has seen, or 0 if it does not say."""
    sock = transport.get_extra_info("socket")
    if sys.platform != "linux" or sock is None or transport.is_closing():
        return 0
    size = _LEAST_ROUND_TRIP.size
    info = sock.getsockopt(socket.IPPROTO_TCP, socket.TCP_INFO, size)
    least_us: int = _LEAST_ROUND_TRIP.unpack(info.ljust(size, b"\0"))[0]
    return 0 if least_us == _NOT_MEASURED else least_us // 1000


def from_proxy_ms(headers: Headers) -> int:
    """A second value is a client's, which the proxy has failed to remove, so neither counts."""
    value = ",".join(headers.get_all(HEADER))
    return int(value) // 1000 if _MICROSECONDS.fullmatch(value) else 0
