"""Opening a server that runs on this machine alone to the local network."""

import asyncio
from typing import Final
from urllib.parse import urlsplit

from demon_protocol.party import OpenParty, Share, Shared, Unshare
from demon_protocol.phrase import Phrase
from demon_server.features.clubs.clubs import Clubs
from demon_server.features.sharing.interfaces import choose_address, find_addresses
from demon_server.features.sharing.reopening import Opening, ReopeningFile
from demon_server.live.registry import Registry
from demon_server.net.listener import bind
from demon_server.net.server import Server
from demon_server.process.tasks import Tasks
from demon_server.session.session import Session
from demon_server.settings import PublicUrl

_CLOSED: Final = Phrase("network-closed")


class Sharing:
    """Opens and closes the server. `url` is its loopback address.

    With a `reopening` file, it opens again after a restart.
    """

    def __init__(
        self,
        server: Server,
        registry: Registry,
        clubs: Clubs,
        tasks: Tasks,
        public_url: PublicUrl,
        url: str,
        reopening: ReopeningFile | None,
    ) -> None:
        self._server, self._registry, self._tasks = server, registry, tasks
        self._public_url, self._reopening = public_url, reopening
        own = urlsplit(url)
        assert own.port
        self._own_ip, self._own_port = own.hostname, own.port
        #: The port that guests come to. It differs if another program has ours on their network.
        self.port = own.port
        self._ip = own.hostname
        self._listener: asyncio.Server | None = None
        self._withdrawn = asyncio.Event()
        self._lock = asyncio.Lock()
        self._clubs = clubs
        #: The party's last name and address.
        self._party: OpenParty | None = None

    async def reopen(self) -> Shared | None:
        """Opens the game where it was open until a moment ago. Raises `Refusal` if it cannot."""
        if not self._reopening:
            return None
        self._tasks.spawn(self._reopening.keep_renewing())
        opening = self._reopening.take()
        if not opening:
            return None
        if opening.party:
            request = OpenParty(name=opening.party, address=opening.ip)
            return await self.open_party(request, opening.port)
        async with self._lock:
            return await self._listen(choose_address(find_addresses(), opening.ip).ip, opening.port)

    async def open_party(self, request: OpenParty, port: int | None = None) -> Shared:
        """Opens a party. Asked again, it gives the same party another name or address."""
        # These are slow to import, and a game that is only shared does without them.
        from demon_server.features.sharing.keep_awake import stay_awake
        from demon_server.features.sharing.mdns import announce

        async with self._lock:
            ip = choose_address(find_addresses(), request.address).ip
            if not self._clubs.holds_party:
                self._tasks.spawn(stay_awake())
            self._party = request
            await self._clubs.open_party(request.name)
            shared = await self._listen(ip, port)
            self._withdrawn.set()
            self._withdrawn = asyncio.Event()
            self._tasks.spawn(announce(request.name, ip, self.port, self._withdrawn))
            return shared

    async def open_party_for(self, session: Session, request: OpenParty) -> Shared:
        session.require_local()
        return await self.open_party(request)

    async def share(self, session: Session, request: Share) -> Shared:
        session.require_local()
        if self._party:  # A party keeps the address that its host chose.
            return await self.open_party(self._party)
        async with self._lock:
            return await self._listen(choose_address(find_addresses(), None).ip)

    async def unshare(self, session: Session, request: Unshare) -> None:
        """Those at a table are told why. Their seats wait, in case it is opened again."""
        session.require_local()
        async with self._lock:
            if self._reopening:
                self._reopening.remove()
            if self._listener:
                self._listener.close()
            self._withdrawn.set()
            self._ip, self.port, self._listener = self._own_ip, self._own_port, None
            self._public_url.value = None
            for live in list(self._registry.tables.values()):
                for other in list(live.broadcast.sessions):
                    if isinstance(other, Session) and not other.local:
                        other.dismiss(_CLOSED)
            self._server.hang_up_on_others(str(_CLOSED))

    async def _listen(self, ip: str, port: int | None = None) -> Shared:
        """Listens on this network in place of any other, by default on the first free port."""
        if ip != self._ip:
            accepting = None
            if ip == self._own_ip:
                port = self._own_port
            else:
                listener = bind(ip, port or self._own_port, or_any=port is None)
                port = listener.getsockname()[1]
                accepting = await self._server.accept_from(listener)
            if self._listener:
                self._listener.close()
            self._ip, self.port, self._listener = ip, port, accepting
        if self._reopening:
            party = self._party.name if self._party else None
            self._reopening.write(Opening(ip=ip, port=self.port, party=party))
        url = self._public_url.value = f"http://{ip}:{self.port}"
        return Shared(url=url)
