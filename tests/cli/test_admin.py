import asyncio

import pytest

from demon_client import Client, Refusal
from demon_server.store.embedded import open_embedded
from tests.support.commands import json_lines, run
from tests.support.matches import count, id_of, result
from tests.support.redis import RedisServer
from tests.support.servers import GameServer
from tests.support.waiting import eventually


@pytest.mark.long
@pytest.mark.parametrize("store", ["embedded", "redis"])
async def test_an_operator_lists_renames_bans_and_closes(store):
    with (
        RedisServer() as redis,
        GameServer(redis=redis.url if store == "redis" else None) as server,
    ):
        where = ["--redis", redis.url] if store == "redis" else ["--data", str(server.data)]

        async def admin(*arguments):
            return await asyncio.to_thread(run, "admin", *arguments, *where)

        async with Client(server.url) as ann, Client(server.url, name="Rude") as rude:
            await rude.join(code := await ann.create(bots=1, public=True))
            (table,) = json_lines(await admin("tables", "--json"))
            assert (table["code"], table["bots"], table["players"][1]["name"]) == (code, 1, "Rude")
            player = table["players"][1]["id"]

            await admin("remove-name", player)
            await ann.until(lambda view: view["seats"]["3"]["name"] != "Rude", 30)

            await admin("ban", player)
            await ann.until(lambda view: "3" not in view["seats"], 30)
            with pytest.raises(Refusal, match="banned"):
                await rude.create()
            with pytest.raises(Refusal, match="banned"):
                await Client(server.url, token=rude.token).open()
            await admin("unban", player)
            await rude.solo()

            assert (await admin("close", "BBBBBB")).returncode == 2
            assert (await admin("ban", "Rude")).returncode == 2
            assert "No player has that id" in (await admin("ban", "0" * 24)).stderr
            await admin("close", code.lower())
            await eventually(lambda: not ann.at_table)
            with pytest.raises(Refusal, match="no table"):
                await ann.join(code)
            assert await ann.tables() == []


@pytest.mark.long
async def test_a_leader_who_is_at_no_table_can_be_found_and_banned(tmp_path):
    store = await open_embedded(tmp_path)
    await count(store, result(ann=100, bob=40))
    await store.close()
    leaders = json_lines(run("admin", "leaders", "--json", "--data", tmp_path))
    assert [leader["id"] for leader in leaders] == [id_of("ann"), id_of("bob")]
    assert run("admin", "ban", id_of("ann"), "--data", tmp_path).returncode == 0
    listed = run("admin", "leaders", "--data", tmp_path).stdout
    assert listed.split() == "{id} {rating} {name}".format(**leaders[1]).split()


def test_a_place_that_holds_no_store_is_refused_and_none_is_made(tmp_path):
    assert "no store" in run("admin", "tables", "--data", tmp_path).stderr
    assert list(tmp_path.iterdir()) == []
    with RedisServer() as redis:
        assert "No Racing Demon" in run("admin", "tables", "--redis", redis.url).stderr
        assert redis.admin.dbsize() == 0


@pytest.mark.long
async def test_a_command_gives_up_on_a_store_that_takes_no_writes():
    with RedisServer() as redis, GameServer(redis=redis.url) as server:
        async with Client(server.url) as ann:
            code = await ann.create()
            redis.fill_memory()
            done = await asyncio.to_thread(run, "admin", "close", code, "--redis", redis.url)
        assert (done.returncode, "cannot be used" in done.stderr) == (2, True)
