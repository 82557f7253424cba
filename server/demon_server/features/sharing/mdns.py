"""Announcing a party by mDNS, so that terminal clients on its network can list it."""

import asyncio
import logging
import secrets

from zeroconf import Error, ServiceInfo
from zeroconf.asyncio import AsyncZeroconf

from demon_client.discovery import SERVICE_TYPE
from demon_protocol.party import PARTY_PATH

log = logging.getLogger(__name__)


async def announce(name: str, ip: str, port: int, withdrawn: asyncio.Event) -> None:
    """Announces on that address's network alone, until it is withdrawn or cancelled."""
    # The party's own name need be neither unique nor fit for DNS, so it travels as text.
    label = f"racing-demon-{secrets.token_hex(4)}"
    service = ServiceInfo(
        SERVICE_TYPE,
        f"{label}.{SERVICE_TYPE}",
        port,
        properties={"name": name, "path": PARTY_PATH},
        server=f"{label}.local.",
        parsed_addresses=[ip],
    )
    try:
        async with AsyncZeroconf(interfaces=[ip]) as network:
            await network.async_register_service(service)
            await withdrawn.wait()
    except (OSError, Error) as error:
        log.warning("The party is not announced by mDNS, though its link works: %r", error)
