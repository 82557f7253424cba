"""Every kept store opens whole, and play goes on. See docs/develop/contributing.md."""

import json
import sqlite3
import subprocess
import sys
import time
from contextlib import closing

import pytest

from demon_client import Refusal
from demon_protocol.party import Hurry
from demon_server.cluster.heartbeat import Heartbeat
from demon_server.format import FORMAT
from demon_server.store.database import format_of
from demon_server.store.embedded import DATABASE_FILE, open_embedded
from demon_server.store.redis import open_redis
from demon_server.store.redis.keys import FORMAT_KEY
from tests.support import stored
from tests.support.backups import back_up, keys_in, restore
from tests.support.commands import run
from tests.support.racing import PATIENCE_S
from tests.support.servers import GameServer
from tests.support.stored import assert_same
from tests.support.waiting import eventually

FOLDERS = sorted(stored.KEPT.glob("format-*/*"))
SINCE_FORMAT_2 = [folder for folder in FOLDERS if folder.parent.name != "format-1"]
LATEST = stored.KEPT / f"format-{FORMAT}"
TEN_YEARS_MS = 3653 * 24 * 3600 * 1000

each_store = pytest.mark.parametrize(
    "folder", FOLDERS, ids=[f"{folder.parent.name}-{folder.name}" for folder in FOLDERS]
)


@pytest.fixture
def seen(folder):
    return json.loads((folder / "seen.json").read_text())


@pytest.fixture
def open_later(folder, seen, redis, tmp_path, monkeypatch, caplog):
    """Opens the store with its clock held this long after it was written, whatever the date."""

    async def open_store(later_ms):
        now_ms = seen["written_at"] + later_ms
        if folder.name == "embedded":
            stored.load_embedded(folder, tmp_path / "data")
            monkeypatch.setattr(time, "time_ns", lambda: now_ms * 1_000_000)
            return await open_embedded(tmp_path / "data")
        stored.load_redis(folder, redis, later_ms)
        store = await open_redis(redis.url)
        beat = store.beat

        async def held_beat(node, lasts_ms):
            return (await beat(node, lasts_ms))._replace(now_ms=now_ms)

        store.beat = held_beat
        return store

    yield open_store
    assert not [record for record in caplog.get_records("call") if record.exc_info]


async def assert_lasting_goes_on(person, seen):
    ann = await person("ann")
    assert_same(await stored.see_lasting(ann), seen["lasting"])
    assert_same(await stored.see_lasting(await person("bob")), seen["imported"])
    await ann.redo()
    assert_same(stored.cards_of(ann.view), seen["redone"])
    await ann.solo("canfield", fresh=True, abandon=True)
    assert (await ann.profile())["statistics"]["canfield"]["played"] == 2
    with pytest.raises(Refusal, match="banned"):
        await person("mal")


def test_this_format_has_a_store_of_each_kind():
    assert {LATEST / "embedded", LATEST / "redis"} <= set(FOLDERS)


@each_store
async def test_a_match_and_a_party_go_on_where_they_stopped(open_later, seen):
    async with stored.party_server(await open_later(1000)) as (_, person):
        code = seen["match"]["ann"]["table"]["code"]
        ann, bob = players = [await person("ann"), await person("bob")]
        for player, then in zip(players, seen["match"].values(), strict=True):
            assert_same(await stored.see_match(player, code), then)
        before = bob.view["layouts"]
        await ann.turn()
        await bob.until(lambda view: view["layouts"] != before, PATIENCE_S)
        for player in players:
            await player.vote("end")
        await ann.until(lambda view: len(view.get("sheet", [])) == 2, PATIENCE_S)

        screen = await (await person("screen")).attend(watch=True)
        assert_same(await stored.see_party(screen), seen["party"])
        guests = [await (await person(name)).attend() for name in stored.GUESTS]
        await screen.request(Hurry(round=2, phase="break"))
        await screen.reaches(2, "playing")
        for guest in guests:
            await guest.until(lambda view: view["table"]["phase"] == "countdown", PATIENCE_S)


@pytest.mark.parametrize("folder", SINCE_FORMAT_2, ids=lambda each: "-".join(each.parts[-2:]))
async def test_what_format_2_added_is_as_it_was(open_later, seen):
    then = seen["extras"]
    (listing,) = then["listed"]
    assert len(listing["house_rules"]) == 2
    assert then["refusals"] == [["table-no-style", {"level": 4}]]
    assert then["bots"][1::2] == [{"bot": 2, "style": "streaky"}, {"bot": 6}]
    assert (len(then["clubs"]), len(then["reports"][0]["chat"])) == (1, 1)
    async with stored.party_server(await open_later(1000)) as (node, person):
        fay, challenge = await person("fay"), then["challenge"]["id"]
        assert_same(await stored.see_extras(node, fay, listing["code"], challenge), then)


@each_store
async def test_years_later_the_tables_have_gone_and_nothing_else(open_later, seen, monkeypatch):
    monkeypatch.setattr(Heartbeat, "settled", True)
    async with stored.party_server(await open_later(TEN_YEARS_MS)) as (_, person):
        await assert_lasting_goes_on(person, seen)
        bob = await person("bob")
        with pytest.raises(Refusal, match="no table"):
            await bob.join(seen["match"]["bob"]["table"]["code"])

        async def unlisted():
            return await bob.tables() == []

        await eventually(unlisted)
        screen = await (await person("screen")).attend(watch=True)
        assert await stored.see_party(screen) == {"guests": [], "tournament": {}}


@each_store
async def test_the_command_serves_it_today_and_marks_it_as_its_own(folder, seen, redis, tmp_path):
    data, url = tmp_path / "data", redis.url if folder.name == "redis" else None
    if url:
        stored.load_redis(folder, redis)
    else:
        stored.load_embedded(folder, data)
    with GameServer(redis=url, data=data) as server:
        async with stored.People(server.url) as person:
            await assert_lasting_goes_on(person, seen)
    if url:
        assert int(redis.admin.get(FORMAT_KEY)) == FORMAT
    else:
        with closing(sqlite3.connect(data / DATABASE_FILE)) as sql:
            assert format_of(sql) == FORMAT


@pytest.mark.long
@each_store
async def test_a_backup_leaves_it_alone_and_moves_it_to_the_other_kind(
    folder, seen, redis, tmp_path
):
    data, backup = tmp_path / "data", tmp_path / "backup"
    if folder.name == "redis":
        stored.load_redis(folder, redis)
        before = keys_in(redis)
        await back_up(redis.url, backup)
        assert keys_in(redis) == before
        await restore(backup, data)
    else:
        stored.load_embedded(folder, data)
        await back_up(data, backup)
        assert [file.read_bytes() for file in data.iterdir()] == [
            (folder / DATABASE_FILE).read_bytes()
        ]
        await restore(backup, redis.url)
    store = await (open_embedded(data) if folder.name == "redis" else open_redis(redis.url))
    async with stored.party_server(store) as (_, person):
        await assert_lasting_goes_on(person, seen)


def assert_refused_and_untouched(folder, *where):
    def contents():
        # Neither holds data: one is the lock, and the other SQLite's index to its `-wal` file.
        files = (file for file in folder.rglob("*") if file.suffix not in (".lock", ".sqlite3-shm"))
        return {file: file.read_bytes() for file in files}

    before = contents()
    for command in (["serve", "--port", "0"], ["admin", "tables"]):
        done = run(*command, *where)
        assert (done.returncode, "written by a newer Racing Demon" in done.stderr) == (2, True)
    assert before
    assert contents() == before


@pytest.mark.long
@pytest.mark.parametrize("ending", ["sql.close()", "os._exit(0)"], ids=["stopped", "killed"])
def test_a_newer_embedded_store_is_refused_and_untouched(tmp_path, ending):
    stored.load_embedded(LATEST / "embedded", data := tmp_path / "data")
    newer = f"import os, sqlite3; sql = sqlite3.connect({DATABASE_FILE!r}); "
    newer += f"sql.execute('PRAGMA user_version = {FORMAT + 1}'); {ending}"
    subprocess.run([sys.executable, "-c", newer], cwd=data, check=True)
    assert_refused_and_untouched(data, "--data", data)


@pytest.mark.long
def test_a_newer_redis_is_refused_and_untouched(redis):
    redis.admin.config_set("appendfsync", "always")
    stored.load_redis(LATEST / "redis", redis)
    redis.admin.incr(FORMAT_KEY)
    assert_refused_and_untouched(redis.folder / "appendonlydir", "--redis", redis.url)
