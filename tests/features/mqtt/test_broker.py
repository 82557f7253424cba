"""One connection, when the broker fails at an awkward moment."""

import asyncio
import gc

import aiomqtt
import pytest

from demon_server.features.mqtt import broker as connection
from demon_server.features.mqtt.url import read_url
from tests.support.redis import HOST, PATIENCE_S

ACCEPTED = b"\x20\x02\x00\x00"


def tracebacks(caplog):
    gc.collect()
    return [record.getMessage() for record in caplog.records if record.exc_info]


async def test_a_broker_that_dies_under_a_message_leaves_no_traceback(broker, monkeypatch, caplog):
    monkeypatch.setattr(connection, "ANSWER_S", 0.1)

    async def publish_as_it_dies():
        feed = connection.Broker(read_url(broker.url), "node")
        async with feed.client:
            broker.kill()
            with pytest.RaisesGroup(aiomqtt.MqttError):
                await feed.say_status(online=True)

    await publish_as_it_dies()
    await asyncio.sleep(0.01)
    assert tracebacks(caplog) == []


async def test_a_slow_broker_cannot_accept_a_connection_that_was_given_up(monkeypatch):
    monkeypatch.setattr(connection, "KEEPALIVE_S", 1)
    callers = []
    async with await asyncio.start_server(lambda *ends: callers.append(ends), HOST, 0) as slow:
        url = read_url(f"mqtt://{HOST}:{slow.sockets[0].getsockname()[1]}")
        with pytest.raises(aiomqtt.MqttError, match="timed out"):
            await connection.Broker(url, "node").client.__aenter__()
        ((reader, writer),) = callers
        writer.write(ACCEPTED)
        heard = await asyncio.wait_for(reader.read(), PATIENCE_S)
        writer.close()
    assert heard.endswith(b"offline"), "Nothing may follow the request to connect."
