"""Playing a race through the client library."""

import asyncio

from demon_client import Refusal

PATIENCE_S = 60


async def playing(client):
    return await client.until(lambda view: view["table"]["phase"] == "playing", PATIENCE_S)


async def play_once(client):
    """Calls, makes progress or turns. Returns whether that was accepted."""
    useful = [move for move in client.moves() if move.target == "f" or move.source[0] != "t"]
    try:
        if client.view["hand"]["can_call"]:
            await client.call()
        else:
            await (client.move(*useful[0]) if useful else client.turn())
    except Refusal as refusal:
        if refusal.code not in ("beaten", "illegal", "out_of_turn"):
            raise
        return False
    return True


async def play_round(client, pause_s=0.01):
    await playing(client)
    while client.view["table"]["phase"] == "playing":
        await play_once(client)
        await asyncio.sleep(pause_s)
