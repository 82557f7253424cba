"""What the Compose file runs, as plain processes on loopback, on the settings in deploy/."""

import asyncio
import http.client
import ssl
from contextlib import AsyncExitStack, closing
from pathlib import Path

import aiomqtt
import pytest

from demon_client import Client
from tests.features.mqtt import matches
from tests.support.caddy import Caddy
from tests.support.mosquitto import DeployedMosquitto
from tests.support.redis import HOST, PATIENCE_S, RedisServer
from tests.support.servers import GameServer
from tests.support.waiting import eventually

DEPLOY = Path(__file__).parents[2] / "deploy"


def status_of(proxy, path):
    trust = ssl.create_default_context(cafile=proxy.authority)
    with closing(http.client.HTTPSConnection(HOST, proxy.port, context=trust)) as connection:
        connection.request("GET", path, headers={"X-Forwarded-For": HOST})
        return connection.getresponse().status


@pytest.mark.long
async def test_both_nodes_are_replaced_in_mid_round_behind_the_proxy(monkeypatch):
    async with AsyncExitStack() as stack:
        redis = stack.enter_context(RedisServer(f"include {DEPLOY / 'redis.conf'}"))
        broker = stack.enter_context(DeployedMosquitto())
        proxy = stack.enter_context(Caddy(DEPLOY / "Caddyfile"))
        variables = {
            "DEMON_MQTT": broker.nodes_url,
            "DEMON_PUBLIC_URL": proxy.url,
            "DEMON_TRUSTED_PROXY": HOST,
            "DEMON_LOG_FORMAT": "json",
        }
        feed = await stack.enter_async_context(broker.subscriber())
        nodes = [stack.enter_context(GameServer(redis=redis.url, env=variables)) for _ in range(2)]
        proxy.start(NODES=" ".join(f"{HOST}:{node.port}" for node in nodes))
        monkeypatch.setenv("SSL_CERT_FILE", str(proxy.authority))
        monkeypatch.setenv("no_proxy", HOST)
        for path, status in {"/": 200, "/healthz": 200, "/metrics": 404, "/metrics?a": 404}.items():
            assert status_of(proxy, path) == status
        async with aiomqtt.Client(HOST, broker.port) as reader:
            await reader.publish("racing-demon/status", "a reader wrote this", qos=1)

        ada, bo = players = [
            await stack.enter_async_context(Client(proxy.url, name=name)) for name in ("Ada", "Bo")
        ]
        await matches.seat(ada, bo, public=True)
        listing = await feed.first("tables")
        assert listing["link"] == ada.invitation == f"{proxy.url}/t/{listing['code']}"
        await matches.start(ada, bo)
        turns, upgraded = dict.fromkeys(players, 0), asyncio.Event()

        async def keep_turning(player):
            while not upgraded.is_set():
                await player.turn()
                turns[player] += 1
                await asyncio.sleep(0.05)

        async with asyncio.timeout(3 * PATIENCE_S), asyncio.TaskGroup() as playing:
            for player in players:
                playing.create_task(keep_turning(player))
            for node in nodes:
                assert await asyncio.to_thread(node.stop) == 0
                wanted = max(turns.values()) + 3
                await eventually(lambda wanted=wanted: min(turns.values()) >= wanted)
                await asyncio.to_thread(node.start)
            upgraded.set()
        assert (ada.view["table"]["phase"], ada.round) == ("playing", 1)

        await matches.finish(ada, bo)
        figures = ada.view["sheet"][0]["figures"]
        assert {p: figures[p.view["you"]["seat"]]["commands"] for p in players} == turns
        result = await feed.first("results", table=listing["id"])
        assert matches.standings(result) == [("Ada", -6), ("Bo", -26)]
        await feed.first("scores", phase="finished")
        assert "a reader wrote this" not in feed.statuses
        assert len(feed.latest("results")) == 1
