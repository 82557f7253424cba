"""Which tables each node has in memory, noted in the store.

If a node dies, this tells the others where to mark its players away and keep the timers running.
Each node has an index of its own, so that looking for the dead reads no living node's tables.
"""

from typing import Final

from demon_server.cluster.clock import Clock
from demon_server.store.interface import Store

#: Every node that is alive, or whose tables are still to be taken over.
_NODES_INDEX: Final = "holders"


class LoadedTables:
    def __init__(self, node: str, store: Store, clock: Clock) -> None:
        self._node, self._store, self._clock = node, store, clock
        self._codes: set[str] = set()
        self._registered = False

    def __contains__(self, code: str) -> bool:
        return code in self._codes

    async def register(self) -> None:
        """Lists this node. Call it on every beat, since a node that stalls is removed as dead."""
        await self._store.set_in_index(_NODES_INDEX, self._node, str(self._clock.now()).encode())
        self._registered = True

    async def add(self, code: str) -> None:
        if not self._registered:
            await self.register()
        await self._store.set_in_index(_tables_index(self._node), code, b"1")
        self._codes.add(code)

    async def remove(self, code: str) -> None:
        if code in self._codes:
            self._codes.remove(code)
            await self._store.set_in_index(_tables_index(self._node), code, None)

    async def take_over(self, code: str, dead: str) -> None:
        await self.add(code)
        await self._store.set_in_index(_tables_index(dead), code, None)

    async def deregister(self, dead: str) -> None:
        await self._store.set_in_index(_NODES_INDEX, dead, None)

    async def nodes(self) -> list[str]:
        return list(await self._store.index(_NODES_INDEX))

    async def codes_of(self, node: str) -> list[str]:
        return list(await self._store.index(_tables_index(node)))

    async def all_codes(self) -> set[str]:
        return {code for node in await self.nodes() for code in await self.codes_of(node)}


def _tables_index(node: str) -> str:
    return f"held/{node}"
