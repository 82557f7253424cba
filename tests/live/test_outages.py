"""A real server is stopped, or has its clock stepped, in the middle of a game."""

import asyncio
from pathlib import Path

import pytest

from demon_client import Client
from demon_protocol.requests import Pause
from demon_server.table.clock import TICK_MS, TOLERANCE_MS
from tests.support.racing import PATIENCE_S, playing
from tests.support.servers import GameServer


@pytest.mark.parametrize("down_s", [8, pytest.param(50, marks=pytest.mark.long)])
@pytest.mark.long
async def test_a_round_goes_on_from_the_same_cards_after_the_server_was_down(down_s):
    with GameServer() as server:
        async with Client(server.url) as ann, Client(server.url) as bob:
            await bob.join(await ann.create())
            await ann.start()
            await playing(ann)
            await ann.turn()
            shifts, clock = ann.view["round"]["shifts"], asyncio.get_running_loop().time
            began_s = clock()
            await asyncio.to_thread(server.stop)
            meanwhile = asyncio.create_task(ann.turn())
            await asyncio.sleep(down_s)
            await asyncio.to_thread(server.start)
            await meanwhile
            assert ann.view["round"]["shifts"] == shifts
            assert ann.view["layouts"]["1"]["piles"]["w"][0] == 5
            for player in (ann, bob):
                await player.vote("end")
            view = await ann.until(lambda view: view["sheet"], PATIENCE_S)
            assert view["sheet"][0]["duration_ms"] < (clock() - began_s - down_s + 1) * 1000


@pytest.mark.long
async def test_a_solo_clock_keeps_its_time_through_a_crash():
    with GameServer() as server:
        async with Client(server.url) as ann:
            await ann.solo()
            await ann.turn()
            await asyncio.sleep(2 * TICK_MS / 1000 + TOLERANCE_MS / 1000)
            await asyncio.to_thread(server.kill)
            await asyncio.to_thread(server.start)
            await ann.request(Pause())
            assert ann.view["solo"]["elapsed_ms"] >= 2 * TICK_MS


@pytest.mark.long
@pytest.mark.parametrize("step", ["-1h", "+1h"])
async def test_bots_and_the_countdown_go_on_through_a_step_of_the_system_clock(step, tmp_path):
    (offset := tmp_path / "offset").write_text("+0")
    env = {
        "LD_PRELOAD": str(next(Path("/usr/lib").glob("*/faketime/libfaketimeMT.so.1"))),  # noqa: ASYNC240
        "FAKETIME_TIMESTAMP_FILE": str(offset),
        "FAKETIME_NO_CACHE": "1",
        "FAKETIME_DONT_FAKE_MONOTONIC": "1",
    }
    with GameServer(env=env) as server:
        async with Client(server.url) as ann:
            await ann.create(bots=1, level=5, start=True)
            offset.write_text(step)
            await playing(ann)
            dealt = ann.view["layouts"]["2"]
            await ann.until(lambda view: view["layouts"]["2"] != dealt, PATIENCE_S)
            await ann.vote("end")
            view = await ann.until(lambda view: view["sheet"], PATIENCE_S)
            assert 0 < view["sheet"][0]["duration_ms"] < 600_000
