"""Racing Demon's side: `racing-demon serve` with its default settings.

A race is shuffled in secret, so a scripted one is put in the store, paused, before the server
starts. Its players join it, and its host resumes it.
"""

import asyncio
import json
import tempfile
from collections import defaultdict
from contextlib import ExitStack, asynccontextmanager
from itertools import accumulate
from pathlib import Path

from bench.servers.load import ScriptedTable, WrongState
from bench.servers.rounds import RACE, SOLO, Command
from bench.servers.wire import HOST, Wire, connect, frame
from demon_protocol import requests as rq
from demon_protocol.cards import STOCK
from demon_protocol.codec import decode_notice, encode_request
from demon_protocol.limits import VERSION
from demon_protocol.patches import patched
from demon_protocol.views import View
from demon_server.cluster.routing import route_of
from demon_server.profiles import player_id
from demon_server.store.embedded import open_embedded
from demon_server.store.interface import COMMIT_ID_BYTES, START, Store
from demon_server.store.redis import open_redis
from demon_server.table import events as ev
from demon_server.table import seating
from demon_server.table.encoding import encode_commit
from tests.support.caddy import Caddy
from tests.support.redis import RedisServer
from tests.support.servers import GameServer

#: The numbers before this one are for sitting down and starting.
_FIRST_PLAY = 3
_CADDYFILE = Path(__file__).parents[2] / "deploy/Caddyfile"


class Demon:
    """With `nodes`, each seat of a table is on another. `workers` and `proxied` follow routes."""

    def __init__(
        self,
        *,
        embedded: bool = False,
        nodes: int = 1,
        workers: int = 1,
        proxied: bool = False,
        synced: bool = False,
    ) -> None:
        where = "SQLite" if embedded else "Redis synced always" if synced else "Redis"
        self._redis_settings = ["appendfsync always"] * synced
        self.name = f"Racing Demon, {where}" + (f", {workers} workers" if workers > 1 else "")
        if nodes > 1:
            self.name += f", {'Caddy and ' * proxied}{nodes} nodes"
        self._embedded, self._nodes = embedded, nodes
        self._workers, self._proxied = workers, proxied

    @asynccontextmanager
    async def running(self, tables: list[ScriptedTable]):
        with ExitStack() as held:
            folder = Path(held.enter_context(tempfile.TemporaryDirectory(prefix="bench-")))
            redis = (
                None if self._embedded else held.enter_context(RedisServer(*self._redis_settings))
            )
            store = await (open_redis(redis.url) if redis else open_embedded(folder))
            await asyncio.gather(*(_lay_out(store, table) for table in tables))
            await store.close()
            options = [f"--workers={self._workers}", "--log-format=json"]
            # A proxy's clients get one address's limits, and not those of the server's own machine.
            options += ["--sockets-an-address=100000", f"--trusted-proxy={HOST}"] * self._proxied
            nodes = [
                held.enter_context(GameServer(*options, redis=redis and redis.url, data=folder))
                for _ in range(self._nodes)
            ]
            self._ports = [node.port for node in nodes]
            if self._proxied:
                proxy = held.enter_context(Caddy(_CADDYFILE, tls=False))
                proxy.start(NODES=" ".join(f"{HOST}:{port}" for port in self._ports))
                self._ports = [proxy.port]
            self.servers = [*{pid for node in nodes for pid in _processes(node)}]
            self.stores = [redis.process.pid] if redis else []
            yield

    async def seat(self, table: ScriptedTable, spectators: int) -> None:
        seats, opening = table.script.seats, table.script.opening
        # This is the socket that a client ends up on, once it has been told its table's route.
        path = f"/ws?route={route_of(_code(table))}" if seats > 1 else "/ws"
        for seat in range(seats + spectators):
            wire = await connect(self._ports[seat % len(self._ports)], path)
            table.wires.append(wire)
            hello = rq.Hello(
                version=VERSION, instance="5f1c09d2b7e4", token=_token(table, seat), terse=True
            )
            wire.write(frame(encode_request(hello)))
            if isinstance(opening, int):
                request = rq.Solo(n=1, game=SOLO.name, deal=str(opening))
            else:
                request = rq.Join(n=1, code=_code(table), watch=seat >= seats)
            await wire.ask(encode_request(request), lambda data: decode_notice(data).get("n") == 1)

    async def begin(self, tables: list[ScriptedTable]) -> None:
        hosts = [table.wires[0] for table in tables if table.script.seats > 1]
        resume = encode_request(rq.Pause(n=2, paused=False))
        await asyncio.gather(*(host.ask(resume, lambda data: b"playing" in data) for host in hosts))

    def message(self, table: ScriptedTable, command: Command, index: int) -> bytes:
        return encode_request(command.play.model_copy(update={"n": _FIRST_PLAY + index}))

    def cursor(self, command: Command) -> bytes:
        return encode_request(rq.Reach(pile=getattr(command.play, "source", STOCK)))

    def sightings(self, table: ScriptedTable, wire: Wire) -> dict[int, list[float]]:
        steps_at = defaultdict(list)
        for at, data in wire.heard:
            notice = decode_notice(data)
            if notice["type"] == "refused":
                raise WrongState(f"a command was refused: {notice['reason']}")
            if notice["type"] == "snapshot":
                view = notice["view"]
            elif notice["type"] == "update":
                view = patched(view, notice["patch"])
                for happening in notice.get("happened", ()):
                    if happening["kind"] == "carried":
                        steps_at[int(happening["seat"]) - 1].append(at)
        seen = {}
        for seat, sent in table.sent.items():
            ends = list(accumulate(command.steps for _, command in sent))
            seen[seat] = [steps_at[seat][end - 1] for end in ends if end <= len(steps_at[seat])]
        finished = all(len(seen[seat]) == len(sent) for seat, sent in table.sent.items())
        if finished and _cards(view) != _cards(table.script.ending):
            raise WrongState("a client ended with the wrong cards")
        return seen


async def _lay_out(store: Store, table: ScriptedTable) -> None:
    seats, opening, _, _ = table.script
    if not isinstance(opening, int):
        players = [player_id(_token(table, seat)) for seat in range(seats)]
        events = [*seating.open_table(_code(table), RACE, players), *opening, ev.Paused()]
        data = encode_commit(ev.Commit(0, events))
        await store.append(_code(table), START, b"1" * COMMIT_ID_BYTES, data)


def _processes(server: GameServer) -> list[int]:
    """Its own id, and those of any workers."""
    started = [json.loads(line) for line in server.log.splitlines() if "has started" in line]
    return [server.process.pid, *(line["pid"] for line in started)]


def _code(table: ScriptedTable) -> str:
    return f"{table.number:06}"


def _token(table: ScriptedTable, seat: int) -> str:
    return f"{table.number:016}{seat:016}"


def _cards(view: View) -> tuple:
    """Two Aces that are played together may start their piles in either order."""
    layouts = {
        team: {name: tuple(pile) for name, pile in layout["piles"].items()}
        for team, layout in view["layouts"].items()
    }
    return layouts, sorted(pile["top"] for pile in view["foundations"].values())
