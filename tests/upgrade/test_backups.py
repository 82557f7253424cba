"""Release 0.1.0's backups and the commands in its manual still work, and there is a way back."""

import asyncio

import pytest

from demon_client import Client
from demon_server.store.redis.checks import RESTORING
from demon_server.store.redis.keys import FORMAT_KEY
from tests.support.backups import back_up, commands_under, restore, shell
from tests.support.commands import run
from tests.support.matches import token_of
from tests.support.redis import RedisServer
from tests.support.remote_players import remote_players
from tests.support.servers import GameServer

pytestmark = pytest.mark.long


async def turn_once(server, old):
    """Goes on with Ann's solo game through the old library. Returns how many moves it has had."""
    async with remote_players(old) as connect:
        ann = await connect(server.url, token_of("ann"), "Ann")
        await ann("solo")
        await ann("turn")
        return (await ann("view"))["solo"]["moves"]


async def moves_today(**store):
    with GameServer(**store) as server:
        async with Client(server.url, token_of("ann")) as ann:
            await ann.solo()
            return ann.view["solo"]["moves"]


@pytest.mark.parametrize(
    ("heading", "file"), [("The embedded store", "backup.sqlite3"), ("Redis", "backup.rdb")]
)
async def test_its_backup_restores_by_its_manual_and_into_either_kind(
    old, old_tree, redis, tmp_path, heading, file
):
    backing_up, restoring, *_ = commands_under(heading, (old_tree / "docs/server.md").read_text())
    store = {"redis": redis.url} if heading == "Redis" else {"data": tmp_path / "data"}
    variables = {
        "DEMON_DATA": str(tmp_path / "data"),
        "REDIS_AT": redis.url,
        "REDIS_DIR": str(redis.folder),
    }
    with GameServer(**store, env=old) as server:
        await turn_once(server, old)
        await shell(backing_up, tmp_path, variables | old)
        assert await turn_once(server, old) == 2

    redis.kill()
    await shell(restoring, tmp_path, variables)
    redis.start()
    assert await moves_today(**store) == 1
    with RedisServer() as other:
        for name, place in {"redis": other.url, "data": tmp_path / "other"}.items():
            await restore(tmp_path / file, place)
            assert await moves_today(**{name: place}) == 1


@pytest.mark.parametrize("kind", ["data", "redis"])
async def test_todays_backup_of_its_store_is_a_way_back(old, redis, tmp_path, kind):
    place, backup = redis.url if kind == "redis" else tmp_path / "data", tmp_path / "backup"
    with GameServer(**{kind: place}, env=old) as server:
        await turn_once(server, old)
        await back_up(place, backup)
        await asyncio.to_thread(server.stop)
        server.start()  # It would refuse a store that had been marked as newer.
    assert await moves_today(**{kind: place}) == 1

    await restore(backup, place, replace=True)
    with GameServer(**{kind: place}, env=old) as server:
        assert await turn_once(server, old) == 2


def test_it_will_not_serve_a_redis_whose_restore_was_cut_off(old, redis):
    redis.admin.set(FORMAT_KEY, RESTORING)
    done = run("serve", "--port", "0", "--redis", redis.url, **old)
    assert (done.returncode, FORMAT_KEY.decode() in done.stderr) == (2, True)
