"""A busy node: bots, a crowd that reconnects, each store, and the MQTT feed."""

import asyncio
from collections.abc import Sequence
from functools import partial
from typing import Final

from bench.wide.crowds import LONG_ROUND, SEATS, answer_times_ms, crowd, race
from bench.wide.measuring import PATIENCE_S, STORES, WITH_FEED, Rig, heading, rig_on, row, spread
from demon_client import Client
from demon_client.connection import STEADY_S
from demon_protocol.limits import DEFAULT_BOT_LEVEL, MAX_BOT_LEVEL
from demon_server.node.batches import in_batches
from tests.support.racing import playing

SECONDS: Final = 8
#: Each is a number of bots, and their level.
BOTS: Final = ((100, DEFAULT_BOT_LEVEL), (1_000, DEFAULT_BOT_LEVEL), (1_000, MAX_BOT_LEVEL))
BOTS_A_TABLE: Final = 10
RECONNECTING: Final = (200, 2_000)
PLAYERS: Final = (100, 1_000)
#: One process drives all the players, and cannot go faster with a thousand.
PLAY_EVERY_S: Final = 1
ANSWERS: Final = ("CPU", "answer, median ms", "p99")


async def bots() -> None:
    heading(
        "The server's own bots, with a person at each table", "store", "bots", "level", *ANSWERS
    )
    for store in STORES:
        for count, level in BOTS:
            sit_down = partial(Client.create, rules=LONG_ROUND, bots=BOTS_A_TABLE, level=level)
            with rig_on(store) as rig:
                async with crowd(rig.server.url, count // BOTS_A_TABLE) as people:
                    await in_batches(people, sit_down)
                    await in_batches(people, Client.start)
                    await asyncio.gather(*map(playing, people))
                    row(store, count, level, *await play(rig, people))


async def stores() -> None:
    heading("Bots on the Python library, four a table", "store", "bots", *ANSWERS)
    for store in STORES:
        for count in PLAYERS:
            with rig_on(store) as rig:
                async with crowd(rig.server.url, count) as players:
                    await race(players)
                    row(store, count, *await play(rig, players))


async def feed() -> None:
    heading("The same with the MQTT feed, on Redis", "bots", *ANSWERS, "messages a second")
    for count in PLAYERS:
        with rig_on(WITH_FEED) as rig:
            assert rig.broker
            async with (
                crowd(rig.server.url, count) as players,
                rig.broker.subscriber() as subscriber,
            ):
                await race(players)
                before = len(subscriber.heard)
                figures = await play(rig, players)
                assert len(subscriber.latest("scores")) == count // SEATS
                row(count, *figures, (len(subscriber.heard) - before) // SECONDS)


async def play(rig: Rig, players: Sequence[Client]) -> tuple[str, float, float]:
    with rig.timed() as cost:
        times_ms = await answer_times_ms(players, PLAY_EVERY_S, SECONDS)
    assert all(player.view["table"]["phase"] == "playing" for player in players)
    return cost.share, *spread(times_ms)


async def reconnecting() -> None:
    title = "Reconnecting at once, until each has made a play: ms (CPU)"
    heading(title, "store", "clients", "after a network break", "after a restart")
    for store in STORES:
        for count in RECONNECTING:
            with rig_on(store) as rig:
                async with crowd(rig.server.url, count) as players:
                    await race(players)
                    with rig.timed() as broken:
                        for player in players:
                            player.reconnect()
                        await all_turn(players)
                    await asyncio.sleep(STEADY_S)
                    await asyncio.to_thread(rig.restart)
                    with rig.timed() as restarted:
                        await all_turn(players)
                    row(store, count, broken, restarted)


async def all_turn(players: Sequence[Client]) -> None:
    async with asyncio.timeout(PATIENCE_S):
        await asyncio.gather(*map(Client.turn, players))
