"""The way from each node to one store: slow, lossy, and given to repeating itself.

The store behind it is the embedded store's own database, in memory.
"""

import asyncio
import os
import sqlite3
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

from demon_server.store.database import Append, Database
from demon_server.store.interface import HeartbeatReply, Store, Unavailable

EPOCH_MS = 1_800_000_000_000


class Weather(NamedTuple):
    delay_s: float = 0.0005
    #: The chance for each call that it is lost, that its reply is, and that it runs twice.
    loss: float = 0
    lost_hints: float = 0


class Hub:
    def __init__(self, rng, weather):
        self.rng, self.weather = rng, weather
        connect = sqlite3.connect
        with patch("sqlite3.connect", lambda *_, **__: connect(":memory:", isolation_level=None)):
            self.database = Database(Path(os.devnull))
        self.listeners = defaultdict(dict)
        self.heartbeats = {}
        self.down_until_s = 0
        #: How far the store's clock has been stepped.
        self.step_ms = 0
        #: By log and number: the real time at which each commit was made.
        self.landed_s = defaultdict(dict)
        #: By log and number: every commit that was made, though the store has trimmed it since.
        self.history = defaultdict(dict)

    def now_ms(self):
        return EPOCH_MS + self.step_ms + int(asyncio.get_running_loop().time() * 1000)

    def delay_s(self):
        return self.rng.expovariate(1 / self.weather.delay_s)

    def append(self, log, after, commit_id, data):
        (outcome,) = self.database.run([Append(log, *after, commit_id, data)])
        if isinstance(outcome, Exception):
            raise outcome
        self.landed_s[log].setdefault(after.number + 1, asyncio.get_running_loop().time())
        self.history[log] |= {entry.head.number: entry for entry in outcome}
        return outcome


class Link:
    """One node's store."""

    def __init__(self, hub):
        self._hub = hub
        self._calls = set()
        self.cut = False

    async def _call(self, operation):
        hub, loop = self._hub, asyncio.get_running_loop()
        await asyncio.sleep(hub.delay_s())
        if self.cut or loop.time() < hub.down_until_s or hub.rng.random() < hub.weather.loss:
            raise Unavailable("The request was lost.")
        result = operation()
        await asyncio.sleep(hub.delay_s())
        if self.cut or hub.rng.random() < hub.weather.loss:
            raise Unavailable("The reply was lost.")
        return operation() if hub.rng.random() < hub.weather.loss else result

    def __getattr__(self, name):
        method = getattr(self._hub.database, name)
        return lambda *arguments, **named: self._call(lambda: method(*arguments, **named))

    append = Store.append

    def submit(self, log, after, commit_id, data, answered):
        def append_and_hint():
            entries = self._hub.append(log, after, commit_id, data)
            self._tell_others(log, lambda listener: listener.on_commit(entries[-1].head))
            return None if entries == [((after.number + 1, commit_id), data)] else entries

        def finished(task):
            self._calls.remove(task)
            if not task.cancelled():
                answered(task.exception() or task.result())

        self._calls.add(call := asyncio.create_task(self._call(append_and_hint)))
        call.add_done_callback(finished)

    async def count_scores(self, board, above=None):
        return await self._call(lambda: self._hub.database.count_scores(board, above))

    def is_subscribed(self):
        return True

    async def relay(self, log, data):
        self._tell_others(log, lambda listener: listener.on_relay(data))

    def _tell_others(self, log, news):
        hub = self._hub
        for link, listener in hub.listeners[log].items():
            if link is not self and hub.rng.random() >= hub.weather.lost_hints:
                asyncio.get_running_loop().call_later(hub.delay_s(), news, listener)

    async def listen(self, log, listener):
        self._hub.listeners[log][self] = listener

    async def unlisten(self, log):
        self._hub.listeners[log].pop(self, None)

    async def beat(self, node, lasts_ms):
        def renew():
            now, beats = self._hub.now_ms(), self._hub.heartbeats
            beats[node] = now + lasts_ms
            return HeartbeatReply(
                now, frozenset(name for name, until in beats.items() if until > now)
            )

        return await self._call(renew)
