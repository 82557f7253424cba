import asyncio
import os
from functools import partial
from pathlib import Path
from types import SimpleNamespace

import pytest

from demon_protocol.refusal import Refusal
from demon_server.features.coaching import pool as pools
from demon_server.features.coaching.pool import MAX_JOBS, MAX_WORKERS, Pool
from demon_server.features.coaching.searches import COST_AT_ONCE, Cost, Searches
from tests.support.coaching import search_workers
from tests.support.waiting import eventually
from tests.support.worker_jobs import die, report, until_cancelled


def workers():
    return set(search_workers(os.getpid()))


@pytest.fixture
async def spawn(monkeypatch):
    """As a node's. When its tasks have been cancelled, no worker may be left."""
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[3]))
    tasks, others = [], workers()
    yield lambda work: tasks.append(asyncio.create_task(work))
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)
    assert workers() <= others


@pytest.fixture
def endless(tmp_path):
    return SimpleNamespace(
        job=partial(until_cancelled, tmp_path), running=lambda: len(list(tmp_path.iterdir()))
    )


async def test_a_worker_starts_on_demand_at_low_priority_and_is_used_again(spawn):
    others, pool = workers(), Pool(spawn)
    assert workers() == others
    pid, niceness = await pool.run(report, long=False)
    assert niceness == min(19, os.getpriority(os.PRIO_PROCESS, 0) + pools.NICENESS)
    assert await pool.run(report, long=True) == (pid, niceness)


async def test_long_searches_leave_a_worker_for_hints_and_stop_when_cancelled(spawn, endless):
    others, pool = workers(), Pool(spawn)
    searches = [pool.run(endless.job, long=True) for _ in range(MAX_JOBS - 1)]
    await eventually(lambda: endless.running() == MAX_WORKERS - 1)
    hint = pool.run(report, long=False)
    with pytest.raises(Refusal, match="busy"):
        pool.run(report, long=False)
    await hint
    for search in searches:
        search.cancel()
    await eventually(lambda: not endless.running())
    await pool.run(report, long=True)
    assert len(workers() - others) == MAX_WORKERS


async def test_a_worker_that_dies_is_replaced(spawn):
    pool = Pool(spawn)
    with pytest.raises(Refusal, match="broke off"):
        await pool.run(die, long=False)
    assert await pool.run(report, long=False)


async def test_an_idle_worker_retires(spawn):
    pid, _ = await Pool(spawn, idle_s=0.01).run(report, long=False)
    await eventually(lambda: pid not in workers())


async def test_a_player_has_one_search_at_a_time_and_so_many_in_a_while(spawn, endless):
    clock = SimpleNamespace(steady_ms=lambda: 0)
    searches = Searches(clock, SimpleNamespace(spawn=spawn))
    first = asyncio.create_task(searches.run("ann", endless.job, Cost.REVIEW, lambda: True))
    await eventually(endless.running)
    for _ in range(COST_AT_ONCE // Cost.REVIEW - 1):
        await searches.run("ann", report, Cost.REVIEW, lambda: True)
    with pytest.raises(Refusal, match="moved on"):
        await first
    await eventually(lambda: not endless.running())

    await searches.run("bob", report, Cost.HINT, lambda: True)
    with pytest.raises(Refusal, match="asked the coach a lot"):
        await searches.run("ann", report, Cost.HINT, lambda: True)
    clock.steady_ms = lambda: 1000
    await searches.run("ann", report, Cost.HINT, lambda: True)


async def test_a_search_stops_once_it_is_not_wanted(spawn, endless):
    searches = Searches(SimpleNamespace(steady_ms=lambda: 0), SimpleNamespace(spawn=spawn))
    with pytest.raises(Refusal, match="moved on"):
        await searches.run("ann", endless.job, Cost.PEEK, lambda: not endless.running())
    await eventually(lambda: not endless.running())


@pytest.mark.parametrize(("compiled", "started"), [(True, 0), (False, 1)])
async def test_one_worker_compiles_ahead_if_that_is_needed(spawn, monkeypatch, compiled, started):
    monkeypatch.setattr("demon_server.features.coaching.searches.is_compiled", lambda: compiled)
    others, searches = workers(), Searches(None, SimpleNamespace(spawn=spawn))
    searches.expect()
    searches.expect()
    await asyncio.sleep(0)
    await eventually(lambda: len(workers() - others) >= started)
    assert len(workers() - others) == started
