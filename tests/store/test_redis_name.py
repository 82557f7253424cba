"""One name for whichever Redis is the primary, through a real FAILOVER."""

import pytest

from tests.support.logs import Ear, fill, new_id, once_available
from tests.support.redis import HOST, CuttingProxy, RedisServer
from tests.support.waiting import eventually


@pytest.fixture
def pair():
    with RedisServer() as old, RedisServer(f"replicaof {HOST} {old.port}") as new:
        old.wait_for_replica()
        yield old, new


async def fail_over(old):
    old.admin.execute_command("FAILOVER")
    await eventually(lambda: old.admin.info("replication").get("master_link_status") == "up")


async def test_subscriptions_follow_the_primary(pair, opened, caplog):
    old, new = pair
    async with CuttingProxy(old) as name:
        store, other = await opened(name.url), await opened(name.url)
        await store.listen("table", ear := Ear())
        (first,) = await fill(other, "table", 1)
        assert await ear.next() == first.head

        await fail_over(old)
        await eventually(lambda: not store.is_subscribed())
        name.server = new
        assert await ear.next() is None
        await eventually(store.is_subscribed)
        (second,) = await once_available(other.append, "table", first.head, new_id(), b"")
        await other.relay("table", b"chat")
        assert [await ear.next(), await ear.next()] == [second.head, b"chat"]
    assert [caplog.text.count(words) for words in ("cannot be heard", "heard again")] == [1, 1]


async def test_a_connection_with_no_subscription_leaves_the_old_primary_too(pair, opened):
    old, new = pair
    async with CuttingProxy(old) as name:
        store = await opened(name.url)
        await store.listen("table", Ear())
        await store.unlisten("table")
        name.server = new
        await fail_over(old)
        await once_available(store.put, "written", 0, b"")
        await eventually(lambda: all(each["addr"].startswith("/") for each in clients(old)))
        await store.listen("table", Ear())
        assert new.admin.pubsub_shardchannels()


def clients(server):
    return server.admin.client_list(_type="normal")
