"""Subscriptions to other nodes' commits and relayed messages, over Redis's sharded pub/sub.

redis-py's `PubSub` is not used, since it stays on a primary that has become a replica, where it
hears nothing more.
"""

import asyncio
import logging
import secrets
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Final

from redis import RedisError
from redis.exceptions import OutOfMemoryError

from demon_server.store.interface import Head, Listener, Unavailable
from demon_server.store.outages import Full, Rejected
from demon_server.store.redis.connection import Connection, is_replica, pack
from demon_server.store.redis.errors import quote
from demon_server.store.redis.keys import HEAD, log_key
from demon_server.store.redis.pool import Pool
from demon_server.store.redis.topology import Topology
from demon_server.store.redis.url import Access

logger = logging.getLogger(__name__)

#: A message is its sender's random tag, one of these kinds, and then a head or the relayed bytes.
_GROWN: Final = b"g"
_RELAYED: Final = b"r"
_TAG_BYTES: Final = 8

#: A subscription is confirmed by a push, not a reply, so a ping goes after it to be waited for.
_PING: Final = pack(("PING",))


@dataclass(slots=True)
class _Subscription:
    listener: Listener
    key: bytes
    channel: bytes
    #: The connection on which it was last confirmed.
    connection: Connection | None = None
    #: Whether `listen` has finished with it, so that repairs are up to `repair`.
    settled: bool = False

    @property
    def live(self) -> bool:
        return self.connection is not None and not self.connection.error


class PubSub:
    def __init__(self, topology: Topology, access: Access) -> None:
        self._topology = topology
        self._pool = Pool(access, self._on_push)
        # Redis shares channels between its databases.
        self._channel_part = f"news:{access.database}"
        self._subscriptions: dict[bytes, _Subscription] = {}
        self._by_log: dict[str, _Subscription] = {}
        self._tag = secrets.token_bytes(_TAG_BYTES)
        self.grown_prefix = self._tag + _GROWN
        self.relayed_prefix = self._tag + _RELAYED
        #: Why the last try to repair a subscription failed, if it did.
        self.error: str | None = None

    def channel_of(self, log: str) -> tuple[bytes, bytes, bytes]:
        """The log's key, its channel, and how many of the channel's subscribers are this node."""
        if (subscription := self._by_log.get(log)) is None:
            return log_key(log), log_key(log, self._channel_part), b"0"
        return subscription.key, subscription.channel, b"1" if subscription.live else b"0"

    async def listen(self, log: str, listener: Listener) -> None:
        channel = log_key(log, self._channel_part)
        subscription = _Subscription(listener, log_key(log), channel)
        self._subscriptions[channel] = self._by_log[log] = subscription
        try:
            await self._subscribe(channel, subscription)
        finally:
            subscription.settled = True

    async def unlisten(self, log: str) -> None:
        channel = log_key(log, self._channel_part)
        self._subscriptions.pop(channel, None)
        self._by_log.pop(log, None)
        # A connection that has closed, or closes now, takes its subscriptions with it.
        if connection := self._pool.ready(self._topology.owner(channel)):
            with suppress(Unavailable):
                await _confirm(connection, pack(("SUNSUBSCRIBE", channel)))

    async def repair(self) -> None:
        """Subscribes again wherever a connection has died or no longer leads to the primary."""
        moved = {
            subscription.connection
            for channel, subscription in self._subscriptions.items()
            if subscription.connection
            and subscription.connection.address != self._topology.owner(channel)
        }
        for connection in moved:
            connection.close()
        await asyncio.gather(
            *map(_close_if_replica, self._pool.all_ready()), return_exceptions=True
        )
        failures = await asyncio.gather(
            *(
                self._resubscribe(channel, subscription)
                for channel, subscription in self._subscriptions.items()
                if subscription.settled and not subscription.live
            ),
            return_exceptions=True,
        )
        error = next((str(failure) for failure in failures if failure), None)
        if error and not self.error:
            logger.warning("Other nodes cannot be heard.", extra={"cause": error})
        elif self.error and not error:
            logger.warning("Other nodes can be heard again.")
        self.error = error

    async def _resubscribe(self, channel: bytes, subscription: _Subscription) -> None:
        await self._subscribe(channel, subscription)
        if self._subscriptions.get(channel) is subscription:
            asyncio.get_running_loop().call_soon(self._notify, channel, None)

    async def _subscribe(self, channel: bytes, subscription: _Subscription) -> None:
        connection = await self._pool.get(self._topology.owner(channel))
        if self._subscriptions.get(channel) is subscription:
            await _confirm(connection, pack(("SSUBSCRIBE", channel)))
            subscription.connection = connection

    def _on_push(self, push: list[Any]) -> None:
        kind, channel, message = push
        if kind == b"smessage" and not message.startswith(self._tag):
            body = message[_TAG_BYTES + 1 :]
            if message.startswith(_RELAYED, _TAG_BYTES):
                self._notify(channel, body)
            elif message.startswith(_GROWN, _TAG_BYTES) and len(body) == HEAD.size:
                self._notify(channel, Head(*HEAD.unpack(body)))
        elif kind == b"sunsubscribe" and (subscription := self._subscriptions.get(channel)):
            # A shard sends this unasked when it gives a slot away.
            subscription.connection = None

    def _notify(self, channel: bytes, message: Head | bytes | None) -> None:
        subscription = self._subscriptions.get(channel)
        if not subscription:
            return
        try:
            if isinstance(message, bytes):
                subscription.listener.on_relay(message)
            else:
                subscription.listener.on_commit(message)
        except Exception:
            logger.exception("A listener failed, and the others go on")

    async def close(self) -> None:
        self._subscriptions.clear()
        self._by_log.clear()
        await self._pool.close()


async def _close_if_replica(connection: Connection) -> None:
    """A demoted primary keeps its subscribers but sends them nothing, so we must leave it."""
    if is_replica(await connection.call("HELLO", 3)):
        connection.close("has become a replica")


async def _confirm(connection: Connection, packed: bytes) -> None:
    try:
        await connection.send(packed + _PING)
    except RedisError as error:
        # The error came in place of the ping's reply, so replies and callers are now out of step.
        cause = f"refused a subscription: {quote(error)}"
        connection.close(cause)
        kind = Full if isinstance(error, OutOfMemoryError) else Rejected
        raise kind(f"Redis at {connection.address} {cause}.") from None
