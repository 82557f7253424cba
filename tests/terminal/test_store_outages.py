"""What the terminal says while the server's store is full or down."""

import pytest

from tests.support.servers import GameServer
from tests.support.terminal import terminal


@pytest.mark.long
async def test_the_terminal_gives_the_reason_and_plays_on_afterwards(redis, tmp_path):
    with GameServer(redis=redis.url) as server:
        async with terminal(server.url, tmp_path, "Ann") as screen:
            redis.fill_memory()
            await screen.answer("Race the bots", "b")
            await screen.shows("storage is full")
            redis.free_memory()
            await screen.app.client.solo(deal=1)
            redis.kill()
            await screen.at_table("space")
            await screen.shows("The table is waiting")
            screen.app.client.reconnect()
            await screen.shows("cannot reach")
            redis.start()
            await screen.shows("1 move", "● connected")
