"""One server's feed, from its start to its stop, as a subscriber hears it."""

import asyncio
import json
import re
import subprocess
import sys
from contextlib import AsyncExitStack
from pathlib import Path

import pytest

from demon_client import Client
from demon_protocol.requests import Configure
from demon_server.app import mqtt_feed
from tests.features.mqtt import matches
from tests.support.mosquitto import Mosquitto
from tests.support.redis import HOST, PATIENCE_S
from tests.support.servers import GameServer, listen
from tests.support.waiting import eventually

ROOT = Path(__file__).parents[3]
AWKWARD_NAME = 'Zoë/#+"'


def documented(kind):
    page = (ROOT / "docs/reference/mqtt.md").read_text(encoding="utf-8")
    return json.loads(re.search(rf"### `{kind}/ID`.*?```json(.*?)```", page, re.DOTALL)[1])


def shape(value):
    if isinstance(value, dict):
        return {key: shape(inner) for key, inner in value.items() if key != "house_rules"}
    return shape(value[0]) if isinstance(value, list) else None


@pytest.mark.long
async def test_tables_scores_and_results_are_published_and_cleared():
    async with AsyncExitStack() as stack:
        broker = stack.enter_context(Mosquitto())
        feed = await stack.enter_async_context(broker.subscriber())
        scoreboard = await asyncio.create_subprocess_exec(
            *(sys.executable, "-X", "utf8", ROOT / "deploy/scoreboard.py"),
            *("--host", HOST, "--port", str(broker.port)),
            stdout=subprocess.PIPE,
        )
        stack.push_async_callback(scoreboard.wait)
        stack.callback(scoreboard.kill)
        server = stack.enter_context(
            GameServer(
                "--mqtt", f"{broker.url}?tables=all", "--public-url", "https://cards.example.org"
            )
        )
        assert await scoreboard.stdout.readline() == b"[----] The server is online.\n"
        ada, zoe, cy, di, solo = players = [
            await stack.enter_async_context(Client(server.url, name=name))
            for name in ("Ada", AWKWARD_NAME, "Cy", "Di", "Hermit")
        ]
        code, private_code = await matches.seat(ada, zoe, public=True), await matches.seat(cy, di)
        solo_code = await solo.solo()

        listing = await feed.first("tables", people=2)
        assert (listing["code"], listing["host"], listing["phase"]) == (code, "Ada", "lobby")
        assert listing["link"] == f"https://cards.example.org/t/{code}"
        await asyncio.gather(matches.start(ada, zoe), matches.start(cy, di))
        scores = await feed.first("scores", id=listing["id"], phase="playing")
        hidden = await feed.first("scores", public=False, phase="playing")
        assert [(t["reserve"], t["score"]) for t in scores["teams"]] == [(3, -6), (13, -26)]
        open_topics = {f"tables/{listing['id']}", *(f"scores/{s['id']}" for s in (scores, hidden))}
        assert (await broker.retained()).keys() == {"status", *open_topics}

        await asyncio.gather(matches.finish(ada, zoe), matches.finish(cy, di))
        result = await feed.first("results", table=listing["id"])
        assert matches.standings(result) == [("Ada", -6), (AWKWARD_NAME, -26)]
        assert result["winner"] == result["teams"][0]["team"]
        assert matches.standings(await feed.first("results", table=hidden["id"]))[0] == ("Cy", -6)
        final = await feed.first("scores", id=listing["id"], phase="finished")
        assert matches.standings(final) == matches.standings(result)
        for kind, news in (("tables", listing), ("scores", scores), ("results", result)):
            assert shape(news) == shape(documented(kind))
        async with asyncio.timeout(PATIENCE_S):
            while b"Result: Ada -6, Zo" not in (line := await scoreboard.stdout.readline()):
                assert line

        await ada.request(Configure(public=False))
        await cy.leave()
        await di.leave()
        await eventually(lambda: not feed.latest("tables") and len(feed.latest("scores")) == 1)
        assert (await broker.retained()).keys() == {"status", f"scores/{listing['id']}"}
        assert server.stop() == 0
        assert await broker.retained() == {"status": "offline"}

    assert len([topic for topic, _ in feed.heard if topic.startswith("results/")]) == 2
    for topic, text in feed.heard:
        assert re.fullmatch(r"status|(tables|scores|results)/[0-9a-f]{16}", topic)
        for secret in (private_code, solo_code, "Hermit", *(player.token for player in players)):
            assert secret not in text
        assert code not in text or topic.startswith("tables/")
        assert not re.search(r'"[2-9ATJQK][CDHS]"', text), "A card was published."
        assert set(re.findall("[0-9a-f]{14,}", text)) <= {t[-16:] for t, _ in feed.heard}


async def test_by_default_a_table_is_published_only_while_it_is_public(node, broker):
    url = f"http://{HOST}:{await listen(node, HOST)}"
    async with Client(url, name="Ada") as ada, Client(url, name="Hermit") as hermit:
        await hermit.create()
        await ada.create(public=True)
        async with broker.subscriber() as feed, mqtt_feed(node, broker.url):
            await feed.first("scores")
            await ada.request(Configure(public=False))
            await eventually(lambda: not feed.latest("scores"))
            assert await broker.retained() == {"status": "online"}
    assert "Hermit" not in str(feed.heard)
