"""Copying a Redis store into an SQLite database, and back. A Cluster is read shard by shard."""

import asyncio
import secrets
import sqlite3
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Iterator
from contextlib import asynccontextmanager, closing, suppress
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Final, cast

from redis import RedisError

from demon_server.store.backups import file
from demon_server.store.backups.kinds import KEY_PATTERNS, KINDS, TABLES, Kind
from demon_server.store.database import Database, format_of, open_to_read
from demon_server.store.interface import StoreError, Unavailable
from demon_server.store.redis import scripts
from demon_server.store.redis.checks import RESTORING, check_settings, stored_format
from demon_server.store.redis.connection import Command
from demon_server.store.redis.errors import quote
from demon_server.store.redis.keys import FORMAT_KEY, NODES_KEY
from demon_server.store.redis.pool import Pool
from demon_server.store.redis.router import Router
from demon_server.store.redis.topology import Topology, discover
from demon_server.store.redis.url import read_url

_ALL_KEYS: Final = b"demon:*"
#: Looking at this many keys takes Redis about a quarter of a millisecond.
_KEYS_A_SCAN: Final = 500
#: A play may have to wait behind this many reads.
_READS_AT_ONCE: Final = 8
#: Redis flushes its file once for the writes that arrive together.
_BYTES_A_BATCH: Final = 256 * 1024
#: A restore has a heartbeat, as a node does, so that a second restore waits for it.
_BEAT_S: Final = 1
_BEAT_LASTS_MS: Final = 5000
#: Enough for the heartbeat of a node that was killed to run out.
_BEATS_WAITED: Final = 7


async def copy_out(url: str, copy: Path) -> None:
    """Fills an empty file. Redis is only read, and may be in use."""
    async with _connected(url) as (topology, router):
        await _copy_out(topology, router, copy)


async def restore(backup: Path, url: str, aside: Path | None) -> Path | None:
    """Makes a backup Redis's store. Data that is there goes to `aside`, or without one is refused.

    From the first write to the last, the store is marked as one that no node may serve.
    """
    with closing(open_to_read(backup)) as sql:
        tables = file.tables_of(sql)
        if unknown := tables - TABLES:
            raise StoreError(f"{backup} has a table that Redis has no place for: {min(unknown)}.")
        async with _connected(url) as (topology, router):
            for address in topology.primaries():
                await check_settings(address, read_url(url))
            async with _sole_user(router) as check_still_alone:
                kept = await _keep_what_is_there(topology, router, aside)
                await check_still_alone()
                await router.run(scripts.SET_FORMAT, [FORMAT_KEY], RESTORING)
                try:
                    async for keys in _data_keys(topology, router):
                        await _send(router, (("UNLINK", key) for key in keys))
                    for kind in KINDS:
                        if kind.table in tables:
                            await _send(router, kind.commands(sql))
                    await check_still_alone()
                    await router.run(scripts.SET_FORMAT, [FORMAT_KEY], format_of(sql))
                except StoreError as error:
                    where = f" What Redis held is in {kept}." if kept else ""
                    raise StoreError(
                        f"{error} No server will start on it until a restore has finished.{where}"
                    ) from None
                return kept


@asynccontextmanager
async def _connected(url: str) -> AsyncIterator[tuple[Topology, Router]]:
    target = read_url(url)
    topology = await discover(target)
    router = Router(topology, Pool(target.access))
    try:
        yield topology, router
    finally:
        await router.pool.close()
        await topology.close()


async def _scan(topology: Topology, router: Router, pattern: bytes) -> AsyncIterator[list[bytes]]:
    """Every matching key that is there throughout, a few at a time. A key may come again."""
    await topology.refresh()
    for address in topology.primaries():
        # A cursor means nothing to another server, so the scan keeps to one connection.
        connection, cursor = await router.pool.get(address), None
        while cursor != b"0":
            try:
                cursor, keys = await connection.call(
                    "SCAN", cursor or 0, "MATCH", pattern, "COUNT", _KEYS_A_SCAN
                )
            except RedisError as error:
                cause = quote(error)
                raise Unavailable(f"Redis at {address} will not list its keys: {cause}.") from None
            yield list(dict.fromkeys(keys))


async def _data_keys(topology: Topology, router: Router) -> AsyncIterator[list[bytes]]:
    async for keys in _scan(topology, router, _ALL_KEYS):
        yield [key for key in keys if key not in (FORMAT_KEY, NODES_KEY)]


async def _copy_out(topology: Topology, router: Router, copy: Path) -> None:
    await stored_format(router, required=True)
    async for keys in _data_keys(topology, router):
        for key in keys:
            if not any(fnmatchcase(key, pattern) for pattern in KEY_PATTERNS):
                name = key.decode(errors="backslashreplace")
                raise StoreError(f"Redis has a key that this release cannot back up: {name!r}.")
    Database(copy).close()
    with closing(sqlite3.connect(copy)) as sql:
        sql.execute("PRAGMA journal_mode = OFF")
        # Data moves to a new key before it leaves its old one, as when a career's oldest matches
        # become a page. The first pass may miss both, so the second adds the keys that are new.
        for kind in KINDS * 2:
            async for keys in _scan(topology, router, kind.key("*")):
                await _copy_new(router, kind, keys, sql)
                sql.commit()  # One flush of the whole copy would hold up a Redis on the same disk.
        # Read last, since an upgrade or a restore may have begun meanwhile.
        sql.execute(f"PRAGMA user_version = {await stored_format(router, required=True)}")
        sql.commit()


async def _copy_new(router: Router, kind: Kind, keys: list[bytes], sql: sqlite3.Connection) -> None:
    before, after = kind.key("*").split(b"*")
    names = iter([key.removeprefix(before).removesuffix(after).decode() for key in keys])
    copied = f"SELECT 1 FROM {kind.table} WHERE {kind.column} = ?"

    async def copy_some() -> None:
        for name in names:
            if not sql.execute(copied, (name,)).fetchone():
                await kind.copy_out(router, name, sql)

    await _all_of(copy_some() for _ in range(_READS_AT_ONCE))


async def _keep_what_is_there(
    topology: Topology, router: Router, aside: Path | None
) -> Path | None:
    if await router.call("GET", FORMAT_KEY) == RESTORING:
        return None  # It is part of a backup, left by a restore that was cut off.
    await stored_format(router, required=False)
    if not sum([len(keys) async for keys in _data_keys(topology, router)]):
        return None
    if aside is None:
        raise StoreError(
            "This Redis already holds a store, and nothing has been changed. With --replace, that "
            "store is saved beside the backup and then replaced."
        )
    with file.writing(aside) as copy:
        await _copy_out(topology, router, copy)
    return aside


@asynccontextmanager
async def _sole_user(router: Router) -> AsyncIterator[Callable[[], Awaitable[None]]]:
    """Refuses a Redis that a node or another restore is using. Yields a way to check again."""
    name = f"restore-{secrets.token_hex(4)}".encode()

    async def beat(lasts_ms: int) -> bool:
        _, alive = await router.run(scripts.BEAT, [NODES_KEY], name, lasts_ms)
        return set(alive) <= {name}

    async def check() -> None:
        if not await beat(_BEAT_LASTS_MS):
            raise StoreError("A server or another restore is using this Redis. Stop it first.")

    async def keep_beating() -> None:
        while True:
            await asyncio.sleep(_BEAT_S)
            with suppress(Unavailable):
                await beat(_BEAT_LASTS_MS)

    for _ in range(_BEATS_WAITED):
        if await beat(0):
            break
        await asyncio.sleep(_BEAT_S)
    beating = asyncio.create_task(keep_beating())
    try:
        await check()
        yield check
    finally:
        beating.cancel()
        with suppress(Unavailable):
            await beat(0)


async def _send(router: Router, commands: Iterable[Command]) -> None:
    for batch in _batches(commands):
        await _all_of(router.send(key, command) for key, command in batch.items())


def _batches(commands: Iterable[Command]) -> Iterator[dict[bytes, Command]]:
    """No batch has two commands for one key, since a redirection could change their order."""
    batch: dict[bytes, Command] = {}
    size = 0
    for command in commands:
        key = cast(bytes, command[1])
        if key in batch or size >= _BYTES_A_BATCH:
            yield batch
            batch, size = {}, 0
        batch[key] = command
        size += sum(len(part) for part in command if isinstance(part, bytes))
    yield batch


async def _all_of(calls: Iterable[Awaitable[object]]) -> None:
    """Lets every call end before it raises the first failure, so that none is left running."""
    for outcome in await asyncio.gather(*calls, return_exceptions=True):
        if isinstance(outcome, BaseException):
            raise outcome
