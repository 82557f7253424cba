"""What is dropped to make room, in what order, and what never is."""

import asyncio
import json
import time
from contextlib import ExitStack
from functools import cache
from unittest.mock import patch

import pytest

from demon_client import Client, Refusal
from demon_protocol import requests as rq
from demon_protocol.requests import GetReplay
from demon_server.features.ratings.careers import file_match
from demon_server.features.ratings.history import read_history
from demon_server.features.replays.reading import read_replay
from demon_server.features.space.pruning import FULLEST_SHARE, prune
from demon_server.features.space.sweeping import sweep
from demon_server.live.packing import pack_log, rounds_log
from demon_server.settings import DAY_MS
from demon_server.store import droppable
from demon_server.store.embedded import open_embedded
from demon_server.store.interface import START, Unavailable
from demon_server.store.redis import open_redis
from demon_server.table.encoding import decode_commit
from demon_server.table.events import MatchWon
from tests.support import stored
from tests.support.commands import run
from tests.support.logs import fill, surveyed
from tests.support.played_matches import PlayedMatch, store_log
from tests.support.redis import RedisCluster
from tests.support.room import Room
from tests.support.scenes import go_away, score_round
from tests.support.servers import GameServer
from tests.support.waiting import eventually

#: Long ago, so that it is in the past on a real store's clock too.
FIRST_DAY_MS = 1_700_000_000_000


@pytest.fixture(params=["embedded", "redis", pytest.param("cluster", marks=pytest.mark.long)])
async def store(request, tmp_path):
    with ExitStack() as stack:
        if request.param == "embedded":
            opened = await open_embedded(tmp_path)
        elif request.param == "redis":
            opened = await open_redis(request.getfixturevalue("redis").url)
        else:
            opened = await open_redis(stack.enter_context(RedisCluster()).url)
        yield opened
        await opened.close()


@cache
def match_on(day):
    rules, now = {"reserve": 2, "rounds": 1}, day_ms(day)
    return PlayedMatch(day, people=2, rules=rules, now=now, code=f"TABLE{day}").go_home()


def day_ms(day):
    return FIRST_DAY_MS + int(day * DAY_MS)


async def rest(store, match):
    await store_log(store, match.table.code, match.log)
    await pack_log(store, match.table.code, resting=True)


async def kept(store):
    return sorted(item.name for item in await surveyed(store) if item.kind == "log")


def logs_of(*days):
    return sorted(log for day in days for log in (f"TABLE{day}", rounds_log(f"TABLE{day}", 1)))


async def test_the_oldest_go_for_their_age_and_then_for_the_budget(store):
    for day in (2, 0, 3, 1):
        await rest(store, match_on(day))
    assert await prune(store, day_ms(4), 30 * DAY_MS, 10**9) == 0
    await prune(store, day_ms(30.5), 30 * DAY_MS, 10**9)
    assert await kept(store) == logs_of(1, 2, 3)
    newest = sum(each.size_bytes for each in (await droppable.oldest(store, 9))[-4:])
    await prune(store, day_ms(30.5), 30 * DAY_MS, newest)
    assert await kept(store) == logs_of(2, 3)
    assert (await droppable.totals(store)).size_bytes == newest


async def test_a_history_stays_whole_and_offers_only_the_replays_that_are_kept(store):
    match = match_on(0)
    await rest(store, match)
    events = (event for data in match.log for event in decode_commit(data).events)
    await file_match(store, next(each.result for each in events if type(each) is MatchWon))
    before = await read_history(store, match.players[0], None, 0)
    assert before["matches"][0]["replays"] == [1]
    await prune(store, day_ms(1), None, 0)
    before["matches"][0]["replays"] = []
    assert await read_history(store, match.players[0], None, 0) == before
    assert await read_replay(store, "TABLE0", 1, lambda: None) is None


async def test_an_unfinished_match_is_not_dropped_until_it_has_been_left_for_a_week(store):
    match = match_on(0)
    # Everyone goes home in the middle of the round.
    await store_log(store, "TABLE0", [*match.log[: len(match.log) // 2], match.log[-1]])
    await pack_log(store, "TABLE0", resting=True)
    await prune(store, day_ms(6.9), DAY_MS, 0)
    assert await kept(store) == ["TABLE0"]
    await prune(store, day_ms(7.1), 30 * DAY_MS, 10**9)
    assert await kept(store) == ["TABLE0"]
    await prune(store, day_ms(7.1), 30 * DAY_MS, 0)
    assert await kept(store) == []


async def test_an_adjourned_match_is_kept_for_a_month_with_the_replays_that_count(store):
    ann, bob = "a" * 16, "b" * 16
    room = Room("nerts", f"{ann} {bob}")
    room.start().send(ann, rq.Void(round=1))
    score_round(room.start())
    room.send(ann, rq.Adjourn(round=2))
    go_away(room, ann, bob)
    await store_log(store, "TABLE0", room.log)
    await pack_log(store, "TABLE0", resting=True)
    replay = await read_replay(store, "TABLE0", 2, lambda: None)
    assert replay["frames"][-1]["patch"]["sheet"] == room.table.sheet
    await prune(store, room.now + 29 * DAY_MS, DAY_MS, 0)
    assert await store.snapshot("TABLE0")
    await prune(store, room.now + 31 * DAY_MS, DAY_MS, 0)
    assert not await store.snapshot("TABLE0")


@pytest.mark.parametrize("packed_again", [False, True])
async def test_a_table_that_is_in_use_again_is_not_dropped(store, packed_again):
    match = PlayedMatch(0, people=2, rules={"reserve": 2, "rounds": 1}, now=day_ms(0))
    await rest(store, match.go_home())
    before = len(match.log)
    match.arrive()
    await store_log(store, "PLAYED", match.log, before)
    if packed_again:
        await pack_log(store, "PLAYED", resting=False)
    await prune(store, day_ms(1), None, 0)
    assert await kept(store) == ["PLAYED"]
    assert (await droppable.totals(store)).size_bytes == 0


async def test_a_sweep_packs_what_was_left_and_lists_what_was_lost(store):
    for day in (0, 1):
        await store_log(store, f"TABLE{day}", match_on(day).log)
    await rest(store, match_on(2))
    listed = await droppable.oldest(store, 9)
    await droppable.remove(store, rounds_log("TABLE2", 1))
    await fill(store, "TABLE0/round/2", 1)
    await sweep(store, in_use={"TABLE1"})
    assert await kept(store) == sorted([*logs_of(0, 2), "TABLE1"])
    assert len(await store.read("TABLE1", START)) == len(match_on(1).log)
    assert set(listed) < set(await droppable.oldest(store, 9))


async def test_the_races_of_format_1_are_packed_and_replay_as_they_did(tmp_path):
    stored.load_embedded(stored.KEPT / "format-1/embedded", tmp_path / "data")
    with patch("demon_server.store.database.now_ms", lambda: 0):
        store = await open_embedded(tmp_path / "data")
        codes = [name for name in await kept(store) if len(name) == 6]

        async def replays():
            return [await read_replay(store, code, 1, lambda: None) for code in codes]

        before = await replays()
        await sweep(store, in_use=set())
        assert await replays() == before
        assert any(before)
        logs = [item for item in await surveyed(store) if item.kind == "log"]
        assert {item.commits for item in logs if item.name in codes} == {1}
        assert not [item for item in logs if "/round/" in item.name]
        await store.close()


@pytest.mark.long
async def test_the_commands_work_on_a_full_redis_and_let_play_go_on(redis):
    store = await open_redis(redis.url)
    await store.put("profile:ann", 0, b"kept")
    empty = (await store.fullness()).used_bytes
    for number in range(30):
        await store_log(store, f"RAW{number:03}", match_on(0).log)
    for number in range(60):
        await store.replace(rounds_log("TABLE1", number), bytes(8), bytes(50_000))
        await droppable.add(store, rounds_log("TABLE1", number), day_ms(-1) // 1000, 50_000)
    redis.admin.config_set("maxmemory", empty + 3_000_000)
    with pytest.raises(Unavailable):
        await fill(store, "play", 1)
    rows = json.loads(run("admin", "usage", "--json", "--redis", redis.url).stdout)["rows"]
    assert [(row["what"], row["count"]) for row in rows[1:]] == [
        ("race tables", 30),
        ("players", 1),
    ]
    assert "MB of replays" in run("admin", "prune", "--redis", redis.url).stdout
    assert (await store.fullness()).share <= FULLEST_SHARE
    await fill(store, "play", 1)
    assert await read_replay(store, "RAW000", 1, lambda: None)
    assert "replays" in run("admin", "usage", "--redis", redis.url).stdout
    run("admin", "prune", "--days", 0, "--redis", redis.url)
    assert await kept(store) == ["play"]
    assert await store.get(["profile:ann"]) == [(1, b"kept")]
    await store.close()


@pytest.mark.long
async def test_the_commands_go_through_a_running_server_which_has_its_own_options(tmp_path):
    store = await open_embedded(tmp_path)
    for days_ago in (1, 3):
        now = int(time.time() * 1000) - days_ago * DAY_MS
        match = PlayedMatch(0, 2, {"reserve": 2, "rounds": 1}, now, f"TABLE{days_ago}").go_home()
        await store_log(store, match.table.code, match.log)
    await store.close()

    async def admin(*arguments):
        return (await asyncio.to_thread(run, "admin", *arguments, "--data", tmp_path)).stdout

    with GameServer("--replay-days", "2", data=tmp_path) as server:
        async with Client(server.url) as client:

            async def has_gone(code):
                try:
                    await client.request(GetReplay(code=code, round=1))
                except Refusal as refusal:
                    return "no longer kept" in refusal.reason
                return False

            await eventually(lambda: has_gone("TABLE3"))
            assert "Dropped 0 kB" in await admin("prune")
            assert "1  race tables" in await admin("usage")
            assert not await has_gone("TABLE1")
            await admin("prune", "--megabytes", 0)
            assert await has_gone("TABLE1")
