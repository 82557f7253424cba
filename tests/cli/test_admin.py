import asyncio
import os
import sqlite3
import stat
from contextlib import closing

import pytest

from demon_client import Client, Refusal
from demon_server.format import FORMAT
from demon_server.store import backups
from demon_server.store.embedded import DATABASE_FILE, FolderInUse, open_embedded
from demon_server.store.interface import START, StoreError
from tests.support.commands import json_lines, run
from tests.support.logs import fill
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


async def test_a_command_gives_up_on_a_store_that_takes_no_writes():
    with RedisServer() as redis, GameServer(redis=redis.url) as server:
        async with Client(server.url) as ann:
            code = await ann.create()
            redis.fill_memory()
            done = await asyncio.to_thread(run, "admin", "close", code, "--redis", redis.url)
        assert (done.returncode, "cannot be used" in done.stderr) == (2, True)


@pytest.fixture
async def folder(tmp_path):
    """A stopped store whose one log has three commits. Its name is awkward in a URI."""
    folder = tmp_path / "my games?#%20"
    store = await open_embedded(folder)
    await fill(store, "table", 3)
    await store.close()
    return folder


async def commits_in(folder):
    store = await open_embedded(folder)
    try:
        return len(await store.read("table", START))
    finally:
        await store.close()


async def test_a_restore_waits_for_the_server_to_stop_and_keeps_what_it_replaces(folder, tmp_path):
    backup = tmp_path / "backup"
    (folder / "token").write_text("the local player's")
    store = await open_embedded(folder)
    backups.back_up(folder, backup)
    assert stat.S_IMODE(backup.stat().st_mode) == 0o600
    await fill(store, "table", 2, (await store.read("table", START))[-1].head)
    with pytest.raises(FolderInUse, match="Stop it first"):
        backups.restore(backup, folder)
    wal = folder / f"{DATABASE_FILE}-wal"
    unfolded = wal.read_bytes()
    await store.close()
    wal.write_bytes(unfolded)  # As a kill leaves it.

    aside = backups.restore(backup, folder)
    assert (await commits_in(folder), await commits_in(aside)) == (3, 5)
    assert (folder / "token").read_text() == "the local player's"


@pytest.mark.skipif(os.geteuid() != 0, reason="Only root can give a file away.")
def test_what_root_restores_belongs_to_the_folders_owner(folder, tmp_path):
    (theirs := tmp_path / "theirs").mkdir()
    os.chown(theirs, 65534, 65534)
    backups.restore(folder / DATABASE_FILE, theirs)
    assert {file.stat().st_uid for file in theirs.iterdir()} == {65534}


def of_a_newer_format(file):
    with closing(sqlite3.connect(file)) as sql:
        sql.execute(f"PRAGMA user_version = {FORMAT + 1}")


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda file: file.unlink(), "no store"),
        (lambda file: file.write_bytes(b""), "not a Racing Demon store"),
        (lambda file: file.write_bytes(file.read_bytes()[:9000]), "damaged"),
        (of_a_newer_format, "newer Racing Demon"),
    ],
)
async def test_a_bad_store_replaces_neither_a_good_one_nor_its_backup(
    folder, tmp_path, spoil, cause
):
    backup, bad = tmp_path / "backup", tmp_path / "bad"
    backups.back_up(folder, backup)
    good = backup.read_bytes()
    backups.restore(backup, bad)
    spoil(bad / DATABASE_FILE)
    with pytest.raises(StoreError, match=cause):
        backups.back_up(bad, backup)
    with pytest.raises(StoreError, match=cause):
        backups.restore(bad / DATABASE_FILE, folder)
    assert (backup.read_bytes(), await commits_in(folder)) == (good, 3)


def test_a_backup_cannot_overwrite_the_store(folder):
    with pytest.raises(StoreError, match="outside the data folder"):
        backups.back_up(folder, folder / DATABASE_FILE)


def test_a_folder_that_cannot_take_a_backup_is_named(folder, tmp_path):
    with pytest.raises(StoreError, match=r"Cannot write in .*unmounted: No such file"):
        backups.back_up(folder, tmp_path / "unmounted" / "backup")
