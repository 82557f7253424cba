"""Running a server as a process: its event loop, its port, and the signals that stop it."""

import asyncio
import errno
import logging
import os
import signal
import sys
from collections.abc import Coroutine
from typing import Any

from demon_protocol.refusal import Refusal
from demon_server.node.server import Server

if sys.platform == "win32":
    from asyncio import SelectorEventLoop as new_event_loop
else:
    from uvloop import new_event_loop


def run(main: Coroutine[Any, Any, None]) -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    with asyncio.Runner(loop_factory=new_event_loop) as runner:
        runner.run(main)


async def until_stopped(announcement: str) -> None:
    """Prints it once Ctrl-C and SIGTERM lead to an orderly stop, and waits for either."""
    loop, stopped = asyncio.get_running_loop(), asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stopped.set))
    print(announcement, flush=True)
    await stopped.wait()


async def listen(server: Server, host: str, port: int, *, or_any: bool = False) -> str:
    """Returns the address to open on this machine. With `or_any`, a taken port is no error."""
    try:
        port = await server.listen(host, port)
    except OSError as error:
        if error.errno == errno.EADDRINUSE and or_any:
            return await listen(server, host, 0)
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else error.strerror
        raise Refusal(
            "unavailable", f"Cannot listen on {host}, port {port}: {cause}. See --host and --port."
        ) from None
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
