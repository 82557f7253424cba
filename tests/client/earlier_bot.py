"""The program in the manual of release 0.1.0, which must keep working."""

import asyncio
import contextlib
import sys

from demon_client import Client, Refusal


async def main(link):
    async with Client(link, name="Tortoise") as client:
        await client.join()
        while (phase := client.view["table"]["phase"]) != "finished":
            with contextlib.suppress(Refusal):  # A rival was quicker, or the round has ended.
                if phase in ("lobby", "scored"):
                    await client.ready()
                    await client.until(lambda view: view["table"]["phase"] != phase)
                elif phase == "playing" and "hand" in client.view:
                    useful = [m for m in client.moves() if m.target == "f" or m.source == "r"]
                    if client.view["hand"]["can_call"]:
                        await client.call()
                    else:
                        await (client.move(*useful[0]) if useful else client.turn())
            await asyncio.sleep(0.2)
        print("I scored", client.view["seats"][client.view["you"]["seat"]]["total"])


asyncio.run(main(sys.argv[1]))
