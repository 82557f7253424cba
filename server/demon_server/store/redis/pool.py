"""One connection to each server, opened when first needed and again after it has closed."""

import asyncio
from collections.abc import Callable
from typing import Any

from demon_server.store.interface import StoreError, Unavailable
from demon_server.store.redis.connection import Connection, connect
from demon_server.store.redis.url import Access, Address


class Pool:
    def __init__(self, access: Access, on_push: Callable[[list[Any]], None] | None = None) -> None:
        self._access = access
        self._on_push = on_push
        self._connections: dict[Address, Connection] = {}
        self._connecting: dict[Address, asyncio.Task[Connection | StoreError]] = {}
        self._closed = False

    def ready(self, address: Address) -> Connection | None:
        connection = self._connections.get(address)
        return connection if connection and not connection.error else None

    def all_ready(self) -> list[Connection]:
        return [each for each in self._connections.values() if not each.error]

    async def get(self, address: Address) -> Connection:
        if connection := self.ready(address):
            return connection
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

    async def _connect(self, address: Address) -> Connection | StoreError:
        try:
            connection = self._connections[address] = await connect(address, self._access)
        except StoreError as error:
            return error
        finally:
            del self._connecting[address]
        connection.on_push = self._on_push or connection.on_push
        return connection

    def drop(self, address: Address) -> None:
        if connection := self._connections.pop(address, None):
            connection.close()

    async def close(self) -> None:
        self._closed = True
        attempts = list(self._connecting.values())
        for attempt in attempts:
            attempt.cancel()
        await asyncio.gather(*attempts, return_exceptions=True)
        for address in list(self._connections):
            self.drop(address)
