"""The manual's bot does all that its page says, from one unchanged file."""

import asyncio
import json
import re
from pathlib import Path

import pytest

from demon_client import Client
from tests.support.arena import PAGE, sample_bot
from tests.support.commands import COMMAND, json_lines, run

pytestmark = pytest.mark.long


@pytest.fixture
def folder(tmp_path):
    sample_bot(tmp_path)
    return tmp_path


def test_the_page_shows_the_result_that_its_command_gives(folder):
    command, result = re.findall(r"```console\n\$ racing-demon (.*?)\n(.*?)```", PAGE, re.S)[0]
    done = run(*command.split(), cwd=folder)
    assert (done.returncode, done.stdout) == (0, result)


def test_the_bot_finishes_rounds_with_no_other_to_help_it(folder):
    arguments = "--bot tortoise.py --bot tortoise.py --rounds 10 --seed 2 --json"
    rounds = json_lines(run("bots", *arguments.split(), cwd=folder))
    assert sum(round_["ended"] == "out" for round_ in rounds) >= 8


def test_a_round_played_alone_is_the_one_that_the_comparison_played(folder):
    (command,) = re.findall(r"```sh\nracing-demon (.*?)\n```", PAGE)
    assert run(*command.split(), cwd=folder).returncode == 0
    arguments = "tortoise.py 2 --seed 1 --deals 4 --jobs 2 --json"
    (whole,) = json_lines(run("arena", *arguments.split(), cwd=folder))
    saved = json.loads((folder / "replays/seed-1-round-7.json").read_text())
    (row,) = saved["spectator"]["frames"][-1]["patch"]["sheet"]
    assert [score["score"] for score in row["scores"].values()] == whole["rounds"][6]["scores"]


async def join(link, *arguments, cwd: Path):
    pipes = {"stdout": asyncio.subprocess.PIPE, "stderr": asyncio.subprocess.PIPE}
    process = await asyncio.create_subprocess_exec(
        COMMAND, "join", link, *arguments, cwd=cwd, **pipes
    )
    try:
        output = await asyncio.wait_for(process.communicate(), 120)
    finally:
        if process.returncode is None:
            process.kill()
            await process.wait()
    return process.returncode, *(text.decode() for text in output)


async def host_for(server, folder, bot, then):
    """What `join` gave and the host's last view. The host only readies, and does `then`."""
    rules = {"reserve": 1, "columns": 8, "build": "any", "draw": 1, "rounds": 1}
    async with Client(server.url, name="Ada") as host, asyncio.TaskGroup() as tasks:
        await host.create("nerts", rules)
        joined = tasks.create_task(join(host.invitation, bot, "--pace", "50", cwd=folder))
        await host.until(lambda view: len(view["seats"]) == 2, timeout=60)
        await then(host)
        await joined
        return *joined.result(), host.view


async def test_the_bot_wins_a_live_match_against_someone_who_only_watches(server, folder):
    status, output, errors, view = await host_for(server, folder, "tortoise.py", Client.ready)
    (row,) = view["sheet"]
    assert (status, errors, row["out"]) == (0, "", "2")
    assert f"1. Tortoise: {row['scores']['2']['score']}\n" in output


async def test_a_bot_that_fails_at_a_live_table_is_reported_and_leaves(server, folder):
    (folder / "eager.py").write_text("def choose(sight):\n    return 'call'\n")
    status, _, errors, view = await host_for(server, folder, "eager.py", Client.ready)
    assert (status, view["seats"]["2"]["left"]) == (1, True)
    assert errors.startswith("eager.py made the illegal play 'call' in round 1.")


async def test_a_bot_that_the_host_removes_says_so(server, folder):
    status, _, errors, _ = await host_for(
        server, folder, "tortoise.py", lambda host: host.remove_seat("2")
    )
    assert (status, "removed" in errors, "Traceback" in errors) == (2, True, False)
