"""Measures how full a Redis is, and what takes the space."""

import asyncio
import re
from typing import Any, Final

from redis import RedisError

from demon_server.store.interface import Fullness, Item, Unavailable
from demon_server.store.redis.connection import Argument
from demon_server.store.redis.errors import quote
from demon_server.store.redis.router import Router
from demon_server.store.redis.url import Address

#: Measuring this many keys takes Redis about a millisecond.
_KEYS_AT_ONCE: Final = 200
_KEY: Final = re.compile(
    r"demon:(?:\{log:(?P<log>.*)\}:(?P<part>\w+)|(?P<kind>document|index|board):(?P<name>.*))"
)


async def fullness(router: Router, primaries: set[Address]) -> Fullness:
    reports = await asyncio.gather(*(_ask(router, each, "INFO", "memory") for each in primaries))
    return max(map(_read_fullness, reports), key=lambda shard: (shard.share, shard.used_bytes))


async def survey(router: Router, primaries: set[Address], cursor: str) -> tuple[list[Item], str]:
    """The cursor is a shard's number, and that shard's own cursor."""
    shards = sorted(primaries)
    shard, position = map(int, (cursor or "0 0").split())
    if shard >= len(shards):
        return [], ""
    scan = ("SCAN", position, "MATCH", "demon:*", "COUNT", _KEYS_AT_ONCE)
    following, keys = await _ask(router, shards[shard], *scan)
    items = await asyncio.gather(*(_measure(router, key) for key in keys))
    return [*filter(None, items)], f"{shard + (int(following) == 0)} {int(following)}"


async def _measure(router: Router, key: bytes) -> Item | None:
    found = _KEY.fullmatch(key.decode(errors="replace"))
    if not found or not (size := await router.send(key, ("MEMORY", "USAGE", key))):
        return None
    if found["kind"]:
        return Item(found["kind"], found["name"], size)
    if found["part"] == "snapshot":
        return Item("snapshot", found["log"], size)
    return Item("log", found["log"], size, await router.call("LLEN", key))


async def _ask(router: Router, address: Address, *command: Argument) -> Any:
    try:
        return await (await router.pool.get(address)).call(*command)
    except RedisError as error:
        raise Unavailable(f"Redis at {address} refused a command: {quote(error)}.") from None


def _read_fullness(report: bytes) -> Fullness:
    fields = dict(line.split(":", 1) for line in report.decode().splitlines() if ":" in line)
    # Redis does not hold its buffers for the AOF and for replicas against the limit.
    used = int(fields["used_memory"]) - int(fields.get("mem_not_counted_for_evict", 0))
    return Fullness(used, int(fields.get("maxmemory", 0)) or None)
