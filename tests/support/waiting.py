"""Waiting for what no message announces, patiently enough for a busy machine."""

import asyncio
import inspect

PATIENCE_S = 60


async def eventually(check):
    """The first true result of a function, which may be async."""
    async with asyncio.timeout(PATIENCE_S):
        while True:
            result = check()
            if result := await result if inspect.isawaitable(result) else result:
                return result
            await asyncio.sleep(0.02)
