"""Announces a party by mDNS, on loopback only."""

from contextlib import asynccontextmanager

from zeroconf import ServiceInfo
from zeroconf.asyncio import AsyncZeroconf

from demon_client.discovery import SERVICE_TYPE

LOOPBACK = ["127.0.0.1"]


@asynccontextmanager
async def announced(name, port, path):
    service = ServiceInfo(
        SERVICE_TYPE,
        f"test-{port}.{SERVICE_TYPE}",
        port=port,
        parsed_addresses=LOOPBACK,
        properties={"name": name, "path": path},
    )
    async with AsyncZeroconf(interfaces=LOOPBACK) as network:
        await network.async_register_service(service, cooperating_responders=True)
        yield
