"""A real Mosquitto on loopback, and a subscriber that keeps all that it hears."""

import asyncio
import getpass
import json
import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from contextlib import asynccontextmanager
from pathlib import Path

import aiomqtt

from tests.support.redis import HOST, PATIENCE_S, free_port
from tests.support.waiting import eventually

PREFIX = "racing-demon"


def wait_until_listening(process, port, log):
    deadline = time.monotonic() + PATIENCE_S
    while process.poll() is None and time.monotonic() < deadline:
        with socket.socket() as probe:
            if probe.connect_ex((HOST, port)) == 0:
                return
        time.sleep(0.02)
    raise AssertionError(f"Nothing listens on port {port}: {log.read_text()}")


class Mosquitto:
    """`with Mosquitto() as broker`. Each setting is a line of mosquitto.conf, after its own
    listener's. With `whole`, the settings are the whole file, and must listen on `port`."""

    def __init__(self, *settings, port=None, whole=False):
        self.port = port or free_port()
        self.url = f"mqtt://{HOST}:{self.port}"
        own = ["per_listener_settings true", f"listener {self.port} {HOST}", "allow_anonymous true"]
        # Started by root, it would otherwise become a user who cannot read the test's files.
        self._lines = [*([] if whole else own), *settings, f"user {getpass.getuser()}", ""]

    def __enter__(self):
        self._scratch = tempfile.TemporaryDirectory(prefix="mosquitto-")
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()
        self._scratch.cleanup()

    def start(self):
        """Again after `kill`, it takes the same port, and has forgotten what it retained."""
        settings, log = (Path(self._scratch.name, name) for name in ("mosquitto.conf", "log"))
        settings.write_text("\n".join(self._lines))
        program = shutil.which("mosquitto", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
        assert program, "The tests need Mosquitto."
        with log.open("ab") as output:
            self.process = subprocess.Popen([program, "-c", settings], stdout=output, stderr=output)
        wait_until_listening(self.process, self.port, log)

    def kill(self):
        self.process.kill()
        self.process.wait()

    def pause(self):
        self.process.send_signal(signal.SIGSTOP)

    def resume(self):
        self.process.send_signal(signal.SIGCONT)

    @asynccontextmanager
    async def subscriber(self, prefix=PREFIX):
        subscriber = Subscriber()

        async def listen():
            async for message in client.messages:
                topic = message.topic.value.removeprefix(f"{prefix}/")
                subscriber.heard.append((topic, message.payload.decode()))

        async with aiomqtt.Client(HOST, self.port, timeout=PATIENCE_S) as client:
            await client.subscribe(f"{prefix}/#", qos=1)
            listening = asyncio.create_task(listen())
            try:
                yield subscriber
            finally:
                listening.cancel()

    async def retained(self):
        """What a new subscriber is told. The broker sends all that before our own marker."""
        found = {}
        async with aiomqtt.Client(HOST, self.port, timeout=PATIENCE_S) as client:
            await client.subscribe("#")
            await client.publish("marker")
            async for message in client.messages:
                if message.topic.value == "marker":
                    break
                if message.retain:
                    found[message.topic.value.removeprefix(f"{PREFIX}/")] = message.payload.decode()
        return found


class Subscriber:
    def __init__(self):
        #: Each message's topic, without the prefix, and its text.
        self.heard = []

    @property
    def statuses(self):
        return [text for topic, text in self.heard if topic == "status"]

    def latest(self, kind):
        """By id, the last word under `tables`, `scores` or `results`, unless it was cleared."""
        return {
            topic.partition("/")[2]: json.loads(text)
            for topic, text in dict(self.heard).items()
            if topic.startswith(f"{kind}/") and text
        }

    async def first(self, kind, **wanted):
        """Waits until the latest message about something of this kind has these fields."""
        return await eventually(
            lambda: next(
                (news for news in self.latest(kind).values() if wanted.items() <= news.items()),
                None,
            )
        )
