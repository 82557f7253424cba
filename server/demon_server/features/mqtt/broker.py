"""One connection to the broker, and the server's status on it."""

import asyncio
import logging
import socket
from collections.abc import Iterable
from itertools import chain, islice
from typing import Final

import aiomqtt

from demon_server.features.mqtt.url import MqttUrl

_STATUS: Final = "status"
_ONLINE: Final = b"online"
_OFFLINE: Final = b"offline"
#: A broker publishes the will of a node that is silent for one and a half times this.
KEEPALIVE_S: Final = 10
#: aiomqtt leaves open a connection that it stops waiting for, which a slow broker could yet accept,
#: will and all. So it waits until paho, which looks once a second, has closed it for its silence.
_CLOSING_S: Final = 2
#: A broker that takes longer than this to answer is connected to afresh.
ANSWER_S: Final = 5
#: Enough to keep a distant broker busy, and few enough to write between two plays.
IN_FLIGHT: Final = 20
#: Nothing marks the end of the retained messages, so it is taken to be a few polls that find none.
_QUIET_POLLS: Final = 3
_POLL_S: Final = 0.1


class Broker:
    """A client that is connected inside `async with broker.client`. It raises `MqttError`."""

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
            keepalive=KEEPALIVE_S,
            timeout=KEEPALIVE_S + _CLOSING_S,
            max_concurrent_outgoing_calls=IN_FLIGHT,
            socket_options=[(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)],
        )
        self.client.pending_calls_threshold = IN_FLIGHT + 1
        for name in ("asyncio", "mqtt"):
            logging.getLogger(name).addFilter(_is_worth_logging)

    async def publish(self, messages: Iterable[tuple[str, bytes]], *, retain: bool) -> None:
        """Returns once the broker has them all. An empty payload clears a retained topic.

        Each is taken only when there is room for it, so a generator's are fresh when they leave.
        """
        waiting = iter(messages)

        async def send(first: tuple[str, bytes]) -> None:
            for topic, payload in chain([first], waiting):
                await self.client.publish(self._topic(topic), payload, 1, retain, timeout=ANSWER_S)

        async with asyncio.TaskGroup() as group:
            for message in islice(waiting, IN_FLIGHT):
                group.create_task(send(message))

    async def retained_under(self, folders: Iterable[str]) -> set[str]:
        """The last level of each topic that the broker retains in these. It comes first of all.

        Nothing else is sent meanwhile, since a broker with too much to send drops answers too.
        """
        filters, messages = [self._topic(f"{name}/+") for name in folders], self.client.messages
        await self.client.subscribe([(each, 0) for each in filters], timeout=ANSWER_S)
        found, quiet_polls = set[str](), 0
        while quiet_polls < _QUIET_POLLS:
            await asyncio.sleep(_POLL_S)
            heard = [await anext(messages) for _ in range(len(messages))]
            names = {each.topic.value.rpartition("/")[2] for each in heard if each.retain}
            found |= names
            quiet_polls = 0 if names else quiet_polls + 1
        await self.client.unsubscribe(filters, timeout=ANSWER_S)
        return found

    async def say_status(self, *, online: bool) -> None:
        await self.publish([(_STATUS, _ONLINE if online else _OFFLINE)], retain=True)

    async def come_online(self) -> None:
        """It waits to hear itself, since a broker acknowledges even a message that it forbids."""
        await self.client.subscribe(self._topic(_STATUS), timeout=ANSWER_S)
        await self.say_status(online=True)
        try:
            async with asyncio.timeout(ANSWER_S):
                async for message in self.client.messages:
                    if message.payload == _ONLINE and not message.retain:
                        return
        except TimeoutError:
            raise aiomqtt.MqttError(
                f"This user must be allowed to write {self._topic('#')} and to read it."
            ) from None

    async def stay_online(self) -> None:
        """Nodes share one status, so each contradicts the will of any other that dies."""
        async for message in self.client.messages:
            if message.payload == _OFFLINE:
                await self.say_status(online=True)

    def _topic(self, name: str) -> str:
        return f"{self._prefix}/{name}"


def _is_worth_logging(record: logging.LogRecord) -> bool:
    """The feed reports a broken connection in one line. aiomqtt can add a traceback for an error
    that nobody was waiting for, a write to the closed socket, or an answer that came too late."""
    error = record.exc_info[1] if record.exc_info else None
    late = any(
        callback in str(record.msg) for callback in ("add_writer", "on_subscribe", "on_unsubscribe")
    )
    return not (late or isinstance(error, aiomqtt.MqttError))
