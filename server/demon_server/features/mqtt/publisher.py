"""Publishes a node's share of the feed. It polls the tables, so no play waits for it."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Final

from aiomqtt import MqttError

from demon_server.cluster.clock import Clock
from demon_server.cluster.heartbeat import HEARTBEAT_LASTS_MS
from demon_server.features.mqtt.aliases import Aliases
from demon_server.features.mqtt.broker import Broker
from demon_server.features.mqtt.outbox import Outbox
from demon_server.features.mqtt.retained_topics import RetainedTopics
from demon_server.features.mqtt.url import MqttUrl
from demon_server.live.registry import Registry
from demon_server.store.interface import Store, Unavailable

log = logging.getLogger(__name__)

#: A scoreboard looks live at this pace, and a table costs two messages a second at most.
TICK_S: Final = 0.5
_RECONNECT_S: Final = 1.0
#: How long a node that disconnects waits for the broker to take its last messages.
CLOSING_S: Final = 3.0
#: While it is connected to the broker, a node keeps a second heartbeat, named with this before it.
_HEARTBEAT: Final = "feed-"


class Publisher:
    def __init__(
        self,
        node: str,
        store: Store,
        clock: Clock,
        registry: Registry,
        public_url: str | None,
        url: MqttUrl,
    ) -> None:
        self._node, self._store = node, store
        self._url = url
        self._aliases = Aliases(store, registry.rng)
        self._new_topics = partial(
            RetainedTopics, node, store, clock, registry.tables, public_url, self._aliases
        )
        self.outbox = Outbox(store, self._aliases, public_only=url.public_only)
        #: The nodes that are connected to the broker. Empty until the store has said.
        self._publishers: frozenset[str] = frozenset()
        self._trouble: str | None = None
        self._stopping = False

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """A broker that is away is no error, and is not waited for."""
        task = asyncio.create_task(self._run())
        try:
            yield
        finally:
            self._stopping = True
            # Python 3.11's `wait_for`, which aiomqtt uses, can drop a cancel.
            while not task.done():
                task.cancel()
                await asyncio.wait([task], timeout=2 * CLOSING_S)

    async def _run(self) -> None:
        """Stays connected until `stopping` is set and it is cancelled."""
        while not self._stopping:
            try:
                await self._connect()
            except* MqttError as errors:
                self._report(_cause(errors))
            except* Exception:
                log.exception("The MQTT feed has failed.")
            if not self._stopping:
                await asyncio.sleep(_RECONNECT_S)

    async def _connect(self) -> None:
        broker = Broker(self._url, self._node)
        topics = self._new_topics(broker, public_only=self._url.public_only)

        async def show() -> None:
            if self._publishers:
                await topics.refresh(self._publishers)

        async def send_results() -> None:
            if min(self._publishers, default=None) == self._node:
                await self.outbox.send(broker)

        async with broker.client:
            try:
                await topics.read_retained()
                await broker.come_online()
                self._report(None)
                async with asyncio.TaskGroup() as group:
                    group.create_task(broker.stay_online())
                    for step in (self._beat, show, send_results):
                        group.create_task(_repeat(step))
            finally:
                with suppress(ExceptionGroup, TimeoutError, Unavailable):
                    async with asyncio.timeout(CLOSING_S):
                        await self._disconnect(broker, topics)

    async def _beat(self, lasts_ms: int = HEARTBEAT_LASTS_MS) -> None:
        pulse = await self._store.beat(_HEARTBEAT + self._node, lasts_ms)
        self._publishers = frozenset(
            name.removeprefix(_HEARTBEAT) for name in pulse.alive if name.startswith(_HEARTBEAT)
        )

    async def _disconnect(self, broker: Broker, topics: RetainedTopics) -> None:
        """An orderly end cancels the will, so the last node to go says `offline` itself."""
        self._publishers = frozenset()
        with suppress(TimeoutError, Unavailable):
            async with asyncio.timeout(CLOSING_S / 2):
                await self._beat(lasts_ms=0)
        others, self._publishers = self._publishers, frozenset()
        if not others:
            await broker.say_status(online=False)
            if self._stopping:
                await topics.clear_all()

    def _report(self, trouble: str | None) -> None:
        where = f"{self._url.host}:{self._url.port}"
        if trouble and trouble != self._trouble:
            log.warning(
                "The MQTT broker cannot be used.", extra={"broker": where, "cause": trouble}
            )
        elif self._trouble and not trouble:
            log.warning("The MQTT broker is back.", extra={"broker": where})
        self._trouble = trouble


async def _repeat(step: Callable[[], Awaitable[None]]) -> None:
    while True:
        with suppress(Unavailable):  # The node reports that.
            await step()
        await asyncio.sleep(TICK_S)


def _cause(error: BaseException) -> str:
    return _cause(error.exceptions[0]) if isinstance(error, BaseExceptionGroup) else str(error)
