"""The commands in docs/operate/backups.md, and the timer's, on servers that are in use."""

import asyncio
import re
import shlex
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest

from demon_client import Client, Refusal
from tests.features.mqtt import matches
from tests.support.backups import commands_under, shell
from tests.support.commands import COMMAND, run
from tests.support.redis import RedisCluster, RedisServer
from tests.support.servers import GameServer

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs/operate/backups.md").read_text()


def start_store(kind, stack, folder):
    """Returns the store as `GameServer` takes it, and as the variable that names it."""
    if kind == "embedded":
        return {"data": folder}, {"DEMON_DATA": str(folder)}
    shipped = f"include {ROOT / 'deploy/redis.conf'}"
    redis = RedisCluster() if kind == "cluster" else RedisServer(shipped, password="sesame")
    url = stack.enter_context(redis).url
    return {"redis": url}, {"DEMON_REDIS": url}


@pytest.mark.long
@pytest.mark.parametrize(
    ("source", "target"),
    [("embedded", "cluster"), ("cluster", "embedded"), ("redis", "the same")],
)
async def test_a_backup_taken_in_mid_round_plays_on(source, target, tmp_path):
    (back_up,) = commands_under("Backing up", PAGE)
    (restore,) = commands_under("Restoring, or moving to the other store", PAGE)
    with ExitStack() as stack:
        store, variables = start_store(source, stack, tmp_path / "source")
        with GameServer(**store) as server:
            async with Client(server.url, name="Ada") as ada, Client(server.url) as bo:
                code = await matches.seat(ada, bo)
                await matches.start(ada, bo)
                await ada.turn()
                turns, backing_up = 1, asyncio.create_task(shell(back_up, tmp_path, variables))
                while not backing_up.done():
                    await ada.turn()
                    turns += 1
                    await asyncio.sleep(0.1)
                await backing_up
                await ada.turn()
                await ada.rename("Later")
                later = await ada.create()
        if target != "the same":
            store, variables = start_store(target, stack, tmp_path / "target")
        await shell(restore, tmp_path, variables)

        with GameServer(**store) as server:
            async with Client(server.url, ada.token) as ada, Client(server.url, bo.token) as bo:
                assert ada.name == "Ada"
                with pytest.raises(Refusal, match="no table"):
                    await ada.join(later)
                for player in (ada, bo):
                    await player.join(code)
                await bo.turn()
                await matches.finish(ada, bo)
                figures = ada.view["sheet"][0]["figures"]
                assert 1 < figures["1"]["commands"] <= turns
                assert figures["2"]["commands"] == 1


@pytest.mark.long
@pytest.mark.skipif(sys.platform != "linux", reason="systemd is for Linux")
def test_the_timer_is_valid_and_its_command_keeps_a_fortnight(redis, tmp_path):
    units = []
    for shipped in ROOT.glob("deploy/racing-demon-backup.*"):
        text = shipped.read_text().replace("/opt/racing-demon/bin/racing-demon", str(COMMAND))
        units.append(tmp_path / shipped.name)
        units[-1].write_text(text.replace("/var/lib", str(tmp_path)))
    done = subprocess.run(["systemd-analyze", "verify", *units], capture_output=True, text=True)
    # A misspelt setting is only a warning.
    assert (len(units), done.returncode, "racing-demon" in done.stderr) == (2, 0, False)

    service = (tmp_path / "racing-demon-backup.service").read_text()
    _, *arguments = shlex.split(re.search("ExecStart=(.*)", service)[1])
    with GameServer(redis=redis.url):
        assert "no folder" in run(*arguments, DEMON_REDIS=redis.url).stderr
        (folder := tmp_path / "racing-demon-backups").mkdir()
        for day in range(10, 30):
            (folder / f"racing-demon-200101{day}-043000.sqlite3").touch()
        done = run(*arguments, DEMON_DATA=str(tmp_path / "unused"), DEMON_REDIS=redis.url)
    kept = sorted(folder.iterdir())
    assert (len(kept), done.stdout) == (14, f"The backup is {kept[-1]}.\n")
