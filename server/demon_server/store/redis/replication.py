"""Decides how many replicas each primary's answers must wait for, so that a failover loses none.

Unless the URL gives a number, it is one for a primary that has a replica, and otherwise none.
"""

import asyncio
import logging
import re
from collections.abc import Iterable
from contextlib import suppress
from typing import Final

from redis import RedisError

from demon_server.store.interface import Unavailable
from demon_server.store.redis.connection import Connection
from demon_server.store.redis.pool import Pool
from demon_server.store.redis.url import Address, RedisUrl

logger = logging.getLogger(__name__)

#: A replica that has gone may have been promoted. It is waited for until that would be known.
_GRACE_S: Final = 5.0
#: A replica reports to its primary every second, and Redis counts the lag in whole seconds.
_MOST_LAG_S: Final = 2
_REPLICA: Final = re.compile(rb"state=online,offset=(\d+),lag=(\d+)")


class Replication:
    def __init__(self, url: RedisUrl) -> None:
        self._fixed = url.replicas
        #: The store's own connections cannot ask, since they are held up when a replica is.
        self._pool = Pool(url.access)
        #: The primaries whose replica is waited for, and the loop's time at which it went missing.
        self._missing_since_s: dict[Address, float | None] = {}

    @property
    def in_use(self) -> bool:
        return bool(self._fixed or self._missing_since_s)

    async def prepare(self, connection: Connection) -> None:
        """Sets what a new connection waits for, before it carries anything else."""
        connection.replicas = await self._needed(connection) if self._fixed is None else self._fixed

    async def follow(self, connections: Iterable[Connection]) -> None:
        """Brings open connections up to date with the replicas that have come or gone."""
        if self._fixed is None:
            await asyncio.gather(*map(self._follow, connections))

    async def close(self) -> None:
        await self._pool.close()

    async def _follow(self, connection: Connection) -> None:
        with suppress(Unavailable):
            connection.replicas = await self._needed(await self._pool.get(connection.address))

    async def _needed(self, asked: Connection) -> int:
        address, now_s = asked.address, asyncio.get_running_loop().time()
        try:
            report = await asked.call("INFO", "replication")
        except RedisError:  # It is forbidden, which start-up has warned of, or Redis is busy.
            return int(address in self._missing_since_s)
        if _has_replica(report):
            if address not in self._missing_since_s:
                logger.info("Plays wait for a replica of Redis at %s.", address)
            self._missing_since_s[address] = None
        elif address in self._missing_since_s:
            since_s = self._missing_since_s[address] = self._missing_since_s[address] or now_s
            if now_s - since_s >= _GRACE_S:
                logger.warning("Redis at %s has lost its replicas. Play goes on without.", address)
                del self._missing_since_s[address]
        return int(address in self._missing_since_s)


def _has_replica(report: bytes) -> bool:
    """A replica that is still loading its primary's data has the offset 0, and does not count."""
    unwritten = b"master_repl_offset:0\r" in report
    return any(
        (int(offset) or unwritten) and int(lag_s) <= _MOST_LAG_S
        for offset, lag_s in _REPLICA.findall(report)
    )
