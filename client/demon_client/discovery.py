"""Finding the parties that announce themselves on the local network, by mDNS."""

import asyncio
from collections.abc import AsyncGenerator, Sequence
from dataclasses import dataclass
from typing import Final

from zeroconf import InterfaceChoice, IPVersion, ServiceStateChange, Zeroconf
from zeroconf.asyncio import AsyncServiceBrowser, AsyncServiceInfo, AsyncZeroconf

#: Its TXT record has `name`, for people to read, and `path`, which completes the party's link.
SERVICE_TYPE: Final = "_racing-demon._tcp.local."

RESOLVE_TIMEOUT_MS: Final = 3000
#: Anyone on the network can announce, so the list must not grow without end.
MAX_PARTIES: Final = 32


@dataclass(frozen=True, order=True)
class Party:
    #: Whatever the announcer sent: show it as text.
    name: str
    link: str


async def watch_parties(addresses: Sequence[str] = ()) -> AsyncGenerator[list[Party]]:
    """The parties in reach, each time that changes. It looks from these addresses, or from all."""
    changes: asyncio.Queue[tuple[str, ServiceStateChange]] = asyncio.Queue(4 * MAX_PARTIES)

    def note(
        zeroconf: Zeroconf, service_type: str, name: str, state_change: ServiceStateChange
    ) -> None:
        if not changes.full():
            changes.put_nowait((name, state_change))

    parties: dict[str, Party] = {}
    async with (
        AsyncZeroconf(interfaces=addresses or InterfaceChoice.All) as network,
        AsyncServiceBrowser(network.zeroconf, SERVICE_TYPE, handlers=[note]),
    ):
        while True:
            service, change = await changes.get()
            parties.pop(service, None)
            wanted = change is not ServiceStateChange.Removed and len(parties) < MAX_PARTIES
            if wanted and (party := await _resolve(network.zeroconf, service)):
                parties[service] = party
            yield sorted(parties.values())


async def _resolve(zeroconf: Zeroconf, service: str) -> Party | None:
    info = AsyncServiceInfo(SERVICE_TYPE, service)
    await info.async_request(zeroconf, RESOLVE_TIMEOUT_MS)
    hosts = info.parsed_addresses(IPVersion.V4Only)
    if not hosts or not info.port:
        return None
    name = info.decoded_properties.get("name") or info.get_name()
    path = (info.decoded_properties.get("path") or "").removeprefix("/")
    return Party(name, f"http://{hosts[0]}:{info.port}/{path}")
