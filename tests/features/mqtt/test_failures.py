"""The feed when a broker or a node fails, with real processes."""

import asyncio
import json
import time
from contextlib import AsyncExitStack

import aiomqtt
import pytest

from demon_client import Client
from demon_server.app import mqtt_feed
from demon_server.features.mqtt import retained_topics
from demon_server.features.mqtt.publisher import TICK_S
from tests.features.mqtt import matches
from tests.support.mosquitto import PREFIX
from tests.support.redis import HOST, PATIENCE_S, RedisServer
from tests.support.servers import GameServer
from tests.support.waiting import eventually


@pytest.fixture
async def stack():
    async with AsyncExitStack() as stack:
        yield stack


async def two_players(stack, *urls):
    return [await stack.enter_async_context(Client(urls, name=name)) for name in ("Ada", "Bo")]


@pytest.mark.long
async def test_a_result_outlives_a_hung_broker_and_the_death_of_its_node(broker, stack):
    server = stack.enter_context(GameServer("--mqtt", broker.url))
    ada, bo = await two_players(stack, server.url)
    async with broker.subscriber() as feed:
        await matches.seat(ada, bo, public=True)
        listing = await feed.first("tables")
    broker.pause()
    await matches.start(ada, bo)
    for _ in range(50):
        await ada.turn()
    await matches.finish(ada, bo)
    server.kill()
    broker.kill()
    broker.start()
    async with broker.subscriber() as feed:
        server.start()
        result = await feed.first("results", table=listing["id"])
        assert matches.standings(result) == [("Ada", -6), ("Bo", -26)]
        await feed.first("scores", id=listing["id"], phase="finished")


@pytest.mark.long
async def test_a_broker_that_comes_back_empty_is_told_everything_and_then_the_will(broker, stack):
    server = stack.enter_context(GameServer("--mqtt", broker.url))
    ada, bo = await two_players(stack, server.url)
    async with broker.subscriber() as feed:
        await matches.seat(ada, bo, public=True)
        await feed.first("tables", people=2)
    broker.kill()
    await ada.rename("Lovelace")
    await eventually(lambda: "The MQTT broker cannot be used." in server.log)
    broker.start()
    async with broker.subscriber() as feed:
        await feed.first("tables", host="Lovelace")
        await eventually(lambda: feed.statuses == ["online"] and feed.latest("scores"))
        assert "The MQTT broker is back." in server.log
        server.kill()
        await eventually(lambda: feed.statuses == ["online", "offline"])
    assert (await broker.retained())["status"] == "offline"


async def test_what_a_dead_node_left_is_cleared_but_not_a_living_nodes(broker, node, monkeypatch):
    monkeypatch.setattr(retained_topics, "GRACE_MS", 0)
    await node.store.beat("feed-living", PATIENCE_S * 1000)
    async with aiomqtt.Client(HOST, broker.port) as earlier:
        for owner in ("dead", "living"):
            await node.store.set_in_index("feed-tables", owner, owner.encode())
            await earlier.publish(f"{PREFIX}/scores/{owner}", "{}", qos=1, retain=True)
    async with broker.subscriber() as feed, mqtt_feed(node, broker.url):
        await eventually(lambda: ("scores/dead", "") in feed.heard)
    # The living node is still there, so this one's stop does not say `offline`.
    assert await broker.retained() == {"status": "online", "scores/living": "{}"}


@pytest.mark.long
async def test_a_survivor_takes_over_a_dead_nodes_tables_or_clears_them(broker, stack):
    redis = stack.enter_context(RedisServer())
    feed = await stack.enter_async_context(broker.subscriber())
    doomed, survivor = (
        stack.enter_context(GameServer("--mqtt", broker.url, redis=redis.url)) for _ in range(2)
    )
    ada, bo = await two_players(stack, doomed.url, survivor.url)
    stranded = await stack.enter_async_context(Client(doomed.url))
    code = await matches.seat(ada, bo, public=True)
    await stranded.create(public=True)
    await eventually(lambda: len(feed.latest("tables")) == 2)
    alias = (await feed.first("tables", code=code))["id"]
    await stranded.close()
    doomed.kill()
    await matches.start(ada, bo)
    await matches.finish(ada, bo)
    await feed.first("results", table=alias)
    await feed.first("scores", id=alias, phase="finished")
    await eventually(
        lambda: feed.latest("tables").keys() == feed.latest("scores").keys() == {alias}
    )
    retained = await broker.retained()
    assert retained.keys() == {"status", f"tables/{alias}", f"scores/{alias}"}
    assert (retained["status"], "offline" in feed.statuses) == ("online", True)
    assert len(feed.latest("results")) == 1


@pytest.mark.long
async def test_a_restart_clears_what_a_killed_server_left(broker, stack):
    server = stack.enter_context(GameServer("--mqtt", broker.url))
    feed = await stack.enter_async_context(broker.subscriber())
    async with Client(server.url) as host:
        await host.create(public=True)
        await feed.first("tables")
        server.kill()
    server.start()
    await eventually(lambda: not feed.latest("tables") and not feed.latest("scores"))
    assert await broker.retained() == {"status": "online"}


@pytest.mark.long
async def test_a_broker_that_hangs_for_long_is_dialled_again(broker, stack):
    server = stack.enter_context(GameServer("--mqtt", broker.url))
    ada, bo = await two_players(stack, server.url)
    feed = await stack.enter_async_context(broker.subscriber())
    await matches.seat(ada, bo, public=True)
    await feed.first("tables")
    broker.pause()
    await matches.start(ada, bo)
    await matches.finish(ada, bo)
    await asyncio.sleep(25)  # Past the wait for an answer and the keepalive, twice.
    broker.resume()
    await feed.first("results")
    await feed.first("tables", phase="finished")
    await eventually(lambda: feed.statuses[-1] == "online")
    assert len(feed.latest("results")) == 1
    broker.pause()
    assert server.stop() == 0
    broker.resume()
    await eventually(lambda: feed.statuses[-1] == "offline")


@pytest.mark.long
async def test_workers_publish_a_race_of_bots_at_a_bounded_pace(broker, stack):
    redis = stack.enter_context(RedisServer())
    feed = await stack.enter_async_context(broker.subscriber())
    server = stack.enter_context(
        GameServer("--mqtt", broker.url, "--workers", "2", redis=redis.url)
    )
    host = await stack.enter_async_context(Client(server.url))
    began = time.monotonic()
    await host.create("nerts", {"rounds": 1}, public=True, bots=11, level=5, start=True)
    view = await host.until(lambda view: view["sheet"], 4 * PATIENCE_S)
    final = await feed.first("scores", phase=view["table"]["phase"])
    told = [json.loads(text) for topic, text in feed.heard if topic.startswith("scores/")]
    assert len(told) <= (time.monotonic() - began) / TICK_S + 2
    assert len({sum(team["founded"] or 0 for team in news["teams"]) for news in told}) > 3
    assert {team["team"]: team["score"] for team in final["teams"]} == {
        team: score["score"] for team, score in view["sheet"][0]["scores"].items()
    }
    assert server.stop() == 0
    assert await broker.retained() == {"status": "offline"}
