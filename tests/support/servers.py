"""Real servers for tests, on loopback."""

import os
import re
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

from demon_server.net.listener import bind


async def listen(node, host="127.0.0.1", port=0):
    """Opens a port of a node that runs in this process, and returns it."""
    listener = bind(host, port)
    port = listener.getsockname()[1]
    await node.server.accept_from(listener)
    return port


class GameServer:
    """`with GameServer() as server:` runs `racing-demon serve`, by default on a new data folder.

    Leaving the block fails the test if the server logged a traceback.
    """

    def __init__(self, *arguments, redis=None, data=None, command=("serve",), env=None, cwd=None):
        self._scratch = tempfile.TemporaryDirectory(prefix="demon-")
        self.data = Path(data or Path(self._scratch.name, "data"))
        self._log = Path(self._scratch.name, "log")
        store = ["--redis", redis] if redis else ["--data", str(self.data)]
        self._command = [sys.executable, "-m", "demon_server", *command, *store, *arguments]
        self._env = {**os.environ, **(env or {})}
        self._cwd = cwd
        self.port = 0

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *exception):
        self.stop()
        log = self.log
        self._scratch.cleanup()
        assert "Traceback" not in log, log

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def socket_url(self):
        return f"ws://127.0.0.1:{self.port}/ws"

    @property
    def log(self):
        return self._log.read_text()

    def start(self):
        """Again after a stop, it takes the same port and data."""
        with self._log.open("a") as log:
            self.process = subprocess.Popen(
                [*self._command, "--port", str(self.port)],
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
                env=self._env,
                cwd=self._cwd,
            )
        for line in self.process.stdout:
            if address := re.search(r"http://\S+:(\d+)", line):
                self.port = int(address[1])
                return
        raise AssertionError(f"The server did not start: {self.log}")

    def stop(self, how=signal.SIGTERM):
        self.process.send_signal(how)
        try:
            return self.process.wait(timeout=30)
        finally:
            self.process.kill()
            self.process.stdout.close()

    def kill(self):
        self.stop(signal.SIGKILL)
