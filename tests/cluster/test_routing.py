"""A table's players end up on one worker or node, and never notice the move."""

import asyncio
import json
import os
import signal
from collections import Counter
from contextlib import AsyncExitStack
from pathlib import Path
from random import Random
from types import SimpleNamespace

import msgpack
import pytest

from demon_client import Client
from demon_protocol.ranking import QuickMatch
from demon_protocol.requests import Create, Join
from demon_server.cluster.routing import route_of
from demon_server.live.codes import new_code
from tests.simulation.callers import Caller, start_cluster
from tests.simulation.cluster import run_without_errors
from tests.support.caddy import Caddy
from tests.support.network import BadNetwork
from tests.support.redis import HOST, PATIENCE_S
from tests.support.routing import lookout
from tests.support.servers import GameServer
from tests.support.waiting import eventually
from tests.support.wire import wire

CADDYFILE = Path(__file__).parents[2] / "deploy/Caddyfile"


@pytest.fixture
def workers(redis):
    with GameServer("--workers=2", "--log-format=json", redis=redis.url) as running:
        yield running


def pid_of(server, node):
    lines = [json.loads(line) for line in server.log.splitlines() if "has started" in line]
    return next(line["pid"] for line in lines if line["node"] == node)


async def connected(stack, url, count):
    return [await stack.enter_async_context(Client(url, program=False)) for _ in range(count)]


async def drops_and_absences(client):
    await client.close()
    return [
        notice
        async for notice in client.notices()
        if notice["type"] == "connected"
        or any(seat.get("away") for seat in notice.get("patch", {}).get("seats", {}).values())
    ]


def test_routes_are_evenly_spread_and_each_is_shared_by_many_codes():
    rng = Random(0)
    shares = Counter(route_of(new_code(rng)) for _ in range(25_600))
    assert set(shares) == set(range(256))
    assert 60 < min(shares.values()) < max(shares.values()) < 140


def test_a_node_gives_the_route_and_lets_go_of_a_race_that_has_moved():
    async def move():
        cluster = await start_cluster(Random(0), 0.001)
        await asyncio.sleep(2)
        first, second = cluster.nodes
        ann = Caller("ann", "ann's secret token", first, 0.001)
        ann.send(Create(bots=2, start=True))
        await asyncio.sleep(5)
        code = ann.codes[0]
        assert msgpack.packb({"type": "route", "route": route_of(code)}) in ann.heard
        moved = Caller("ann", ann.token, second, 0.001)
        moved.send(Join(code=code))
        await asyncio.sleep(1)
        ann.pipe.close()  # It connects again, but joins nothing.
        await asyncio.sleep(10)
        assert [code in node.registry.tables for node in cluster.nodes] == [False, True]
        assert moved.view["table"]["phase"] == "playing"
        assert not moved.view["seats"]["1"]["away"]
        for node in cluster.nodes:
            await node.stop()

    run_without_errors(move())


@pytest.mark.long
async def test_a_lone_node_gives_no_route_and_serves_any_that_it_is_asked_for(server):
    async with wire(server) as client:
        await client.ask("create")
        assert "route" not in [notice["type"] for notice in client.heard]
    for query in ("route=7", "route=999", "route=seven", "route="):
        routed = SimpleNamespace(socket_url=f"{server.socket_url}?{query}")
        async with wire(routed) as client:
            assert (await client.ask("create"))["type"] == "ok"


@pytest.mark.long
async def test_players_who_join_in_mid_flow_gather_on_one_worker_and_lose_nothing(redis, workers):
    async def chatter(client, code):
        await client.join(code)
        for number in range(8):
            await asyncio.gather(client.chat(str(number)), client.ready(False))
            await asyncio.sleep(0.02)

    async with lookout(redis) as store, AsyncExitStack() as stack:
        host, *guests = await connected(stack, workers.url, 8)
        code = await host.create()
        await asyncio.gather(*(chatter(guest, code) for guest in guests))
        node = await store.one_node(code)

        async def is_let_go():
            return await store.holders(code) == {node}

        await eventually(is_let_go)
        await host.close()
        said = Counter([each["text"] async for each in host.notices() if "text" in each])
        assert said == dict.fromkeys(map(str, range(8)), len(guests))
        assert await asyncio.gather(*map(drops_and_absences, guests)) == [[]] * len(guests)


@pytest.mark.long
async def test_a_quick_match_is_played_on_one_worker(redis, workers):
    async def find_match(client):
        while "code" not in (search := await client.request(QuickMatch())):
            pass
        return await client.join(search["code"])

    async with lookout(redis) as store, AsyncExitStack() as stack:
        clients = await connected(stack, workers.url, 4)
        codes = await asyncio.gather(*map(find_match, clients))
        for code in set(codes):
            await store.one_node(code)
        for client in clients:
            await client.until(lambda view: view["table"]["phase"] == "playing", PATIENCE_S)
            await client.turn()


@pytest.mark.long
async def test_a_clubs_members_gather_on_one_worker_and_still_follow_its_page(redis, workers):
    async with lookout(redis) as store, AsyncExitStack() as stack:
        founder, *members, latecomer = await connected(stack, workers.url, 6)
        club = await founder.start_club("Tuesdays")
        await founder.follow_club(club)
        for client in (founder, *members):
            await client.join(club)
        await store.one_node(founder.view["table"]["code"])
        await latecomer.join(club)
        await eventually(lambda: len(founder.club["members"]) == 6)
        assert await asyncio.gather(*map(drops_and_absences, members)) == [[]] * len(members)


@pytest.mark.long
async def test_a_dead_workers_table_stays_together_and_its_replacement_is_used(redis, workers):
    async with lookout(redis) as store, AsyncExitStack() as stack:
        host, *guests = await connected(stack, workers.url, 4)
        code = await host.create()
        await asyncio.gather(*(guest.join(code) for guest in guests))
        first = await store.one_node(code)
        os.kill(pid_of(workers, first), signal.SIGKILL)
        await asyncio.gather(*(client.ready(False) for client in (host, *guests)))
        stand_in = await store.one_node(code, besides=first)

        await eventually(lambda: workers.log.count("has started") == 3)
        await store.two_nodes_up()
        for client in (host, *guests):
            client.reconnect()
        assert await store.one_node(code, besides=stand_in) != first


@pytest.mark.long
async def test_a_move_that_fails_leaves_the_client_where_it_was(redis, nodes):
    async with lookout(redis), BadNetwork(nodes[0]) as network, Client(network.url) as client:
        network.refuses_new = True
        await client.create()
        await eventually(lambda: network.attempts == 2)
        await client.ready(False)
        assert await drops_and_absences(client) == []


@pytest.mark.long
async def test_tables_behind_our_caddyfile_are_each_on_one_node_and_use_both(
    redis, nodes, monkeypatch
):
    with Caddy(CADDYFILE) as proxy:
        proxy.start(NODES=" ".join(f"{HOST}:{node.port}" for node in nodes))
        monkeypatch.setenv("SSL_CERT_FILE", str(proxy.authority))
        monkeypatch.setenv("no_proxy", HOST)
        async with lookout(redis) as store, AsyncExitStack() as stack:
            codes = []
            for _ in range(16):
                host, guest = await connected(stack, proxy.url, 2)
                codes.append(await guest.join(await host.create()))

            # All come from one address, so only their routes can lead any to the second node.
            async def is_settled():
                serving = [(await store.table(code)).nodes for code in codes]
                return max(map(len, serving)) == 1 and len(set().union(*serving)) == 2

            await eventually(is_settled)
