"""Which server holds a key: the only one, the one that the sentinels name, or a cluster's shard.

We ask several sentinels or members and compare their answers, since one that was cut off during a
failover goes on naming the old primary. redis-py believes the first that answers, and each refresh
of its slot map holds up every table for milliseconds.
"""

import asyncio
import random
from bisect import bisect_left
from collections import Counter
from collections.abc import Awaitable, Callable, Iterable
from contextlib import closing
from typing import Any, Final, TypeVar

from redis import RedisError
from redis.crc import REDIS_CLUSTER_HASH_SLOTS, key_slot

from demon_server.store.interface import StoreError, Unavailable
from demon_server.store.redis.connecting import connect
from demon_server.store.redis.errors import quote
from demon_server.store.redis.pool import Pool
from demon_server.store.redis.url import Access, Address, RedisUrl

#: Enough to outvote one that is behind, however large the cluster.
_MEMBERS_ASKED: Final = 3

_Answer = TypeVar("_Answer")


class Topology:
    """The topology of a single server. The subclasses follow failovers."""

    def __init__(self, primary: Address) -> None:
        self._primary = primary

    def owner(self, key: bytes) -> Address:
        return self._primary

    def primaries(self) -> set[Address]:
        return {self._primary}

    async def refresh(self) -> None:
        """Asks which servers are the primaries now."""

    async def close(self) -> None:
        """Closes the connections on which it asks."""


class _Sentinels(Topology):
    def __init__(self, sentinels: tuple[Address, ...], service: str, access: Access) -> None:
        super().__init__(sentinels[0])
        self._sentinels = sentinels
        self._service = service
        self._pool = Pool(access)
        self._epoch = 0

    async def refresh(self) -> None:
        answers = await _ask_all(self._sentinels, self._ask)
        epoch, primary = max(answers)
        # A sentinel that was cut off names the old primary, with an older epoch. Only when all of
        # them do have they been set up afresh.
        if epoch >= self._epoch or len(answers) == len(self._sentinels):
            self._epoch, self._primary = epoch, primary

    async def _ask(self, sentinel: Address) -> tuple[int, Address]:
        connection = await self._pool.get(sentinel)
        try:
            state = await connection.call("SENTINEL", "MASTER", self._service)
            host, port = await connection.call("SENTINEL", "GET-MASTER-ADDR-BY-NAME", self._service)
        except RedisError as error:
            raise Unavailable(
                f"The sentinel at {sentinel} cannot name the primary {self._service!r}: "
                f"{quote(error)}."
            ) from None
        return int(state[b"config-epoch"]), Address(host.decode(), int(port))

    async def close(self) -> None:
        await self._pool.close()


class _Cluster(Topology):
    def __init__(self, seeds: tuple[Address, ...], access: Access) -> None:
        super().__init__(seeds[0])
        self._seeds = seeds
        self._pool = Pool(access)
        self._last_slots: list[int] = []
        self._owners: list[Address] = []

    def owner(self, key: bytes) -> Address:
        return self._owners[bisect_left(self._last_slots, key_slot(key))]

    def primaries(self) -> set[Address]:
        return set(self._owners)

    async def refresh(self) -> None:
        members = list({*self._seeds, *self._owners})
        if self._owners and len(members) > _MEMBERS_ASKED:
            members = random.sample(members, _MEMBERS_ASKED)
        maps = await _ask_all(members, self._ask)
        # Members learn of a change at different times. A wrong guess costs only a redirection.
        ranges = Counter(maps).most_common(1)[0][0]
        self._last_slots = [last for last, _ in ranges]
        self._owners = [owner for _, owner in ranges]

    async def _ask(self, member: Address) -> tuple[tuple[int, Address], ...]:
        connection = await self._pool.get(member)
        try:
            ranges: list[Any] = await connection.call("CLUSTER", "SLOTS")
        except RedisError as error:
            cause = quote(error)
            raise Unavailable(f"Redis at {member} will not list its shards: {cause}.") from None
        if sum(last - first + 1 for first, last, *_ in ranges) < REDIS_CLUSTER_HASH_SLOTS:
            raise Unavailable(f"The cluster at {member} has slots that no shard serves.")
        return tuple(
            sorted(
                (last, Address(host.decode() if host else member.host, port))
                for _, last, (host, port, *_), *_ in ranges
            )
        )

    async def close(self) -> None:
        await self._pool.close()


async def discover(url: RedisUrl) -> Topology:
    topology: Topology
    if url.service:
        topology = _Sentinels(url.addresses, url.service, url.sentinel_access)
    else:

        async def mode(address: Address) -> str:
            with closing(await connect(address, url.access)) as connection:
                return connection.mode

        modes = await _ask_all(url.addresses, mode)
        if "sentinel" in modes:
            raise StoreError("That is a sentinel. Use redis+sentinel://host:port/name.")
        if "cluster" in modes:
            topology = _Cluster(url.addresses, url.access)
        elif len(url.addresses) > 1:
            raise StoreError("The Redis URL lists several servers, but they are not a cluster.")
        else:
            topology = Topology(url.addresses[0])
    try:
        await topology.refresh()
    except BaseException:
        await topology.close()
        raise
    return topology


async def _ask_all(
    addresses: Iterable[Address], ask: Callable[[Address], Awaitable[_Answer]]
) -> list[_Answer]:
    """Asks each server, and returns the answers. If none answers, raises the first failure."""
    answers, failures = [], []
    for outcome in await asyncio.gather(*map(ask, addresses), return_exceptions=True):
        if isinstance(outcome, StoreError):
            failures.append(outcome)
        elif isinstance(outcome, BaseException):
            raise outcome
        else:
            answers.append(outcome)
    if not answers:
        raise failures[0]
    return answers
