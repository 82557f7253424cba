"""A busy node: bots, a crowd that reconnects, each store, and the MQTT feed."""

import asyncio
from collections.abc import Sequence
from functools import partial
from typing import Final

from bench.wide.crowds import LONG_ROUND, SEATS, answer_times_ms, crowd, race
from bench.wide.measuring import PATIENCE_S, STORES, WITH_FEED, Rig, rig_on, spread
from bench.wide.report import Rows
from demon_client import Client
from demon_client.connection import STEADY_S
from demon_protocol.limits import DEFAULT_BOT_LEVEL, MAX_BOT_LEVEL
from demon_server.bots.levels import LEVELS
from demon_server.process.batches import in_batches
from tests.support.racing import playing
from tests.support.waiting import eventually

SECONDS: Final = 5
#: Each is a number of bots, and their level.
BOTS: Final = ((100, DEFAULT_BOT_LEVEL), (1_000, DEFAULT_BOT_LEVEL), (1_000, MAX_BOT_LEVEL))
BOTS_A_TABLE: Final = 10
RECONNECTING: Final = (200, 2_000)
PLAYERS: Final = (100, 1_000)
#: One process drives all the players, and cannot go faster with a thousand.
PLAY_EVERY_S: Final = 1
ANSWERS: Final = ("CPU", "answer, median", "p99")


async def bots() -> Rows:
    yield "store", "bots", "level", *ANSWERS
    for store in STORES:
        for count, level in BOTS:
            sit_down = partial(Client.create, rules=LONG_ROUND, bots=BOTS_A_TABLE, level=level)
            with rig_on(store) as rig:
                async with crowd(rig.server.url, count // BOTS_A_TABLE) as people:
                    await in_batches(people, sit_down)
                    await in_batches(people, Client.start)
                    await asyncio.gather(*map(playing, people))
                    await asyncio.sleep(LEVELS[level].pace_ms / 1000)  # They look first.
                    yield store, count, level, *await play(rig, people)


async def stores() -> Rows:
    yield "store", "players", *ANSWERS, "MQTT messages a second"
    for store in (*STORES, WITH_FEED):
        for count in PLAYERS:
            with rig_on(store) as rig:
                async with crowd(rig.server.url, count) as players:
                    await race(players)
                    yield store, count, *await play_and_listen(rig, players)


async def play_and_listen(rig: Rig, players: Sequence[Client]) -> tuple[object, ...]:
    if not rig.broker:
        return *await play(rig, players), ""
    async with rig.broker.subscriber() as subscriber:
        await eventually(lambda: len(subscriber.latest("scores")) == len(players) // SEATS)
        before = len(subscriber.heard)
        return *await play(rig, players), (len(subscriber.heard) - before) // SECONDS


async def play(rig: Rig, players: Sequence[Client]) -> tuple[str, float, float]:
    with rig.timed() as cost:
        times_ms = await answer_times_ms(players, PLAY_EVERY_S, SECONDS)
    assert all(player.view["table"]["phase"] == "playing" for player in players)
    return cost.share, *spread(times_ms)


async def reconnecting() -> Rows:
    yield "store", "clients", "after a network break", "after a restart"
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
                    yield store, count, broken, restarted


async def all_turn(players: Sequence[Client]) -> None:
    async with asyncio.timeout(PATIENCE_S):
        await asyncio.gather(*map(Client.turn, players))
