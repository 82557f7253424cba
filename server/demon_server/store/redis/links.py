"""Connections that are made when first needed, and made again when they have closed."""

import asyncio
from collections.abc import Callable
from typing import Any

from demon_server.store.interface import StoreError, Unavailable
from demon_server.store.redis.link import Link, connect
from demon_server.store.redis.url import Access, Address


class Links:
    def __init__(self, access: Access, pushed: Callable[[list[Any]], None] | None = None) -> None:
        self._access = access
        self._pushed = pushed
        self._links: dict[Address, Link] = {}
        self._connecting: dict[Address, asyncio.Task[Link | StoreError]] = {}
        self._closed = False

    def ready(self, address: Address) -> Link | None:
        link = self._links.get(address)
        return link if link and not link.fault else None

    def all_ready(self) -> list[Link]:
        return [link for link in self._links.values() if not link.fault]

    async def to(self, address: Address) -> Link:
        if link := self.ready(address):
            return link
        if not self._closed:
            if address not in self._connecting:
                self._connecting[address] = asyncio.create_task(self._connect(address))
            attempt = self._connecting[address]
            # Unlike a plain await, this leaves the attempt running if one caller gives up.
            await asyncio.wait([attempt])
        if self._closed:
            raise Unavailable("The store is closed.")
        outcome = attempt.result()
        if isinstance(outcome, StoreError):
            raise Unavailable(str(outcome))
        return outcome

    async def _connect(self, address: Address) -> Link | StoreError:
        try:
            link = self._links[address] = await connect(address, self._access)
        except StoreError as error:
            return error
        finally:
            del self._connecting[address]
        link.pushed = self._pushed or link.pushed
        return link

    def drop(self, address: Address) -> None:
        if link := self._links.pop(address, None):
            link.close()

    async def close(self) -> None:
        self._closed = True
        attempts = list(self._connecting.values())
        for attempt in attempts:
            attempt.cancel()
        await asyncio.gather(*attempts, return_exceptions=True)
        for address in list(self._links):
            self.drop(address)
