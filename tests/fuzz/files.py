"""What must hold of a backup, however it is damaged."""

from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from demon_server.store.backups import file, restore
from demon_server.store.embedded import DATABASE_FILE
from demon_server.store.interface import StoreError
from tests.fuzz.parsers import check, cleanly
from tests.support.stored import KEPT


@cache
def whole_backups():
    """Release 0.1.0's kind, which has no checksum, and today's."""
    database = (KEPT / "format-1/embedded" / DATABASE_FILE).read_bytes()
    with TemporaryDirectory() as folder:
        with file.writing(backup := Path(folder, "backup")) as copy:
            copy.write_bytes(database)
        return database, backup.read_bytes()


@check(b"\0\x10\x02", b"\0\x3f\x09", b"\x04\x08\xff\xa0\x00\x01")
def backup(data):
    """Each three bytes give a place in the file, and the bits to flip there."""
    for has_checksum, whole in enumerate(whole_backups()):
        damaged = bytearray(whole)
        for at in range(0, len(data) - 2, 3):
            damaged[int.from_bytes(data[at : at + 2]) % len(whole)] ^= data[at + 2]
        with TemporaryDirectory() as folder:
            Path(folder, "backup").write_bytes(damaged)
            cleanly(restore, Path(folder, "backup"), Path(folder, "data"), error=StoreError)
            restored = Path(folder, "data", DATABASE_FILE).exists()
        if damaged == whole or has_checksum:
            assert restored == (damaged == whole)
