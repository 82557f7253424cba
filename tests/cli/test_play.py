"""`racing-demon` with no command."""

import subprocess
import sys
from importlib.metadata import version

from demon_server.rules import building
from tests.support.commands import run
from tests.support.servers import GameServer
from tests.support.waiting import eventually

#: It fetches the page once, without trying again, and saves it.
_BROWSER = """import sys, urllib.request
page = urllib.request.build_opener(urllib.request.ProxyHandler({})).open(sys.argv[1]).read()
open(sys.argv[2], "wb").write(page)
"""


async def test_a_browser_that_is_opened_before_the_server_has_loaded_gets_the_page(tmp_path):
    script, page = tmp_path / "browser.py", tmp_path / "page"
    script.write_text(_BROWSER)
    page.touch()
    with GameServer(command=(), env={"BROWSER": f"'{sys.executable}' '{script}' %s '{page}'"}):
        await eventually(lambda: "<title>Racing Demon</title>" in page.read_text())


def test_what_comes_before_the_browser_is_opened_loads_nothing_slow():
    early = "import sys, demon_server.cli.main, demon_server.cli.local, demon_server.cli.running"
    command = [sys.executable, "-c", f"{early}; print(*sys.modules)"]
    loaded = subprocess.run(command, check=True, capture_output=True, text=True).stdout.split()
    assert not {"pydantic", "websockets", "prometheus_client", "redis"} & set(loaded)


def test_the_version_is_printed():
    build = "interpreted" if building.__file__.endswith(".py") else "compiled"
    assert run("--version").stdout == f"racing-demon {version('racing-demon')} ({build})\n"


def test_an_option_before_a_command_is_refused_since_it_would_be_ignored(tmp_path):
    done = run("--data", str(tmp_path), "games")
    assert (done.returncode, "after `games`" in done.stderr) == (2, True)
