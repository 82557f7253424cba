"""A match that is played once, and then stored again and again as a node would store it.

Deciding each play afresh would take ten times the CPU, and would store the same.
"""

import time
from dataclasses import replace
from typing import Final

from demon_server.live.packing import Mark, pack_log
from demon_server.live.snapshots import WORTH_PACKING
from demon_server.store.interface import Store
from demon_server.store.redis.keys import HEAD, log_key
from demon_server.table.apply import apply
from demon_server.table.encoding import (
    decode_commit,
    decode_snapshot,
    encode_snapshot,
)
from demon_server.table.state import Table
from tests.support.played_matches import PlayedMatch, head_at, store_log
from tests.support.redis import RedisServer

_MONTH_MS: Final = 30 * 24 * 3600 * 1000


class RecordedMatch:
    def __init__(self, seed: int, people: int = 4, rules: dict | None = None) -> None:
        played = PlayedMatch(seed, people, rules).go_home()
        self.log, self.commands, self.rounds = played.log, played.commands, len(played.table.sheet)
        self.minutes = (played.table.now - played.table.opened_at) / 60_000
        #: The table at each commit at which a node would pack its log.
        self._tables: list[Table] = []
        table, packed = Table(), 0
        for data in self.log:
            apply(table, decode_commit(data))
            is_due = table.between_rounds and table.commits - packed >= WORTH_PACKING
            if is_due or table.commits == len(self.log):
                self._tables.append(decode_snapshot(encode_snapshot(table)))
                packed = table.commits

    async def append(self, store: Store, code: str, after: int, until: int) -> None:
        await store_log(store, code, self.log[:until], after)

    async def store(self, store: Store, code: str) -> None:
        """Stores the match as if it had just ended."""
        stored = 0
        for table in self._tables:
            await self.append(store, code, stored, table.commits)
            stored = table.commits
            today = replace(table, behind_ms=int(time.time() * 1000) - table.now)
            mark = Mark(head_at(stored), encode_snapshot(today))
            await pack_log(store, code, mark, resting=stored == len(self.log))
        await store.expire(code, _MONTH_MS)


class BulkMatch(RecordedMatch):
    """Its commits are pushed to Redis together, and not one by one through the append script."""

    def __init__(self, seed: int, redis: RedisServer) -> None:
        super().__init__(seed)
        self._redis = redis
        self.items = [HEAD.pack(*head_at(n)) + data for n, data in enumerate(self.log, 1)]

    async def append(self, store: Store, code: str, after: int, until: int) -> None:
        self._redis.admin.rpush(log_key(code), *self.items[after:until])
