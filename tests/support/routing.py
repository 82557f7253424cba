"""Which nodes serve a table, as its Redis tells it."""

from contextlib import AsyncExitStack, asynccontextmanager
from random import Random

from demon_server.cluster.clock import Clock
from demon_server.cluster.loaded_tables import LoadedTables
from demon_server.live.replica import Replica
from demon_server.store.redis import open_redis
from tests.support.waiting import eventually


class Lookout:
    def __init__(self, store):
        self._store = store

    async def table(self, code):
        replica = Replica(code, self._store, Random(0), lambda commit: None)
        await replica.load()
        return replica.table

    async def holders(self, code):
        """The nodes that have it in memory."""
        tables = LoadedTables("", self._store, Clock())
        return {node for node in await tables.nodes() if code in await tables.codes_of(node)}

    async def one_node(self, code, besides=None):
        """Waits until the table's people are all on one node, and returns that."""

        async def shared():
            nodes = (await self.table(code)).nodes
            return len(nodes) == 1 and nodes != {besides} and nodes.pop()

        return await eventually(shared)

    async def two_nodes_up(self):
        """Waits until two nodes have seen each other's heartbeat, so that both give routes."""

        async def beats():
            return await self._store.index("holders")

        await eventually(lambda: _all_changed(beats, {}))
        for _ in range(2):
            before = await beats()
            await eventually(lambda before=before: _all_changed(beats, before))


async def _all_changed(beats, before):
    return sum(at != before.get(node) for node, at in (await beats()).items()) >= 2


@asynccontextmanager
async def lookout(redis):
    async with AsyncExitStack() as stack:
        store = await open_redis(redis.url)
        stack.push_async_callback(store.close)
        watching = Lookout(store)
        await watching.two_nodes_up()
        yield watching
