"""A node's part in the feed. It looks at the tables from outside, so no play waits for it."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Final

from aiomqtt import MqttError

from demon_server.node.feed.aliases import Aliases
from demon_server.node.feed.broker import Broker
from demon_server.node.feed.outbox import Outbox
from demon_server.node.feed.showcase import Showcase
from demon_server.node.feed.url import MqttUrl
from demon_server.node.heartbeat import HEARTBEAT_LASTS_MS
from demon_server.node.node import Node
from demon_server.store.interface import Unavailable

log = logging.getLogger(__name__)

#: A scoreboard looks live at this pace, and a table costs two messages a second at most.
TICK_S: Final = 0.5
_REDIAL_S: Final = 1.0
#: How long a node that hangs up waits for the broker to take its last words. Play goes on.
FAREWELL_S: Final = 3.0
#: While it is connected to the broker, a node keeps a second heartbeat, named with this before it.
_HEARTBEAT: Final = "feed-"


class Publisher:
    def __init__(self, node: Node, url: MqttUrl) -> None:
        self._node = node
        self._url = url
        self._aliases = Aliases(node.store, node.rng)
        self.outbox = Outbox(node.store, self._aliases, public_only=url.public_only)
        #: The nodes that are connected to the broker. Empty until the store has said.
        self._publishers: frozenset[str] = frozenset()
        self._trouble: str | None = None
        self.stopping = False

    async def run(self) -> None:
        """Stays connected until `stopping` is set and it is cancelled."""
        while not self.stopping:
            try:
                await self._connect()
            except* MqttError as errors:
                self._report(_cause(errors))
            except* Exception:
                log.exception("The MQTT feed has failed.")
            if not self.stopping:
                await asyncio.sleep(_REDIAL_S)

    async def _connect(self) -> None:
        broker = Broker(self._url, self._node.id)
        showcase = Showcase(self._node, self._aliases, broker, public_only=self._url.public_only)

        async def show() -> None:
            if self._publishers:
                await showcase.refresh(self._publishers)

        async def send_results() -> None:
            if min(self._publishers, default=None) == self._node.id:
                await self.outbox.send(broker)

        async with broker.client:
            try:
                await showcase.read_retained()
                await broker.come_online()
                self._report(None)
                async with asyncio.TaskGroup() as group:
                    group.create_task(broker.stay_online())
                    for step in (self._beat, show, send_results):
                        group.create_task(_repeat(step))
            finally:
                with suppress(ExceptionGroup, TimeoutError, Unavailable):
                    async with asyncio.timeout(FAREWELL_S):
                        await self._hang_up(broker, showcase)

    async def _beat(self, lasts_ms: int = HEARTBEAT_LASTS_MS) -> None:
        pulse = await self._node.store.beat(_HEARTBEAT + self._node.id, lasts_ms)
        self._publishers = frozenset(
            name.removeprefix(_HEARTBEAT) for name in pulse.alive if name.startswith(_HEARTBEAT)
        )

    async def _hang_up(self, broker: Broker, showcase: Showcase) -> None:
        """An orderly end cancels the will, so the last node to go says `offline` itself."""
        self._publishers = frozenset()
        with suppress(TimeoutError, Unavailable):
            async with asyncio.timeout(FAREWELL_S / 2):
                await self._beat(lasts_ms=0)
        others, self._publishers = self._publishers, frozenset()
        if not others:
            await broker.say_status(online=False)
            if self.stopping:
                await showcase.clear_all()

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
