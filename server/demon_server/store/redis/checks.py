"""Start-up checks of Redis's settings and stored format, made before any game is written."""

import logging
from contextlib import closing
from typing import Final

from redis import RedisError

from demon_server.format import FORMAT
from demon_server.store.format import half_restored, refuse_newer
from demon_server.store.interface import StoreError
from demon_server.store.redis.connecting import connect
from demon_server.store.redis.keys import FORMAT_KEY
from demon_server.store.redis.router import Router
from demon_server.store.redis.scripts import MARK
from demon_server.store.redis.url import Address, RedisUrl

logger = logging.getLogger(__name__)

#: Stands in place of the format during a restore. Every release refuses a mark that is no number.
RESTORING: Final = b"restoring"


async def check_settings(address: Address, url: RedisUrl) -> None:
    with closing(await connect(address, url.access)) as connection:
        try:
            # Hosted services often forbid CONFIG, and seldom INFO.
            report = await connection.call("INFO", "memory", "persistence")
        except RedisError:
            logger.warning(
                "Redis at %s will not show its settings. Make sure that it has "
                "maxmemory-policy noeviction and appendonly yes. If it has replicas, put "
                "?replicas=1 in the URL.",
                address,
            )
            return
    settings = dict(line.split(":", 1) for line in report.decode().splitlines() if ":" in line)
    policy = settings.get("maxmemory_policy", "noeviction")
    if policy != "noeviction":
        raise StoreError(
            f"Redis at {address} has maxmemory-policy {policy}, so it may drop games when its "
            "memory is full. Set maxmemory-policy noeviction."
        )
    if url.needs_aof and settings.get("aof_enabled") == "0":
        raise StoreError(
            f"Redis at {address} has AOF off, so a crash loses every play since it last saved. "
            "Set appendonly yes, or accept that with ?aof=off in the URL."
        )


async def check_format(router: Router, *, create: bool) -> None:
    """Marks the store as this format's, so that older releases refuse it from now on."""
    if await stored_format(router, required=not create) < FORMAT:
        _read_mark(await router.run(MARK, [FORMAT_KEY], FORMAT))


async def stored_format(router: Router, *, required: bool) -> int:
    """The store's format, or 0 if there is no store. Refuses one that this release cannot use."""
    mark = await router.call("GET", FORMAT_KEY)
    if required and not mark:
        raise StoreError("No Racing Demon has used this Redis. Check the URL and its database.")
    return _read_mark(mark) if mark else 0


def _read_mark(mark: bytes) -> int:
    if mark == RESTORING:
        raise half_restored("this Redis")
    if not mark.isdigit():
        raise StoreError(f"Another program is using the key {FORMAT_KEY.decode()} in this Redis.")
    refuse_newer(int(mark), "The data in this Redis")
    return int(mark)
