"""Appends commits to their logs. Those that are waiting together share one call of the script."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import Any, Final, final

from redis import RedisError

from demon_server.store.interface import AppendResult, Head
from demon_server.store.redis import scripts
from demon_server.store.redis.connection import Command, Connection
from demon_server.store.redis.keys import HEAD, unpack_entries
from demon_server.store.redis.pubsub import PubSub
from demon_server.store.redis.router import Router
from demon_server.store.redis.topology import Topology

#: Redis does nothing else during a script, and this many appends take it under a millisecond.
MAX_BATCH: Final = 100

_pack_head: Final = HEAD.pack


@final
class _Batch:
    """One call of `append.lua`, which takes appends until it is sent."""

    __slots__ = ("answers", "arguments", "channels", "keys", "place", "prefix")

    def __init__(self, prefix: bytes) -> None:
        self.prefix = prefix
        #: Its number among its connection's commands.
        self.place = 0
        self.keys: list[bytes] = []
        self.channels: list[bytes] = []
        self.arguments: list[bytes] = []
        self.answers: list[Callable[[AppendResult], None]] = []

    def add(
        self, key: bytes, channel: bytes, argument: bytes, answered: Callable[[AppendResult], None]
    ) -> None:
        self.keys.append(key)
        self.channels.append(channel)
        self.arguments.append(argument)
        self.answers.append(answered)

    def command(self) -> Command:
        start = (b"EVALSHA", scripts.APPEND, len(self.keys))
        return (*start, *self.keys, *self.channels, *self.arguments, self.prefix)


class Appender:
    def __init__(self, topology: Topology, router: Router, pubsub: PubSub) -> None:
        self._topology, self._router, self._pubsub = topology, router, pubsub
        self._prefix = pubsub.grown_prefix
        #: The newest batch that others may join, and its connection.
        self._open: _Batch | None = None
        self._connection: Connection | None = None
        self._retries: set[asyncio.Task[Any]] = set()

    def submit(
        self,
        log: str,
        after: Head,
        commit_id: bytes,
        data: bytes,
        answered: Callable[[AppendResult], None],
    ) -> None:
        """Every play comes this way, so on an open connection it makes no task or future."""
        key, channel, own = self._pubsub.channel_of(log)
        heads = (_pack_head(after.number, after.id), _pack_head(after.number + 1, commit_id))
        batch = self._batch_for(key)
        batch.add(key, channel, b"".join([own, heads[0], heads[1], data]), answered)
        if not batch.place:
            self._send_through_router(batch)

    def _batch_for(self, key: bytes) -> _Batch:
        batch, connection = self._open, self._connection
        # An append may join only the last of the unsent commands, or it would overtake them.
        if batch and connection and connection.is_last_unsent(batch.place):  # noqa: SIM102
            if len(batch.keys) < MAX_BATCH:
                return batch
        batch = _Batch(self._prefix)
        if connection := self._router.pool.ready(self._topology.owner(key)):
            batch.place = connection.submit(batch.command, partial(self._on_reply, batch))
            # In a cluster, all of a script's keys must be in one slot.
            self._open = None if connection.mode == "cluster" else batch
            self._connection = connection
        return batch

    def _on_reply(self, batch: _Batch, reply: object) -> None:
        if isinstance(reply, RedisError):
            # Each goes again alone, so that none fails for another. One that ran finds its commit.
            for index, key in enumerate(batch.keys):
                alone = _Batch(self._prefix)
                alone.add(key, batch.channels[index], batch.arguments[index], batch.answers[index])
                self._send_through_router(alone)
            return
        for index, answered in enumerate(batch.answers):
            outcome: Any = reply[index] if isinstance(reply, list) else reply
            if isinstance(outcome, int):
                answered(None)
            else:
                answered(outcome if isinstance(outcome, Exception) else unpack_entries(outcome))

    def _send_through_router(self, batch: _Batch) -> None:
        task = asyncio.create_task(self._router.send(batch.keys[0], batch.command()))
        self._retries.add(task)
        task.add_done_callback(partial(self._on_routed, batch))

    def _on_routed(self, batch: _Batch, task: asyncio.Task[Any]) -> None:
        self._retries.discard(task)
        if not task.cancelled():
            self._on_reply(batch, task.exception() or task.result())
