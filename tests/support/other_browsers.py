"""The system's Firefox and WebKitGTK, which has Safari's engine, each with a new profile."""

import asyncio
import http.client
import itertools
import json
import os
import shutil
import signal
import socket
import subprocess
import tempfile
from contextlib import asynccontextmanager, closing, contextmanager
from pathlib import Path

from tests.support.mosquitto import wait_until_listening
from tests.support.redis import HOST, free_port
from tests.support.waiting import PATIENCE_S
from tests.support.webdriver import Page, WebDriverError

#: Each command's address in the WebDriver standard. Firefox's own protocol takes their names.
_PATHS = {
    "ElementClick": "element/{id}/click",
    "ElementSendKeys": "element/{id}/value",
    "ExecuteScript": "execute/sync",
    "Navigate": "url",
    "PerformActions": "actions",
    "Refresh": "refresh",
}
#: For Caddy's own authority.
_CAPABILITIES = {"acceptInsecureCerts": True}
#: Whatever Firefox would fetch for itself goes to a proxy that refuses it.
_FIREFOX_PREFERENCES = {
    "network.proxy.type": 1,
    "network.proxy.http": HOST,
    "network.proxy.ssl": HOST,
    "network.proxy.failover_direct": False,
    "network.proxy.allow_bypass": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disablePrefetch": True,
    "dom.ipc.processPrelaunch.enabled": False,
}


def _program(*names):
    path = next(filter(None, map(shutil.which, names)), None)
    assert path, f"These tests need `{names[0]}` on the PATH; `scripts/test --all` installs it."
    return path


@contextmanager
def _running(command, port, home):
    """Yields its process group, once it listens. It writes only under `home`."""
    log = Path(home, "log")
    kept = {name: value for name, value in os.environ.items() if not name.startswith("XDG_")}
    with log.open("wb") as output:
        process = subprocess.Popen(
            command,
            env=kept | {"HOME": home, "TMPDIR": home, "LANGUAGE": "en", "GDK_BACKEND": "x11"},
            stdout=output,
            stderr=output,
            process_group=0,
        )
    try:
        wait_until_listening(process, port, log)
        yield process.pid
    finally:
        os.killpg(process.pid, signal.SIGTERM)
        process.wait()


def _home():
    # A browser's last processes may still be writing there as they end.
    return tempfile.TemporaryDirectory(prefix="browser-", ignore_cleanup_errors=True)


@asynccontextmanager
async def firefox():
    """Driven through Marionette, which is built in. Debian has no geckodriver."""
    port, numbers = free_port(), itertools.count()

    async def receive():
        length = await reader.readuntil(b":")
        return json.loads(await reader.readexactly(int(length[:-1])))

    async def command(name, **fields):
        number = next(numbers)
        message = json.dumps([0, number, f"WebDriver:{name}", fields]).encode()
        writer.write(b"%d:%b" % (len(message), message))
        # A command that was cancelled has left its answer unread.
        while (answer := await receive())[1] != number:
            pass
        _, _, error, result = answer
        if error:
            raise WebDriverError(error["message"])
        return result and result.get("value")

    with _home() as home, _dead_end() as proxy_port:
        _write_preferences(home, port, proxy_port)
        start = [_program("firefox-esr", "firefox"), "--headless", "--marionette", "--no-remote"]
        with _running([*start, "--profile", home], port, home) as group:
            reader, writer = await asyncio.open_connection(HOST, port)
            with closing(writer):
                await receive()
                await command("NewSession", **_CAPABILITIES)
                yield Page(command, group)


def _write_preferences(profile, port, proxy_port):
    proxies = dict.fromkeys(("network.proxy.http_port", "network.proxy.ssl_port"), proxy_port)
    preferences = _FIREFOX_PREFERENCES | proxies | {"marionette.port": port}
    lines = [f'user_pref("{name}", {json.dumps(to)});\n' for name, to in preferences.items()]
    Path(profile, "user.js").write_text("".join(lines))


@contextmanager
def _dead_end():
    """A port that is ours, and refuses every connection."""
    with socket.socket() as held:
        held.bind((HOST, 0))
        yield held.getsockname()[1]


@asynccontextmanager
async def webkit():
    """Driven through WebKitWebDriver. It has no headless mode, so it gets a virtual screen."""
    port = free_port()

    def post(path, fields):
        with closing(http.client.HTTPConnection(HOST, port, timeout=PATIENCE_S)) as driver:
            driver.request("POST", path, json.dumps(fields).encode())
            response = driver.getresponse()
            value = json.load(response)["value"]
        if response.status != 200:
            raise WebDriverError(value)
        return value

    async def command(name, **fields):
        path = f"/session/{session['sessionId']}/{_PATHS[name].format(**fields)}"
        return await asyncio.to_thread(post, path, fields)

    screen = [_program("xvfb-run"), "--auto-servernum", "--server-args=-screen 0 1024x768x24"]
    # With no graphics card, compositing would cost several times as much as all else.
    driver = ["env", "WEBKIT_DISABLE_COMPOSITING_MODE=1", _program("WebKitWebDriver")]
    with _home() as home, _running([*screen, *driver, f"--port={port}"], port, home) as group:
        wanted = {"capabilities": {"alwaysMatch": _CAPABILITIES}}
        session = await asyncio.to_thread(post, "/session", wanted)
        yield Page(command, group)
