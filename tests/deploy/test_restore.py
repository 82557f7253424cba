"""The commands in docs/operate/server.md bring a store back as it was when it was backed up."""

import asyncio
import os
import re
import subprocess
from contextlib import ExitStack
from pathlib import Path

import pytest

from demon_client import Client, Refusal
from tests.support.commands import COMMAND
from tests.support.redis import HOST, RedisServer
from tests.support.servers import GameServer

ROOT = Path(__file__).parents[2]


def commands_under(heading):
    section = (ROOT / "docs/operate/server.md").read_text().partition(f"### {heading}\n")[2]
    return re.findall(r"```sh\n(.*?)```", section, re.DOTALL)[:2]


@pytest.mark.long
@pytest.mark.parametrize("heading", ["The embedded store", "Redis"])
async def test_a_backup_of_a_running_server_restores_its_games(heading, tmp_path):
    back_up, restore = commands_under(heading)
    with ExitStack() as stack:
        redis, variables = None, {"DEMON_DATA": str(tmp_path / "data")}
        if heading == "Redis":
            redis = stack.enter_context(
                RedisServer(f"include {ROOT / 'deploy/redis.conf'}", password="sesame")
            )
            variables = {
                "REDIS_AT": f"redis://{HOST}:{redis.port}",
                "REDISCLI_AUTH": redis.password,
                "REDIS_DIR": str(redis.folder),
            }
        variables["PATH"] = os.pathsep.join([str(COMMAND.parent), os.environ["PATH"]])
        server = stack.enter_context(GameServer(redis=redis and redis.url, data=tmp_path / "data"))

        async def shell(script):
            how = {"cwd": tmp_path, "env": os.environ | variables, "check": True}
            await asyncio.to_thread(subprocess.run, ["sh", "-ec", script], **how)

        async with Client(server.url, name="Ada") as ada:
            race = await ada.create(bots=2)
            async with Client(server.url, token=ada.token) as solo:
                await solo.solo(deal=7)
                await solo.turn()
                layouts = solo.view["layouts"]
                await shell(back_up)
                await solo.turn()
                await solo.rename("Later")
                later_race = await solo.create()
        server.stop()
        if redis:
            redis.kill()
        await shell(restore)
        if redis:
            redis.start()
            redis.restart()  # What it loaded must now be in its own files.
        server.start()

        async with Client(server.url, token=ada.token) as ada:
            assert ada.name == "Ada"
            await ada.solo()
            assert (ada.view["layouts"], ada.view["solo"]["moves"]) == (layouts, 1)
            await ada.turn()
            await ada.join(race)
            assert (len(ada.view["seats"]), ada.view["you"]["seat"]) == (3, "1")
            with pytest.raises(Refusal) as refused:
                await ada.join(later_race)
            assert refused.value.code == "no_table"
