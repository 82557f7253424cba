"""A backup file: what is refused, who may read it, and how many are kept."""

import asyncio
import os
import random
import resource
import sqlite3
import stat
import subprocess
from contextlib import closing

import pytest

from demon_server.format import FORMAT
from demon_server.store import backups
from demon_server.store.backups import file
from demon_server.store.embedded import DATABASE_FILE, FolderInUse, open_embedded
from demon_server.store.interface import START, StoreError
from tests.support.backups import commits_in
from tests.support.commands import COMMAND
from tests.support.logs import fill


async def test_a_restore_waits_for_the_server_to_stop_and_keeps_what_it_replaces(folder, backup):
    (folder / "token").write_text("the local player's")
    store = await open_embedded(folder)
    backups.back_up(folder, backup)
    await fill(store, "table", 2, (await store.read("table", START))[-1].head)
    with pytest.raises(FolderInUse, match="Stop it first"):
        backups.restore(backup, folder)
    wal = folder / f"{DATABASE_FILE}-wal"
    unfolded = wal.read_bytes()
    await store.close()
    wal.write_bytes(unfolded)  # As a kill leaves it.

    aside = backups.restore(backup, folder)
    for private in (backup, folder / DATABASE_FILE):
        assert stat.S_IMODE(private.stat().st_mode) == 0o600
    assert (await commits_in(folder), await commits_in(aside)) == (3, 5)
    assert (folder / "token").read_text() == "the local player's"


async def test_a_folder_whose_restore_was_cut_off_is_not_served(folder, backup, monkeypatch):
    def power_cut(*_):
        raise SystemExit

    backups.back_up(folder, backup)
    with monkeypatch.context() as patched:
        patched.setattr(os, "fsync", power_cut)
        with pytest.raises(SystemExit):
            backups.restore(backup, folder)
    with pytest.raises(StoreError, match="has not finished"):
        await open_embedded(folder)
    with pytest.raises(StoreError, match="has not finished"):
        backups.back_up(folder, backup)
    backups.restore(backup, folder)
    assert await commits_in(folder) == 3


@pytest.mark.skipif(os.geteuid() != 0, reason="Only root can give a file away.")
def test_what_root_restores_belongs_to_the_folders_owner(folder, tmp_path):
    (theirs := tmp_path / "theirs").mkdir()
    os.chown(theirs, 65534, 65534)
    backups.restore(folder / DATABASE_FILE, theirs)
    assert {file.stat().st_uid for file in theirs.iterdir()} == {65534}


def running(statement):
    def spoil(database):
        with closing(sqlite3.connect(database)) as sql:
            sql.execute(statement)

    return spoil


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda database: database.unlink(), "There is no"),
        (lambda database: database.write_bytes(b""), "not a Racing Demon"),
        (lambda database: database.write_bytes(database.read_bytes()[:9000]), "damaged"),
        (running("DROP TABLE documents"), "not a Racing Demon store"),
        (running(f"PRAGMA user_version = {FORMAT + 1}"), "newer Racing Demon"),
    ],
)
async def test_a_bad_store_replaces_neither_a_good_one_nor_its_backup(
    folder, backup, tmp_path, spoil, cause
):
    bad = tmp_path / "bad"
    backups.back_up(folder, backup)
    good = backup.read_bytes()
    backups.restore(backup, bad)
    spoil(bad / DATABASE_FILE)
    with pytest.raises(StoreError, match=cause):
        backups.back_up(bad, backup)
    with pytest.raises(StoreError, match=cause):
        backups.restore(bad / DATABASE_FILE, folder)
    assert (backup.read_bytes(), await commits_in(folder)) == (good, 3)
    assert list(backup.parent.iterdir()) == [backup]


def test_any_changed_bit_or_lost_ending_is_refused_before_a_store_is_made(folder, backup, tmp_path):
    backups.back_up(folder, backup)
    whole, rng = backup.read_bytes(), random.Random(1)
    spoilt = [whole[:length] for length in (*range(0, len(whole) - 32, 2048), 17, len(whole) - 1)]
    spoilt.append(whole + b"\n")
    for place in (*range(32), *rng.sample(range(len(whole)), 30), len(whole) - 1):
        flipped = bytearray(whole)
        flipped[place] ^= 1 << rng.randrange(8)
        spoilt.append(flipped)
    for contents in spoilt:
        backup.write_bytes(contents)
        with pytest.raises(StoreError, match=r"damaged or cut short|not a Racing Demon backup"):
            backups.restore(backup, tmp_path / "new")
    assert not (tmp_path / "new").exists()


def test_a_backup_cannot_overwrite_the_store(folder):
    with pytest.raises(StoreError, match="outside the data folder"):
        backups.back_up(folder, folder / DATABASE_FILE)


def test_a_place_that_cannot_take_a_backup_is_named(folder, tmp_path):
    with pytest.raises(StoreError, match=r"Cannot write in .*unmounted: No such file"):
        backups.back_up(folder, tmp_path / "unmounted" / "backup")
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(StoreError, match="pipe is not an ordinary file"):
        backups.back_up(folder, tmp_path / "pipe")


@pytest.mark.long
async def test_a_backup_that_runs_out_of_room_blames_its_own_folder_and_leaves_nothing(
    folder, backup
):
    store = await open_embedded(folder)
    await store.put("large", 0, bytes(100_000))
    await store.close()
    done = await asyncio.to_thread(
        subprocess.run,
        [COMMAND, "admin", "backup", backup, "--data", folder],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (40_000, 40_000)),
        capture_output=True,
        text=True,
    )
    assert f"Cannot write a copy in {backup.parent}" in done.stderr
    assert (done.returncode, list(backup.parent.iterdir())) == (2, [])


def test_only_the_latest_dated_backups_are_kept_and_a_failure_drops_none(folder, backup, tmp_path):
    names = [f"racing-demon-{year}0101-000000.sqlite3" for year in (2001, 2002, 2998, 2999)]
    for name in (*names, "racing-demon-before-the-upgrade.sqlite3"):
        backup.with_name(name).touch()
    before = set(backup.parent.iterdir())
    with pytest.raises(StoreError, match="no store"):
        backups.back_up_into(tmp_path / "mistyped", backup.parent, 2)
    assert set(backup.parent.iterdir()) == before

    made = backups.back_up_into(folder, backup.parent, 2)
    file.verify(made)
    assert set(backup.parent.iterdir()) == before - set(map(backup.with_name, names[:3])) | {made}


def test_a_killed_backups_copy_is_removed_a_day_later_and_a_running_ones_is_not(folder, backup):
    with file.scratch_file(backup.parent) as killed, file.scratch_file(backup.parent) as running:
        yesterday = killed.stat().st_mtime - 24 * 3600
        os.utime(killed.parent, (yesterday, yesterday))
        backups.back_up(folder, backup)
        assert (killed.exists(), running.exists()) == (False, True)
