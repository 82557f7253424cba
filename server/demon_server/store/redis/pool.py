"""One connection to each server, opened when first needed and again after it has closed."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any, Final

from demon_server.store.interface import StoreError
from demon_server.store.outages import Rejected
from demon_server.store.redis.connecting import connect
from demon_server.store.redis.connection import Connection
from demon_server.store.redis.url import Access, Address

#: How long callers wait for an attempt to reach a server that has failed already. The attempt goes
#: on without them, so that calls to a frozen server do not each wait out a whole timeout.
_AFTER_FAILURE_S: Final = 0.2
_CLOSED: Final = "The store is closed."


class Pool:
    def __init__(
        self,
        access: Access,
        on_push: Callable[[list[Any]], None] | None = None,
        prepare: Callable[[Connection], Awaitable[None]] | None = None,
    ) -> None:
        """`prepare` has each new connection to itself before anyone else is given it."""
        self._access = access
        self._on_push = on_push
        self._prepare = prepare
        self._connections: dict[Address, Connection] = {}
        self._connecting: dict[Address, asyncio.Task[Connection | StoreError]] = {}
        #: By address: why the last attempt failed, and the loop's time as the latest began.
        self._failures: dict[Address, str] = {}
        self._began_at_s: dict[Address, float] = {}
        self._closed = False

    def ready(self, address: Address) -> Connection | None:
        connection = self._connections.get(address)
        return connection if connection and not connection.error else None

    def all_ready(self) -> list[Connection]:
        return [each for each in self._connections.values() if not each.error]

    async def get(self, address: Address) -> Connection:
        if connection := self.ready(address):
            return connection
        if self._closed:
            raise Rejected(_CLOSED)
        now_s = asyncio.get_running_loop().time()
        if address not in self._connecting:
            self._connecting[address] = asyncio.create_task(self._connect(address))
            self._began_at_s[address] = now_s
        attempt, broken = self._connecting[address], self._connections.get(address)
        failure = self._failures.get(address) or (broken.error if broken else None)
        left_s = max(0, self._began_at_s[address] + _AFTER_FAILURE_S - now_s)
        # Unlike a plain await, this leaves the attempt running if one caller gives up.
        await asyncio.wait([attempt], timeout=left_s if failure else None)
        if self._closed:
            raise Rejected(_CLOSED)
        if not attempt.done():
            raise Rejected(failure)
        if isinstance(outcome := attempt.result(), StoreError):
            raise Rejected(str(outcome))
        return outcome

    async def _connect(self, address: Address) -> Connection | StoreError:
        try:
            connection = self._connections[address] = await self._open(address)
        except StoreError as error:
            self._failures[address] = str(error)
            return error
        finally:
            del self._connecting[address]
        self._failures.pop(address, None)
        connection.on_push = self._on_push or connection.on_push
        return connection

    async def _open(self, address: Address) -> Connection:
        connection = await connect(address, self._access)
        try:
            if self._prepare:
                await self._prepare(connection)
        except BaseException:
            connection.close()
            raise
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
