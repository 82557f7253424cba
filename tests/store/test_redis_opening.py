"""The forms of URL, the ways to log in, and the servers that are refused."""

import asyncio
import logging
import subprocess
import traceback
from pathlib import Path
from urllib.parse import quote

import pytest

from demon_server.format import FORMAT
from demon_server.store.interface import START, StoreError, Unavailable
from demon_server.store.redis import open_redis
from demon_server.store.redis.keys import FORMAT_KEY
from demon_server.store.redis.url import Address, read_url
from tests.support.logs import Ear, fill
from tests.support.redis import HOST, RedisServer, free_port

SECRET = "sesame"
AWKWARD = f"{SECRET}/?#@:%[,"
MANUAL = (Path(__file__).parents[2] / "docs/operate/storage.md").read_text(encoding="utf-8")
LEAST_RIGHTS = next(line for line in MANUAL.splitlines() if line.startswith("~demon:"))


@pytest.fixture(autouse=True)
def nothing_logged_holds_the_password(caplog):
    caplog.set_level(logging.DEBUG)
    yield
    assert not any(SECRET in record.getMessage() for record in caplog.get_records("call"))


async def refusal(url):
    with pytest.raises(StoreError) as caught:
        await open_redis(url)
    assert SECRET not in "".join(traceback.format_exception(caught.value))
    assert asyncio.all_tasks() == {asyncio.current_task()}
    return str(caught.value)


async def assert_works(opened, url, log):
    store, other = await opened(url), await opened(url)
    await other.listen(log, ear := Ear())
    (commit,) = await fill(store, log, 1)
    assert await ear.next() == commit.head
    await store.save_snapshot(log, commit, trim=True)
    await store.expire(log, 3_600_000)
    assert await store.put(log, 0, b"")
    assert log in (await store.beat(log, 1000)).alive
    assert await other.read(log, START) == [commit]


@pytest.mark.parametrize(
    ("url", "addresses", "service", "database"),
    [
        ("redis://host", [("host", 6379)], None, 0),
        ("REDIS://[::1]:7000/3", [("::1", 7000)], None, 3),
        ("rediss://a:1,b/", [("a", 1), ("b", 6379)], None, 0),
        ("unix:///run/a%20b.sock?db=2", [("/run/a b.sock", None)], None, 2),
        ("redis+sentinel://a:1,b/name", [("a", 1), ("b", 26379)], "name", 0),
        ("rediss+sentinel://u:p@[::1]:1,[::1]:2/name/4", [("::1", 1), ("::1", 2)], "name", 4),
    ],
)
def test_url_forms(url, addresses, service, database):
    read = read_url(url)
    assert read.addresses == tuple(Address(*address) for address in addresses)
    assert (read.service, read.access.database) == (service, database)
    assert (read.access.tls is not None) == url.startswith("rediss")


@pytest.mark.parametrize(
    ("url", "words"),
    [
        ("", "must start with"),
        (f"{SECRET}@host:6379", "must start with"),
        (f"http://:{SECRET}@host", "must start with"),
        (f"redis://:{SECRET}@", "names no host"),
        (f"redis://user:{SECRET}", "port"),
        (f"redis://:{SECRET}@host:99999", "port"),
        (f"redis://:{SECRET}@a..b", "host"),
        (f"redis://:[{SECRET}@host", "%5B"),
        (f"redis://{SECRET}:123/{SECRET}@host", "%2F"),
        (f"redis://{SECRET}:123?{SECRET}@host", "%3F"),
        (f"redis://{SECRET}:123#{SECRET}@host", "%23"),
        (f"redis://host/{SECRET}", "not a database's number"),
        (f"redis://host?db={SECRET}", "option"),
        (f"redis://host?password=a&{SECRET}=b", "unknown option"),
        ("redis://host?ssl_ca_certs=ca.pem", "unknown option"),
        (f"redis+sentinel://:{SECRET}@host", "primary's name"),
        ("unix://redis.sock", "whole path"),
        (f"redis://{SECRET}@host", "no password"),
        ("redis+sentinel://host/name?sentinel_username=watcher", "no password"),
        ("redis://host?aof=on", "aof"),
        ("redis://host?replicas=-1", "replicas"),
        ("rediss://host?ssl_ca_certs=missing.pem", "cannot be loaded"),
        (f"rediss://host?ssl_cert_reqs={SECRET}", "ssl_cert_reqs"),
    ],
)
def test_a_bad_url_is_explained_and_never_quoted(url, words):
    with pytest.raises(StoreError, match=words) as caught:
        read_url(url)
    assert SECRET not in "".join(traceback.format_exception(caught.value))


async def test_an_address_where_nothing_listens(redis):
    redis.kill()
    assert "Connection refused" in await refusal(f"redis://:{SECRET}@{HOST}:{redis.port}")
    assert "No such file" in await refusal(f"unix://{redis.folder}/none.sock")
    with pytest.raises(Unavailable):
        await open_redis(redis.url)


@pytest.mark.parametrize(
    ("reply", "words"),
    [
        (b"HTTP/1.1 400 Bad Request\r\n\r\n", "does not speak the Redis protocol"),
        (b"+OK\r\n", "does not speak the Redis protocol"),
        (b"%1\r\n+version\r\n+6.2.0\r\n", "7 or later"),
    ],
)
async def test_a_server_of_another_kind(reply, words):
    async def answer(reader, writer):
        await reader.read(100)
        writer.write(reply)
        writer.close()

    async with await asyncio.start_server(answer, HOST, 0) as server:
        assert words in await refusal(f"redis://{HOST}:{server.sockets[0].getsockname()[1]}")


async def test_passwords_users_and_unix_sockets(opened):
    with RedisServer(f"user demon on >{AWKWARD} {LEAST_RIGHTS}", password=SECRET) as redis:
        at = f"{HOST}:{redis.port}"
        for log, url in enumerate(
            [
                redis.url,
                f"redis://{at}?password={SECRET}",
                f"redis://demon:{quote(AWKWARD, safe='')}@{at}/1",
                f"unix://:{SECRET}@{redis.socket_path}",
            ]
        ):
            assert SECRET not in repr(read_url(url))
            await assert_works(opened, url, str(log))


async def test_the_documented_rights_are_enough_for_a_cluster(opened, shared_cluster, name):
    for shard in shared_cluster.shards:
        shard.admin.execute_command("ACL SETUSER", name, "on", f">{SECRET}", *LEAST_RIGHTS.split())
    await assert_works(opened, shared_cluster.url.replace("//", f"//{name}:{SECRET}@"), name)


async def test_a_wrong_login_is_named():
    with RedisServer(f"user idle on >{SECRET} +@connection", password=SECRET) as redis:
        at = f"{HOST}:{redis.port}"
        assert "needs a password" in await refusal(f"redis://{at}")
        assert "refused the user name or password" in await refusal(f"redis://:{SECRET}2@{at}")
        assert "refused the user name or password" in await refusal(f"redis://who:{SECRET}@{at}")
        assert "no permissions" in await refusal(f"redis://idle:{SECRET}@{at}")
        assert "out of range" in await refusal(f"{redis.url}/99")
        assert "not a cluster" in await refusal(f"{redis.url},{at}")


async def test_a_refusal_that_is_not_about_the_password_names_its_own_cause(opened):
    with RedisServer("user default on nopass ~* resetchannels +@all") as redis:
        assert "has no password" in await refusal(redis.url.replace("//", f"//:{SECRET}@"))
        store = await opened(redis.url)
        with pytest.raises(Unavailable, match="refused a subscription: NOPERM"):
            await store.listen("table", Ear())


async def test_an_error_that_quotes_the_password_is_not_repeated():
    with RedisServer('rename-command AUTH ""') as redis:
        assert "refused" in await refusal(f"redis://:{SECRET}@{HOST}:{redis.port}")


def make_certificate(folder):
    certificate, key = folder / "certificate.pem", folder / "key.pem"
    command = (
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2 "
        f"-subj /CN=redis -addext subjectAltName=IP:{HOST}"
    )
    subprocess.run(
        [*command.split(), "-out", certificate, "-keyout", key], check=True, capture_output=True
    )
    return certificate, key


async def test_tls_checks_the_server_and_can_show_a_certificate(opened, tmp_path):
    certificate, key = make_certificate(tmp_path)
    port = free_port()
    settings = (
        f"tls-port {port}",
        f"tls-cert-file {certificate}",
        f"tls-key-file {key}",
        f"tls-ca-cert-file {certificate}",
        "tls-auth-clients optional",
    )
    with RedisServer(*settings, password=SECRET) as redis:
        url = f"rediss://:{SECRET}@{HOST}:{port}"
        trusting = f"{url}?ssl_ca_certs={certificate}"
        assert "self-signed certificate" in await refusal(url)
        assert "Hostname mismatch" in await refusal(trusting.replace(HOST, "localhost"))
        assert "rediss://" in await refusal(url.replace("rediss", "redis"))
        assert "TLS" in await refusal(redis.url.replace("redis", "rediss"))
        await assert_works(opened, trusting, "trusting")
        await assert_works(opened, f"{url}?ssl_cert_reqs=none", "unchecked")
        redis.admin.config_set("tls-auth-clients", "yes")
        with pytest.raises(StoreError):
            await open_redis(trusting)
        await assert_works(opened, f"{trusting}&ssl_certfile={certificate}&ssl_keyfile={key}", "m")


@pytest.mark.parametrize("policy", ["allkeys-lru", "volatile-ttl"])
async def test_a_redis_that_evicts_is_refused_even_without_config(policy):
    with RedisServer(f"maxmemory-policy {policy}", 'rename-command CONFIG ""') as redis:
        assert f"maxmemory-policy {policy}" in await refusal(redis.url)
        assert redis.admin.dbsize() == 0


async def test_a_redis_without_aof_is_refused_unless_the_url_accepts_it(opened):
    with RedisServer("appendonly no") as redis:
        assert "AOF off" in await refusal(redis.url)
        assert redis.admin.dbsize() == 0
        await assert_works(opened, f"{redis.url}?aof=off", "table")


@pytest.mark.parametrize(
    ("setting", "warnings"),
    [
        ("appendonly yes", []),
        ('rename-command INFO ""', ["will not show its settings"]),
    ],
)
async def test_a_doubtful_redis_opens_with_a_warning(opened, caplog, setting, warnings):
    with RedisServer(setting) as redis:
        await opened(redis.url)
    logged = [record.message for record in caplog.records if record.name.startswith("demon")]
    assert all(words in message for words, message in zip(warnings, logged, strict=True))


async def test_a_newer_format_is_refused_and_left_alone(redis):
    await (await open_redis(redis.url)).close()
    assert redis.admin.get(FORMAT_KEY) == b"%d" % FORMAT
    for value, words in [(b"%d" % (FORMAT + 1), "newer Racing Demon"), (b"x", "Another program")]:
        redis.admin.set(FORMAT_KEY, value)
        assert words in await refusal(redis.url)
        assert (redis.admin.keys(), redis.admin.get(FORMAT_KEY)) == ([FORMAT_KEY], value)
