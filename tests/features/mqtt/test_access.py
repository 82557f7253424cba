"""Passwords, TLS and the topic prefix, against a broker that insists on them."""

import logging
import subprocess

import pytest

from demon_server.app import mqtt_feed
from demon_server.features.mqtt import broker as connection
from demon_server.features.mqtt.aliases import Aliases
from demon_server.features.mqtt.outbox import Outbox
from tests.store.test_redis_opening import make_certificate
from tests.support.mosquitto import Mosquitto
from tests.support.redis import HOST, free_port
from tests.support.waiting import eventually

SECRET = "hunter2"


def causes(caplog):
    return " ".join(getattr(record, "cause", "") for record in caplog.records)


@pytest.fixture
def guarded(tmp_path):
    """A broker, the address of its guarded listener, and the options that TLS needs there."""
    certificate, key = make_certificate(tmp_path)
    passwords, port = tmp_path / "passwords", free_port()
    subprocess.run(["mosquitto_passwd", "-b", "-c", passwords, "me", f"{SECRET}@"], check=True)
    with Mosquitto(
        f"listener {port} {HOST}",
        f"password_file {passwords}",
        f"cafile {certificate}",
        f"certfile {certificate}",
        f"keyfile {key}",
        "require_certificate true",
    ) as broker:
        yield broker, f"{HOST}:{port}", f"ca={certificate}&cert={certificate}&key={key}"


async def test_a_password_tls_and_a_prefix(node, guarded, caplog):
    caplog.set_level(logging.DEBUG)
    broker, address, tls = guarded
    async with broker.subscriber("club/cards") as feed:
        async with mqtt_feed(node, f"mqtts://me:{SECRET}%40@{address}/club/cards?{tls}"):
            await eventually(lambda: feed.statuses == ["online"])
        await eventually(lambda: feed.statuses == ["online", "offline"])
    assert SECRET not in str([vars(record) for record in caplog.records])


@pytest.mark.parametrize(
    ("trusted", "cause"), [(True, "Not authorized"), (False, "CERTIFICATE_VERIFY_FAILED")]
)
async def test_a_failure_to_get_in_is_logged_with_its_cause(node, guarded, caplog, trusted, cause):
    _, address, tls = guarded
    async with mqtt_feed(node, f"mqtts://me:{SECRET}@{address}?{tls if trusted else ''}"):
        await eventually(lambda: cause in causes(caplog))
    assert SECRET not in str([vars(record) for record in caplog.records])


async def test_results_wait_while_the_broker_forbids_them(node, tmp_path, monkeypatch, caplog):
    monkeypatch.setattr(connection, "ANSWER_S", 0.5)
    rights, port = tmp_path / "rights", free_port()
    rights.write_text("topic read #\n")
    await Outbox(node.store, Aliases(node.store, node.rng), public_only=True).add("id", 1, b"{}")
    with Mosquitto(f"listener {port} {HOST}", "allow_anonymous true", f"acl_file {rights}") as both:
        async with mqtt_feed(node, f"mqtt://{HOST}:{port}"):
            await eventually(lambda: "allowed to write racing-demon/#" in causes(caplog))
        async with both.subscriber() as feed, mqtt_feed(node, both.url):
            await eventually(lambda: ("results/id", "{}") in feed.heard)
