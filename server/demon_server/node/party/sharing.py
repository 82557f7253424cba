"""Opening a server that runs on this machine alone to the local network."""

import asyncio
from dataclasses import replace
from typing import Final
from urllib.parse import urlsplit

from demon_protocol.party import OpenParty, Share, Shared, Unshare
from demon_server.node.listener import bind
from demon_server.node.party.addresses import choose_address, find_addresses
from demon_server.node.party.director import Director
from demon_server.node.party.errands import offer_party, require_host
from demon_server.node.party.reopening import Note, Opening
from demon_server.node.server import Server
from demon_server.node.visitor import Visitor

_CLOSED: Final = "The owner of this game has closed it to the network."


class Sharing:
    """Making one has the server offer `share`, `unshare` and `open_party`.

    `url` is its loopback address. With a `note`, it can be reopened after a restart.
    """

    def __init__(self, server: Server, url: str, note: Note | None = None) -> None:
        self._server, self._note = server, note
        own = urlsplit(url)
        assert own.port
        self._own_ip, self._own_port = own.hostname, own.port
        #: The one that guests come to. It differs if another program has ours on their network.
        self.port = own.port
        self._ip = own.hostname
        self._door: asyncio.Server | None = None
        self._withdrawn = asyncio.Event()
        self._turn = asyncio.Lock()
        self.director: Director | None = None
        #: The party's last name and address.
        self._party: OpenParty | None = None
        server.node.errands |= {
            Share: self._share,
            Unshare: self._unshare,
            OpenParty: self._open_party,
        }
        if note:
            server.node.spawn(note.keep_renewing())

    async def reopen(self) -> Shared | None:
        """Opens the game where it was open until a moment ago. Raises `Refusal` if it cannot."""
        opening = self._note and self._note.take()
        if not opening:
            return None
        if opening.party:
            request = OpenParty(name=opening.party, address=opening.ip)
            return await self.open_party(request, opening.port)
        async with self._turn:
            return await self._listen(choose_address(find_addresses(), opening.ip).ip, opening.port)

    async def open_party(self, request: OpenParty, port: int | None = None) -> Shared:
        """Asked again, it gives the same party another name or address."""
        # These are slow to import, and a game that is only shared does without them.
        from demon_server.node.party.announcement import announce
        from demon_server.node.party.awake import stay_awake

        node = self._server.node
        async with self._turn:
            ip = choose_address(find_addresses(), request.address).ip
            # This comes before any wait, since after a restart pages are already knocking.
            if self.director is None:
                self.director = Director(node)
                offer_party(self.director)
                node.spawn(stay_awake())
            self._party = request
            await self.director.open(request.name)
            shared = await self._listen(ip, port)
            self._withdrawn.set()
            self._withdrawn = asyncio.Event()
            node.spawn(announce(request.name, ip, self.port, self._withdrawn))
            return shared

    async def _open_party(self, visitor: Visitor, request: OpenParty) -> Shared:
        require_host(visitor)
        return await self.open_party(request)

    async def _share(self, visitor: Visitor, request: Share) -> Shared:
        require_host(visitor)
        if self._party:  # A party keeps the address that its host chose.
            return await self.open_party(self._party)
        async with self._turn:
            return await self._listen(choose_address(find_addresses(), None).ip)

    async def _unshare(self, visitor: Visitor, request: Unshare) -> None:
        """Those at a table are told why. Their seats wait, in case it is opened again."""
        require_host(visitor)
        node = self._server.node
        async with self._turn:
            if self._note:
                self._note.remove()
            if self._door:
                self._door.close()
            self._withdrawn.set()
            self._ip, self.port, self._door = self._own_ip, self._own_port, None
            node.settings = replace(node.settings, public_url=None)
            for live in list(node.tables.values()):
                for viewer in list(live.audience.viewers):
                    if isinstance(viewer, Visitor) and not viewer.local:
                        viewer.dismiss(_CLOSED)
            self._server.hang_up_on_others(_CLOSED)

    async def _listen(self, ip: str, port: int | None = None) -> Shared:
        """In place of any network that it was open to. By default, on the first free port."""
        if ip != self._ip:
            door = None
            if ip == self._own_ip:
                port = self._own_port
            else:
                listener = bind(ip, port or self._own_port, or_any=port is None)
                port = listener.getsockname()[1]
                door = await self._server.accept_from(listener)
            if self._door:
                self._door.close()
            self._ip, self.port, self._door = ip, port, door
        if self._note:
            party = self._party.name if self._party else None
            self._note.write(Opening(ip=ip, port=self.port, party=party))
        node, url = self._server.node, f"http://{ip}:{self.port}"
        node.settings = replace(node.settings, public_url=url)
        return Shared(url=url)
