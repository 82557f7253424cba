import traceback

import pytest

from demon_protocol.refusal import Refusal
from demon_server.features.mqtt.url import read_url
from tests.support.commands import run

SECRET = "hunter2"


def test_a_host_is_enough():
    url = read_url("mqtt://broker")
    assert (url.host, url.port, url.prefix) == ("broker", 1883, "racing-demon")
    assert (url.username, url.password, url.tls, url.public_only) == (None, None, None, True)


def test_every_part():
    url = read_url(f"mqtts://a%40b:{SECRET}%2F@[::1]/club/cards/?tables=all")
    assert (url.host, url.port, url.prefix, url.public_only) == ("::1", 8883, "club/cards", False)
    assert (url.username, url.password) == ("a@b", f"{SECRET}/")
    assert url.tls.check_hostname
    assert SECRET not in repr(url)


@pytest.mark.parametrize(
    ("pattern", "cause"),
    [
        ("me:{}@broker", "must start with"),
        ("http://me:{}@broker", "must start with"),
        ("mqtt://me:{}@", "needs a host"),
        ("mqtt://me:{}@broker:0", "needs a host"),
        ("mqtt://me:{}", "cannot be read"),
        ("mqtt://me:{}@a..b", "cannot be read"),
        ("mqtt://me:[{}]@broker", "cannot be read"),
        ("mqtt://me:1/{}@broker", "stray"),
        ("mqtt://me:1?{}@broker", "stray"),
        ("mqtt://me:{}@broker/cards/#", "stray"),
        ("mqtt://:{}@broker", "no user"),
        ("mqtt://me:{}@broker/a/+", "prefix"),
        ("mqtt://me:{}@broker/a/%23", "prefix"),
        ("mqtt://me:{}@broker/$SYS", "prefix"),
        ("mqtt://broker?password={}", "unknown option"),
        ("mqtt://me:{}@broker?ca=ca.pem", "unknown option"),
        ("mqtt://me:{}@broker?tables=some", "tables=public"),
        ("mqtts://me:{}@broker?key=key.pem", "no cert"),
        ("mqtts://me:{}@broker?ca=missing.pem", "cannot be loaded"),
    ],
)
def test_a_bad_url_is_refused_without_its_password(pattern, cause):
    with pytest.raises(Refusal, match=cause) as refused:
        read_url(pattern.format(SECRET))
    assert SECRET not in "".join(traceback.format_exception(refused.value))


def test_the_server_does_not_start_on_a_bad_url(tmp_path):
    done = run("serve", "--port", 0, "--data", tmp_path, DEMON_MQTT=f"me:{SECRET}@broker")
    assert (done.returncode, done.stdout) == (2, "")
    assert "The MQTT URL must start with" in done.stderr
    assert SECRET not in done.stderr
