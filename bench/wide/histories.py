"""What a long past costs: joining late, a late round's replay, and a long solo game."""

import asyncio
import json
from collections.abc import Sequence
from contextlib import AsyncExitStack
from functools import partial
from typing import Final

from bench.wide.crowds import SEATS, crowd, race, repeat
from bench.wide.measuring import PATIENCE_S, STORES, UNLIMITED, Cost, Rig, rig_on
from bench.wide.report import Rows
from bench.wide.requests import COLUMNS, costs, longest_hold_ms
from demon_client import Client
from tests.support.racing import playing

#: Just short of a snapshot, which is the worst time to load a table.
PLAYS: Final = (1_960, 9_960)
#: The plays of each round of a match, and the rounds that are replayed. The eighth is read
#: from behind others.
MATCH: Final = (*[600] * 8, 6_000, 600)
REPLAYED: Final = (8, 9)
SOLO_MOVES: Final = (1_000, 10_000)
UNDOS: Final = 1_000


async def turn_stocks(players: Sequence[Client], plays: int) -> None:
    await asyncio.gather(*(repeat(plays // len(players), player.turn) for player in players))


async def join_after_crash(rig: Rig, code: str, token: str) -> tuple[Cost, float]:
    rig.server.kill()
    rig.server.start()
    async with Client(rig.server.url, token) as player, Client(rig.server.url) as other:
        await player.games()  # A node's first words are timed with the languages.
        with rig.timed() as cost:
            hold_ms = await longest_hold_ms(rig, other, player.join(code))
    return cost, hold_ms


async def joining() -> Rows:
    yield "store", "plays so far", "join", "first join after a crash", "its longest hold"
    for store in STORES:
        for plays in PLAYS:
            with rig_on(store, *UNLIMITED) as rig:
                async with crowd(rig.server.url, SEATS + 1) as (latecomer, *players):
                    await race(players)
                    await turn_stocks(players, plays)
                    code = players[0].view["table"]["code"]
                    late = await rig.usual(partial(latecomer.join, code, watch=True))
                yield store, plays, late, *await join_after_crash(rig, code, players[0].token)


async def replays() -> Rows:
    yield "store", "round", "its plays", "request", *COLUMNS
    async with AsyncExitStack() as stack:
        rigs = [stack.enter_context(rig_on(store, *UNLIMITED)) for store in STORES]
        tables = [await stack.enter_async_context(crowd(rig.server.url, SEATS)) for rig in rigs]
        await asyncio.gather(*map(play_match, tables))  # Most of it is countdowns.
        for store, rig, (asker, other, *_) in zip(STORES, rigs, tables, strict=True):
            for number in REPLAYED:
                for method in (asker.replay, asker.review, asker.make_challenge):
                    ask = partial(method, asker.view["table"]["code"], number)
                    cells = await costs(rig, other, ask)
                    yield store, number, MATCH[number - 1], method.__name__, *cells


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
    yield "store", "moves", *columns, "longest hold"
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
            holds_ms = [await longest_hold_ms(rig, other, player.restart())]
        with rig.timed() as importing:
            work = player.solo(record=record, abandon=True)
            holds_ms.append(await longest_hold_ms(rig, other, work))
        assert await player.export() == record
    resume, hold_ms = await join_after_crash(rig, code, player.token)
    return [
        moving.each_of(moves),
        undoing.each_of(UNDOS),
        export,
        restart,
        importing,
        resume,
        max(*holds_ms, hold_ms),
    ]
