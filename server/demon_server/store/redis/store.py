"""The store's interface, in Redis commands."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Final, cast

from demon_server.store.interface import (
    Appended,
    Diverged,
    Document,
    Entry,
    Head,
    Listener,
    Pulse,
    Store,
    Unavailable,
)
from demon_server.store.redis import scripts
from demon_server.store.redis.keys import (
    HEAD,
    NODES_KEY,
    board_key,
    document_key,
    index_key,
    log_key,
    snapshot_key,
    unpack_entry,
)
from demon_server.store.redis.link import Command, Rejected, pack
from demon_server.store.redis.news import News
from demon_server.store.redis.router import Router
from demon_server.store.redis.topology import Topology

logger = logging.getLogger(__name__)

#: How soon a failover or a lost subscription is noticed. Each look is a command or two a server.
_LOOK_EVERY_S: Final = 0.5


class RedisStore(Store):
    def __init__(self, topology: Topology, router: Router, news: News) -> None:
        self._topology = topology
        self._router = router
        self._call = router.call
        self._news = news
        self._calls: set[asyncio.Task[Any]] = set()
        self._upkeep = [
            asyncio.create_task(self._follow_failovers()),
            asyncio.create_task(self._mend_news()),
        ]

    async def _follow_failovers(self) -> None:
        while True:
            await asyncio.sleep(_LOOK_EVERY_S)
            before = self._topology.primaries()
            try:
                await self._topology.refresh()
            except Unavailable as error:
                logger.debug("Going on with the known servers: %s", error)
            except Exception:
                logger.exception("Could not tell where Redis's primaries are")
            for address in before - self._topology.primaries():
                logger.warning("Redis at %s is no longer a primary.", address)
                self._router.leave(address)

    async def _mend_news(self) -> None:
        while True:
            await asyncio.sleep(_LOOK_EVERY_S)
            await self._news.mend()

    def submit(
        self,
        log: str,
        after: Head,
        commit_id: bytes,
        data: bytes,
        answered: Callable[[Appended], None],
    ) -> None:
        key, channel, own = self._news.address(log)
        last, item = HEAD.pack(*after), HEAD.pack(after[0] + 1, commit_id) + data
        prefix = self._news.grown_prefix
        command = (b"EVALSHA", scripts.APPEND, b"1", key, last, item, channel, own, prefix)

        if link := self._router.ready_link(key):
            link.submit(pack(command), partial(self._replied, command, answered))
        else:
            self._route(command, answered)

    def _replied(self, command: Command, answered: Callable[[Appended], None], reply: Any) -> None:
        if reply == 1:
            answered(None)
        elif type(reply) is Rejected:
            self._route(command, answered)  # It did not run. The router deals with each cause.
        elif isinstance(reply, Exception):
            answered(reply)
        else:
            answered(Diverged() if reply is None else [*map(unpack_entry, reply)])

    def _route(self, command: Command, answered: Callable[[Appended], None]) -> None:
        def finished(call: asyncio.Task[Any]) -> None:
            self._calls.discard(call)
            if not call.cancelled():
                self._replied(command, answered, call.exception() or call.result())

        self._calls.add(call := asyncio.create_task(self._call(cast(bytes, command[3]), command)))
        call.add_done_callback(finished)

    async def read(self, log: str, after: Head) -> list[Entry]:
        key = log_key(log)
        command = ("EVALSHA", scripts.READ, 1, key, HEAD.pack(*after))
        return _entries(log, await self._call(key, command))

    async def snapshot(self, log: str) -> Entry | None:
        key = snapshot_key(log)
        item = await self._call(key, ("GET", key))
        return unpack_entry(item) if item else None

    async def save_snapshot(self, log: str, snapshot: Entry, *, trim: bool) -> None:
        keys = (log_key(log), snapshot_key(log))
        item = HEAD.pack(*snapshot.head) + snapshot.data
        await self._call(keys[0], ("EVALSHA", scripts.SAVE_SNAPSHOT, 2, *keys, item, int(trim)))

    async def expire(self, log: str, after_ms: int | None) -> None:
        keys = (log_key(log), snapshot_key(log))
        arguments = () if after_ms is None else (after_ms,)
        await self._call(keys[0], ("EVALSHA", scripts.EXPIRE, 2, *keys, *arguments))

    async def listen(self, log: str, listener: Listener) -> None:
        await self._news.listen(log, listener)

    async def unlisten(self, log: str) -> None:
        await self._news.unlisten(log)

    def hears_news(self) -> bool:
        return self._news.trouble is None

    async def relay(self, log: str, data: bytes) -> None:
        key, *audience = self._news.address(log)
        arguments = (*audience, self._news.relayed_prefix + data)
        await self._call(key, ("EVALSHA", scripts.RELAY, 1, key, *arguments))

    async def get(self, keys: Sequence[str]) -> list[Document | None]:
        rows = await asyncio.gather(
            *(self._call(key, ("HMGET", key, "version", "data")) for key in map(document_key, keys))
        )
        return [Document(int(version), data) if version else None for version, data in rows]

    async def put(self, key: str, replaces: int, data: bytes) -> bool:
        name = document_key(key)
        return bool(await self._call(name, ("EVALSHA", scripts.PUT, 1, name, replaces, data)))

    async def index(self, name: str) -> dict[str, bytes]:
        index = index_key(name)
        fields = await self._call(index, ("HGETALL", index))
        return {key.decode(): data for key, data in fields.items()}

    async def set_in_index(self, name: str, key: str, data: bytes | None) -> None:
        index = index_key(name)
        await self._call(
            index, ("HDEL", index, key) if data is None else ("HSET", index, key, data)
        )

    async def set_score(self, board: str, member: str, score: int | None) -> None:
        key = board_key(board)
        await self._call(
            key, ("ZREM", key, member) if score is None else ("ZADD", key, score, member)
        )

    async def top_scores(self, board: str, count: int) -> dict[str, int]:
        key = board_key(board)
        command = ("ZREVRANGEBYSCORE", key, "+inf", "-inf", "WITHSCORES", "LIMIT", 0, count)
        return {member.decode(): int(score) for member, score in await self._call(key, command)}

    async def count_scores(self, board: str, above: int | None = None) -> int:
        key, floor = board_key(board), "-inf" if above is None else f"({above}"
        return int(await self._call(key, ("ZCOUNT", key, floor, "+inf")))

    async def beat(self, node: str, lasts_ms: int) -> Pulse:
        command = ("EVALSHA", scripts.BEAT, 1, NODES_KEY, node, lasts_ms)
        now_ms, alive = await self._call(NODES_KEY, command)
        return Pulse(now_ms, frozenset(name.decode() for name in alive))

    async def close(self) -> None:
        for task in self._upkeep:
            task.cancel()
        await asyncio.wait(self._upkeep)
        await self._router.close()
        await self._news.close()
        await self._topology.close()


def _entries(log: str, items: list[bytes] | None) -> list[Entry]:
    if items is None:
        raise Diverged(log)
    return [unpack_entry(item) for item in items]
