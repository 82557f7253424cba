"""Hints and relays from other nodes, over sharded pub/sub on links of their own."""

import asyncio
import logging
import secrets
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Final

from demon_server.store.interface import Head, Listener, Unavailable
from demon_server.store.redis.keys import HEAD, log_key
from demon_server.store.redis.link import Link, Rejected, is_replica, pack
from demon_server.store.redis.links import Links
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
    #: Where it was last confirmed.
    link: Link | None = None
    #: Whether `listen` has finished with it, so that repairs are up to `mend`.
    settled: bool = False

    @property
    def live(self) -> bool:
        return self.link is not None and not self.link.fault


class News:
    def __init__(self, topology: Topology, access: Access) -> None:
        self._topology = topology
        self._links = Links(access, self._pushed)
        # Redis shares channels between its databases.
        self._channel_part = f"news:{access.database}"
        self._subscriptions: dict[bytes, _Subscription] = {}
        self._by_log: dict[str, _Subscription] = {}
        self._tag = secrets.token_bytes(_TAG_BYTES)
        self.grown_prefix = self._tag + _GROWN
        self.relayed_prefix = self._tag + _RELAYED
        #: Why the last try to mend a subscription failed, if it did.
        self.trouble: str | None = None

    def address(self, log: str) -> tuple[bytes, bytes, bytes]:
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
        # A link that has closed, or closes now, takes its subscriptions with it.
        if link := self._links.ready(self._topology.owner(channel)):
            with suppress(Unavailable):
                await _confirm(link, pack(("SUNSUBSCRIBE", channel)))

    async def mend(self) -> None:
        """Finds the links that have died or lead to no primary, and subscribes again."""
        moved = {
            subscription.link
            for channel, subscription in self._subscriptions.items()
            if subscription.link and subscription.link.address != self._topology.owner(channel)
        }
        for link in moved:
            link.close()
        await asyncio.gather(*map(_check, self._links.all_ready()), return_exceptions=True)
        failures = await asyncio.gather(
            *(
                self._resubscribe(channel, subscription)
                for channel, subscription in self._subscriptions.items()
                if subscription.settled and not subscription.live
            ),
            return_exceptions=True,
        )
        trouble = next((str(failure) for failure in failures if failure), None)
        if trouble and not self.trouble:
            logger.warning("Other nodes cannot be heard.", extra={"cause": trouble})
        elif self.trouble and not trouble:
            logger.warning("Other nodes can be heard again.")
        self.trouble = trouble

    async def _resubscribe(self, channel: bytes, subscription: _Subscription) -> None:
        await self._subscribe(channel, subscription)
        if self._subscriptions.get(channel) is subscription:
            asyncio.get_running_loop().call_soon(self._tell, channel, None)

    async def _subscribe(self, channel: bytes, subscription: _Subscription) -> None:
        link = await self._links.to(self._topology.owner(channel))
        if self._subscriptions.get(channel) is subscription:
            await _confirm(link, pack(("SSUBSCRIBE", channel)))
            subscription.link = link

    def _pushed(self, push: list[Any]) -> None:
        kind, channel, message = push
        if kind == b"smessage" and not message.startswith(self._tag):
            body = message[_TAG_BYTES + 1 :]
            if message.startswith(_RELAYED, _TAG_BYTES):
                self._tell(channel, body)
            elif message.startswith(_GROWN, _TAG_BYTES) and len(body) == HEAD.size:
                self._tell(channel, Head(*HEAD.unpack(body)))
        elif kind == b"sunsubscribe" and (subscription := self._subscriptions.get(channel)):
            # A shard sends this unasked when it gives a slot away.
            subscription.link = None

    def _tell(self, channel: bytes, news: Head | bytes | None) -> None:
        subscription = self._subscriptions.get(channel)
        if not subscription:
            return
        try:
            if isinstance(news, bytes):
                subscription.listener.relayed(news)
            else:
                subscription.listener.grown(news)
        except Exception:
            logger.exception("A listener failed, and the others go on")

    async def close(self) -> None:
        self._subscriptions.clear()
        self._by_log.clear()
        await self._links.close()


async def _check(link: Link) -> None:
    """A primary that becomes a replica keeps its subscribers, and tells them nothing."""
    if is_replica(await link.call("HELLO", 3)):
        link.close("has become a replica")


async def _confirm(link: Link, packed: bytes) -> None:
    try:
        await link.send(packed + _PING)
    except Rejected as error:
        # The error came in place of the ping's reply, so replies and callers are now out of step.
        link.close(f"refused a subscription: {error}")
        raise Unavailable(f"Redis at {link.address} refused a subscription: {error}") from None
