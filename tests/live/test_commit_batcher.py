import asyncio

from demon_server.live.commit_batcher import CommitBatcher
from demon_server.process.load import Load
from tests.simulation import fake_time


def begun_at_ms(*arrivals_ms, level=1.0):
    async def main():
        load = Load()
        load.level = level
        loop, batcher, begun = asyncio.get_running_loop(), CommitBatcher(load), []
        for at_ms in arrivals_ms:
            loop.call_at(at_ms / 1000, batcher.join, lambda: begun.append(loop.time()))
        await asyncio.sleep(1)
        return [round(at_s * 1000) for at_s in begun]

    return fake_time.run(main())


def test_on_a_quiet_node_nothing_waits():
    assert begun_at_ms(10, 11, 12, level=0.0) == [10, 11, 12]


def test_on_a_busy_node_work_that_comes_alone_does_not_wait():
    assert begun_at_ms(10, 20, 30) == [10, 20, 30]


def test_on_a_busy_node_work_leaves_together_after_a_short_wait():
    assert begun_at_ms(10, 11, 13, 15, 30) == [10, 18, 18, 18, 30]
