"""A typed asyncio client for a Racing Demon server. It reconnects by itself."""

from demon_client.client import Client
from demon_client.links import Link, parse_link
from demon_client.outbox import Unanswered
from demon_client.state import Connected, Event, NotAtTable
from demon_protocol.refusal import Refusal

__all__ = [
    "Client",
    "Connected",
    "Event",
    "Link",
    "NotAtTable",
    "Refusal",
    "Unanswered",
    "parse_link",
]
