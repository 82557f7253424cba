"""Real processes failing under play."""

import asyncio
import resource
import signal
from contextlib import ExitStack, asynccontextmanager

import pytest

from demon_client import Client
from tests.support.racing import playing
from tests.support.redis import CuttingProxy, RedisCluster, RedisSentinels
from tests.support.servers import GameServer
from tests.support.waiting import eventually
from tests.support.wire import get


class Turner:
    """A player who turns and turns, and counts the turns that were acknowledged."""

    def __init__(self, client):
        self.client, self.turns, self.stopping = client, 0, False
        self.task = asyncio.create_task(self._turn())

    async def _turn(self):
        while not self.stopping:
            await self.client.turn()
            self.turns += 1
            await asyncio.sleep(0.005)

    async def goes_on(self):
        before = self.turns
        await eventually(lambda: self.task.done() or self.turns > before + 10)
        assert not self.task.done(), self.task.exception()

    async def told_to_wait(self):
        async with asyncio.timeout(60):
            async for notice in self.client.notices():
                if notice == {"type": "waiting", "waiting": True}:
                    return


@asynccontextmanager
async def turning(*links):
    """Players at one table. At the end, each acknowledged turn must be in its log exactly once."""
    clients = [Client(link) for link in links]
    await asyncio.gather(*(client.open() for client in clients))
    try:
        code = await clients[0].create("nerts", {"draw": 1, "rounds": 5})
        for client in clients[1:]:
            await client.join(code)
        await clients[0].start()
        await asyncio.gather(*map(playing, clients))
        turners = [Turner(client) for client in clients]
        await all_go_on(turners)
        yield turners
        await all_go_on(turners)
        for turner in turners:
            turner.stopping = True
        await asyncio.gather(*(turner.task for turner in turners))
        await asyncio.gather(*(client.vote("end") for client in clients))
        for turner in turners:
            view = await turner.client.until(lambda view: view["sheet"], 60)
            assert view["sheet"][0]["figures"][view["you"]["seat"]]["commands"] == turner.turns
    finally:
        await asyncio.gather(*(client.close() for client in clients))


async def all_go_on(turners):
    await asyncio.gather(*(turner.goes_on() for turner in turners))


async def health_becomes(server, status):
    async def is_so():
        return (await asyncio.to_thread(get, server, "/healthz"))[0] == status

    await eventually(is_so)


async def test_players_outlive_a_killed_node_and_then_a_rolling_upgrade(nodes):
    one, two = nodes
    async with turning([one.url, two.url], [two.url, one.url], [one.url, two.url]) as turners:
        one.kill()
        await all_go_on(turners)
        assert {turner.client.link.page_url.rstrip("/") for turner in turners} == {two.url}
        for old, new in ((two, one), (one, two)):
            await asyncio.to_thread(new.start)
            assert await asyncio.to_thread(old.stop) == 0
            await all_go_on(turners)


@pytest.mark.long
async def test_another_node_marks_a_dead_nodes_players_away_and_their_bots_wait_for_them(nodes):
    one, two = nodes
    async with Client(one.url) as ann:
        code = await ann.create("nerts", {"reserve": 1}, bots=2, level=5, start=True, public=True)
        await eventually(ann.tables)
        one.kill()
    async with Client(two.url) as bob:

        async def unlisted():
            return await bob.tables() == []

        await eventually(unlisted)
        await bob.join(code, watch=True)
        assert (bob.view["seats"]["1"]["away"], bob.view["table"]["halted"]) == (True, True)
        await bob.join(code)
        await bob.until(lambda view: view["sheet"], 120)


@pytest.mark.long
async def test_a_table_waits_through_each_trouble_of_redis_and_goes_on(redis, nodes):
    redis.admin.config_set("appendfsync", "always")
    async with turning(nodes[0].url, nodes[1].url) as turners:
        for begin, end in (
            (redis.pause, redis.resume),
            (redis.fill_memory, redis.free_memory),
            (redis.kill, redis.start),
        ):
            await asyncio.to_thread(begin)
            await asyncio.gather(*(turner.told_to_wait() for turner in turners))
            await health_becomes(nodes[0], 503)
            await asyncio.to_thread(end)
            await all_go_on(turners)
            await health_becomes(nodes[0], 200)
        redis.admin.script_flush()


async def test_an_idle_node_on_a_full_redis_says_that_it_is_unwell(redis):
    with GameServer(redis=redis.url) as server:
        redis.fill_memory()
        await health_becomes(server, 503)
        await eventually(lambda: "out of memory" in server.log)


@pytest.mark.long
async def test_a_commit_whose_reply_is_cut_off_counts_once(redis):
    async with CuttingProxy(redis) as proxy:
        server = GameServer(redis=proxy.url)
        await asyncio.to_thread(server.start)  # The proxy needs this loop meanwhile.
        with ExitStack() as stack:
            stack.push(server)
            async with turning(server.url, server.url) as turners:
                for _ in range(5):
                    proxy.cut_reply_to(b"Played")
                    await all_go_on(turners)
        assert proxy.cuts == 5


@pytest.mark.long
async def test_play_goes_on_after_a_sentinel_failover():
    with RedisSentinels(password="hush-hush") as group, GameServer(redis=group.url) as server:
        async with Client(server.url) as ann:
            await ann.solo(deal=1)
            await ann.turn()
            await asyncio.to_thread(group.wait_until_guarded)
            await asyncio.to_thread(group.primary.wait_for_replica)
            group.primary.kill()
            await asyncio.wait_for(ann.turn(), 60)
            assert ann.view["solo"]["moves"] == 2
        assert "hush-hush" not in server.log


@pytest.mark.long
async def test_two_nodes_share_a_table_on_a_cluster():
    with (
        RedisCluster() as cluster,
        GameServer(redis=cluster.url) as one,
        GameServer(redis=cluster.url) as two,
    ):
        async with turning(one.url, two.url):
            pass


async def test_the_embedded_store_loses_nothing_to_a_kill_or_a_full_disk():
    with GameServer() as server:
        async with turning(server.url, server.url) as turners:
            server.kill()
            await asyncio.to_thread(server.start)
            await all_go_on(turners)

            # No file may now be written past its first page, as on a disk with no room.
            pid, unlimited = server.process.pid, resource.RLIM_INFINITY
            resource.prlimit(pid, resource.RLIMIT_FSIZE, (4096, unlimited))
            await turners[0].told_to_wait()
            await health_becomes(server, 503)
            await eventually(lambda: "The store cannot be used." in server.log)
            resource.prlimit(pid, resource.RLIMIT_FSIZE, (unlimited, unlimited))


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL])
async def test_a_solo_game_and_statistics_survive_a_restart(how):
    with GameServer() as server:
        async with Client(server.url) as ann:
            await ann.solo("canfield", {"casino": 52}, deal=2)
            await ann.turn()
            await ann.solo("canfield", {"draw": 1}, deal=1, abandon=True)
            for _ in range(3):
                await ann.turn()
            await ann.undo()
            before = ann.view
        server.stop(how)
        server.start()
        async with Client(server.url, token=ann.token) as again:
            await again.solo("canfield")
            assert (again.view["layouts"], again.view["hand"]) == (
                before["layouts"],
                before["hand"],
            )
            await again.redo()
            await again.move("JS", "w", "f")
            profile = await again.profile()
            assert (profile["balance"], profile["statistics"]["canfield"]["played"]) == (-47, 1)
