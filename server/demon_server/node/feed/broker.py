"""One connection to the broker, and the server's status on it."""

import asyncio
import socket
from collections.abc import Iterable
from itertools import chain, islice
from typing import Any, Final, Self

import aiomqtt

from demon_server.node.feed.url import MqttUrl

_STATUS: Final = "status"
_ONLINE: Final = b"online"
_OFFLINE: Final = b"offline"
#: A broker publishes the will of a node that is silent for one and a half times this.
_KEEPALIVE_S: Final = 10
#: A broker that takes longer than this to answer is dialled afresh.
_ANSWER_S: Final = 5
#: Enough to keep a distant broker busy, and few enough to write between two plays.
IN_FLIGHT: Final = 20


class _Client(aiomqtt.Client):
    """Mends what aiomqtt 2.5 leaves behind when a connection fails at an awkward moment."""

    async def __aenter__(self) -> Self:
        # Nobody may be waiting when it breaks, and asyncio would then log a traceback.
        self._disconnected.add_done_callback(lambda end: end.cancelled() or end.exception())
        try:
            return await super().__aenter__()
        except aiomqtt.MqttError:
            self._client.disconnect()  # A slow broker could yet accept it, will and all.
            raise

    def _on_subscribe(
        self, client: Any, userdata: Any, mid: int, reason_codes: Any, properties: Any = None
    ) -> None:
        if mid in self._pending_subscribes:  # The wait for it may have been given up.
            super()._on_subscribe(client, userdata, mid, reason_codes, properties)

    def _on_socket_register_write(self, client: Any, userdata: Any, sock: Any) -> None:
        def watch() -> None:
            if sock.fileno() != -1:  # It may have been closed since.
                self._loop.add_writer(sock.fileno(), client.loop_write)

        self._loop.call_soon_threadsafe(watch)


class Broker:
    """Its methods raise `aiomqtt.MqttError`. It is connected inside `async with broker.client`."""

    def __init__(self, url: MqttUrl, node: str) -> None:
        self._prefix = url.prefix
        self.client = _Client(
            url.host,
            url.port,
            username=url.username,
            password=url.password,
            tls_context=url.tls,
            identifier=f"demon{node}",
            will=aiomqtt.Will(self._topic(_STATUS), _OFFLINE, qos=1, retain=True),
            keepalive=_KEEPALIVE_S,
            timeout=_ANSWER_S,
            max_concurrent_outgoing_calls=IN_FLIGHT,
            socket_options=[(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)],
        )
        self.client.pending_calls_threshold = IN_FLIGHT + 1

    async def publish(self, messages: Iterable[tuple[str, bytes]], *, retain: bool) -> None:
        """Returns once the broker has them all. An empty payload clears a retained topic.

        Each is taken only when there is room for it, so a generator's are fresh when they leave.
        """
        waiting = iter(messages)

        async def send(first: tuple[str, bytes]) -> None:
            for topic, payload in chain([first], waiting):
                await self.client.publish(self._topic(topic), payload, 1, retain)

        async with asyncio.TaskGroup() as group:
            for message in islice(waiting, IN_FLIGHT):
                group.create_task(send(message))

    async def say_status(self, *, online: bool) -> None:
        await self.publish([(_STATUS, _ONLINE if online else _OFFLINE)], retain=True)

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
