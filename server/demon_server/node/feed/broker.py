"""One connection to the broker, and the server's status on it."""

import asyncio
from collections.abc import Mapping
from typing import Final

import aiomqtt

from demon_server.node.feed.url import MqttUrl

_STATUS: Final = "status"
_ONLINE: Final = b"online"
_OFFLINE: Final = b"offline"
#: A broker publishes the will of a node that is silent for one and a half times this.
_KEEPALIVE_S: Final = 10
#: A broker that takes longer than this to answer is dialled afresh.
_ANSWER_S: Final = 5
#: Messages in flight together. A play that arrives meanwhile waits for at most this many writes.
BATCH: Final = 20


class Broker:
    """Its methods raise `aiomqtt.MqttError`. It is connected inside `async with broker.client`."""

    def __init__(self, url: MqttUrl, node: str) -> None:
        self._prefix = url.prefix
        self.client = aiomqtt.Client(
            url.host,
            url.port,
            username=url.username,
            password=url.password,
            tls_context=url.tls,
            identifier=f"demon{node}",
            will=aiomqtt.Will(self._topic(_STATUS), _OFFLINE, qos=1, retain=True),
            keepalive=_KEEPALIVE_S,
            timeout=_ANSWER_S,
            max_concurrent_outgoing_calls=BATCH,
        )
        self.client.pending_calls_threshold = BATCH + 1

    async def publish(self, payloads: Mapping[str, bytes], *, retain: bool) -> None:
        """Returns once the broker has them all. An empty payload clears a retained topic."""
        async with asyncio.TaskGroup() as group:
            for topic, payload in payloads.items():
                group.create_task(self.client.publish(self._topic(topic), payload, 1, retain))

    async def say_status(self, *, online: bool) -> None:
        await self.publish({_STATUS: _ONLINE if online else _OFFLINE}, retain=True)

    async def stay_online(self) -> None:
        """Nodes share one status, so each contradicts the will of any other that dies."""
        async with asyncio.TaskGroup() as group:
            # Reading starts first, since that is how a broken connection is noticed at once.
            group.create_task(self._contradict())
            await self.say_status(online=True)
            await self.client.subscribe(self._topic(_STATUS))

    async def _contradict(self) -> None:
        async for message in self.client.messages:
            if message.payload == _OFFLINE:
                await self.say_status(online=True)

    def _topic(self, name: str) -> str:
        return f"{self._prefix}/{name}"
