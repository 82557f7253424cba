"""A real Mosquitto on loopback, and a subscriber that keeps all that it hears."""

import asyncio
import getpass
import json
import os
import re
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
#: Debian keeps its servers where an ordinary user's PATH does not look.
PROGRAMS_PATH = f"{os.environ['PATH']}{os.pathsep}/usr/sbin"
_DEPLOY = Path(__file__).parents[2] / "deploy"
_PASSWORD = "0123abcd"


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
    listener's."""

    def __init__(self, *settings, port=None):
        self.port = port or free_port()
        self.url = f"mqtt://{HOST}:{self.port}"
        own = ["per_listener_settings true", f"listener {self.port} {HOST}", "allow_anonymous true"]
        # Started by root, it would otherwise become a user who cannot read the test's files.
        self._lines = [*own, *settings, f"user {getpass.getuser()}", ""]

    def __enter__(self):
        self._scratch = tempfile.TemporaryDirectory(prefix="mosquitto-")
        self.folder = Path(self._scratch.name)
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()
        self._scratch.cleanup()

    def start(self):
        """Again after `kill`, it takes the same port, and has forgotten what it had not saved."""
        command, log = self._prepare(), self.folder / "log"
        environment = os.environ | {"PATH": PROGRAMS_PATH, "MQTT_PASSWORD": _PASSWORD}
        with log.open("ab") as output:
            self.process = subprocess.Popen(command, stdout=output, stderr=output, env=environment)
        wait_until_listening(self.process, self.port, log)

    def _prepare(self):
        """Writes its files, and returns the command that starts it."""
        (self.folder / "mosquitto.conf").write_text("\n".join(self._lines))
        return ["mosquitto", "-c", self.folder / "mosquitto.conf"]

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
        """What a new subscriber is told. Mosquitto sends all that before it answers again."""
        async with aiomqtt.Client(HOST, self.port, timeout=PATIENCE_S) as client:
            await client.subscribe("#")
            await client.unsubscribe("#")
            heard = [await anext(client.messages) for _ in range(len(client.messages))]
        return {
            message.topic.value.removeprefix(f"{PREFIX}/"): message.payload.decode()
            for message in heard
            if message.retain
        }


class DeployedMosquitto(Mosquitto):
    """On the files in deploy/, and started by the Compose file's command."""

    def __init__(self):
        super().__init__()
        self._compose = (_DEPLOY / "compose.yaml").read_text()
        url = re.search(r"DEMON_MQTT: (.+)", self._compose)[1]
        url = re.sub(r"\$\{MQTT_PASSWORD.*\}", _PASSWORD, url)
        self.nodes_url = url.replace("@mosquitto", f"@{HOST}:{self.port}")

    def _prepare(self):
        def moved(text):
            text = re.sub("/mosquitto/config|/mosquitto/data|/tmp", str(self.folder), text)
            return text.replace("listener 1883", f"listener {self.port} {HOST}")

        for file in _DEPLOY.glob("mosquitto.*"):
            (self.folder / file.name).write_text(moved(file.read_text()))
        with (self.folder / "mosquitto.conf").open("a") as settings:
            settings.write(f"user {getpass.getuser()}\n")
        (self.folder / "passwords").unlink(missing_ok=True)  # The container's /tmp starts empty.
        script = re.search(r"- \|\n((?: {8}.+\n)+)", self._compose)[1]
        return ["sh", "-ec", moved(script).replace("$$", "$")]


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
