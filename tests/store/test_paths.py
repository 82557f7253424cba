"""SQLite opens the very file that a path names, whatever the path holds."""

import sqlite3
from contextlib import closing
from pathlib import PurePosixPath, PureWindowsPath

import pytest

from demon_server.store.database import uri_of


@pytest.mark.parametrize(
    "path",
    [
        PureWindowsPath(r"\\nas\games\store.sqlite3"),
        PureWindowsPath(r"C:\Users\Zoë\store.sqlite3"),
        PurePosixPath("100%25 what?mode=memory#top"),
    ],
    ids=["network", "drive", "punctuation"],
)
def test_sqlite_reads_the_path_back_out_of_its_uri(path, tmp_path, monkeypatch):
    # Here, a Windows path is the name of one file in the current folder.
    monkeypatch.chdir(tmp_path)
    with closing(sqlite3.connect(f"{uri_of(path)}?mode=rwc", uri=True)) as sql:
        sql.execute("CREATE TABLE kept (x)")
    assert [file.name for file in tmp_path.iterdir()] == [str(path)]
