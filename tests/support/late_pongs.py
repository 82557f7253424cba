"""A client that buys credit by answering pings late, and its contests on a real server."""

import asyncio
from contextlib import AsyncExitStack, contextmanager
from pathlib import Path
from random import Random

from websockets.frames import Opcode
from websockets.protocol import State

from demon_client import Client
from demon_server.store.redis import open_redis
from tests.support.caddy import Caddy
from tests.support.contests import PONG_LATE_MS, cheats_reactions, nearer_wins
from tests.support.matches import PATIENCE_S, start_match
from tests.support.redis import HOST


class LatePongs(Client):
    #: It waits until it is seated, or quick match would keep it from quicker connections.
    late_ms = 0

    async def _say_hello(self, socket):
        protocol, receive = socket.protocol, socket.protocol.recv_frame

        def pong(data):
            if protocol.state is State.OPEN:
                protocol.send_pong(data)
                socket.send_data()

        def receive_frame(frame):
            if frame.opcode is Opcode.PING:
                asyncio.get_running_loop().call_later(self.late_ms / 1000, pong, bytes(frame.data))
            else:
                receive(frame)

        protocol.recv_frame = receive_frame
        await super()._say_hello(socket)


@contextmanager
def behind_caddy(server):
    with Caddy(Path(__file__).parents[2] / "deploy/Caddyfile", tls=False) as proxy:
        proxy.start(NODES=f"{HOST}:{server.port}")
        yield proxy.url


async def cheats_wins(redis_url, url, tables, *, rated):
    """For each contest of one deal at each table, whether the cheat won it."""
    async with AsyncExitStack() as stack:
        store = await open_redis(redis_url)
        stack.push_async_callback(store.close)

        async def sit_down():
            players = opener, rival, cheat = [
                kind(url, program=False) for kind in (Client, Client, LatePongs)
            ]
            for player in players:
                await stack.enter_async_context(player)
            if rated:
                code = await start_match(*players)
            else:
                code = await opener.create("nerts")
                await rival.join(code)
                await cheat.join(code)
            seat, cheat.late_ms = cheat.view["you"]["seat"], PONG_LATE_MS
            await cheat.until(lambda view: view["seats"][seat]["credit_ms"] >= 55, PATIENCE_S)
            return code, players

        # One table is found at a time, or quick match would mix their players.
        games = []
        for _ in range(tables):
            code, players = await sit_down()
            contests = nearer_wins(store, code, players, Random(0), cheats_reactions)
            games.append(asyncio.create_task(contests))
        return [not rival_won for game in await asyncio.gather(*games) for rival_won in game]
