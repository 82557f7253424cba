"""Making a node in the test's own process fail one request."""

import asyncio


def fail_once(node, kind, error):
    """The next request of this kind raises the error. The event is set when it has."""
    handle, failed = node.router.handle, asyncio.Event()

    async def failing(session, request):
        if type(request) is kind and not failed.is_set():
            failed.set()
            raise error
        return await handle(session, request)

    node.router.handle = failing
    return failed
