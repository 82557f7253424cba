"""A node behind the real Caddy and the real nginx."""

import re
import socket
import ssl
import subprocess
from contextlib import ExitStack, contextmanager, suppress
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from threading import Thread

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from demon_client import Client
from demon_server.net.origins import MOST_REPORTS
from tests.features.mqtt import matches
from tests.store.test_redis_opening import make_certificate
from tests.support.caddy import Caddy
from tests.support.mosquitto import PROGRAMS_PATH, wait_until_listening
from tests.support.redis import HOST, PATIENCE_S, free_port
from tests.support.servers import GameServer
from tests.support.strays import STRAYS, request
from tests.support.wire import get

ROOT = Path(__file__).parents[2]


@pytest.fixture
def server():
    with GameServer("--trusted-proxy", HOST) as running:
        yield running


def dial(port, authority, source=HOST):
    plain = socket.create_connection((HOST, port), PATIENCE_S, source_address=(source, 0))
    return ssl.create_default_context(cafile=authority).wrap_socket(plain, server_hostname=HOST)


def status_of(connection, data):
    with connection, connection.makefile("rb") as response:
        with suppress(OSError):  # An answer may come, and the connection end, before a body does.
            connection.sendall(data)
        return int(response.readline().split()[1])


@pytest.mark.long
def test_no_stray_request_makes_caddy_mark_the_node_down(server, tmp_path):
    # With no second try, a visitor who comes while the node is marked down gets a 503.
    impatient = tmp_path / "Caddyfile"
    impatient.write_text(re.sub(r"lb_try_.*", "", (ROOT / "deploy/Caddyfile").read_text()))
    with Caddy(impatient) as proxy:
        proxy.start(NODES=f"{HOST}:{server.port}")
        # Caddy itself deals with these two, unless the node's answer comes first.
        caddys_own = {"broken chunks": 502, "expectation": 100}
        for name, (data, status) in [*STRAYS.items()] * 5:
            answered = status_of(dial(proxy.port, proxy.authority), data)
            assert answered in (status, caddys_own.get(name)), name
            assert status_of(dial(proxy.port, proxy.authority), request("GET /")) == 200, name


@contextmanager
def nginx(server, folder, without=None, others=()):
    """The manual's set-up on loopback, less any lines with these words. Gives port and trust."""
    text = re.search(
        r"```nginx\n(.*?)```", (ROOT / "docs/operate/server.md").read_text(), re.DOTALL
    )[1]
    port, (certificate, key) = free_port(), make_certificate(folder)
    for theirs, ours in {
        "listen 443": f"listen {HOST}:{port}",
        r"\[::\]:443": f"unix:{folder}/second",  # Not every machine has IPv6.
        r"\S+/fullchain.pem": certificate,
        r"\S+/privkey.pem": key,
        r"(server \S+):8652(.*;)": "".join(rf"\1:{each.port}\2" for each in (server, *others)),
        **({f".*{without}.*": ""} if without else {}),
    }.items():
        text, count = re.subn(theirs, str(ours), text)
        assert count, theirs
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
    # The default of `proxy_http_version` depends on the release.
    (folder / "nginx.conf").write_text(
        "daemon off; master_process off; pid pid; events {}"
        f"http {{ access_log off; proxy_http_version 1.0; {scratch} {text} }}"
    )
    command = ["nginx", "-p", folder, "-c", "nginx.conf", "-e", "stderr"]
    with (folder / "log").open("w") as log:
        process = subprocess.Popen(command, stderr=log, env={"PATH": PROGRAMS_PATH})
    try:
        wait_until_listening(process, port, folder / "log")
        yield port, certificate
    finally:
        process.kill()
        process.wait()


def open_as_a_page(port, authority, source=HOST):
    """The status of the handshake."""
    url, origin = f"ws://{HOST}:{port}/ws", f"https://{HOST}:{port}"
    try:
        with connect(url, sock=dial(port, authority, source), origin=origin) as opened:
            return opened.response.status_code
    except InvalidStatus as refusal:
        return refusal.response.status_code


def warnings(server):
    return [line for line in server.log.splitlines() if " warning " in line]


@pytest.mark.long
async def test_a_match_is_played_through_the_manuals_nginx(server, tmp_path, monkeypatch):
    with nginx(server, tmp_path) as (port, authority):
        for path, status in {"/": 200, "/healthz": 200, "/metrics": 404, "/metrics?a": 404}.items():
            assert status_of(dial(port, authority), request(f"GET {path}")) == status
        assert status_of(dial(port, authority), STRAYS["form"][0]) == 405
        assert open_as_a_page(port, authority) == 101
        monkeypatch.setenv("SSL_CERT_FILE", str(authority))
        monkeypatch.setenv("no_proxy", HOST)
        url = f"https://{HOST}:{port}"
        async with Client(url, name="Ada") as ada, Client(url, name="Bo") as bo:
            await matches.seat(ada, bo)
            await matches.start(ada, bo)
            await matches.finish(ada, bo)
            assert ada.view["sheet"]
    assert not warnings(server)


@contextmanager
def named_nodes(count):
    """Stand-ins that answer every request with their own port."""

    class Answer(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.send_header("Node", str(self.server.port))
            self.send_header("Round-Trips", " ".join(self.headers.get_all("X-Round-Trip", [])))
            self.end_headers()

        def log_message(self, *_):
            pass

    with ExitStack() as stack:
        nodes = [stack.enter_context(HTTPServer((HOST, 0), Answer)) for _ in range(count)]
        for node in nodes:
            node.port = node.server_port
            Thread(target=node.serve_forever, args=[0.02]).start()
            stack.callback(node.shutdown)
        yield nodes


@contextmanager
def caddy(server, folder, others):
    with Caddy(ROOT / "deploy/Caddyfile") as proxy:
        proxy.start(NODES=" ".join(f"{HOST}:{node.port}" for node in (server, *others)))
        yield proxy.port, proxy.authority


@pytest.mark.long
@pytest.mark.parametrize("start", [caddy, nginx])
def test_a_proxy_spreads_sockets_by_route_and_the_rest_by_address(start, tmp_path):
    def node_for(path, host):
        with dial(*proxy, f"127.0.0.{host}") as connection, connection.makefile("rb") as answer:
            connection.sendall(request(f"GET {path}"))
            return next(line for line in answer if line.startswith(b"Node:"))

    with named_nodes(2) as (one, two), start(one, tmp_path, others=[two]) as proxy:
        by_route = [node_for(f"/ws?route={route}", 2) for route in range(256)]
        assert [node_for(f"/ws?route={route}", 3 + route) for route in range(16)] == by_route[:16]
        by_address = [node_for("/ws", host) for host in range(2, 130)]
        assert [node_for("/main.js", host) for host in range(2, 18)] == by_address[:16]
    for nodes in (by_route, by_address):
        assert 0.25 < nodes.count(nodes[0]) / len(nodes) < 0.75


def test_the_manuals_nginx_tells_the_node_each_players_own_address(tmp_path):
    options = ("--trusted-proxy", HOST, "--sockets-an-address", "1")
    with (
        GameServer(*options) as server,
        nginx(server, tmp_path) as proxy,
        connect(f"ws://{HOST}/ws", sock=dial(*proxy, "127.0.0.8")),
    ):
        assert open_as_a_page(*proxy, "127.0.0.8") == 429
        assert open_as_a_page(*proxy, "127.0.0.9") == 101


@pytest.mark.parametrize(
    ("without", "status", "cause"),
    [
        ("proxy_http_version", 505, "did not pass on the Upgrade"),
        ("header Upgrade", 426, "did not pass on the Upgrade"),
        ("header Connection", 426, "did not pass on the Upgrade"),
        ("header Host", 403, "its Origin is not its Host"),
        ("header X-Forwarded-For", 101, "sends no X-Forwarded-For"),
    ],
)
@pytest.mark.long
def test_a_fault_of_the_proxy_is_logged_once(server, tmp_path, without, status, cause):
    with nginx(server, tmp_path, without) as proxy:
        assert [open_as_a_page(*proxy) for _ in range(3)] == [status] * 3
    (warning,) = warnings(server)
    assert cause in warning


@pytest.mark.long
@pytest.mark.parametrize("start", [caddy, nginx])
def test_a_client_cannot_supply_its_own_round_trip(start, tmp_path):
    with (
        named_nodes(1) as (node,),
        start(node, tmp_path, others=[]) as proxy,
        dial(*proxy) as connection,
        connection.makefile("rb") as answer,
    ):
        connection.sendall(b"GET /ws HTTP/1.1\r\nHost: %b\r\n" % HOST.encode())
        connection.sendall(b"X-Round-Trip: 987654321\r\n\r\n")
        line = next(line for line in answer if line.startswith(b"Round-Trips:"))
    passed_on = [int(value) for value in line.split()[1:]]
    assert len(passed_on) == (start is nginx)
    assert 987654321 not in passed_on


def test_strangers_cannot_fill_the_log(server):
    assert get(server, "/ws")[0] == 426
    assert not warnings(server)
    for number in range(2 * MOST_REPORTS):
        origin = f"https://{number}{'a' * 5000}.test"
        with pytest.raises(InvalidStatus):
            connect(server.socket_url, origin=origin, proxy=None)
    assert sum("Origin" in line for line in warnings(server)) == MOST_REPORTS
    assert max(map(len, warnings(server))) < 1000
