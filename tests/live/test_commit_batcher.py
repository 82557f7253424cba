import asyncio

from demon_server.live.commit_batcher import CommitBatcher
from tests.simulation import fake_time


def begun_at_ms(*arrivals_ms):
    async def main():
        loop, batcher, begun = asyncio.get_running_loop(), CommitBatcher(), []
        for at_ms in arrivals_ms:
            loop.call_at(at_ms / 1000, batcher.join, lambda: begun.append(loop.time()))
        await asyncio.sleep(1)
        return [round(at_s * 1000) for at_s in begun]

    return fake_time.run(main())


def test_on_a_quiet_node_nothing_waits():
    assert begun_at_ms(10, 20, 30) == [10, 20, 30]


def test_on_a_busy_node_work_leaves_together_after_a_short_wait():
    assert begun_at_ms(10, 11, 13, 15, 30) == [10, 14, 14, 18, 30]
