"""Each file in deploy/, under the validator of the program that reads it."""

import json
import os
import re
import shutil
import ssl
import subprocess
import sys
from contextlib import ExitStack, closing
from http.client import HTTPSConnection
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from threading import Thread

import pytest
from typer.main import get_command

from demon_server.cli.main import app
from demon_server.process.metrics import Metrics
from tests.support.caddy import Caddy, caddy_environment
from tests.support.commands import COMMAND
from tests.support.redis import HOST, RedisServer
from tests.support.servers import GameServer

ROOT = Path(__file__).parents[2]
DEPLOY = ROOT / "deploy"
OPTIONS = get_command(app).commands["serve"].params


def check(*command, **how):
    done = subprocess.run(command, capture_output=True, text=True, **how)
    assert done.returncode == 0, done.stdout + done.stderr
    return done


def test_the_caddyfile_is_valid(tmp_path):
    environment = caddy_environment(tmp_path, DOMAIN="cards.example.org")
    done = check("caddy", "validate", "--config", DEPLOY / "Caddyfile", env=environment)
    assert "enabling automatic HTTP->HTTPS redirects" in done.stderr
    assert "not formatted" not in done.stderr


def test_the_proxy_serves_a_page_from_one_release_until_that_node_stops():
    class Release(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.send_header("Release", self.server.server_port)
            self.end_headers()

    nodes = {}
    with ExitStack() as stack:
        for _ in range(2):
            node = stack.enter_context(HTTPServer((HOST, 0), Release))
            Thread(target=node.serve_forever, args=[0.02]).start()
            stack.callback(node.shutdown)
            nodes[str(node.server_port)] = node
        proxy = stack.enter_context(Caddy(DEPLOY / "Caddyfile"))
        proxy.start(NODES=" ".join(f"{HOST}:{port}" for port in nodes))
        trust = ssl.create_default_context(cafile=proxy.authority)

        def release():
            with closing(HTTPSConnection(HOST, proxy.port, context=trust)) as connection:
                connection.request("GET", "/main.js")
                return connection.getresponse().headers["Release"]

        (first,) = {release() for _ in range(12)}
        stopped = nodes.pop(first)
        stopped.shutdown()
        stopped.server_close()
        assert release() in nodes


def test_redis_on_these_settings_flushes_every_write_and_lets_no_stranger_in():
    with RedisServer(f"include {DEPLOY / 'redis.conf'}") as redis:
        settings = redis.admin.config_get("appendfsync", "protected-mode")
    assert settings == {"appendfsync": "always", "protected-mode": "yes"}


@pytest.mark.skipif(sys.platform != "linux", reason="systemd is for Linux")
def test_the_unit_is_valid(tmp_path):
    unit = tmp_path / "racing-demon.service"
    text = (DEPLOY / unit.name).read_text()
    unit.write_text(text.replace("/opt/racing-demon/bin/racing-demon", str(COMMAND)))
    # A misspelt setting is only a warning.
    assert unit.name not in check("systemd-analyze", "verify", unit).stderr


def test_every_variable_that_is_set_is_one_that_the_server_reads():
    files = (DEPLOY / name for name in ("Dockerfile", "compose.yaml", "racing-demon.service"))
    text = "".join(file.read_text() for file in (*files, ROOT / "docs/operate/server.md"))
    assert set(re.findall(r"DEMON_\w+", text)) <= {option.envvar for option in OPTIONS}


def test_the_operators_page_has_every_option():
    page = (ROOT / "docs/operate/server.md").read_text()
    for option in OPTIONS:
        assert f"`{option.opts[0]}`" in page
        assert option.envvar == "DEMON_" + option.opts[0][2:].upper().replace("-", "_")


def test_the_monitoring_page_has_every_metric():
    served = re.findall(r"# TYPE (demon_\w+)", Metrics().as_text().decode())
    listed = re.findall(r"\| `(demon_\w+)", (ROOT / "docs/operate/monitoring.md").read_text())
    assert set(listed) == {name for name in served if not name.endswith("_created")}


@pytest.mark.long
def test_the_compose_file_is_valid_and_exposes_only_the_proxy():
    compose = ["docker-compose"] if shutil.which("docker-compose") else ["docker", "compose"]
    if not shutil.which(compose[0]) or subprocess.run([*compose, "version"]).returncode:
        pytest.skip("It needs Docker Compose 2 or later, though no engine.")
    environment = os.environ | {"DOMAIN": "cards.example.org", "MQTT_PASSWORD": "secret"}
    done = check(*compose, "config", "--format", "json", cwd=DEPLOY, env=environment)
    services, networks = map(json.loads(done.stdout).get, ("services", "networks"))
    assert all(networks[name]["enable_ipv6"] for name in services["caddy"]["networks"])
    assert {
        (name, port.get("host_ip"), port["published"])
        for name, service in services.items()
        for port in service.get("ports", [])
    } == {("caddy", None, "80"), ("caddy", None, "443"), ("mosquitto", "127.0.0.1", "1883")}
    proxy = services["caddy"]["networks"]["web"]["ipv4_address"]
    for name in ("node-a", "node-b"):
        assert services[name]["environment"]["DEMON_TRUSTED_PROXY"] == proxy
        assert f"{name}:8652" in (DEPLOY / "Caddyfile").read_text()
    for service in services.values():
        binds = (volume for volume in service.get("volumes", []) if volume["type"] == "bind")
        assert all(Path(volume["source"]).is_file() for volume in binds)


@pytest.mark.long
@pytest.mark.timeout(1800)
def test_the_dockerfiles_install_and_health_check_work_outside_a_container(tmp_path, monkeypatch):
    """It installs from the package index, with only the files that .dockerignore lets in."""
    monkeypatch.delenv("PYTHONPATH", raising=False)
    dockerfile, source = (DEPLOY / "Dockerfile").read_text(), tmp_path / "source"
    source.mkdir()
    for name in re.findall(r"^!(.+)", (ROOT / ".dockerignore").read_text(), re.MULTILINE):
        (source / name).parent.mkdir(exist_ok=True)
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, source / name)
    install = re.search(r"^RUN (python .*?)\n\n", dockerfile, re.MULTILINE | re.DOTALL)[1]
    install = install.replace("/source", str(source)).replace("/opt/", f"{tmp_path}/")
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    check("sh", "-c", install, env=os.environ | {"EXTRAS": "", "PATH": path})
    shutil.rmtree(source)

    python = tmp_path / "racing-demon/bin/python"
    probe = [python, *json.loads(re.search(r'CMD (\["python".*)', dockerfile)[1])[1:]]
    server = GameServer()
    server._command[0] = python
    with server:
        environment = os.environ | {"DEMON_PORT": str(server.port)}
        check(*probe, env=environment)
        assert "(compiled)" in check(python.with_name("racing-demon"), "--version").stdout
        assert list(tmp_path.glob("racing-demon/**/demon_client/web/index.html"))
        server.stop()
        assert subprocess.run(probe, env=environment, capture_output=True).returncode == 1
