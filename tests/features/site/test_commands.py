"""The operator's commands for the notice and the invitation, on real servers."""

from contextlib import ExitStack

import pytest

from demon_client import Client
from demon_protocol.refusal import Refusal
from tests.support.commands import run
from tests.support.redis import RedisServer
from tests.support.servers import GameServer
from tests.support.waiting import eventually

pytestmark = pytest.mark.long


@pytest.mark.parametrize("on_redis", [False, True])
async def test_a_closed_server_is_run_from_the_command_line(on_redis):
    with ExitStack() as held:
        redis = held.enter_context(RedisServer()).url if on_redis else None
        variables = {"DEMON_INVITED_ONLY": "1", "DEMON_NAME": " The  Snug\r", "DEMON_CONTACT": ""}
        server = held.enter_context(GameServer(redis=redis, env=variables))
        store = ["--redis", redis] if redis else ["--data", server.data]
        with pytest.raises(Refusal, match=r"^The Snug is open only to .* link\.$"):
            await Client(server.url).open()
        link = run("admin", "invite", *store, "--public-url", server.url).stdout
        async with Client(link) as client:
            run("admin", "notice", "Back", "at nine", *store)
            await eventually(lambda: client.announcement == "Back at nine")
            run("admin", "notice", "--clear", *store)
            await eventually(lambda: not client.announcement)
            assert run("admin", "invite", "--reset", *store).stdout.startswith("https://YOUR-")
            await eventually(lambda: client.error)


async def test_the_longest_name_contact_and_notice_reach_a_player_whole():
    name, text = "🐢" * 40, "🐢" * 200
    with GameServer("--name", name, "--contact", text) as server:
        run("admin", "notice", text, "--data", server.data)
        async with Client(server.url) as client:
            await eventually(lambda: client.announcement == text)
            about = await client.about()
    assert (about["name"], about["contact"]) == (name, text)


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["admin", "notice"], "Give either the text of the notice, or --clear."),
        (["admin", "notice", "Hello", "--clear"], "Give either"),
        (["admin", "notice", "x" * 201], "The notice may have 200 characters, not 201."),
        (["admin", "notice", "caf\udce9"], "The notice is not UTF-8 text."),
        (["serve", "--name", "x" * 41], "--name may have 40 characters, not 41."),
        (["serve", "--contact", "x" * 201], "--contact may have 200 characters, not 201."),
        (["serve", "--contact", "\u200b"], "--contact is wrong: it needs at least one visible"),
    ],
)
def test_bad_text_is_refused_with_its_cause(arguments, reason, tmp_path):
    done = run(*arguments, "--data", tmp_path)
    assert done.returncode == 2
    assert reason in done.stderr
