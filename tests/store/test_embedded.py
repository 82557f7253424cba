"""The embedded store's file and folder, and what befalls them."""

import asyncio
import os
import resource
import sqlite3
import stat
import subprocess
import sys
import tempfile
from contextlib import asynccontextmanager, closing
from pathlib import Path

import pytest

from demon_server.format import FORMAT
from demon_server.store.embedded import DATABASE_FILE, FolderInUse, open_embedded
from demon_server.store.interface import PAGE, START, StoreError, Unavailable
from tests.support.logs import fill, new_id, until

NOBODY = 65534
WRITER = """
import asyncio, pathlib, sys
from demon_server.store.embedded import open_embedded
from demon_server.store.interface import START

async def write(store, log):
    head = START
    for _ in range(5000):
        head = (await store.append(log, head, b"12345678", b"play"))[0].head
        print(log, head.number, flush=True)

async def main():
    store = await open_embedded(pathlib.Path(sys.argv[1]))
    await store.beat("writer", 3_600_000)
    await asyncio.gather(*(write(store, log) for log in "abcd"))

asyncio.run(main())
"""


@asynccontextmanager
async def writer_process(folder):
    """Prints each commit once it is acknowledged, and is killed at the end of the block."""
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-c", WRITER, folder, stdout=asyncio.subprocess.PIPE
    )
    try:
        yield process
    finally:
        process.kill()


def query(folder, statement):
    with closing(sqlite3.connect(folder / DATABASE_FILE)) as sql:
        return sql.execute(statement).fetchall()


async def length(store, log):
    head = START
    while page := await store.read(log, head):
        assert [entry.head.number - head.number for entry in page] == [*range(1, len(page) + 1)]
        head = page[-1].head
    return head.number


async def test_kill_9_loses_nothing_acknowledged_and_frees_the_folder(opened, tmp_path):
    async with writer_process(tmp_path) as process:
        lines = [await process.stdout.readline() for _ in range(PAGE)]
        with pytest.raises(FolderInUse, match=tmp_path.name):
            await open_embedded(tmp_path)
    lines += (await process.communicate())[0].splitlines()
    acknowledged = dict(line.decode().split() for line in lines if len(line.split()) == 2)

    store = await opened(tmp_path)
    assert acknowledged.keys() == set("abcd")
    for log, number in acknowledged.items():
        assert await length(store, log) >= int(number)
    assert (await store.beat("next", 1000)).alive == {"next"}


async def test_a_second_opener_in_the_same_process_is_refused_too(opened, tmp_path):
    store = await opened(tmp_path)
    for _ in range(2):
        with pytest.raises(FolderInUse):
            await open_embedded(tmp_path)
    await fill(store, "table", 1)


async def test_closing_waits_for_the_calls_in_flight(opened, tmp_path):
    store = await opened(tmp_path)
    appending = asyncio.ensure_future(fill(store, "table", 1))
    await asyncio.sleep(0)
    await store.close()
    assert await (await opened(tmp_path)).read("table", START) == await appending


async def test_simultaneous_commits_share_a_transaction(opened, tmp_path):
    store = await opened(tmp_path)
    query(tmp_path, "PRAGMA wal_checkpoint(TRUNCATE)")
    await asyncio.gather(*(fill(store, f"table {n}", 1) for n in range(250)))
    # A transaction writes at least one page.
    [(_, pages_written, _)] = query(tmp_path, "PRAGMA wal_checkpoint")
    assert 0 < pages_written < 25


async def test_the_files_are_private(opened, tmp_path):
    folder = tmp_path / "new" / "data"
    await fill(await opened(folder), "table", 1)
    assert stat.S_IMODE(folder.stat().st_mode) == 0o700
    modes = {path.name: stat.S_IMODE(path.stat().st_mode) for path in folder.iterdir()}
    assert f"{DATABASE_FILE}-wal" in modes
    assert set(modes.values()) == {0o600}


async def test_a_folder_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(StoreError, match=r"Cannot keep games in .*file/data: Not a directory"):
        await open_embedded(tmp_path / "file" / "data")


@pytest.fixture
def unprivileged_folder():
    """Root may write anywhere, so the test runs as somebody else."""
    user = os.geteuid()
    os.seteuid(user or NOBODY)
    try:
        with tempfile.TemporaryDirectory() as folder:
            yield Path(folder)
    finally:
        os.seteuid(user)


async def test_a_read_only_folder_or_file_is_named(unprivileged_folder):
    folder = unprivileged_folder
    folder.chmod(0o500)
    with pytest.raises(StoreError, match=f"{folder.name}.*: Permission denied"):
        await open_embedded(folder)
    folder.chmod(0o700)
    (folder / DATABASE_FILE).touch(mode=0o400)
    with pytest.raises(StoreError, match=f"{DATABASE_FILE}: Permission denied"):
        await open_embedded(folder)


async def test_a_copy_made_during_play_can_be_opened(opened, tmp_path):
    store = await opened(tmp_path)
    commits = await fill(store, "table", 3)
    (tmp_path / "copy").mkdir()
    playing = asyncio.ensure_future(fill(store, "table", 50, commits[-1].head))
    await asyncio.to_thread(query, tmp_path, f"VACUUM INTO '{tmp_path / 'copy' / DATABASE_FILE}'")
    commits += await playing
    copied = await (await opened(tmp_path / "copy")).read("table", START)
    assert len(copied) >= 3
    assert copied == commits[: len(copied)]


@pytest.mark.parametrize(
    "damage", [lambda whole: b"not a database" * 100, lambda whole: whole[: len(whole) // 2]]
)
async def test_a_damaged_file_is_refused_and_left_alone(opened, tmp_path, damage):
    await (await opened(tmp_path)).close()
    path = tmp_path / DATABASE_FILE
    path.write_bytes(damaged := damage(path.read_bytes()))
    for _ in range(2):
        with pytest.raises(StoreError, match="is damaged"):
            await open_embedded(tmp_path)
    assert path.read_bytes() == damaged


async def test_damage_found_later_spoils_only_the_calls_that_meet_it(opened, tmp_path):
    await (await opened(tmp_path)).close()
    [(page,)] = query(tmp_path, "SELECT rootpage FROM sqlite_master WHERE name = 'indexes'")
    [(page_bytes,)] = query(tmp_path, "PRAGMA page_size")
    with (tmp_path / DATABASE_FILE).open("r+b") as file:
        file.seek((page - 1) * page_bytes)
        file.write(b"\xff" * page_bytes)
    store = await opened(tmp_path)
    commits, error = await asyncio.gather(
        fill(store, "table", 1), store.index("due"), return_exceptions=True
    )
    assert isinstance(error, Unavailable)
    assert "is damaged" in str(error)
    assert await store.read("table", START) == commits


async def test_a_newer_format_is_refused_and_left_alone(opened, tmp_path):
    await (await opened(tmp_path)).close()
    assert query(tmp_path, "PRAGMA user_version") == [(FORMAT,)]
    query(tmp_path, "PRAGMA journal_mode = DELETE")
    query(tmp_path, f"PRAGMA user_version = {FORMAT + 1}")
    before = (tmp_path / DATABASE_FILE).read_bytes()
    with pytest.raises(StoreError, match="newer Racing Demon"):
        await open_embedded(tmp_path)
    assert (tmp_path / DATABASE_FILE).read_bytes() == before


async def test_with_no_room_writes_wait_and_reads_go_on(opened, tmp_path):
    store = await opened(tmp_path)
    commits = await fill(store, "table", 3)
    append = ("table", commits[-1].head, new_id(), bytes(4_000_000))
    # The system refuses to let a file grow, as on a full disk, which only root could arrange.
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (3_000_000, limits[1]))
    try:
        error, read = await asyncio.gather(
            store.append(*append), store.read("table", START), return_exceptions=True
        )
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert isinstance(error, Unavailable)
    assert "full" in str(error)
    assert read == commits
    commits += await store.append(*append)
    await store.close()
    assert await (await opened(tmp_path)).read("table", START) == commits


async def test_an_idle_store_erases_expired_logs_from_the_disk(opened, tmp_path):
    store = await opened(tmp_path, sweep_every_s=0.05)
    (commit,) = await store.append("table", START, new_id(), b"old play")
    await store.save_snapshot("table", commit, trim=False)
    await store.expire("table", 100)

    async def dropped():
        tables = ("commits", "snapshots", "expiries")
        return not any(query(tmp_path, f"SELECT * FROM {table}") for table in tables)

    await until(dropped)
    await store.close()
    assert b"old play" not in (tmp_path / DATABASE_FILE).read_bytes()


def test_it_loads_no_redis_library():
    code = "import sys, demon_server.store.embedded; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "sqlite3" in loaded
    assert not {"redis", "hiredis"} & set(loaded)


async def test_a_log_expires_while_the_store_is_closed(opened, tmp_path):
    store = await opened(tmp_path)
    await fill(store, "table", 1)
    await store.expire("table", 0)
    await store.close()
    assert await (await opened(tmp_path)).read("table", START) == []
