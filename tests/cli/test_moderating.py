"""The `admin` commands for reports, players, switches and the server's status."""

import asyncio

import pytest

from demon_client import Client, Refusal
from demon_server.cli.admin.printing import shown
from tests.support.commands import json_lines, run
from tests.support.people import MARKUP, heard, lists, who
from tests.support.redis import RedisServer
from tests.support.servers import GameServer


@pytest.mark.long
@pytest.mark.parametrize("store", ["embedded", "redis"])
async def test_an_operator_follows_up_a_report(store):
    with (
        RedisServer() as redis,
        GameServer(redis=redis.url if store == "redis" else None) as server,
    ):
        where = ["--redis", redis.url] if store == "redis" else ["--data", str(server.data)]

        async def admin(*arguments):
            return await asyncio.to_thread(run, "admin", *arguments, *where)

        async with Client(server.url, name="Ann") as ann, Client(server.url, name=MARKUP) as rude:
            await rude.join(code := await ann.create(bots=1, start=True), watch=True)
            await lists(ann, 1)
            await rude.chat("\x1b]0;title\x07[b]boo")
            await heard(ann, "]0;title [b]boo")
            await ann.report(await who(ann, MARKUP), "chat", "Please look")

            (player,) = json_lines(await admin("find", "IMG src", "--json"))
            assert f"{player['id']}  watching  {MARKUP}" in (await admin("tables")).stdout
            printed = (await admin("reports", "--public-url", "https://cards.test/")).stdout
            assert f"> {player['id']}  {MARKUP}: ]0;title [b]boo" in printed
            assert f"https://cards.test/replay/{code}/1" in printed
            assert "is closed" in (await admin("close-report", printed.split()[1])).stdout

            assert "30m, 12h" in (await admin("mute", player["id"], "30")).stderr
            assert "at most a year" in (await admin("mute", player["id"], "366d")).stderr
            assert "is muted" in (await admin("mute", player["id"], "365d")).stdout
            await admin("mute", player["id"], "3 Days")
            with pytest.raises(Refusal, match="3 more days"):
                await rude.chat("boo")
            assert "muted until" in (await admin("bans")).stdout
            await admin("switch", "chat", "off")
            status = " ".join((await admin("status")).stdout.split())
            assert status.startswith("Players online 2 Matches 1 Store ")
            assert status.endswith("Open reports 0 Switched off chat")


def test_words_from_a_store_that_anyone_may_have_written_cannot_drive_the_terminal():
    assert shown("a\x1b[2J\r\nb\x9b1m\u202ec") == "a [2J b 1mc"
