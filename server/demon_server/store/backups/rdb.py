"""Turns Redis's own snapshot, an RDB file, into a backup. Only Redis can read one, so it is run."""

import asyncio
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Final, cast
from urllib.parse import quote

from redis import Redis, RedisError

from demon_server.store.backups.redis import copy_out
from demon_server.store.interface import StoreError
from demon_server.store.redis.keys import FORMAT_KEY

_RDB_MAGIC: Final = b"REDIS"
_POLL_S: Final = 0.05


def is_rdb(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as opened:
        return opened.read(len(_RDB_MAGIC)) == _RDB_MAGIC


@contextmanager
def converted(rdb: Path) -> Iterator[Path]:
    """A temporary database that holds the store in an RDB file."""
    with TemporaryDirectory() as scratch:
        socket, copy = Path(scratch, "socket"), Path(scratch, "backup")
        Path(scratch, "dump.rdb").symlink_to(rdb.absolute())
        command = ["redis-server", "--port", "0", "--unixsocket", str(socket), "--save", ""]
        try:
            server = subprocess.Popen(command, cwd=scratch, stdout=subprocess.DEVNULL)
        except FileNotFoundError:
            raise StoreError(f"{rdb} is an RDB file. Install redis-server to read it.") from None
        try:
            stores = [db for db in _databases(server, socket, rdb) if _has_store(socket, db)]
            if len(stores) != 1:
                raise StoreError(f"{rdb} holds {len(stores)} Racing Demon stores, and not one.")
            asyncio.run(copy_out(f"unix://{quote(str(socket))}?db={stores[0]}", copy))
        finally:
            server.kill()
            server.wait()
        yield copy


def _databases(server: subprocess.Popen[bytes], socket: Path, rdb: Path) -> list[int]:
    """Waits until the file is loaded, and returns the databases that have keys."""
    while server.poll() is None:
        with suppress(RedisError), Redis(unix_socket_path=str(socket)) as client:
            client.ping()  # It is refused while Redis loads.
            names = cast(dict[str, Any], client.info("keyspace"))
            return [int(name.removeprefix("db")) for name in names]
        time.sleep(_POLL_S)
    raise StoreError(f"{rdb} is damaged, cut short, or from a later Redis than the one installed.")


def _has_store(socket: Path, database: int) -> bool:
    with Redis(unix_socket_path=str(socket), db=database) as client:
        return bool(client.exists(FORMAT_KEY))
