"""The store that many nodes share: one Redis, a primary under Sentinel, or a Cluster."""

from contextlib import AsyncExitStack

from demon_server.store.interface import Store
from demon_server.store.redis.checks import check_format, check_settings
from demon_server.store.redis.pool import Pool
from demon_server.store.redis.pubsub import PubSub
from demon_server.store.redis.replication import Replication
from demon_server.store.redis.router import Router
from demon_server.store.redis.store import RedisStore
from demon_server.store.redis.topology import discover
from demon_server.store.redis.url import read_url


async def open_redis(url: str, *, create: bool = True) -> Store:
    """Opens the store, or raises `StoreError`. Without `create`, one must be there already."""
    target = read_url(url)
    async with AsyncExitStack() as on_failure:
        topology = await discover(target)
        on_failure.push_async_callback(topology.close)
        replication = Replication(target)
        router = Router(topology, Pool(target.access, prepare=replication.prepare))
        on_failure.push_async_callback(router.pool.close)
        for address in topology.primaries():
            await check_settings(address, target)
        await check_format(router, create=create)
        on_failure.pop_all()
    return RedisStore(topology, router, PubSub(topology, target.access), replication)
