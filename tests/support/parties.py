"""Parties for tests: the command on a network of the test's own, and guests who play."""

import asyncio
import subprocess
import sys
import time
from contextlib import contextmanager, suppress

from demon_client import Client, Refusal
from demon_protocol.party import PARTY_CODE
from tests.support.namespaces import machines
from tests.support.waiting import eventually

PATIENCE_S = 60
LAPTOP, PHONES = "192.168.7.2", "192.168.7.3"
PORT = 8652
LAN_URL, OWN_URL = f"http://{LAPTOP}:{PORT}", f"http://127.0.0.1:{PORT}"


@contextmanager
def living_room():
    """A laptop and the guests' side of its Wi-Fi, with no router and no way out."""
    with machines(2) as (laptop, phones):
        laptop.plug("wlan0", f"{LAPTOP}/24", phones, f"{PHONES}/24")
        yield laptop, phones


class Command:
    """The command on a machine, until the block ends. A traceback fails the test."""

    def __init__(self, machine, folder, *arguments):
        self._machine = machine
        self._log = folder / f"output-{id(self)}"
        data = ["--data", folder / "data", "--no-browser"]
        self._command = [sys.executable, "-X", "utf8", "-m", "demon_server", *arguments, *data]

    def __enter__(self):
        with self._machine.entered(), self._log.open("w") as log:
            self.process = subprocess.Popen(self._command, stdout=log, stderr=log)
        return self

    def __exit__(self, *exception):
        self.process.terminate()
        try:
            self.process.wait(PATIENCE_S)
        finally:
            self.process.kill()
        assert "Traceback" not in self.output, self.output

    @property
    def output(self):
        return self._log.read_text("utf-8")

    def until(self, words="Ctrl-C"):
        deadline = time.monotonic() + PATIENCE_S
        while True:
            running = self.process.poll() is None
            if words in self.output:
                return self.output
            assert running, self.output
            assert time.monotonic() < deadline, self.output
            time.sleep(0.02)


class Partygoer(Client):
    async def attend(self, watch=False):
        await self.join(PARTY_CODE, watch=watch)
        return self

    @property
    def code(self):
        return self.view["table"]["code"]

    @property
    def row(self):
        return next(row for row in self.party["guests"] if row["guest"] == self.party["you"])

    async def hears(self, condition):
        await eventually(lambda: self.party and condition(self.party))
        return self.party

    async def reaches(self, number, phase):
        def reached(party):
            tournament = party.get("tournament", {})
            return (tournament.get("round"), tournament.get("phase")) == (number, phase)

        return await self.hears(reached)

    async def keep_playing(self, pause_s=0.1):
        """At whatever table they find themselves, until cancelled."""
        while True:
            await asyncio.sleep(pause_s)
            if not (self.at_table and "hand" in self.view):
                continue
            if self.view["table"]["phase"] != "playing":
                continue
            useful = [m for m in self.moves() if m.target == "f" or m.source in ("r", "w")]
            with suppress(Refusal):
                if self.view["hand"]["can_call"]:
                    await self.call()
                else:
                    await (self.move(*useful[0]) if useful else self.turn())
