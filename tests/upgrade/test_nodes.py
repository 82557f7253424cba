"""Nodes of release 0.1.0 are replaced by today's in mid-round, while clients play on."""

import asyncio
import signal
from contextlib import ExitStack, asynccontextmanager
from functools import reduce
from itertools import cycle

import pytest

from demon_client import Client
from demon_protocol.patches import patched
from demon_protocol.ranking import GetLeaderboard
from demon_protocol.requests import GetReplay
from demon_server.format import FORMAT
from demon_server.store.redis.keys import FORMAT_KEY
from tests.support.backups import format_in
from tests.support.matches import history_with, token_of
from tests.support.remote_players import remote_players
from tests.support.servers import GameServer
from tests.support.stored import assert_same, cards_of
from tests.support.waiting import eventually

pytestmark = pytest.mark.long

#: Ann and Bob race a bot, Cat and Dan play a rated match, and Eve plays alone.
NAMES = ("ann", "bob", "cat", "dan", "eve")
#: Old and new nodes are left side by side for longer than a heartbeat lasts.
SIDE_BY_SIDE_S = 7


async def view_where(player, condition):
    async def look():
        view = await player("view")
        return condition(view) and view

    return await eventually(look)


def in_phase(*phases):
    return lambda view: view["table"]["phase"] in phases


async def end_round(*players):
    for player in players:
        await player("vote", "end")
    return await view_where(players[0], lambda view: not in_phase("playing")(view))


async def quick_match(player):
    search = {}
    while "code" not in search:
        search = await player("request", "demon_protocol.ranking:QuickMatch")
    return await player("join", search["code"])


class Evening:
    """Five players at three tables, and how many of each one's turns have been acknowledged."""

    def __init__(self, players):
        self.players, self.turns = players, dict.fromkeys(players, 0)

    async def begin(self):
        """Leaves Ann and Bob in their second round, and the others in their first."""
        ann, bob, cat, dan, eve = self.players.values()
        self.code = await ann("create", bots=1, level=1)
        await bob("join", self.code)
        await ann("start")
        await eve("solo", deal=7)
        matching = asyncio.gather(quick_match(cat), quick_match(dan))
        for player in (ann, bob):
            await view_where(player, in_phase("playing"))
            await player("turn")
        self.first_sheet = (await end_round(ann, bob))["sheet"]
        self.first_replay = await ann(
            "request", "demon_protocol.requests:GetReplay", code=self.code, round=1
        )
        for player in (ann, bob):
            await player("ready")
        await matching
        for player in self.players.values():
            await view_where(player, in_phase("playing"))

    @asynccontextmanager
    async def playing(self):
        """Any refusal of a turn fails the test."""
        over = asyncio.Event()

        async def keep_turning(name):
            while not over.is_set():
                await self.players[name]("turn")
                self.turns[name] += 1
                await asyncio.sleep(0.1)

        async with asyncio.timeout(200), asyncio.TaskGroup() as turning:
            for name in self.players:
                turning.create_task(keep_turning(name))
            await self.everyone_plays()
            yield
            await self.everyone_plays()
            over.set()

    async def everyone_plays(self):
        before = dict(self.turns)
        await eventually(lambda: all(self.turns[name] > before[name] + 3 for name in before))

    async def assert_nothing_is_lost(self, url):
        ann, dan, eve = map(self.players.get, ("ann", "dan", "eve"))
        assert (await eve("view"))["solo"]["moves"] == self.turns["eve"]
        for names, rounds in ((("ann", "bob"), 2), (("cat", "dan"), 1)):
            sheet = (await end_round(*map(self.players.get, names)))["sheet"]
            assert len(sheet) == rounds
            for name in names:
                seat = (await self.players[name]("view"))["you"]["seat"]
                assert sheet[-1]["figures"][seat]["commands"] == self.turns[name]
        ended = await ann("view")
        assert_same(ended["sheet"][:1], self.first_sheet)
        await dan("leave")

        async with Client(url, token_of("ann")) as today:
            assert today.name == "Ann"
            first, second = [
                await today.request(GetReplay(code=self.code, round=number)) for number in (1, 2)
            ]
            assert cards_at_end(first) == cards_at_end(self.first_replay)
            assert cards_at_end(second)["foundations"] == ended["foundations"]
            assert len(second["frames"]) >= self.turns["ann"] + self.turns["bob"]
        async with Client(url, token_of("cat")) as today:
            assert len((await history_with(today, 1))["matches"]) == 1

            async def leaders():
                top = (await today.request(GetLeaderboard()))["top"]
                return len(top) == 2 and [leader["name"] for leader in top]

            assert await eventually(leaders) == ["Cat", "Dan"]


def cards_at_end(replay):
    return cards_of(reduce(patched, (frame["patch"] for frame in replay["frames"]), replay["view"]))


@asynccontextmanager
async def evening_on(nodes, old):
    """Rivals start on different nodes and use different releases' libraries."""
    urls = [node.url for node in nodes]
    async with remote_players(old) as with_old, remote_players({}) as with_new:
        players, ways = {}, cycle([(with_old, urls), (with_new, urls[::-1])])
        for name, (connect, links) in zip(NAMES, ways, strict=False):
            players[name] = await connect(links, token_of(name), name.title())
        evening = Evening(players)
        await evening.begin()
        yield evening


async def replace(node, stack, how, **store):
    """Stops a node, and starts today's on its port."""
    await asyncio.to_thread(node.stop, how)
    new = GameServer(**store)
    new.port = node.port
    await asyncio.to_thread(stack.enter_context, new)


async def test_on_redis_one_node_is_replaced_at_a_time(old, redis):
    with ExitStack() as stack:
        nodes = [stack.enter_context(GameServer(redis=redis.url, env=old)) for _ in range(2)]
        async with evening_on(nodes, old) as evening:
            async with evening.playing():
                assert int(redis.admin.get(FORMAT_KEY)) == 1
                await replace(nodes[0], stack, signal.SIGTERM, redis=redis.url)
                assert int(redis.admin.get(FORMAT_KEY)) == FORMAT
                await evening.everyone_plays()
                # Each comes back on the new node, while their rival is still on the old one.
                for name in ("ann", "cat"):
                    await evening.players[name]("reconnect")
                await asyncio.sleep(SIDE_BY_SIDE_S)
                await evening.everyone_plays()
                await replace(nodes[1], stack, signal.SIGTERM, redis=redis.url)
            await evening.assert_nothing_is_lost(nodes[1].url)


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGKILL], ids=["stopped", "killed"])
async def test_on_the_embedded_store_the_server_is_replaced(old, tmp_path, how):
    with ExitStack() as stack:
        node = stack.enter_context(GameServer(data=tmp_path, env=old))
        async with evening_on([node], old) as evening:
            async with evening.playing():
                assert format_in(tmp_path) == 1
                await replace(node, stack, how, data=tmp_path)
                assert format_in(tmp_path) == FORMAT
            await evening.assert_nothing_is_lost(node.url)
