import asyncio
import json
import os
import signal
import socket
from contextlib import AsyncExitStack

import pytest

from demon_client import Client
from tests.support.commands import run
from tests.support.redis import RedisServer
from tests.support.servers import GameServer
from tests.support.waiting import eventually
from tests.support.wire import get, wire


def personal(**options):
    return GameServer("--no-browser", command=(), **options)


@pytest.mark.long
@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--workers", "2"], "needs --redis"),
        (["--redis", "localhost"], "redis://"),
        (["--public-url", "cards.example.org"], "https://"),
        (["--public-url", "https://ann:secret@cards.example.org"], "no login"),
        (["--redis", ""], "empty"),
        (["--redis", "redis://127.0.0.1:0", "--data", "games"], "two stores"),
        (["--trusted-proxy", "caddy"], "--trusted-proxy"),
        (["--data", os.devnull + "/games"], "games"),
    ],
)
def test_a_wrong_option_is_refused_with_its_cause(arguments, cause):
    done = run("serve", "--port", "0", *arguments)
    assert (done.returncode, cause in done.stderr) == (2, True), done.stderr


@pytest.mark.long
def test_a_taken_port_stops_serve_but_not_a_game_on_this_machine(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        done = run("serve", "--port", str(port), "--data", str(tmp_path))
        assert done.returncode == 2
        assert "already in use" in done.stderr
        server = personal(data=tmp_path / "a path with spaces")
        server.port = port
        with server:
            assert server.port != port
            assert server.stop(signal.SIGINT) == 0


@pytest.mark.long
def test_a_second_command_uses_the_server_that_is_running():
    with personal() as server:
        again = run("--no-browser", "--data", str(server.data))
        assert (again.returncode, server.url in again.stdout) == (0, True)
        assert run("serve", "--port", "0", "--data", str(server.data)).returncode == 2


@pytest.mark.long
async def test_the_local_player_keeps_their_identity_across_ports_and_others_get_their_own(
    tmp_path,
):
    tokens = []
    for _ in range(2):
        with personal(data=tmp_path) as server:
            proxied = {"X-Forwarded-For": "192.0.2.1"}
            async with (
                wire(server, additional_headers=proxied) as stranger,
                wire(server) as first,
                wire(server) as second,
            ):
                tokens += [client.welcome["token"] for client in (first, second, stranger)]
    assert tokens[0] == tokens[3]
    assert len(set(tokens)) == 5


@pytest.mark.long
async def test_an_admin_command_leaves_the_local_player_for_their_browser(tmp_path):
    with personal(data=tmp_path) as server:
        assert run("admin", "tables", "--data", tmp_path).returncode == 0
        async with wire(server) as browser:
            assert browser.welcome["token"] == (tmp_path / "token").read_text()


def worker_ids(server):
    started = [json.loads(line) for line in server.log.splitlines() if "has started" in line]
    return [line["pid"] for line in started]


def is_running(pid):
    try:
        with open(f"/proc/{pid}/stat") as stat:
            return stat.read().split()[2] != "Z"
    except FileNotFoundError:
        return False


@pytest.mark.long
async def test_workers_share_a_port_and_their_metrics_and_a_dead_one_is_replaced():
    environment = {"DEMON_WORKERS": "2", "DEMON_LOG_FORMAT": "json"}
    with RedisServer() as redis, GameServer(redis=redis.url, env=environment) as server:
        async with AsyncExitStack() as stack:
            clients = [await stack.enter_async_context(Client(server.url)) for _ in range(8)]
            code = await clients[0].create()
            assert "demon_sockets 8.0" in get(server, "/metrics")[2].decode()
            os.kill(worker_ids(server)[0], signal.SIGKILL)
            await eventually(lambda: len(worker_ids(server)) == 3)
            await asyncio.gather(*(client.join(code) for client in clients[1:]))
            await clients[0].until(lambda view: len(view["seats"]) == 8, 30)
        workers = worker_ids(server)
        server.kill()
        await eventually(lambda: not any(map(is_running, workers)))


@pytest.mark.long
async def test_a_worker_that_is_replaced_during_an_outage_waits_for_redis():
    with (
        RedisServer() as redis,
        GameServer("--workers=2", "--log-format=json", redis=redis.url) as server,
    ):
        redis.kill()
        os.kill(worker_ids(server)[0], signal.SIGKILL)
        await eventually(lambda: "waiting for the store" in server.log)
        redis.start()
        await eventually(lambda: len(worker_ids(server)) == 3)
        assert server.log.count("A worker has died") == 1
        assert server.stop(signal.SIGINT) == 0


def test_a_proxy_that_is_not_trusted_is_reported_once():
    with GameServer("--trusted-proxy", "192.0.2.1") as server:
        get(server, "/healthz")
        assert "--trusted-proxy" not in server.log
        for _ in range(2):
            get(server, "/healthz", X_Forwarded_For="192.0.2.9")
        assert server.log.count('--trusted-proxy. address="127.0.0.1"') == 1
