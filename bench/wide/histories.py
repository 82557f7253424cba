"""What a long past costs: joining late, a late round's replay, and a long solo game."""

import asyncio
import json
from collections.abc import Sequence
from contextlib import AsyncExitStack
from functools import partial
from typing import Final

from bench.wide.crowds import SEATS, crowd, longest_wait_ms, race, repeat
from bench.wide.measuring import PATIENCE_S, STORES, Cost, Rig, rig_on
from bench.wide.report import Rows
from demon_client import Client
from demon_protocol import requests as rq
from tests.support.racing import playing

#: The past is played far faster than anyone may.
UNLIMITED: Final = ("--messages-a-second", "1000000")
#: Just short of a snapshot, which is the worst time to load a table.
PLAYS: Final = (1_960, 9_960)
#: The plays of each round of a match, and the rounds that are replayed.
MATCH: Final = (*[600] * 8, 6_000, 600)
REPLAYED: Final = (1, 10, 9)
SOLO_MOVES: Final = (1_000, 10_000)
UNDOS: Final = 1_000


async def turn_stocks(players: Sequence[Client], plays: int) -> None:
    await asyncio.gather(*(repeat(plays // len(players), player.turn) for player in players))


async def join_after_crash(rig: Rig, code: str, token: str) -> Cost:
    rig.server.kill()
    rig.server.start()
    async with Client(rig.server.url, token) as player:
        with rig.timed() as cost:
            await player.join(code)
    return cost


async def joining() -> Rows:
    yield "store", "plays so far", "join", "first join after a crash"
    for store in STORES:
        for plays in PLAYS:
            with rig_on(store, *UNLIMITED) as rig:
                async with crowd(rig.server.url, SEATS + 1) as (latecomer, *players):
                    await race(players)
                    await turn_stocks(players, plays)
                    code = players[0].view["table"]["code"]
                    late = await rig.usual(partial(latecomer.join, code, watch=True))
                yield store, plays, late, await join_after_crash(rig, code, players[0].token)


async def replays() -> Rows:
    yield "store", "round", "its plays", "replay", "longest wait for others"
    async with AsyncExitStack() as stack:
        rigs = [stack.enter_context(rig_on(store, *UNLIMITED)) for store in STORES]
        tables = [await stack.enter_async_context(crowd(rig.server.url, SEATS)) for rig in rigs]
        await asyncio.gather(*map(play_match, tables))  # Most of it is countdowns.
        for store, rig, (asker, other, *_) in zip(STORES, rigs, tables, strict=True):
            for number in REPLAYED:
                request = rq.GetReplay(code=asker.view["table"]["code"], round=number)
                ask = partial(asker.request, request)
                cost = await rig.usual(ask)
                yield store, number, MATCH[number - 1], cost, await longest_wait_ms(other, ask())


async def play_match(players: Sequence[Client]) -> None:
    await race(players)
    for number, plays in enumerate(MATCH, 1):
        await asyncio.gather(*map(playing, players))
        await turn_stocks(players, plays)
        for player in players:
            await player.vote("end")
        for player in players:
            await player.until(lambda view: view["table"]["phase"] == "scored", PATIENCE_S)
        if number < len(MATCH):
            await players[0].start()


async def solo() -> Rows:
    columns = ("move", "undo", "export", "restart", "import", "resume after a crash")
    yield "store", "moves", *columns, "longest wait for others"
    for store in STORES:
        for moves in SOLO_MOVES:
            with rig_on(store, *UNLIMITED) as rig:
                yield store, moves, *await long_solo_game(rig, moves)


async def long_solo_game(rig: Rig, moves: int) -> list[Cost | float]:
    async with crowd(rig.server.url, 2) as (player, other):
        code = await player.solo(deal=1)
        with rig.timed() as moving:
            await repeat(moves, player.turn)
        export, record = await rig.usual(player.export), await player.export()
        assert len(json.loads(record)["moves"]) == moves
        with rig.timed() as undoing:
            await repeat(UNDOS, player.undo)
        await repeat(UNDOS, player.redo)
        with rig.timed() as restart:
            wait_ms = await longest_wait_ms(other, player.request(rq.Restart(round=player.round)))
        with rig.timed() as importing:
            wait_ms = max(
                wait_ms, await longest_wait_ms(other, player.solo(record=record, abandon=True))
            )
        assert await player.export() == record
    resume = await join_after_crash(rig, code, player.token)
    return [
        moving.each_of(moves),
        undoing.each_of(UNDOS),
        export,
        restart,
        importing,
        resume,
        wait_ms,
    ]
