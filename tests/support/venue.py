"""A live party in the test's own process, on loopback, with no announcement."""

from contextlib import AsyncExitStack, asynccontextmanager

from demon_protocol.operating import Operate
from demon_server.app import serving
from demon_server.settings import Settings
from demon_server.store.embedded import open_embedded
from tests.support.parties import Partygoer
from tests.support.servers import listen

#: It is on loopback too, but coming by it does not make one the host.
GUESTS_ADDRESS = "127.0.0.2"


class Venue:
    def __init__(self, folder, clients):
        self._folder, self._clients = folder, clients
        self._serving = AsyncExitStack()
        self.port = 0

    async def open(self):
        self.store = await open_embedded(self._folder)
        self.node = await self._serving.enter_async_context(serving(self.store, Settings()))
        await self.node.clubs.open_party("Test party")
        self.port = await listen(self.node, port=self.port)
        await listen(self.node, GUESTS_ADDRESS, self.port)

    async def close(self):
        await self._serving.aclose()

    async def store_party(self, data):
        """While it is closed."""
        store = await open_embedded(self._folder)
        (document,) = await store.get(["party"])
        assert await store.put("party", document.version if document else 0, data)
        await store.close()

    async def connect(self, name=None, token=None, host=GUESTS_ADDRESS):
        client = Partygoer(f"http://{host}:{self.port}", name=name, token=token)
        return await self._clients.enter_async_context(client)

    async def guests(self, names):
        return [await (await self.connect(name)).attend() for name in names]

    async def admin(self, action, subject):
        await self.node.admin.operate(Operate(action=action, subject=subject))

    async def screen(self):
        return await (await self.connect(host="127.0.0.1")).attend(watch=True)


@asynccontextmanager
async def open_venue(folder):
    async with AsyncExitStack() as clients:
        venue = Venue(folder, clients)
        await venue.open()
        yield venue
    await venue.close()
