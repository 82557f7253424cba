"""The peers' side: the toy games in `peers/`, and just enough of each protocol to play them."""

import asyncio
import json
import os
import re
import subprocess
from collections import defaultdict
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Final
from urllib.request import ProxyHandler, Request, build_opener

import msgpack

from bench.servers.load import ScriptedTable
from bench.servers.rounds import Command
from bench.servers.wire import HOST, PATIENCE_S, Wire, connect, frame
from tests.support.redis import RedisServer, free_port

FOLDER: Final = Path(__file__).with_name("peers")
_STAMP: Final = re.compile(rb"@(\d+)\.(\d+)@")
#: Colyseus's codes.
_JOIN_ROOM, _ROOM_DATA = b"\x0a", b"\x0d"


class Toy:
    product: str
    program: str

    def __init__(self, mode: str) -> None:
        self.name = f"{self.product}, {mode}"
        self.stores: list[int] = []
        self._mode = mode

    @asynccontextmanager
    async def running(self, tables: list[ScriptedTable], *arguments: str):
        self._port = free_port()
        process = await asyncio.create_subprocess_exec(
            *("node", FOLDER / self.program, str(self._port), self._mode, *arguments),
            stdout=subprocess.PIPE,
            env=os.environ | {"NODE_ENV": "production"},
        )
        try:
            if not await process.stdout.readline():
                raise RuntimeError(f"{self.name} did not start.")
            self.servers = [process.pid]
            yield
        finally:
            if process.returncode is None:
                process.kill()
            await process.wait()

    async def begin(self, tables: list[ScriptedTable]) -> None:
        """A toy is always under way."""

    def sightings(self, table: ScriptedTable, wire: Wire) -> dict[int, list[float]]:
        """A state that holds a seat's later command shows its earlier ones too."""
        seen = defaultdict(list)
        for at, data in wire.heard:
            for seat, index in _STAMP.findall(data):
                seen[int(seat)] += [at] * (int(index) + 1 - len(seen[int(seat)]))
        return seen


class Colyseus(Toy):
    product, program = "Colyseus", "colyseus.js"

    async def seat(self, table: ScriptedTable, spectators: int) -> None:
        door = "create/toy"
        for _ in range(table.script.seats + spectators):
            place = await asyncio.to_thread(self._reserve, door)
            door = f"joinById/{place['roomId']}"
            path = "/{processId}/{roomId}?sessionId={sessionId}".format(**place)
            wire = await connect(self._port, path)
            await wire.ask(None, lambda data: data.startswith(_JOIN_ROOM))
            wire.write(frame(_JOIN_ROOM))
            table.wires.append(wire)

    def message(self, table: ScriptedTable, command: Command, index: int) -> bytes:
        return _ROOM_DATA + msgpack.packb("play") + msgpack.packb(_toy_play(command, index))

    def _reserve(self, door: str) -> dict:
        url = f"http://{HOST}:{self._port}/matchmake/{door}"
        request = Request(url, b"{}", {"Content-Type": "application/json"})
        with build_opener(ProxyHandler({})).open(request, timeout=PATIENCE_S) as response:
            return json.load(response)


class StoringColyseus(Colyseus):
    """Pushes each play to a Redis like ours before it broadcasts it."""

    product = "Colyseus on Redis"

    @asynccontextmanager
    async def running(self, tables: list[ScriptedTable]):
        with RedisServer() as redis:
            self.stores = [redis.process.pid]
            async with super().running(tables, redis.url):
                yield


class Boardgame(Toy):
    product, program = "boardgame.io", "boardgame.js"

    async def seat(self, table: ScriptedTable, spectators: int) -> None:
        seats = table.script.seats
        for seat in range(seats + spectators):
            wire = await connect(self._port, "/socket.io/?EIO=4&transport=websocket")
            await wire.ask("40/toy,", lambda data: data.startswith(b"40/toy"))
            player = str(seat) if seat < seats else None
            sync = _event("sync", str(table.number), player, None, seats)
            await wire.ask(sync, lambda data: data.startswith(b'42/toy,["sync"'))
            table.wires.append(wire)

    def message(self, table: ScriptedTable, command: Command, index: int) -> str:
        player = str(command.seat)
        payload = {"type": "play", "args": [_toy_play(command, index)], "playerID": player}
        action = {"type": "MAKE_MOVE", "payload": payload}
        return _event("update", action, 0, str(table.number), player)


def _toy_play(command: Command, index: int) -> dict:
    fields = command.play.model_dump(include={"card", "source", "target"})
    return fields | {"stamp": f"@{command.seat}.{index}@"}


def _event(*fields: object) -> str:
    return "42/toy," + json.dumps(fields, separators=(",", ":"))
