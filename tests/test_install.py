"""Each way of installing the game gives one that can be played, away from the checkout."""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
import time
import urllib.request
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urljoin

import pytest

from demon_client import Client

ROOT = Path(__file__).parent.parent
#: With these, any attempt of pip's to fetch something fails.
OFFLINE = {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": "", "PIP_CONFIG_FILE": os.devnull}
COMPILING = {"HATCH_BUILD_HOOKS_ENABLE": "1"}


def run(*command, cwd, **environment):
    done = subprocess.run(
        list(map(str, command)),
        cwd=cwd,
        env=os.environ | environment,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done


@pytest.fixture(autouse=True)
def _away_from_the_build_under_test(monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """What a commit of the work tree would hold, as a repository of its own."""
    folder = tmp_path_factory.mktemp("repository")
    listed = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in listed.stdout.split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    author = ["-c", "user.name=test", "-c", "user.email=test@localhost", "-c", "commit.gpgsign=0"]
    for step in (["init"], ["add", "."], [*author, "commit", "--message=Test"]):
        run("git", *step, cwd=folder)
    return folder


def install(source, folder):
    """Into a new environment, which borrows the libraries of this one but not the game."""
    environment = folder / "environment"
    run(sys.executable, "-m", "venv", "--without-pip", environment, cwd=folder)
    (packages,) = environment.glob("lib/*/site-packages")
    (packages / "libraries.pth").write_text(sysconfig.get_path("purelib"))
    python = environment / "bin/python"
    options = ["--no-deps", "--no-build-isolation", "--no-compile", "--ignore-installed"]
    run(python, "-m", "pip", "install", *options, source, cwd=folder, **OFFLINE)
    for package in ("demon_protocol", "demon_server", "demon_client"):
        found = run(python, "-c", f"import {package}; print({package}.__file__)", cwd=folder)
        assert Path(found.stdout.strip()).is_relative_to(packages)
    assert (packages / "demon_client/terminal/terminal.tcss").exists()
    return environment / "bin/racing-demon"


@contextmanager
def serving(command, folder):
    arguments = [command, "serve", "--port", "0", "--data", "data"]
    with subprocess.Popen(arguments, cwd=folder, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield next(m[0] for line in process.stdout if (m := re.search(r"http://\S+\d", line)))
        finally:
            process.terminate()


def fetch_page(url):
    """The page, and all that it or its styles and modules refer to. Returns their addresses."""
    reference = r"""(?:(?:src|href)=|url\(|from\s*|import\s*\(?)["']([^"':$]+\.(?:js|css|svg|png|woff2|webmanifest))["']"""  # noqa: E501
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    seen, waiting = {url}, [url]
    while waiting:
        address = waiting.pop()
        with opener.open(address, timeout=30) as response:
            text = response.read().decode(errors="replace")
        # JSDoc's comments import types from files that exist only for the checker.
        text = re.sub(r"/\*\*.*?\*/", "", text, flags=re.S)
        found = {urljoin(address, path) for path in re.findall(reference, text)}
        waiting += found - seen
        seen |= found
    return seen


async def assert_playable(command, folder):
    with serving(command, folder) as url:
        suffixes = {Path(address).suffix for address in fetch_page(url)}
        assert suffixes >= {".js", ".css", ".svg", ".woff2"}
        async with Client(url) as client:
            await client.solo("canfield", deal=1)
            await client.move(*client.moves()[0])
            assert client.view["solo"]["moves"] == 1


def build_wheel(repository, folder, **environment):
    command = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder]
    run(*command, cwd=repository, **environment)
    (wheel,) = folder.glob("*.whl")
    return wheel


@pytest.mark.interpreted  # It builds from the source, so once is enough.
async def test_the_wheel_needs_no_compiler_and_serves_a_game(repository, tmp_path):
    wheel = build_wheel(repository, tmp_path, CC="false")
    assert wheel.name.endswith("-py3-none-any.whl")
    command = install(wheel, tmp_path)
    assert "(interpreted)" in run(command, "--version", cwd=tmp_path).stdout
    await assert_playable(command, tmp_path)


@pytest.mark.long
@pytest.mark.timeout(1800)
async def test_the_compiled_wheel_serves_a_game_and_leaves_the_source_clean(repository, tmp_path):
    wheel = build_wheel(repository, tmp_path, **COMPILING)
    assert f"-cp{sysconfig.get_config_var('py_version_nodot')}-" in wheel.name
    assert not list(repository.rglob("*.so"))
    command = install(wheel, tmp_path)
    assert "(compiled)" in run(command, "--version", cwd=tmp_path).stdout
    await assert_playable(command, tmp_path)


@pytest.mark.long
async def test_an_install_from_a_git_url_serves_a_game(repository, tmp_path):
    await assert_playable(install(f"git+{repository.as_uri()}", tmp_path), tmp_path)


@pytest.mark.long
@pytest.mark.timeout(1800)
async def test_the_play_script_from_a_fresh_clone(repository, tmp_path):
    """It fetches the real dependencies, so it also shows that `pyproject.toml` lists them all."""
    clone = tmp_path / "my games"
    run("git", "clone", repository, clone, cwd=tmp_path)
    play, project = clone / "scripts/play", clone / "pyproject.toml"
    project.write_text(re.sub(r"numba>=[\d.]+", "numba>=9999", project.read_text()))
    kill_in_mid_install(play, clone / ".venv")

    # Its install is editable, so it compiles nothing even when it is told to.
    first = run(play, "games", "--json", cwd=tmp_path, CC="false", **COMPILING)
    assert "goes on without it" in first.stderr
    assert first.stdout.startswith("{")
    await assert_playable(play, tmp_path)
    again = run(play, "games", "--json", cwd=tmp_path, **OFFLINE)
    assert (again.stdout, again.stderr) == (first.stdout, "")

    project.write_text(project.read_text().replace("[project.scripts]", _ANOTHER_COMMAND))
    run(play, "--help", cwd=tmp_path)
    assert (clone / ".venv/bin/nerts").exists()

    moved = clone.rename(tmp_path / "elsewhere")
    assert run(moved / "scripts/play", "games", "--json", cwd=tmp_path).stdout == first.stdout


_ANOTHER_COMMAND = '[project.scripts]\nnerts = "demon_server.cli.main:app"'


def kill_in_mid_install(play, environment):
    with subprocess.Popen([play, "--help"], start_new_session=True) as process:
        while not list(environment.glob("lib/*/site-packages/websockets/*.py")):
            assert process.poll() is None
            time.sleep(0.01)
        os.killpg(process.pid, 9)
