"""Making a node in the test's own process fail a kind of request."""

import asyncio
from contextlib import contextmanager
from unittest.mock import patch


@contextmanager
def failing(node, kind, error):
    """Each request of this kind raises the error. The event is set once one has."""
    handle, failed = node.router.handle, asyncio.Event()

    async def fail(session, request):
        if type(request) is kind:
            failed.set()
            raise error
        return await handle(session, request)

    with patch.object(node.router, "handle", fail):
        yield failed
