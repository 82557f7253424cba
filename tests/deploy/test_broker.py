"""The feed on the broker that the Compose file sets up, as it and its subscribers come and go."""

import asyncio
import signal
from contextlib import asynccontextmanager

import aiomqtt
import pytest

from demon_client import Client
from demon_server.features.mqtt.url import read_url
from tests.features.mqtt import matches
from tests.support.mosquitto import PREFIX, DeployedMosquitto
from tests.support.redis import HOST, PATIENCE_S
from tests.support.servers import GameServer
from tests.support.waiting import eventually


@pytest.fixture
def broker():
    with DeployedMosquitto() as broker:
        yield broker


@asynccontextmanager
async def results_reader(broker):
    """A subscriber with a lasting session, as the manual describes."""
    async with aiomqtt.Client(HOST, broker.port, identifier="board", clean_session=False) as client:
        await client.subscribe(f"{PREFIX}/results/#", qos=1)
        yield client


def as_a_node(broker):
    login = read_url(broker.nodes_url)
    return aiomqtt.Client(HOST, broker.port, username=login.username, password=login.password)


async def saved(broker, text):
    file = broker.folder / "mosquitto.db"
    await eventually(lambda: file.exists() and text.encode() in file.read_bytes())


@pytest.mark.parametrize("crash", [None, "before the match", "after the match"])
@pytest.mark.long
async def test_a_result_waits_for_a_subscriber_who_is_away(broker, crash):
    async def restart_at(moment, text):
        if crash == moment:
            await saved(broker, text)
            broker.kill()
            broker.start()

    async with results_reader(broker):
        pass
    await restart_at("before the match", "results/#")
    with GameServer("--mqtt", broker.nodes_url) as server:
        async with broker.subscriber() as feed, Client(server.url) as ada, Client(server.url) as bo:
            await matches.seat(ada, bo, public=True)
            await matches.start(ada, bo)
            await matches.finish(ada, bo)
            topic = f"{PREFIX}/results/{(await feed.first('results'))['id']}"
    await restart_at("after the match", topic)
    async with results_reader(broker) as reader, asyncio.timeout(PATIENCE_S):
        assert (await anext(reader.messages)).topic.value == topic


def test_the_broker_has_no_settings_for_each_listener(broker):
    """The test above fails under them only from Mosquitto 2.0.12, and Debian 12 has 2.0.11."""
    lines = (broker.folder / "mosquitto.conf").read_text().splitlines()
    assert not [line for line in lines if line.startswith("per_listener_settings")]


@pytest.mark.parametrize("password", [None, "a guess"])
async def test_nobody_passes_for_a_node_without_its_password(broker, password):
    with pytest.raises(aiomqtt.MqttError, match="Not authorized"):
        async with aiomqtt.Client(HOST, broker.port, username="node", password=password):
            pass


async def test_a_closed_table_that_a_crash_brings_back_is_cleared_again(broker):
    with GameServer("--mqtt", broker.nodes_url) as server:
        async with Client(server.url) as ada, Client(server.url) as bo:
            async with broker.subscriber() as feed:
                await ada.create(public=True)
                closed = (await feed.first("tables"))["id"]
                await bo.create(public=True)
                await eventually(lambda: len(feed.latest("tables")) == 2)
                (kept,) = feed.latest("tables").keys() - {closed}
                broker.process.send_signal(signal.SIGUSR1)
                await saved(broker, f"tables/{closed}")
                old_save = (broker.folder / "mosquitto.db").read_bytes()
                await ada.leave()
                await eventually(lambda: closed not in feed.latest("scores"))
                await bo.rename("Lovelace")
                await feed.first("tables", host="Lovelace")
            broker.kill()
            (broker.folder / "mosquitto.db").write_bytes(old_save)
            broker.start()
            async with broker.subscriber() as feed:
                await feed.first("tables", host="Lovelace")
                await feed.first("scores", id=kept)
            assert (await broker.retained()).keys() == {
                "status",
                f"tables/{kept}",
                f"scores/{kept}",
            }


@pytest.mark.long
async def test_more_closed_tables_than_the_broker_would_queue_are_all_cleared(broker):
    count = 1500
    async with as_a_node(broker) as earlier:
        for number in range(count):
            await earlier.publish(f"{PREFIX}/scores/{number}", "x" * 600, qos=1, retain=True)
    with GameServer("--mqtt", broker.nodes_url):
        async with asyncio.timeout(PATIENCE_S):
            while await broker.retained() != {"status": "online"}:  # noqa: ASYNC110
                await asyncio.sleep(0.5)
