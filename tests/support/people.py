"""People at a table, what they hear, and what an operator does about them."""

import asyncio

from demon_protocol.operating import Operate
from tests.support.waiting import eventually

#: Markup for a page and for a terminal, in the 32 characters that a name may have.
MARKUP = "<img src=x onerror=f()>[red]"


async def gather(site, seated, watching=""):
    """Opens a table whose host is the first of those seated, and returns everyone."""
    host, *guests = [await site.person(name) for name in seated.split()]
    spectators = [await site.person(name) for name in watching.split()]
    code = await host.create()
    for each in guests + spectators:
        await each.join(code, watch=each in spectators)
    everyone = [host, *guests, *spectators]
    for each in everyone:
        await lists(each, len(everyone) - 1)
    return everyone


async def lists(client, count):
    async def enough():
        return len(await client.people()) == count

    await eventually(enough)


async def person(client, name):
    (found,) = [each for each in await client.people() if each["name"] == name]
    return found


async def who(client, name):
    return (await person(client, name))["who"]


async def heard(client, last):
    """The chat, reactions and cursors that the client gets, up to the line `last`."""
    texts = []
    async with asyncio.timeout(60):
        async for notice in client.notices():
            if notice.get("text") == last:
                break
            if text := notice.get("text", notice.get("pile")):
                texts.append(text)
    return texts


async def operate(site, action, subject="", node=-1, **more):
    return await site.nodes[node].admin.operate(Operate(action=action, subject=subject, **more))


def pass_time(site, monkeypatch, wait_ms):
    """Moves the date on for every node."""
    for node in site.nodes:
        node.clock.set(node.clock.now() + wait_ms, node.clock.steady_ms())
    for store in {node.store for node in site.nodes}:

        async def beat(*arguments, beat=store.beat):
            reply = await beat(*arguments)
            return reply._replace(now_ms=reply.now_ms + wait_ms)

        monkeypatch.setattr(store, "beat", beat)
