"""The Redis store: each method of the store's interface as a Redis command or script."""

import asyncio
import logging
from collections.abc import Sequence
from typing import Final

from demon_server.store.interface import (
    OVERFILLING,
    SIZES,
    Diverged,
    Document,
    Entry,
    Fullness,
    Head,
    HeartbeatReply,
    Item,
    Listener,
    Store,
    Unavailable,
)
from demon_server.store.redis import scripts, space
from demon_server.store.redis.appends import Appender
from demon_server.store.redis.keys import (
    HEAD,
    NODES_KEY,
    board_key,
    document_key,
    index_key,
    log_key,
    snapshot_key,
    unpack_entries,
    unpack_entry,
)
from demon_server.store.redis.pubsub import PubSub
from demon_server.store.redis.replication import Replication
from demon_server.store.redis.router import Router
from demon_server.store.redis.topology import Topology

logger = logging.getLogger(__name__)

#: How soon a failover or a lost subscription is noticed. Each poll is a command or two a server.
_POLL_EVERY_S: Final = 0.5


class RedisStore(Store):
    def __init__(
        self, topology: Topology, router: Router, pubsub: PubSub, replication: Replication
    ) -> None:
        self._topology = topology
        self._router = router
        self._call, self._run = router.call, router.run
        self._pubsub = pubsub
        self._replication = replication
        self.submit = Appender(topology, router, pubsub).submit
        self._pollers = [
            asyncio.create_task(self._follow_failovers()),
            asyncio.create_task(self._repair_subscriptions()),
            asyncio.create_task(self._follow_replicas()),
        ]

    async def _follow_failovers(self) -> None:
        while True:
            await asyncio.sleep(_POLL_EVERY_S)
            before = self._topology.primaries()
            try:
                await self._topology.refresh()
            except Unavailable as error:
                logger.debug("Going on with the known servers: %s", error)
            except Exception:
                logger.exception("Could not tell where Redis's primaries are")
            for address in before - self._topology.primaries():
                logger.warning("Redis at %s is no longer a primary.", address)
                self._router.pool.drop(address)

    async def _repair_subscriptions(self) -> None:
        while True:
            await asyncio.sleep(_POLL_EVERY_S)
            await self._pubsub.repair()

    async def _follow_replicas(self) -> None:
        while True:
            await asyncio.sleep(_POLL_EVERY_S)
            await self._replication.follow(self._router.pool.all_ready())

    async def read(self, log: str, after: Head) -> list[Entry]:
        script = scripts.READ_REPLICATED if self._replication.in_use else scripts.READ
        entries = unpack_entries(await self._run(script, [log_key(log)], HEAD.pack(*after)))
        if isinstance(entries, Diverged):
            raise Diverged(log)
        return entries

    async def snapshot(self, log: str) -> Entry | None:
        item = await self._call("GET", snapshot_key(log))
        return unpack_entry(item) if item else None

    async def save_snapshot(self, log: str, snapshot: Entry, *, trim: bool) -> None:
        item = HEAD.pack(*snapshot.head) + snapshot.data
        await self._run(scripts.SAVE_SNAPSHOT, [log_key(log), snapshot_key(log)], item, int(trim))

    async def expire(self, log: str, after_ms: int | None) -> None:
        arguments = () if after_ms is None else (after_ms,)
        await self._run(scripts.EXPIRE, [log_key(log), snapshot_key(log)], *arguments)

    async def replace(self, log: str, commit_id: bytes, data: bytes) -> None:
        await self._run(scripts.REPLACE, [log_key(log)], HEAD.pack(1, commit_id) + data)

    async def drop(self, log: str, head: Head) -> None:
        await self._run(scripts.DROP, [log_key(log), snapshot_key(log)], HEAD.pack(*head))

    async def listen(self, log: str, listener: Listener) -> None:
        await self._pubsub.listen(log, listener)

    async def unlisten(self, log: str) -> None:
        await self._pubsub.unlisten(log)

    def is_subscribed(self) -> bool:
        return self._pubsub.error is None

    async def relay(self, log: str, data: bytes) -> None:
        key, channel, own = self._pubsub.channel_of(log)
        await self._run(scripts.RELAY, [key], channel, own, self._pubsub.relayed_prefix + data)

    async def get(self, keys: Sequence[str]) -> list[Document | None]:
        rows = await asyncio.gather(
            *(self._call("HMGET", document_key(key), "version", "data") for key in keys)
        )
        return [Document(int(version), data) if version else None for version, data in rows]

    async def put(self, key: str, replaces: int, data: bytes) -> bool:
        script = scripts.PUT_WHEN_FULL if asyncio.current_task() in OVERFILLING else scripts.PUT
        return bool(await self._run(script, [document_key(key)], replaces, data))

    async def index(self, name: str) -> dict[str, bytes]:
        fields = await self._call("HGETALL", index_key(name))
        return {key.decode(): data for key, data in fields.items()}

    async def set_in_index(self, name: str, key: str, data: bytes | None) -> None:
        if data is None:
            await self._call("HDEL", index_key(name), key)
        else:
            await self._add("HSET", index_key(name), key, data)

    async def set_score(self, board: str, member: str, score: int | None) -> None:
        if score is None:
            await self._call("ZREM", board_key(board), member)
        else:
            await self._add("ZADD", board_key(board), score, member)

    async def _add(self, command: str, key: bytes, first: str | int, second: str | bytes) -> None:
        if asyncio.current_task() in OVERFILLING:
            await self._run(scripts.ADD_WHEN_FULL, [key], command, first, second)
        else:
            await self._call(command, key, first, second)

    async def set_sized_score(self, board: str, member: str, score: int | None) -> None:
        arguments = () if score is None else (score,)
        await self._run(scripts.SIZED_SCORE, [board_key(board)], SIZES, member, *arguments)

    async def scores(self, board: str, members: Sequence[str]) -> list[int | None]:
        found = await self._call("ZMSCORE", board_key(board), *members) if members else []
        return [None if score is None else int(score) for score in found]

    async def top_scores(self, board: str, count: int) -> dict[str, int]:
        arguments = ("+inf", "-inf", "WITHSCORES", "LIMIT", 0, count)
        rows = await self._call("ZREVRANGEBYSCORE", board_key(board), *arguments)
        return {member.decode(): int(score) for member, score in rows}

    async def count_scores(self, board: str, above: int | None = None) -> int:
        floor = "-inf" if above is None else f"({above}"
        return int(await self._call("ZCOUNT", board_key(board), floor, "+inf"))

    async def fullness(self) -> Fullness:
        return await space.fullness(self._router, self._topology.primaries())

    async def survey(self, cursor: str) -> tuple[list[Item], str]:
        return await space.survey(self._router, self._topology.primaries(), cursor)

    async def beat(self, node: str, lasts_ms: int) -> HeartbeatReply:
        now_ms, alive = await self._run(scripts.BEAT, [NODES_KEY], node, lasts_ms)
        return HeartbeatReply(now_ms, frozenset(name.decode() for name in alive))

    async def close(self) -> None:
        for task in self._pollers:
            task.cancel()
        await asyncio.wait(self._pollers)
        await self._router.pool.close()
        await self._pubsub.close()
        await self._replication.close()
        await self._topology.close()
