"""How long players are without a table when their node is killed, or stopped in order.

python -m bench.handover
"""

import asyncio
import signal
import time
from contextlib import AsyncExitStack

from demon_client import Client
from tests.support.racing import playing
from tests.support.redis import RedisServer
from tests.support.servers import GameServer

TABLES, SEATS = 25, 4


async def slowest_return_s(doomed, survivor, how):
    async with AsyncExitStack() as stack:
        links = [doomed.url, survivor.url]
        clients = [await stack.enter_async_context(Client(links)) for _ in range(TABLES * SEATS)]
        for first in range(0, len(clients), SEATS):
            code = await clients[first].create()
            for guest in clients[first + 1 : first + SEATS]:
                await guest.join(code)
            await clients[first].start()
        await asyncio.gather(*map(playing, clients))
        doomed.process.send_signal(how)
        since = time.monotonic()

        async def plays_elsewhere(client):
            while client.link.page_url.rstrip("/") != survivor.url:
                await client.turn()
            await client.turn()

        await asyncio.gather(*map(plays_elsewhere, clients))
        return time.monotonic() - since


def main():
    with RedisServer() as redis, GameServer(redis=redis.url) as survivor:
        for how in (signal.SIGKILL, signal.SIGTERM):
            with GameServer(redis=redis.url) as doomed:
                seconds = asyncio.run(slowest_return_s(doomed, survivor, how))
            print(f"{how.name}: all {TABLES * SEATS} players had played again in {seconds:.2f} s")


if __name__ == "__main__":
    main()
