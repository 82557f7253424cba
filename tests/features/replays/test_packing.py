"""A replay is the same before and after packing, however the packing goes."""

import asyncio
from contextlib import suppress
from functools import cache
from random import Random

import pytest

from demon_server.features.replays.reading import read_replay
from demon_server.live.packing import Mark, pack_log
from demon_server.live.replica import Replica
from demon_server.profiles import read_names
from demon_server.store import droppable
from demon_server.store.interface import Unavailable
from demon_server.table.apply import apply
from demon_server.table.encoding import decode_commit, encode_snapshot
from demon_server.table.state import Table
from tests.support.logs import Dying, surveyed
from tests.support.played_matches import PlayedMatch, head_at, replay_from, store_log

CODE = "PLAYED"


@cache
def short_match():
    return PlayedMatch(3, people=2, rules={"reserve": 2, "rounds": 3}).go_home()


def marks(log, numbers):
    table = Table()
    for number, data in enumerate(log, 1):
        apply(table, decode_commit(data))
        if number in numbers:
            yield Mark(head_at(number), encode_snapshot(table))


async def assert_whole(store, match):
    names = await read_names(store, match.players)
    for round_id in range(1, match.table.rounds_dealt + 2):
        replay = await read_replay(store, CODE, round_id, lambda: None)
        assert replay == replay_from(match.log, round_id, names)
    replica = Replica(CODE, store, Random(0), lambda commit: None)
    await replica.load()
    assert replica.table == match.table


async def assert_all_packed(store):
    logs = [item for item in await surveyed(store) if item.kind == "log"]
    assert {item.commits for item in logs} == {1}
    listed = await droppable.oldest(store, 1000)
    assert {each.log for each in listed} == {item.name for item in logs}
    assert (await droppable.totals(store)).size_bytes == sum(each.size_bytes for each in listed)


async def test_rounds_replay_from_the_log_from_a_snapshot_and_once_sealed(store):
    match = short_match()
    await store_log(store, CODE, match.log)
    (late,) = marks(match.log, [len(match.log) - 6])
    await pack_log(store, CODE, late, resting=False)
    assert await droppable.oldest(store, 1) == []
    await assert_whole(store, match)
    await pack_log(store, CODE, resting=True)
    await assert_all_packed(store)
    await assert_whole(store, match)


@pytest.mark.long
@pytest.mark.parametrize("calls", range(1, 8))
async def test_packing_can_be_cut_off_at_any_point_and_done_again(store, calls):
    match = short_match()
    await store_log(store, CODE, match.log)
    with pytest.raises(Unavailable):
        await pack_log(Dying(store, calls), CODE, resting=True)
    await assert_whole(store, match)
    for _ in range(2):
        await pack_log(store, CODE, resting=True)
    await assert_all_packed(store)
    await assert_whole(store, match)


@pytest.mark.long
@pytest.mark.parametrize("seed", range(10))
async def test_nodes_that_race_and_die_while_packing_lose_no_replay(store, seed):
    rng = Random(seed)
    rules = {"reserve": rng.randint(2, 5), "rounds": 3}
    match = PlayedMatch(seed, people=rng.randint(2, 6), rules=rules)
    match.play_match()
    log, stored = match.go_home().log, 0
    places = list(marks(log, set(rng.sample(range(1, len(log)), 24))))

    async def node(mark):
        with suppress(Unavailable):
            dying = Dying(store, rng.randint(1, 12))
            await pack_log(dying, CODE, rng.choice([mark, mark, None]), resting=rng.random() < 0.3)

    for start in range(0, len(places), 3):
        rivals = places[start : start + 3]
        await store_log(store, CODE, log[: rivals[-1].head.number], stored)
        stored = rivals[-1].head.number
        await asyncio.gather(*map(node, rng.sample(rivals, 3)))
    await store_log(store, CODE, log, stored)
    await assert_whole(store, match)
    await pack_log(store, CODE, resting=True)
    await assert_whole(store, match)


@pytest.mark.long
async def test_a_long_match_that_was_never_trimmed_is_sealed_in_pieces(store):
    match = PlayedMatch(2, rules={"rounds": 18}).go_home()
    await store_log(store, CODE, match.log)
    await pack_log(store, CODE, resting=True)
    assert len(await droppable.oldest(store, 10)) == 3
    read = []
    await read_replay(store, CODE, match.table.rounds_dealt, lambda: read.append(1))
    assert len(read) < len(match.log) / 2
    await assert_whole(store, match)
