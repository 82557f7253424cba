"""What `/healthz` says while nodes cannot hear each other, with real servers."""

import asyncio
from contextlib import AsyncExitStack

import pytest

from tests.support.redis import HOST, CuttingProxy, RedisServer
from tests.support.servers import GameServer
from tests.support.waiting import PATIENCE_S, eventually
from tests.support.wire import get, wire


async def health_becomes(status, *nodes):
    async with asyncio.timeout(PATIENCE_S):
        for node in nodes:
            while (await asyncio.to_thread(get, node, "/healthz"))[0] != status:  # noqa: ASYNC110
                await asyncio.sleep(0.05)


@pytest.mark.long
async def test_chat_crosses_nodes_once_they_are_healthy_after_a_failover(redis):
    async with AsyncExitStack() as stack:
        new = stack.enter_context(RedisServer(f"replicaof {HOST} {redis.port}"))
        redis.wait_for_replica()
        name = await stack.enter_async_context(CuttingProxy(redis))
        nodes = [GameServer(redis=name.url) for _ in range(2)]
        for node in nodes:
            # In a thread, since this loop carries the name's traffic.
            await asyncio.to_thread(node.start)
            stack.push_async_callback(asyncio.to_thread, node.__exit__)
        ada, bo = [await stack.enter_async_context(wire(node)) for node in nodes]
        await bo.ask("join", code=(await ada.ask("create"))["result"]["code"])

        redis.admin.execute_command("FAILOVER")
        await eventually(lambda: all("cannot be heard" in node.log for node in nodes))
        await health_becomes(503, *nodes)
        name.server = new
        await health_becomes(200, *nodes)
        await ada.ask("chat", text="Still there?")
        assert "Still there?" in str(await bo.hear("said"))


async def test_a_node_that_can_write_but_cannot_subscribe_is_not_healthy(redis):
    with GameServer(redis=redis.url) as node:
        async with wire(node) as ada:
            await ada.ask("create")
            await health_becomes(200, node)
            redis.admin.execute_command("ACL", "SETUSER", "default", "-ssubscribe")
            redis.admin.client_kill_filter(_type="pubsub")
            await health_becomes(503, node)
            assert "The store cannot be used." not in node.log
            redis.admin.execute_command("ACL", "SETUSER", "default", "+ssubscribe")
            await health_becomes(200, node)
