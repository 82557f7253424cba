"""Short ways to fill a store's logs and hear its news."""

import asyncio
import secrets

from demon_server.store.interface import COMMIT_ID_BYTES, START, Unavailable

PATIENCE_S = 60


def new_id():
    return secrets.token_bytes(COMMIT_ID_BYTES)


async def fill(store, log, count, after=START):
    """Appends that many commits, and returns them."""
    entries = []
    for _ in range(count):
        (entry,) = await store.append(log, after, new_id(), b"play %d" % (after.number + 1))
        entries.append(entry)
        after = entry.head
    return entries


async def once_available(call, *arguments):
    """Repeats a call, as a node would, until the store answers."""
    async with asyncio.timeout(PATIENCE_S):
        while True:
            try:
                return await call(*arguments)
            except Unavailable:
                await asyncio.sleep(0.05)


async def until(condition):
    """Waits for an async function to return something true."""
    async with asyncio.timeout(PATIENCE_S):
        while True:
            if await condition():
                return
            await asyncio.sleep(0.02)


class Ear:
    """A listener that queues what it is told: a head, `None`, or relayed bytes."""

    def __init__(self):
        self.news = asyncio.Queue()
        self.on_commit = self.on_relay = self.news.put_nowait

    async def next(self):
        return await asyncio.wait_for(self.news.get(), PATIENCE_S)


async def surveyed(store):
    """Everything that a store holds."""
    items, cursor = await store.survey("")
    while cursor:
        more, cursor = await store.survey(cursor)
        items += more
    return items


class Dying:
    """A store whose node dies after so many calls, the last of which takes effect."""

    def __init__(self, store, calls, counting=None):
        self._store, self._calls, self._counting = store, calls, counting

    def __getattr__(self, name):
        async def call(*arguments, **named):
            answer = await getattr(self._store, name)(*arguments, **named)
            self._calls -= self._counting is None or name in self._counting
            if not self._calls:
                raise Unavailable
            return answer

        return call
