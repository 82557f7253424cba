"""The real Caddy on loopback, under a certificate from an authority of its own."""

import os
import subprocess
import tempfile
import time
from pathlib import Path

from tests.support.mosquitto import wait_until_listening
from tests.support.redis import HOST, PATIENCE_S, free_port

# It asks no public authority for anything, takes no orders, and leaves the system's trust alone.
_ON_LOOPBACK = f"""{{
    admin off
    local_certs
    skip_install_trust
    auto_https disable_redirects
    default_bind {HOST}
}}
"""


def caddy_environment(folder, **variables):
    """Keeps whatever Caddy writes in the folder."""
    return os.environ | dict.fromkeys(("XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder)) | variables


class Caddy:
    """`with Caddy(file) as proxy`, where the file serves `{$DOMAIN}`. Trust `proxy.authority`."""

    def __init__(self, caddyfile, *, tls=True):
        self.port, self._tls = free_port(), tls
        self.url = f"{'https' if tls else 'http'}://{HOST}:{self.port}"
        self._caddyfile = caddyfile

    def __enter__(self):
        self._scratch = tempfile.TemporaryDirectory(prefix="caddy-")
        self._folder = Path(self._scratch.name)
        self.authority = self._folder / "caddy/pki/authorities/local/root.crt"
        self._process = None
        return self

    def __exit__(self, *_):
        if self._process:
            self._process.kill()
            self._process.wait()
        self._scratch.cleanup()

    def start(self, **variables):
        """It is separate, since the nodes need `url` and Caddy then needs their ports."""
        settings, log = self._folder / "Caddyfile", self._folder / "log"
        settings.write_text(_ON_LOOPBACK + self._caddyfile.read_text())
        with log.open("ab") as output:
            self._process = subprocess.Popen(
                ["caddy", "run", "--config", settings],
                env=caddy_environment(self._folder, DOMAIN=self.url, **variables),
                stdout=output,
                stderr=output,
            )
        wait_until_listening(self._process, self.port, log)
        deadline = time.monotonic() + PATIENCE_S
        while self._tls and "certificate obtained successfully" not in log.read_text():
            assert time.monotonic() < deadline, log.read_text()
            time.sleep(0.02)
