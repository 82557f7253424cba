"""Sends a command to the server that holds its key, following redirects and loading scripts."""

import asyncio
from contextlib import suppress
from typing import Any, Final, cast

from redis import exceptions

from demon_server.store.interface import Unavailable
from demon_server.store.outages import Full, Rejected
from demon_server.store.redis.connection import TIMEOUT_S, Argument, Command, Connection
from demon_server.store.redis.errors import quote
from demon_server.store.redis.pool import Pool
from demon_server.store.redis.scripts import SOURCES
from demon_server.store.redis.topology import Topology
from demon_server.store.redis.url import Address

#: A slot on the move takes a MOVED, an ASK and a script to load. More than that is a loop.
_MAX_RETRIES: Final = 5


class Router:
    def __init__(self, topology: Topology, pool: Pool) -> None:
        self._topology = topology
        self.pool = pool

    async def call(self, name: str, key: bytes, *arguments: Argument) -> Any:
        """Runs a command on one key."""
        return await self.send(key, (name, key, *arguments))

    async def run(self, script: bytes, keys: list[bytes], *arguments: Argument) -> Any:
        """Runs a script on keys that share a shard."""
        return await self.send(keys[0], ("EVALSHA", script, len(keys), *keys, *arguments))

    async def send(self, key: bytes, command: Command) -> Any:
        connection = await self.pool.get(self._topology.owner(key))
        try:
            return await connection.call(*command)
        except exceptions.RedisError as error:
            return await self._retry(connection, command, error)

    async def _retry(
        self, connection: Connection, command: Command, error: exceptions.RedisError
    ) -> Any:
        """Tries again after the errors that mean the command did not run, and raises any other."""
        asking = False
        with suppress(TimeoutError):
            async with asyncio.timeout(TIMEOUT_S) as patience:
                for _ in range(_MAX_RETRIES):
                    if isinstance(error, exceptions.NoScriptError):
                        command = ("EVAL", SOURCES[cast(bytes, command[1])], *command[2:])
                    elif isinstance(error, exceptions.AskError):  # MOVED is a kind of it.
                        asking = not isinstance(error, exceptions.MovedError)
                        host = error.host or connection.address.host
                        connection = await self.pool.get(Address(host, error.port))
                    else:
                        break
                    if asking:
                        connection.call("ASKING").cancel()  # It is sent, and its reply ignored.
                    try:
                        return await connection.call(*command)
                    except exceptions.RedisError as next_error:
                        error = next_error
        if isinstance(error, exceptions.ReadOnlyError):
            # After a failover, the same host name may lead to the new primary.
            connection.close("has become a replica")
        if isinstance(error, exceptions.OutOfMemoryError):
            raise Full(f"Redis at {connection.address} is out of memory.") from None
        # A command whose last try timed out may have run.
        kind = Unavailable if patience.expired() else Rejected
        raise kind(f"Redis at {connection.address} refused a command: {quote(error)}.") from None
